package tomlfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"caravan/internal/game"
)

// token matches a comment, a string of any of TOML's four kinds, a bare word,
// or one other character.
var token = regexp.MustCompile(`^(?:#.*|"""(?s:\\.|[^\\])*?"{3,5}|'''(?s:.)*?'{3,5}|"(?:\\.|[^"\\\n])*"|'.*?'|[\w+:-]+|(?s:.))`)

// outline walks a TOML text for what the parser does not tell: the line of each
// key and list entry. It runs before the parser, so that it can refuse deep
// nesting, and it leaves every other fault of syntax for the parser to name.
type outline struct {
	rest string
	line int
	// text is the input so far, with typing slips mended; no line moves.
	text strings.Builder
	// lines maps a lower-case path such as "players.1.role" to its line.
	lines map[string]int
	// tables counts the entries so far of each [[list of tables]].
	tables map[string]int
	// tooDeep is the line on which nesting passed MaxDepth, or 0.
	tooDeep int
	ahead   string
}

func readOutline(text string) (*outline, error) {
	o := &outline{rest: text, line: 1, lines: map[string]int{}, tables: map[string]int{}}
	var table []string
	for o.skip("\n"); o.peek() != "" && o.tooDeep == 0; o.skip("\n") {
		if o.peek() == "[" {
			table = o.header()
		} else {
			o.pair(table)
		}
	}
	if o.tooDeep > 0 {
		fault := game.Fail("file.too-deep", "Depth", MaxDepth)
		fault.Line = o.tooDeep
		return nil, fault
	}
	return o, nil
}

// peek returns the next token that is neither a space nor a comment.
func (o *outline) peek() string {
	for o.ahead == "" && o.rest != "" && o.tooDeep == 0 {
		next := token.FindString(o.rest)
		o.rest = o.rest[len(next):]
		switch {
		case next[0] == '#':
		case next != "\n" && strings.TrimFunc(next, unicode.IsSpace) == "":
			// Pasted text brings spaces that TOML does not know, such as U+00A0.
			o.text.WriteByte(' ')
		case next == `"` || next == "'" || (next == `""` || next == "''") && strings.HasPrefix(o.rest, next[:1]):
			// A string never ends. The parser will say so, and looking for the
			// end again from each later quote would take quadratic time.
			o.text.WriteString(next + o.rest)
			o.rest = ""
		default:
			o.ahead = next
		}
	}
	return o.ahead
}

func (o *outline) take() string {
	next := o.peek()
	o.text.WriteString(next)
	o.line += strings.Count(next, "\n")
	o.ahead = ""
	return next
}

func (o *outline) skip(tokens ...string) {
	for slices.Contains(tokens, o.peek()) {
		o.take()
	}
}

func (o *outline) note(path []string) {
	if len(path) > MaxDepth {
		o.tooDeep, o.ahead = o.line, ""
		return
	}
	if key := strings.Join(path, "."); o.lines[key] == 0 {
		o.lines[key] = o.line
	}
}

// key reads a dotted key below a path, and lowers its case.
func (o *outline) key(below []string) []string {
	path := slices.Clone(below)
	for {
		o.ahead = strings.ToLower(o.peek())
		name := strings.Trim(o.take(), `"'`)
		path = append(path, name[:min(len(name), longestKey)])
		o.note(path)
		if o.peek() != "." {
			return path
		}
		o.take()
		if entries := o.tables[strings.Join(path, ".")]; entries > 0 {
			path = append(path, strconv.Itoa(entries-1))
		}
	}
}

// longestKey keeps a huge key from being copied into each path below it.
const longestKey = 64

func (o *outline) header() []string {
	o.take()
	list := o.peek() == "["
	if list {
		o.take()
	}
	path := o.key(nil)
	if list {
		name := strings.Join(path, ".")
		path = append(path, strconv.Itoa(o.tables[name]))
		o.tables[name]++
		o.note(path)
	}
	o.skip("]")
	return path
}

func (o *outline) pair(table []string) {
	path := o.key(table)
	if o.peek() == "=" {
		o.take()
		o.value(path)
	}
}

func (o *outline) value(path []string) {
	switch word := o.peek(); word {
	case "[":
		entry := 0
		o.entries("]", func() {
			at := append(slices.Clone(path), strconv.Itoa(entry))
			o.note(at)
			o.value(at)
			entry++
		})
	case "{":
		o.entries("}", func() { o.pair(path) })
	default:
		o.ahead = mended(word)
		o.take()
	}
}

func (o *outline) entries(end string, entry func()) {
	o.take()
	for o.skip("\n", ","); o.peek() != end && o.peek() != ""; o.skip("\n", ",") {
		entry()
	}
	o.take()
}

// mended lowers the case of True and False, and quotes a seed too large for
// TOML's signed integers.
func mended(word string) string {
	if strings.EqualFold(word, "true") || strings.EqualFold(word, "false") {
		return strings.ToLower(word)
	}
	if word != "" && strings.Trim(word, "0123456789") == "" {
		if _, err := strconv.ParseInt(word, 10, 64); err != nil {
			return strconv.Quote(word)
		}
	}
	return word
}
