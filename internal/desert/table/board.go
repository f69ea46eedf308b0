package table

import (
	"cmp"
	"image"
	"math"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/desert"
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
	f.drawClueLines()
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
	f.drawTags()
	f.drawPawns()
	f.drawEffects()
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
	} else if !f.botsTurn() && f.pointing == nil {
		for _, a := range f.v.TurnActions(nil) {
			if a.Verb == desert.Move {
				targets |= a.Cell.Set()
			}
		}
	}
	for cell := range targets.All() {
		at := f.corner(cell)
		f.board.Pixels(at.X, 2*(at.Y+f.pitchY-1), f.pitchX-1, 1, theme.Cursor.Mix(inkExcavated, 0.4))
		f.mark(cell, f.env.G(theme.GlyphStep), 0)
	}
	if steps, _ := f.route(); len(steps) > 1 && f.mode == onBoard && f.pointing == nil {
		for _, step := range steps {
			f.mark(step.Cell, f.env.G(theme.GlyphFull), theme.Cursor)
		}
	}
}

// mark puts a sign on a tile's row of pawns: in the middle if that is free.
// Without a colour it is light or dark to suit what lies under it.
func (f *frame) mark(cell desert.Cell, sign string, colour theme.Colour) {
	c := f.tileAt(cell)
	x, y := 0, c.H-2
	bare := f.now.Board[cell].Tile == desert.Unknown && len(f.now.PartsAt(cell)) == 0
	switch pawns := len(f.now.SeatsAt(cell)); {
	case pawns == 0 && (bare || !f.illustrated(c)):
		x = c.W / 2
	case pawns > 2:
		y = c.H - 1
	case f.illustrated(c):
		x = 1
	}
	_, under := c.Cell(x, y)
	c.Put(x, y, sign, cmp.Or(colour, under.Bg).Badge())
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
		f.mark(cell, f.env.G(theme.GlyphPoint), theme.Good)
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
		f.board.Put(at.X, at.Y, arrow, inkStorm.Badge())
	}
}
