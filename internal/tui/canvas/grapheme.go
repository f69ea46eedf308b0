package canvas

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"caravan/internal/tui/theme"
)

// grapheme is one character as a reader sees it, one or two cells wide. A line
// break is the only control character that it can be.
type grapheme struct {
	text  string
	width int
	style theme.Style
}

// graphemes reads painted text.
func graphemes(text string, style theme.Style) iter.Seq[grapheme] {
	return func(yield func(grapheme) bool) {
		outer := make([]theme.Style, 0, 4)
		for text != "" {
			g := grapheme{text: text[:1], width: 1, style: style}
			switch first := text[0]; {
			case first == theme.PaintStart:
				var inner theme.Style
				inner, text = theme.ReadPaint(text[1:])
				outer, style = append(outer, style), inner.Over(style)
				continue
			case first == theme.PaintEnd && len(outer) > 0:
				outer, style, text = outer[:len(outer)-1], outer[len(outer)-1], text[1:]
				continue
			case first == '\t':
				g.text, text = " ", text[1:]
			case first == '\n', first >= ' ' && first <= '~' && (len(text) == 1 || text[1] < utf8.RuneSelf):
				text = text[1:]
			case first < ' ':
				text = text[1:]
				continue
			default:
				g.text, text, g.width, _ = uniseg.FirstGraphemeClusterInString(text, -1)
				g.text, g.width = steady(g.text, g.width)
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
	case base == utf8.RuneError:
		return "?", 1
	case !unicode.IsGraphic(base) && (unicode.In(base, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp) || width == 0), width == 0:
		return "", 0
	case unicode.Is(unicode.Regional_Indicator, base):
		return string('A' + base - '\U0001F1E6'), 1
	case size == len(cluster) && width <= 2:
		return cluster, width
	}
	if width = uniseg.StringWidth(cluster[:size]); width > 2 {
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

// join writes graphemes back as painted text.
func join(all []grapheme) string {
	var whole, run strings.Builder
	for i, g := range all {
		run.WriteString(g.text)
		if i+1 == len(all) || all[i+1].style != g.style {
			whole.WriteString(g.style.Paint(run.String()))
			run.Reset()
		}
	}
	return whole.String()
}
