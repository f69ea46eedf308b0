package text

import (
	"cmp"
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

// langNames are what people call each language besides its code, its own name first.
var langNames = map[Lang][]string{
	English: {"english", "eng", "영어"},
	Korean:  {"한국어", "korean", "kor", "kr", "한글", "한국말"},
}

// ParseLang reads a language's code or name, or a locale such as ko_KR.UTF-8.
func ParseLang(word string) (Lang, error) {
	var names []string
	var langs []Lang
	for _, lang := range Langs() {
		for _, name := range append([]string{string(lang)}, langNames[lang]...) {
			names, langs = append(names, name), append(langs, lang)
		}
	}
	if end := strings.IndexAny(word, "_-.@"); end > 0 {
		word = word[:end]
	}
	i, err := game.Lookup(word, names)
	return langs[i], err
}

// LocaleLang is the first language that the user prefers and the terminal can show,
// or English. As in gettext, LANGUAGE comes before the locale unless that is C.
// Without a locale, macOS and Windows have a list of their own.
func LocaleLang(getenv func(string) string) Lang {
	name := locale(getenv, "LC_MESSAGES")
	if portable(name) {
		return English
	}
	preferred := append(strings.Split(getenv("LANGUAGE"), ":"), name)
	if name == "" {
		preferred = append(preferred, systemLanguages()...)
	}
	for _, word := range preferred {
		if lang, err := ParseLang(word); err == nil && LocaleCharset(getenv).shows(lang) {
			return lang
		}
	}
	return English
}

// locale is the name of the locale in force for a category.
func locale(getenv func(string) string, category string) string {
	return cmp.Or(getenv("LC_ALL"), getenv(category), getenv("LANG"))
}

func portable(locale string) bool { return locale == "C" || locale == "POSIX" }
