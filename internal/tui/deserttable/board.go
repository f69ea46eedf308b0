package deserttable

import (
	"image"
	"math"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// corner is the top left of a cell's tile on the board.
func (f *frame) corner(cell desert.Cell) image.Point {
	return image.Pt(f.margin+cell.Column()*f.pitchX, 1+cell.Row()*f.pitchY)
}

// place is a tile's room with its top left at a point.
func (f *frame) place(at image.Point) canvas.Canvas {
	return f.board.Sub(at.X, at.Y, f.pitchX-1, f.pitchY-1)
}

// tileAt is where a cell's tile is now, which is on its way if it is sliding.
func (f *frame) tileAt(cell desert.Cell) canvas.Canvas {
	if f.now.during(desert.TileSlid) && cell == f.now.beat.From {
		return f.place(f.travelled())
	}
	return f.place(f.corner(cell))
}

// travelled is how far the beat's tile or pawn has got.
func (f *frame) travelled() image.Point {
	return between(f.corner(f.now.beat.From), f.corner(f.now.beat.Cell), ui.Ease(f.now.progress))
}

func between(from, to image.Point, share float64) image.Point {
	way := to.Sub(from)
	return from.Add(image.Pt(int(math.Round(float64(way.X)*share)), int(math.Round(float64(way.Y)*share))))
}

func (f *frame) drawBoard() {
	if !f.env.Fills() {
		f.drawGrid()
	}
	f.drawHole(f.place(f.corner(f.now.Hole)))
	for cell := range desert.Cell(desert.NumCells) {
		if cell != f.now.Hole {
			f.drawTile(cell)
		}
		zone := f.place(f.corner(cell))
		table.Part(zone, cell.String())
		ui.OnClick(zone, func(click ui.Click) { f.clickTile(cell, click) })
	}
	focus, shown := f.focus()
	if shown = shown && !f.now.playing; shown {
		f.drawTargets()
		f.outline(focus, theme.Cursor, lipgloss.DoubleBorder())
	}
	if !f.now.playing {
		f.drawHint()
		f.drawWake()
	}
	f.drawCoordinates()
	f.drawPawns()
	f.drawEffects()
}

// focus is the cell under the cursor, and whether the cursor is on the board.
func (t *tabletop) focus() (desert.Cell, bool) {
	if t.mode == aiming {
		return t.target, true
	}
	return t.cursor, t.mode == onBoard && t.v.Phase == desert.ActionPhase && !t.watching()
}

// drawGrid parts the tiles with lines, where fills cannot.
func (f *frame) drawGrid() {
	const corners = "┌┬┐├┼┤└┴┘"
	third := func(line int) int { return (line + desert.Side - 2) / (desert.Side - 1) }
	style := theme.Quiet.Style()
	for line := range desert.Side + 1 {
		f.board.Sub(f.margin, line*f.pitchY, f.board.W, 1).Tile(f.env.G(theme.GlyphLine), style)
		f.board.Sub(f.margin-1+line*f.pitchX, 0, 1, f.board.H).Tile(f.env.G(theme.GlyphUpright), style)
	}
	for row := range desert.Side + 1 {
		for column := range desert.Side + 1 {
			f.board.Put(f.margin-1+column*f.pitchX, row*f.pitchY, string([]rune(corners)[3*third(row)+third(column)]), style)
		}
	}
}

func (f *frame) drawCoordinates() {
	for i := range desert.Side {
		name := desert.CellAt(i, i).String()
		x, style := f.margin+i*f.pitchX+f.pitchX/2-1, theme.Quiet.Style()
		if _, under := f.board.Cell(x, 0); under.Bg != theme.Table {
			style = theme.OnLight.Bold()
		}
		f.board.Put(x, 0, name[:1], style)
		f.board.Put(f.margin-2, i*f.pitchY+f.pitchY/2, name[1:], theme.Quiet.Style())
	}
}

// outline frames a cell: with a band of colour, or else with a border.
func (f *frame) outline(cell desert.Cell, colour theme.Colour, border lipgloss.Border) {
	at := f.corner(cell)
	c := f.board.Sub(at.X-1, at.Y-1, f.pitchX+1, f.pitchY+1)
	if !f.env.Pictures() {
		c.Box(border, colour.Bold())
		return
	}
	c.Pixels(0, 1, c.W, 1, colour)
	c.Pixels(0, 2*c.H-1, c.W, 1, colour)
	c.Pixels(0, 1, 1, 2*c.H-1, colour)
	c.Pixels(c.W-1, 1, 1, 2*c.H-1, colour)
}

// drawTargets marks where the pawn can step or the card can be played, and
// traces a longer way to the cursor.
func (f *frame) drawTargets() {
	var targets desert.Cells
	if f.mode == aiming {
		targets = f.targets()
		for cell := range (desert.AllCells &^ targets).All() {
			at := f.corner(cell)
			f.board.Sub(at.X, at.Y, f.pitchX-1, f.pitchY).Tint(theme.Table, 0.55)
		}
	} else if !f.isBot(f.v.Turn) {
		for _, a := range f.v.TurnActions(nil) {
			if a.Verb == desert.Move {
				targets |= a.Cell.Set()
			}
		}
	}
	for cell := range targets.All() {
		f.mark(cell, f.env.G(theme.GlyphStep), theme.Style{})
	}
	if steps, _ := f.route(); len(steps) > 1 && f.mode == onBoard {
		for _, step := range steps {
			f.mark(step.Cell, f.env.G(theme.GlyphFull), theme.Cursor.Badge())
		}
	}
}

// mark puts a sign on a tile's row of pawns: in the middle if that is free.
// Without a style it is light or dark to suit what lies under it.
func (f *frame) mark(cell desert.Cell, sign string, style theme.Style) {
	c := f.tileAt(cell)
	x, y := 0, c.H-2
	switch {
	case len(f.now.SeatsAt(cell)) == 0 && !f.illustrated(c):
		x = c.W / 2
	case f.illustrated(c) && len(f.now.SeatsAt(cell)) < 3:
		x = 1
	case len(f.now.SeatsAt(cell)) > 2:
		y = c.H - 1
	}
	if _, under := c.Cell(x, y); style == (theme.Style{}) {
		style = under.Bg.Badge()
	}
	c.Put(x, y, sign, style)
}

// drawHint frames the tile that the hint means.
func (f *frame) drawHint() {
	a, shown := f.hinted()
	cell := a.Cell
	if a.Verb == desert.Excavate || a.Verb == desert.Take || a.Verb == desert.Refill {
		cell = f.v.Players[a.Seat].At
	}
	if shown && cell.OnBoard() {
		f.outline(cell, theme.Good, lipgloss.ThickBorder())
		f.mark(cell, f.env.G(theme.GlyphPoint), theme.Good.Badge())
	}
}

// drawWake leaves arrows beside the tiles that the last card moved.
func (f *frame) drawWake() {
	for _, e := range f.news {
		if e.Kind != desert.TileSlid {
			continue
		}
		at, arrow := f.corner(e.Cell), f.env.G(windGlyphs[e.Card.Direction()])
		switch e.Card.Direction() {
		case desert.West:
			at = at.Add(image.Pt(f.pitchX-1, f.pitchY/2-1))
		case desert.East:
			at = at.Add(image.Pt(-1, f.pitchY/2-1))
		case desert.North:
			at, arrow = at.Add(image.Pt(f.pitchX/2-2, f.pitchY-1)), " "+arrow+" "
		case desert.South:
			at, arrow = at.Add(image.Pt(f.pitchX/2-2, -1)), " "+arrow+" "
		}
		f.board.Put(at.X, at.Y, arrow, theme.Storm.Badge())
	}
}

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
	role, buried := f.now.Players[seat].Role, f.now.buried[seat]
	colour := roleColours[role]
	style, text := colour.Badge(), pawnText(f.env.Theme, role, buried)
	if seat == f.now.Mover() || seat == f.passenger {
		style = style.With(theme.Underline)
	}
	switch {
	case c.W < 3 && f.env.Fills():
		text = text[1:2] + " "
	case c.W < 3:
		text = text[1:2]
	case tall && buried:
		c.Put(0, 1, "▗▄▖", colour.Style())
	case tall:
		c.Put(0, 0, "▗▄▖", colour.Style())
		c.Put(0, 1, "▝█▘", colour.Style())
	}
	c.Put(0, 2, text, style)
	ui.OnClick(c.Row(2), func(click ui.Click) { f.clickPawn(seat, click) })
}
