package canvas

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"caravan/internal/tui/theme"
)

// grapheme is one character as a reader sees it, one or two cells wide, or else
// the numbers of a zone's mark.
type grapheme struct {
	text  string
	width int
	pen   theme.Pen
	mark  []int
}

// graphemes reads styled text. It yields no control character, and of escape
// sequences it heeds only styles and marks.
func graphemes(text string, base theme.Pen) iter.Seq[grapheme] {
	return func(yield func(grapheme) bool) {
		var numbers [16]int
		for pen := base; text != ""; {
			g := grapheme{text: text[:1], width: 1, pen: pen}
			switch first := text[0]; {
			case strings.HasPrefix(text, "\x1b["):
				codes, final, rest := sequence(text[2:], numbers[:0])
				if text = rest; final == 'm' {
					pen = restyled(pen, base, codes)
				} else if final == markFinal && !yield(grapheme{mark: slices.Clone(codes)}) {
					return
				}
				continue
			case first == '\t', first == '\n':
				g.text, text = " ", text[1:]
			case first >= ' ' && first <= '~' && (len(text) == 1 || text[1] < utf8.RuneSelf):
				text = text[1:]
			case strings.HasPrefix(text, "▀") && len(text) > 3 && text[3] < utf8.RuneSelf:
				// Pictures are made of these, so they skip the search for a cluster.
				g.text, text = text[:3], text[3:]
			case first < ' ':
				text = text[1:]
				continue
			default:
				cluster, measured := ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
				g.text, g.width = steady(cluster, measured)
				text = text[len(cluster):]
				// It still takes the room that Lip Gloss gave it.
				for ; g.width > 0 && measured > g.width; measured-- {
					if !yield(g) {
						return
					}
					measured, g.text, g.width = measured-g.width+1, " ", 1
				}
			}
			if g.width > 0 && !yield(g) {
				return
			}
		}
	}
}

// steady cuts a cluster down to what terminals agree on the width of: a base and
// a few accents. Joined emoji, skin tones and variation selectors all differ.
func steady(cluster string, width int) (string, int) {
	const mostBytes = 16
	base, size := utf8.DecodeRuneInString(cluster)
	switch {
	case base == '\u00a0':
		return " ", 1
	case base == utf8.RuneError:
		return "?", 1
	case !unicode.IsGraphic(base) && (unicode.In(base, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp) || width == 0), width == 0:
		return "", 0
	case unicode.Is(unicode.Regional_Indicator, base):
		return string('A' + base - '\U0001F1E6'), 1
	case size == len(cluster) && width <= 2:
		return cluster, width
	}
	if width = ansi.StringWidth(cluster[:size]); width > 2 {
		return "-", 1
	}
	accents := cluster[size:]
	if end := strings.IndexFunc(accents, func(r rune) bool {
		return !unicode.Is(unicode.Mn, r) || unicode.Is(unicode.Variation_Selector, r)
	}); end >= 0 {
		accents = accents[:end]
	}
	if len(accents) > mostBytes {
		accents = ""
	}
	return cluster[:size+len(accents)], width
}

func fallback(text string) string {
	r, _ := utf8.DecodeRuneInString(text)
	if ascii, ours := theme.Fallback(r); ours {
		return string(rune(ascii))
	}
	return text
}
