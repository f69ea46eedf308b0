package text

import "strings"

// Vocabulary gives the notation's word for what people type.
type Vocabulary map[string]string

// endings are the Korean particles that may follow a typed word.
var endings = []string{"", "으로", "로", "을", "를", "에게", "에", "와", "과"}

// Squeezed drops what people type in many ways, so that "jet pack" passes for "Jet-Pack".
func Squeezed(words string) string {
	return strings.NewReplacer(" ", "", "-", "").Replace(strings.ToLower(words))
}

// Add has each of the spellings stand for a word.
func (v Vocabulary) Add(word string, spellings ...string) {
	for _, spelling := range spellings {
		v[Squeezed(spelling)] = word
	}
}

// Spell replaces the runs of words that it knows, longest first, and keeps the others.
func (v Vocabulary) Spell(words []string) []string {
	const longestRun = 4
	var spelt []string
	for len(words) > 0 {
		word, run := words[0], 1
		for n := 1; n <= min(len(words), longestRun); n++ {
			if known, ok := v.find(Squeezed(strings.Join(words[:n], ""))); ok {
				word, run = known, n
			}
		}
		spelt, words = append(spelt, word), words[run:]
	}
	return spelt
}

func (v Vocabulary) find(typed string) (string, bool) {
	for _, ending := range endings {
		if stem, cut := strings.CutSuffix(typed, ending); cut && v[stem] != "" {
			return v[stem], true
		}
	}
	return "", false
}
