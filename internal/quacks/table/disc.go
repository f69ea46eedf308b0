package table

import (
	"image"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/quacks"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

// shape is a round piece: its width, and the blocks of the rows above and below
// its label. The zero shape is only a label.
type shape struct {
	width       int
	top, bottom string
}

var (
	smallDisc = shape{4, "▗▄▄▖", "▝▀▀▘"}
	largeDisc = shape{6, "▗▟██▙▖", "▝▜██▛▘"}
)

// piece is something that lies on a space.
type piece struct {
	label  string
	colour theme.Colour
	// marker is true for the droplet and the rat, which have no rim.
	marker bool
}

func chipPiece(chip quacks.Chip) piece {
	return piece{label: chipLabel(chip), colour: chipColours[chip.Colour()]}
}

// draw puts the piece on a canvas with its middle row starting at x, y.
func (s shape) draw(c canvas.Canvas, x, y int, p piece) {
	style, row := p.colour.Badge(), c.Sub(x, y, s.width, 1)
	switch {
	case s.width == 0:
		c.Put(x, y, p.label, style)
		return
	case c.Theme.Pictures():
		row.Tile(" ", style)
		drawCap(c, x, 2*y-1, s.top, p.colour)
		drawCap(c, x, 2*y+2, s.bottom, p.colour)
	case s == largeDisc:
		row.Tile(" ", style)
		c.Sub(x, y-1, s.width, 3).Box(lipgloss.RoundedBorder(), p.colour.Style().Background(theme.Table.Ink()))
	default:
		row.Tile(" ", style)
		if !p.marker {
			row.Put(0, 0, "(  )", style)
		}
	}
	row.Centre(0, style.Render(p.label))
}

// drawCap rounds a piece off in the cells of a half row. A cell that it shares
// with a wall has no colour to spare for a corner.
func drawCap(c canvas.Canvas, x, half int, blocks string, colour theme.Colour) {
	for _, block := range blocks {
		switch under, _ := c.Cell(x, half>>1); {
		case block == '█':
			c.Put(x, half>>1, " ", theme.Plain.Background(colour.Ink()))
		case block == '▄', block == '▀':
			c.Pixel(x, half, colour)
		case under == " ":
			c.Put(x, half>>1, string(block), colour.Style())
		}
		x++
	}
}

// drawAt is draw at a place on the whole screen.
func (s shape) drawAt(c canvas.Canvas, at image.Point, p piece) {
	at = at.Sub(c.Bounds().Min)
	s.draw(c, at.X, at.Y, p)
}

// between is the place that share of the way from one to another.
func between(from, to image.Point, share float64) image.Point {
	const whole = 1000
	step := to.Sub(from).Mul(int(share * whole))
	return from.Mul(whole).Add(step).Add(image.Pt(whole/2, whole/2)).Div(whole)
}
