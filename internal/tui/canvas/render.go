package canvas

import (
	"bytes"

	"caravan/internal/tui/theme"
)

// View is the canvas as a block that Lip Gloss can join to others. It keeps its zones.
func (c Canvas) View() string {
	marks := ""
	for _, zone := range c.grid.zones {
		marks += c.Marks.mark(zone.Bounds.Sub(c.origin), zone.Value)
	}
	return marks + c.render(theme.TrueColour)
}

// Render is the canvas as a terminal of its theme needs it.
func (c Canvas) Render() string { return c.render(c.Theme.Mode) }

func (c Canvas) render(mode theme.Mode) string {
	out := make([]byte, 0, 8*c.W*c.H)
	for y := range c.H {
		if y > 0 {
			out = append(out, '\n')
		}
		var current theme.Pen
		for x := range c.W {
			text, pen := c.Cell(x, y)
			if mode == theme.NoColour {
				pen.Fg, pen.Bg = 0, 0
			}
			// A plain space shows only its background.
			blank := text == " " && pen.Bg == current.Bg && !pen.Underline && !pen.Reverse && !current.Underline && !current.Reverse
			if pen != current && !blank {
				out, current = mode.AppendSGR(out, pen), pen
			}
			out = append(out, text...)
		}
		if current != (theme.Pen{}) {
			out = append(out, "\x1b[0m"...)
		}
	}
	return string(out)
}

// String is the text of the canvas, without styles or trailing spaces.
func (c Canvas) String() string {
	out := make([]byte, 0, 2*c.W*c.H)
	for y := range c.H {
		if y > 0 {
			out = append(out, '\n')
		}
		for x := range c.W {
			text, _ := c.Cell(x, y)
			if text == "▌" || text == "▐" {
				text = " "
			}
			out = append(out, text...)
		}
		out = bytes.TrimRight(out, " ")
	}
	return string(out)
}
