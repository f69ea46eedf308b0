package tomlfile

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"caravan/internal/game"
)

// Document is a TOML file that has been parsed.
type Document struct {
	text   string
	values map[string]any
	lines  map[string]int
}

// Parse reads a TOML file of at most MaxSize bytes.
func Parse(data []byte) (*Document, error) {
	if len(data) > MaxSize {
		return nil, tooLarge(MaxSize)
	}
	text, err := Text(data)
	if err != nil {
		return nil, err
	}
	outline, err := readOutline(text)
	if err != nil {
		return nil, err
	}
	doc := &Document{text: text, lines: outline.lines}
	if _, err := toml.Decode(outline.text.String(), &doc.values); err != nil {
		return nil, syntaxFault(err, text)
	}
	return doc, nil
}

func syntaxFault(err error, text string) error {
	parsed, ok := errors.AsType[toml.ParseError](err)
	if !ok {
		return game.Fail("file.syntax", "Cause", err)
	}
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	line := min(max(parsed.Position.Line, 1), len(lines))
	const longestCause = 120
	cause := []rune(parsed.Message)
	fault := game.Fail("file.syntax", "Cause", string(cause[:min(len(cause), longestCause)]))
	if strings.ContainsAny(lines[line-1], "“”‘’") {
		fault = game.Fail("file.curly-quotes")
	}
	fault.Line = line
	return fault
}

// Text is the file in UTF-8 with plain line endings.
func (d *Document) Text() string { return d.text }

// Values returns the top-level keys, in lower case, with their values.
func (d *Document) Values() map[string]any { return maps.Clone(d.values) }

// Decode fills the struct that target points to, by its toml tags. It sets every
// key that it can, and returns the earliest fault in the file, if any.
func (d *Document) Decode(target any) error {
	if faults := d.Faults(target); len(faults) > 0 {
		return faults[0]
	}
	return nil
}

// Pick is Decode for a struct that wants only some of the file's keys.
func (d *Document) Pick(target any) error {
	if faults := d.fill(&filler{partial: true}, target); len(faults) > 0 {
		return faults[0]
	}
	return nil
}

// Faults is Decode, returning every fault in the order of the file.
func (d *Document) Faults(target any) []*game.Fault { return d.fill(&filler{}, target) }

func (d *Document) fill(filler *filler, target any) []*game.Fault {
	filler.fill(reflect.ValueOf(target).Elem(), d.values, "")
	for _, fault := range filler.faults {
		d.locate(fault)
	}
	slices.SortStableFunc(filler.faults, func(a, b *game.Fault) int { return a.Line - b.Line })
	return filler.faults
}

// Locate adds the line to a game.Fault that names a key or a word of this file.
func (d *Document) Locate(err error) error {
	if fault, ok := errors.AsType[*game.Fault](err); ok && fault.Line == 0 {
		d.locate(fault)
	}
	return err
}

func (d *Document) locate(fault *game.Fault) {
	for key := strings.ToLower(fault.Key); key != "" && fault.Line == 0; {
		fault.Line = d.lines[key]
		key = key[:max(strings.LastIndex(key, "."), 0)]
	}
	if fault.Word == "" {
		return
	}
	lines := strings.Split(d.text, "\n")
	for i := max(fault.Line-1, 0); i < len(lines); i++ {
		if holdsWord(lines[i], fault.Word) {
			fault.Line = i + 1
			return
		}
	}
}

// holdsWord reports whether word stands in the line by itself, not inside a longer name.
func holdsWord(line, word string) bool {
	line, _, _ = strings.Cut(line, "#")
	inName := func(r rune) bool { return !strings.ContainsRune(" \t\"',=[]{}*+", r) }
	spaced := func(text string) string {
		names := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !inName(r) })
		return " " + strings.Join(names, " ") + " "
	}
	return strings.Contains(spaced(line), spaced(word))
}
