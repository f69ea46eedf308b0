package canvas

import (
	"bytes"
	"image/color"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/cellbuf"

	"caravan/internal/tui/theme"
)

// Render is the canvas as a terminal of its theme needs it.
func (c Canvas) Render() string {
	out := make([]byte, 0, 8*c.W*c.H)
	for y := range c.H {
		if y > 0 {
			out = append(out, '\n')
		}
		var current theme.Style
		for x := range c.W {
			text, style := c.Cell(x, y)
			if c.Theme.Mode == theme.NoColour {
				style = theme.Style{Attr: style.Attr}
			}
			// A plain space shows only its background.
			same := style == current || text == " " && style.Bg == current.Bg && (style.Attr|current.Attr)&^theme.Bold == 0
			if !same {
				out, current = c.Theme.Mode.AppendSGR(out, style), style
			}
			out = append(out, text...)
		}
		if current != (theme.Style{}) {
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
			if text == leftHalf || text == rightHalf {
				text = " "
			}
			out = append(out, text...)
		}
		out = bytes.TrimRight(out, " ")
	}
	return string(out)
}

// Blit draws the output of Lip Gloss or a Bubbles component.
func (c Canvas) Blit(x, y int, rendered string) {
	buffer := cellbuf.NewBuffer(lipgloss.Size(rendered))
	cellbuf.SetContent(buffer, rendered)
	for row := range buffer.Height() {
		for column := range buffer.Width() {
			if from := buffer.Cell(column, row); from != nil && from.Width > 0 {
				c.Put(x+column, y+row, from.String(), styleOf(from.Style))
			}
		}
	}
}

func styleOf(from cellbuf.Style) theme.Style {
	style := theme.Style{Fg: colourOf(from.Fg), Bg: colourOf(from.Bg)}
	if from.Attrs&cellbuf.BoldAttr != 0 {
		style.Attr |= theme.Bold
	}
	if from.Attrs&cellbuf.ReverseAttr != 0 {
		style.Attr |= theme.Reverse
	}
	if from.UlStyle != cellbuf.NoUnderline {
		style.Attr |= theme.Underline
	}
	return style
}

func colourOf(from color.Color) theme.Colour {
	if from == nil {
		return 0
	}
	r, g, b, _ := from.RGBA()
	return theme.RGB(r>>8<<16 | g>>8<<8 | b>>8)
}
