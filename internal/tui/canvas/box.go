package canvas

import (
	"github.com/charmbracelet/lipgloss"
)

// Box draws a Lip Gloss border on the outermost cells, and returns the inside.
func (c Canvas) Box(border lipgloss.Border, style lipgloss.Style) Canvas {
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
