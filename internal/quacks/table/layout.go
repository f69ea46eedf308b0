package table

import (
	"image"

	"caravan/internal/tui/ui"
)

// widestSmall is as wide as the small layout grows.
const widestSmall = 100

var largeBody = image.Pt(ui.LargeWidth, ui.LargeHeight-ui.FrameRows)

// plan is how a body is shared out.
type plan struct {
	large bool
	// size is how much of the body is used. page is the width of a page, and main
	// that of the pot page without its gallery.
	size       image.Point
	page, main int
	// gallery is the scale at which the other pots stand to the right, in columns
	// of rows. It is nil where there is no room for them all.
	gallery *scale
	rows    int
}

func planFor(w, h, seats int) plan {
	p := plan{large: w >= largeBody.X && h >= largeBody.Y, page: min(w, widestSmall)}
	narrowest := ui.MinWidth + 2
	if p.large {
		p.page, narrowest = largeBody.X, largeBody.X
	}
	p.main, p.size = p.page, image.Pt(p.page, min(h, largeBody.Y))
	others := seats - 1
	for _, s := range []*scale{smallPot, tinyPot} {
		each := s.size.Add(image.Pt(1, 1))
		if h < each.Y {
			continue
		}
		columns := ceilDiv(others, h/each.Y)
		if narrowest+columns*each.X <= w {
			p.gallery, p.rows, p.main = s, ceilDiv(others, columns), min(p.page, w-columns*each.X)
			p.size = image.Pt(p.main+columns*each.X, max(p.size.Y, p.rows*each.Y))
			break
		}
	}
	return p
}

// Room asks for more than the large size where that shows every pot in full.
func (t *Table) Room(w, h int) (width, height int) {
	size := planFor(w, h-ui.FrameRows, t.view.Seats()).size
	return size.X, size.Y + ui.FrameRows
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
