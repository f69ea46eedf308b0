// Package canvas is a grid of terminal cells for what is drawn in layers: boards,
// pots, plots, and the window itself with its dialogs.
//
// A Canvas is a small value: a window on the grid, with its own origin and
// clipping. Drawing outside it does nothing, so no size can make it panic. Text
// may be styled by Lip Gloss. No control character
// ever reaches a cell, and in ASCII mode no glyph, line or block does.
package canvas

import (
	"cmp"
	"image"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/tui/theme"
)

// cell holds one grapheme. The cell after a wide one has no text.
type cell struct {
	text string
	pen  theme.Pen
}

type grid struct {
	cells []cell
	width int
	zones []Zone
}

// Canvas is a rectangle of cells, with 0, 0 at its top left.
type Canvas struct {
	// W and H are its size in cells.
	W, H  int
	Theme theme.Theme
	Marks *Marks

	grid   *grid
	origin image.Point
	clip   image.Rectangle
}

// New returns a canvas filled with the table's colour.
func New(w, h int, t theme.Theme) Canvas {
	w, h = max(w, 0), max(h, 0)
	c := Canvas{W: w, H: h, Theme: t, Marks: new(Marks), grid: &grid{cells: make([]cell, w*h), width: w}, clip: image.Rect(0, 0, w, h)}
	c.Fill(theme.Table)
	return c
}

// Sub is a window on part of the canvas. It may hang over the edge, where it is
// clipped.
func (c Canvas) Sub(x, y, w, h int) Canvas {
	c.W, c.H = max(w, 0), max(h, 0)
	c.origin = c.origin.Add(image.Pt(x, y))
	c.clip = c.clip.Intersect(c.Bounds())
	return c
}

// Row is the window on one row.
func (c Canvas) Row(y int) Canvas { return c.Sub(0, y, c.W, 1) }

// Below is the window from row y down.
func (c Canvas) Below(y int) Canvas { return c.Sub(0, y, c.W, c.H-y) }

// Inset is the window inside a margin of x columns and y rows.
func (c Canvas) Inset(x, y int) Canvas { return c.Sub(x, y, c.W-2*x, c.H-2*y) }

// Middle is a centred window of at most that size.
func (c Canvas) Middle(w, h int) Canvas {
	w, h = min(w, c.W), min(h, c.H)
	return c.Sub((c.W-w)/2, (c.H-h)/2, w, h)
}

// Bounds is where the canvas lies on the whole grid.
func (c Canvas) Bounds() image.Rectangle {
	return image.Rectangle{Min: c.origin, Max: c.origin.Add(image.Pt(c.W, c.H))}
}

// At is the window on a rectangle of the whole grid, such as a Zone's.
func (c Canvas) At(bounds image.Rectangle) Canvas {
	return c.Sub(bounds.Min.X-c.origin.X, bounds.Min.Y-c.origin.Y, bounds.Dx(), bounds.Dy())
}

// index finds a cell in the grid, and is false outside the clip.
func (c Canvas) index(x, y int) (int, bool) {
	p := c.origin.Add(image.Pt(x, y))
	return p.Y*c.grid.width + p.X, p.In(c.clip)
}

// put replaces a cell, and blanks the other half of a wide one that it cuts.
func (g *grid) put(i int, with cell) {
	if g.cells[i].text == "" && i%g.width > 0 {
		g.cells[i-1].text = " "
	}
	if next := i + 1; next%g.width > 0 && g.cells[next].text == "" {
		g.cells[next].text = " "
	}
	g.cells[i] = with
}

func (c Canvas) each(visit func(i int)) {
	for y := c.clip.Min.Y; y < c.clip.Max.Y; y++ {
		for x := c.clip.Min.X; x < c.clip.Max.X; x++ {
			visit(y*c.grid.width + x)
		}
	}
}

// Fill blanks the canvas with a background. Where the theme has no fills, it
// only blanks it.
func (c Canvas) Fill(bg theme.Colour) {
	if !c.Theme.Fills() || bg == 0 {
		bg = theme.Table
	}
	c.each(func(i int) { c.grid.put(i, cell{" ", theme.Pen{Fg: theme.Text, Bg: bg}}) })
}

// Tile covers the canvas with one glyph: a rule, if the canvas is one row.
func (c Canvas) Tile(glyph string, style lipgloss.Style) {
	for g := range graphemes(glyph, penOf(style)) {
		for y := range c.H {
			for x := 0; x < c.W; x += g.width {
				c.set(x, y, g)
			}
		}
		break
	}
}

// Restyle changes the style of every cell and keeps its text.
func (c Canvas) Restyle(change func(theme.Pen) theme.Pen) {
	c.each(func(i int) { c.grid.cells[i].pen = change(c.grid.cells[i].pen) })
}

// Tint blends everything drawn so far towards a colour, by a share from 0 to 1.
// It does nothing where the theme has no fills.
func (c Canvas) Tint(towards theme.Colour, share float64) {
	if !c.Theme.Fills() {
		return
	}
	var from, to theme.Pen
	c.Restyle(func(s theme.Pen) theme.Pen {
		if s != from {
			from, to = s, s
			to.Fg, to.Bg = s.Fg.Mix(towards, share), s.Bg.Mix(towards, share)
		}
		return to
	})
}

// Cell returns what is drawn at a place: nothing outside the canvas, and no text
// for the second half of a wide character.
func (c Canvas) Cell(x, y int) (string, theme.Pen) {
	i, inside := c.index(x, y)
	if !inside {
		return "", theme.Pen{}
	}
	return c.grid.cells[i].text, c.grid.cells[i].pen
}

// set draws one grapheme. A style without a background keeps the cell's.
func (c Canvas) set(x, y int, g grapheme) {
	first, firstInside := c.index(x, y)
	last, lastInside := c.index(x+g.width-1, y)
	switch {
	case !firstInside && !lastInside:
		return
	case !firstInside:
		first, g.text = last, " "
	case !lastInside:
		last, g.text = first, " "
	}
	if c.Theme.ASCII && len(g.text) > 1 {
		g.text = fallback(g.text)
	}
	g.pen.Fg, g.pen.Bg = cmp.Or(g.pen.Fg, theme.Text), cmp.Or(g.pen.Bg, c.grid.cells[first].pen.Bg)
	c.grid.put(first, cell{g.text, g.pen})
	if last != first {
		c.grid.put(last, cell{"", g.pen})
	}
}
