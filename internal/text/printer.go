// Package text words the program in English and Korean from the catalogues in
// assets/*/locales.
//
// A catalogue entry is a Go template: "{{.Who}} digs {{.Cell}}". An entry with
// "one" and "other" forms is chosen by the argument named Count. In Korean,
// {{이 .Who}} gives the value with the particle that suits it; see particles.
package text

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"caravan/internal/game"
)

// missingMark stands in the output wherever a message could not be worded.
const missingMark = "<missing "

// longestQuote is how much of a wrong word an error repeats.
const longestQuote = 60

// Printer words messages in one language. The zero Printer speaks English.
type Printer struct {
	lang  Lang
	names []string
}

// New returns a Printer for a language.
func New(lang Lang) Printer { return Printer{lang: lang} }

// Lang is the Printer's language.
func (p Printer) Lang() Lang {
	if p.lang == "" {
		return English
	}
	return p.lang
}

// WithNames returns a Printer that calls the seats by these names.
func (p Printer) WithNames(names []string) Printer {
	p.names = names
	return p
}

// Name is what the seat's player is called.
func (p Printer) Name(seat game.Seat) string {
	if seat < 0 || int(seat) >= len(p.names) {
		return p.T("common.seat", "Number", seat.Number())
	}
	return p.names[seat]
}

// T words a message. args alternate names and values. A value that is a
// game.Message or an error is worded in place, a game.Seat becomes the player's
// name, and a []string, []game.Seat or []game.Message becomes a List.
func (p Printer) T(id string, args ...any) string {
	config := i18n.LocalizeConfig{MessageID: id, TemplateParser: parser}
	data := make(map[string]any, len(args)/2)
	for i := 0; i+1 < len(args); i += 2 {
		data[fmt.Sprint(args[i])] = p.value(args[i+1])
	}
	config.TemplateData = data
	if count, counted := data["Count"]; counted {
		config.PluralCount = fmt.Sprint(count)
	}
	// An entry without plural forms comes back worded, beside an error.
	worded, err := catalogueOf(p.Lang()).localizer.Localize(&config)
	if worded == "" && err != nil {
		return missingMark + id + ">"
	}
	return worded
}

// Say words a message.
func (p Printer) Say(message game.Message) string { return p.T(message.ID, message.Args...) }

// Has reports whether the catalogue holds a message.
func (p Printer) Has(id string) bool { return catalogueOf(p.Lang()).ids[id] }

// List joins items as the language does: "a, b and c".
func (p Printer) List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return p.T("common.list", "Most", strings.Join(items[:last], ", "), "Last", items[last])
}

// Error words an error, with the line and key of a game.Fault. The result is
// one printable line, whatever input it quotes.
func (p Printer) Error(err error) string {
	fault, ok := errors.AsType[*game.Fault](err)
	if !ok {
		return game.Printable(err.Error())
	}
	args := make([]any, len(fault.Args))
	for i, arg := range fault.Args {
		if word, isText := arg.(string); isText && i%2 == 1 && fault.Args[i-1] == "Word" {
			arg = clip(word)
		}
		args[i] = arg
	}
	cause := p.T(fault.ID, args...)
	if fault.Key != "" {
		cause = p.T("input.at-key", "Key", keyName(fault.Key), "Cause", cause)
	}
	if fault.Line > 0 {
		cause = p.T("input.at-line", "Line", fault.Line, "Cause", cause)
	}
	return game.Printable(cause)
}

// Missing reports whether worded text holds a message that the catalogue lacks,
// or that lacked an argument. Tests run it over whole screens.
func Missing(worded string) bool { return strings.Contains(worded, strings.TrimSpace(missingMark)) }

func (p Printer) value(value any) any {
	switch v := value.(type) {
	case game.Message:
		return p.Say(v)
	case game.Seat:
		return p.Name(v)
	case error:
		return p.Error(v)
	case []string:
		return p.List(v)
	case []game.Seat:
		return listOf(p, v, p.Name)
	case []game.Message:
		return listOf(p, v, p.Say)
	}
	return value
}

func listOf[T any](p Printer, items []T, word func(T) string) string {
	worded := make([]string, len(items))
	for i, item := range items {
		worded[i] = word(item)
	}
	return p.List(worded)
}

func clip(word string) string {
	if runes := []rune(word); len(runes) > longestQuote {
		return string(runes[:longestQuote]) + "..."
	}
	return word
}

// keyName drops list indexes, which count from 0 and would mislead a person.
func keyName(path string) string {
	var names []string
	for name := range strings.SplitSeq(path, ".") {
		if strings.Trim(name, "0123456789") != "" {
			names = append(names, name)
		}
	}
	return clip(strings.Join(names, "."))
}

// Capital starts words with a capital letter, where their script has any.
func Capital(words string) string {
	_, first := utf8.DecodeRuneInString(words)
	return strings.ToUpper(words[:first]) + words[first:]
}
