package text

import (
	"fmt"
	"strings"
	"text/template"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// ending is the last sound of a word, which decides the particle after it.
type ending uint8

const (
	vowel ending = iota
	rieul
	consonant
)

// particles gives each particle's form after a vowel, ㄹ and another consonant.
var particles = map[string][3]string{
	"이":   {"가", "이", "이"},
	"은":   {"는", "은", "은"},
	"을":   {"를", "을", "을"},
	"과":   {"와", "과", "과"},
	"으로":  {"로", "로", "으로"},
	"이에요": {"예요", "이에요", "이에요"},
}

// Funcs returns the template functions that add a Korean particle to a value, and
// capital, which begins a sentence with one.
func Funcs() template.FuncMap {
	funcs := template.FuncMap{}
	for name, forms := range particles {
		funcs[name] = func(value any) string {
			word := fmt.Sprint(value)
			return word + forms[endingOf(ansi.Strip(word))]
		}
	}
	funcs["capital"] = func(value any) string { return Capital(fmt.Sprint(value)) }
	return funcs
}

func endingOf(word string) ending {
	runes := []rune(strings.TrimRightFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }))
	if len(runes) == 0 {
		return vowel
	}
	const finals, finalRieul = 28, 8
	switch last := runes[len(runes)-1]; {
	case last < '가' || last > '힣':
		return foreignEnding(strings.ToLower(string(runes)))
	case (last-'가')%finals == 0:
		return vowel
	case (last-'가')%finals == finalRieul:
		return rieul
	}
	return consonant
}

// foreignEnding follows how Korean reads digits and Latin names aloud.
func foreignEnding(word string) ending {
	endsIn := func(suffixes ...string) bool {
		for _, suffix := range suffixes {
			if strings.HasSuffix(word, suffix) {
				return true
			}
		}
		return false
	}
	switch {
	case endsIn("1", "7", "8", "l", "le"):
		return rieul
	case endsIn("0", "3", "6", "m", "n", "ng", "ne", "ck", "ob", "ip", "at"):
		return consonant
	}
	return vowel
}
