package canvas

import (
	"slices"
	"strings"

	"caravan/internal/tui/theme"
)

// Put draws one line of text in a style, and returns the column after it.
func (c Canvas) Put(x, y int, text string, style theme.Style) int {
	for g := range graphemes(text, style) {
		if g.text == "\n" || g.text == gluedSpace {
			g.text = " "
		}
		c.set(x, y, g)
		x += g.width
	}
	return x
}

// Text draws one line of plain or painted text, ends it with an ellipsis if it
// would pass the right edge, and returns the column after it.
func (c Canvas) Text(x, y int, text string) int {
	return c.Put(x, y, c.Fit(text, c.W-x), theme.Style{})
}

// Right draws text against the right edge, and returns the column it starts at.
func (c Canvas) Right(y int, text string) int {
	x := max(c.W-Width(text), 0)
	c.Text(x, y, text)
	return x
}

// Centre draws text in the middle of a row, and returns the column it starts at.
func (c Canvas) Centre(y int, text string) int {
	x := max(c.W-Width(text), 0) / 2
	c.Text(x, y, text)
	return x
}

// Ends draws text at both ends of a row. The left one gives way.
func (c Canvas) Ends(y int, left, right string) {
	room := c.W
	if right != "" {
		room = c.Right(y, right) - 1
	}
	c.Text(0, y, c.Fit(left, room))
}

// Para wraps text to the canvas from row y, and returns the row after it.
func (c Canvas) Para(y int, text string) int {
	for _, line := range Wrap(text, c.W) {
		c.Put(0, y, line, theme.Style{})
		y++
	}
	return y
}

// Fit shortens text to a width, with the theme's ellipsis.
func (c Canvas) Fit(text string, width int) string {
	return Truncate(text, width, c.Theme.G(theme.GlyphMore))
}

// Width is how many cells a line of text takes.
func Width(text string) int {
	width := 0
	for g := range graphemes(text, theme.Style{}) {
		width += g.width
	}
	return width
}

// Plain is the text without its paint.
func Plain(text string) string {
	var plain strings.Builder
	for g := range graphemes(text, theme.Style{}) {
		plain.WriteString(g.text)
	}
	return plain.String()
}

// Pad adds spaces after text until it is that wide.
func Pad(text string, width int) string {
	return text + strings.Repeat(" ", max(width-Width(text), 0))
}

// PadLeft adds spaces before text until it is that wide.
func PadLeft(text string, width int) string {
	return strings.Repeat(" ", max(width-Width(text), 0)) + text
}

// Truncate shortens text to a width, ending it with tail if it cut any.
func Truncate(text string, width int, tail string) string {
	if Width(text) <= width {
		return text
	}
	if Width(tail) >= width {
		tail = ""
	}
	width -= Width(tail)
	var kept []grapheme
	for g := range graphemes(text, theme.Style{}) {
		if width -= g.width; width < 0 {
			return join(kept) + g.style.Paint(tail)
		}
		kept = append(kept, g)
	}
	return join(kept)
}

// gluedSpace is drawn as a space, but Wrap does not break at it.
const gluedSpace = "\u00a0"

// Glue keeps a phrase on one line when it is wrapped.
func Glue(text string) string { return strings.ReplaceAll(text, " ", gluedSpace) }

// Wrap breaks text into lines of at most that width: at line breaks, at spaces,
// and inside a word only when it is wider than a line.
func Wrap(text string, width int) []string {
	all := slices.Collect(graphemes(text, theme.Style{}))
	var lines []string
	for len(all) > 0 {
		end, next := breakAt(all, width)
		lines = append(lines, join(all[:end]))
		all = all[next:]
	}
	return lines
}

// breakAt finds where the first line ends and the second starts.
func breakAt(all []grapheme, width int) (end, next int) {
	// A space with a background is part of a badge, which stays whole.
	gap := func(i int) bool { return all[i].text == " " && all[i].style.Bg == 0 }
	for i, g := range all {
		if g.text == "\n" {
			return i, i + 1
		}
		if i > 0 && gap(i) && !gap(i-1) {
			end = i
		}
		if width -= g.width; width >= 0 {
			continue
		}
		if end == 0 {
			end = max(i, 1)
		}
		for next = end; next < len(all) && gap(next); {
			next++
		}
		return end, next
	}
	return len(all), len(all)
}
