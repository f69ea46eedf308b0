package review

import (
	"math"
	"slices"

	"caravan/internal/game"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

// eighths is how finely a cell can be filled.
const eighths = 8

// lineMarks are what each seat's line is drawn with, where bands cannot be.
const lineMarks = "ox+=%"

// teamColour is that of a team's chance at its brightest.
var teamColour = theme.Teal.Mix(theme.DeepTeal, 0.25)

// banded reports whether rivals can be shown as bands of colour, stacked on the
// seat in view. Otherwise each is a line at their own chance.
func (s *Screen) banded() bool { return s.env.Fills() && !s.env.ASCII }

// band is one side's part of a column, up to a height in eighths of a cell.
type band struct {
	seat game.Seat
	top  int
}

func (s *Screen) bands(chances []float64, rows int) []band {
	var bands []band
	sum := 0.0
	for i := range chances {
		seat := (int(s.seat) + i) % len(chances)
		sum += chances[seat]
		bands = append(bands, band{game.Seat(seat), int(math.Round(sum * float64(rows*eighths)))})
		if s.r.Team || !s.banded() {
			break
		}
	}
	return bands
}

func (s *Screen) drawColumn(column canvas.Canvas, chances []float64) {
	bands := s.bands(chances, column.H)
	at := func(height int) band {
		if i := slices.IndexFunc(bands, func(b band) bool { return b.top > height }); i >= 0 {
			return bands[i]
		}
		return band{seat: game.NoSeat}
	}
	for row := range column.H {
		floor, height := row*eighths, float64(row+1)/float64(column.H)
		lower := at(floor)
		style := s.bandColour(lower.seat, height).Style()
		if s.banded() {
			style = style.Background(s.bandColour(at(floor+eighths-1).seat, height).Ink())
		}
		column.Put(0, column.H-1-row, s.env.G(theme.Rise(max(min(lower.top-floor, eighths), 0))), style)
	}
	if s.r.Team || s.banded() {
		return
	}
	for seat, chance := range chances {
		// The edge of the area in view stays whole, which also leaves out its own line.
		if y := rowOf(chance, column.H); y != rowOf(chances[s.seat], column.H) {
			column.Put(0, y, lineMarks[seat:seat+1], theme.Seat(seat).Style())
		}
	}
}

// bandColour is brighter towards the top, and dim for a rival.
func (s *Screen) bandColour(seat game.Seat, height float64) theme.Colour {
	colour := teamColour
	switch {
	case seat == game.NoSeat:
		return theme.Panel
	case !s.r.Team:
		colour = theme.Seat(int(seat))
	}
	switch {
	case !s.env.Fills():
		return colour
	case seat != s.seat:
		return theme.Table.Mix(colour, 0.36)
	}
	return theme.Table.Mix(colour, 0.6+0.4*height)
}

// legend names a rival, with the mark of their line where colour cannot tell it.
func (s *Screen) legend(seat game.Seat) string {
	switch {
	case s.banded():
		return s.badge(seat)
	case seat == s.seat:
		return s.env.G(theme.GlyphBlock) + " " + s.n.Name(seat)
	}
	return lineMarks[seat:seat+1] + " " + s.n.Name(seat)
}
