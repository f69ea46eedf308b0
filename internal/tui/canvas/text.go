package canvas

import (
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/tui/theme"
)

// Put draws one line of text, in a style wherever it has none of its own, and
// returns the column after it.
func (c Canvas) Put(x, y int, text string, style lipgloss.Style) int {
	return c.put(x, y, text, penOf(style))
}

func (c Canvas) put(x, y int, text string, pen theme.Pen) int {
	for g := range graphemes(text, pen) {
		if g.mark != nil {
			c.Marks.place(c.Sub(x, y, c.W-x, c.H-y), g.mark)
			continue
		}
		c.set(x, y, g)
		x += g.width
	}
	return x
}

// Draw lays a view on the canvas, with its zones.
func (c Canvas) Draw(x, y int, view string) {
	for line := range strings.SplitSeq(view, "\n") {
		c.put(x, y, line, theme.Pen{})
		y++
	}
}

// Text draws one line of text, ends it with an ellipsis if it
// would pass the right edge, and returns the column after it.
func (c Canvas) Text(x, y int, text string) int {
	return c.put(x, y, c.Theme.Fit(text, c.W-x), theme.Pen{})
}

// Right draws text against the right edge, and returns the column it starts at.
func (c Canvas) Right(y int, text string) int {
	x := max(c.W-lipgloss.Width(text), 0)
	c.Text(x, y, text)
	return x
}

// Centre draws text in the middle of a row, and returns the column it starts at.
func (c Canvas) Centre(y int, text string) int {
	x := max(c.W-lipgloss.Width(text), 0) / 2
	c.Text(x, y, text)
	return x
}

// Ends draws text at both ends of a row. The left one gives way.
func (c Canvas) Ends(y int, left, right string) {
	room := c.W
	if right != "" {
		room = c.Right(y, right) - 1
	}
	c.Text(0, y, c.Theme.Fit(left, room))
}

// Section draws a theme's Section across row y.
func (c Canvas) Section(y int, title, note string) { c.Draw(0, y, c.Theme.Section(c.W, title, note)) }
