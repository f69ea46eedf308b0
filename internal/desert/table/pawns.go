package table

import (
	"math"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

func (f *frame) drawPawns() {
	if f.now.Outcome == desert.Won || f.now.during(desert.GameWon) {
		return
	}
	var travellers []game.Seat
	var byCell [desert.NumCells][]game.Seat
	for seat := range game.Seat(f.now.NumSeats) {
		if b := f.now.beat; f.now.during(desert.Moved, desert.Tunnelled, desert.Flew) && (seat == b.Seat || seat == b.Other) {
			travellers = append(travellers, seat)
		} else {
			at := f.now.Players[seat].At
			byCell[at] = append(byCell[at], seat)
		}
	}
	for cell, seats := range byCell {
		f.drawParty(f.tileAt(desert.Cell(cell)), seats)
	}
	if len(travellers) > 0 {
		at := f.travelled()
		if f.now.during(desert.Flew) {
			at.Y -= int(math.Round(math.Sin(math.Pi*f.now.progress) * float64(f.pitchY) / 2))
		}
		f.drawParty(f.place(at), travellers)
	}
}

// drawParty stands pawns side by side on a tile, closing ranks as they grow.
func (f *frame) drawParty(tile canvas.Canvas, seats []game.Seat) {
	// A crowd may lean one cell over each edge, but not over a line of the grid.
	room := tile.W
	if f.env.Fills() {
		room += 2
	}
	pitch, width := 4, 3
	switch {
	case 3*len(seats) > room:
		pitch, width = 2, 2
	case 4*len(seats)-1 > tile.W:
		pitch = 3
	}
	at := tile.Bounds().Min.Sub(f.board.Bounds().Min)
	x, y := at.X+(tile.W-pitch*(len(seats)-1)-width+1)/2, at.Y+tile.H-2
	if width == 3 {
		x = at.X + (tile.W-pitch*(len(seats)-1)-width)/2
	}
	for i, seat := range seats {
		f.drawPawn(f.board.Sub(x+i*pitch, y-2, width, 3), seat, f.illustrated(tile))
	}
}

// drawPawn draws a pawn's base on the last of three rows, and its head above if tall.
func (f *frame) drawPawn(c canvas.Canvas, seat game.Seat, tall bool) {
	pawn, buried := f.pawn(seat), f.now.buried[seat]
	colour := roleColours[pawn.role]
	style, text := colour.Badge(), pawn.text(f.env.Theme, pawn.label, buried)
	if pawn.label != pawn.tag {
		// Without colour, a name has no brackets to set it off.
		style = f.env.Picked(colour)
	}
	if seat == f.now.Mover() || seat == f.passenger {
		style = style.Underline(true)
	}
	switch {
	case c.W < 3 && f.env.Fills():
		text = theme.Block(c.W, 1, pawn.tag)
	case c.W < 3:
		text = pawn.tag
	case tall && buried:
		c.Put(0, 1, "▗▄▖", colour.Style())
	case tall:
		c.Put(0, 0, "▗▄▖", colour.Style())
		c.Put(0, 1, "▝█▘", colour.Style())
	}
	c.Put(0, 2, text, style)
	ui.OnClick(c.Row(2), func(click ui.Click) { f.clickPawn(seat, click) })
}
