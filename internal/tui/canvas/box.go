package canvas

import (
	"github.com/charmbracelet/lipgloss"

	"caravan/internal/tui/theme"
)

// Box draws a Lip Gloss border on the outermost cells, and returns the inside.
func (c Canvas) Box(border lipgloss.Border, style theme.Style) Canvas {
	if c.Theme.ASCII && border == lipgloss.DoubleBorder() {
		// A double line marks the cursor, so it must not look like the others.
		border = lipgloss.Border{Top: "=", Bottom: "=", Left: "#", Right: "#", TopLeft: "#", TopRight: "#", BottomLeft: "#", BottomRight: "#"}
	}
	right, bottom := c.W-1, c.H-1
	c.Sub(1, 0, c.W-2, 1).Tile(border.Top, style)
	c.Sub(1, bottom, c.W-2, 1).Tile(border.Bottom, style)
	c.Sub(0, 1, 1, c.H-2).Tile(border.Left, style)
	c.Sub(right, 1, 1, c.H-2).Tile(border.Right, style)
	c.Put(0, 0, border.TopLeft, style)
	c.Put(right, 0, border.TopRight, style)
	c.Put(0, bottom, border.BottomLeft, style)
	c.Put(right, bottom, border.BottomRight, style)
	return c.Inset(1, 1)
}

// Trim gives the outer half of the first and last columns back to the ground, so
// that a badge padded with spaces stands clear of its neighbours. The trimmed
// cells still read as spaces in String.
func (c Canvas) Trim(ground theme.Colour) {
	if !c.Theme.Pictures() || ground == 0 {
		return
	}
	for y := range c.H {
		for x, half := range map[int]string{0: rightHalf, c.W - 1: leftHalf} {
			if text, style := c.Cell(x, y); text == " " {
				c.Put(x, y, half, style.Bg.Style().On(ground))
			}
		}
	}
}

const leftHalf, rightHalf = "▌", "▐"

// Panel sets the canvas apart, by a fill or else by a rounded box, and returns
// what lies inside its outermost cells.
func (c Canvas) Panel(bg theme.Colour) Canvas {
	c.Fill(bg)
	if c.Theme.Fills() {
		return c.Inset(1, 1)
	}
	return c.Box(lipgloss.RoundedBorder(), theme.Quiet.Style())
}
