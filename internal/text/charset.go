package text

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/transform"
)

// Charset is what a terminal reads and shows. The zero Charset is UTF-8.
type Charset struct {
	// Name is the locale's, and empty for UTF-8.
	Name string
	// Plain is true if marks and lines are beyond it, or beyond the terminal's font.
	Plain bool

	// encoding is nil for UTF-8, and for a character set of which only ASCII is known.
	encoding encoding.Encoding
	// latinFont is true for a console that cannot load a font of a whole script.
	latinFont bool
}

// LocaleCharset reads the locale variables and TERM. A locale that names no
// character set is taken for UTF-8, as nearly every terminal is.
func LocaleCharset(getenv func(string) string) Charset {
	term, _, _ := strings.Cut(getenv("TERM"), "-")
	c := Charset{latinFont: term == "linux" || term == "cons25" || strings.HasPrefix(term, "vt") && term != "vte"}
	name := locale(getenv, "LC_CTYPE")
	name, _, _ = strings.Cut(name, "@")
	if _, set, named := strings.Cut(name, "."); named && letters(set) != "utf8" {
		c.Name, c.encoding = set, encodingOf(letters(set))
	}
	c.Plain = c.Name != "" || c.latinFont || portable(name)
	return c
}

// letters spells a character set's name without its case and punctuation.
func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

func encodingOf(name string) encoding.Encoding {
	if name == "euckr" || name == "cp949" || name == "uhc" {
		return korean.EUCKR
	}
	for _, known := range charmap.All {
		if strings.Replace(letters(fmt.Sprint(known)), "windows", "cp", 1) == name {
			return known
		}
	}
	return nil
}

// Encode spells text in the character set, and asks spare for the ASCII of each
// character that it lacks.
func (c Charset) Encode(text string, spare func(rune) string) []byte {
	if c.Name == "" {
		return []byte(text)
	}
	encoded := make([]byte, 0, len(text))
	for _, r := range text {
		if r <= unicode.MaxASCII {
			encoded = append(encoded, byte(r))
			continue
		}
		if c.encoding != nil {
			if spelt, err := c.encoding.NewEncoder().String(string(r)); err == nil {
				encoded = append(encoded, spelt...)
				continue
			}
		}
		encoded = append(encoded, spare(r)...)
	}
	return encoded
}

// Decode reads a stream in the character set as UTF-8.
func (c Charset) Decode(in io.Reader) io.Reader {
	if c.encoding == nil {
		return in
	}
	return transform.NewReader(in, c.encoding.NewDecoder())
}

// Spells reports whether the character set has a language's letters.
func (c Charset) Spells(lang Lang) bool {
	spelt := true
	c.Encode(langNames[lang][0], func(rune) string { spelt = false; return "" })
	return spelt
}

func (c Charset) shows(lang Lang) bool {
	return c.Spells(lang) && (!c.latinFont || Charset{Name: "ASCII"}.Spells(lang))
}
