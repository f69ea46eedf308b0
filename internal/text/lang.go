package text

import (
	"strings"

	"caravan/internal/game"
)

// Lang is a language, named as its folder under assets/*/locales.
type Lang string

// The languages.
const (
	English Lang = "en"
	Korean  Lang = "ko"
)

// Langs lists the languages.
func Langs() []Lang { return []Lang{English, Korean} }

// ParseLang reads a language's code.
func ParseLang(word string) (Lang, error) {
	var codes []string
	for _, lang := range Langs() {
		codes = append(codes, string(lang))
	}
	i, err := game.Lookup(word, codes)
	return Lang(codes[i]), err
}

// LocaleLang is the language that the locale variables ask for, or English.
func LocaleLang(getenv func(string) string) Lang {
	for _, variable := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		locale := strings.FieldsFunc(getenv(variable), func(r rune) bool { return strings.ContainsRune("_-.@", r) })
		if len(locale) == 0 {
			continue
		}
		if lang, err := ParseLang(locale[0]); err == nil {
			return lang
		}
		break
	}
	return English
}
