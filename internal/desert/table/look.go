package table

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/text"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// Look is the title's table.Look.
type Look struct{}

var _ table.Look = Look{}

// NewTable returns a table for a scene.
func (Look) NewTable(scene *table.Scene) table.Table {
	return &tabletop{scene: scene, env: scene.Env, beats: ui.NewTimeline[beat](scene.Env), gesture: gesture{passenger: game.NoSeat}}
}

// Emblem draws the flying machine over the dunes.
func (Look) Emblem(c canvas.Canvas) {
	if !c.Theme.Pictures() {
		c = c.Middle(12, 5)
		for y, line := range []string{` (|||||)  O`, `  \___/`, ``, `.-~-.   .-~-`, `     '-'`} {
			c.Put(0, y, line, theme.Sand.Style())
		}
		return
	}
	picture := sprite("emblem-large")
	if c.W < picture.W || 2*c.H < picture.H {
		picture = sprite("emblem")
	}
	c.Sprite((c.W-picture.W)/2, c.H-picture.H/2, picture)
}

// Sample is the storm, some water and two parts.
func (Look) Sample(t theme.Theme) string {
	return strings.Join([]string{
		inkStorm.Paint(t.G(glyphStorm)), theme.Water.Paint(t.G(theme.GlyphFull) + " " + t.G(theme.GlyphEmpty)),
		inkPropeller.Paint(t.G(glyphPropeller)), inkEngine.Paint(t.G(glyphEngine)),
	}, " ")
}

// Badge is a seat's pawn and name.
func (Look) Badge(env *ui.Env, n text.Narrator, view game.View, seat game.Seat) string {
	return pawnsOf(n, view.(*desert.View))[seat].badge(env.Theme, false) + " " + n.Name(seat)
}

// Miniature draws the board alone. A tile's top row has its sign, parts and
// sand, and the row below its pawns.
func (Look) Miniature(c canvas.Canvas, n text.Narrator, view game.View, seat game.Seat) {
	const pitchX = 6
	v, pitchY := view.(*desert.View), min(max((c.H-1)/desert.Side, 2), 3)
	pawns := pawnsOf(n, v)
	c = c.Middle(1+desert.Side*pitchX, 1+desert.Side*pitchY)
	for cell := range desert.Cell(desert.NumCells) {
		x, y := 2+cell.Column()*pitchX, 1+cell.Row()*pitchY
		c.Put(x+2, 0, cell.String()[:1], theme.Quiet.Style())
		c.Put(0, y, cell.String()[1:], theme.Quiet.Style())
		tile := c.Sub(x, y, pitchX-1, 2)
		drawMiniTile(tile, v, cell)
		party := ""
		for _, on := range v.SeatsAt(cell) {
			style := roleColours[v.Players[on].Role].Badge()
			if on == seat {
				style = style.Underline(true)
			}
			party += style.Render(pawns[on].tag)
		}
		tile.Put((tile.W-lipgloss.Width(party))/2, 1, party, theme.Plain)
	}
}

func drawMiniTile(c canvas.Canvas, v *desert.View, cell desert.Cell) {
	square, th, ink := v.Board[cell], c.Theme, theme.Text
	switch {
	case cell == v.Hole:
		c.Inset(1, 0).Tile(th.G(glyphStorm), inkStorm.Style())
	case square.Excavated:
		c.Fill(inkExcavated)
	case th.Fills():
		c.Fill(inkFaceDown)
		ink = theme.OnLight
	default:
		c.Tile(th.G(glyphFaceDown), inkFaceDown.Style())
	}
	sign := th.G(tileGlyphs[square.Tile])
	if part, row, isClue := square.Tile.Clue(); isClue {
		if sign = th.G(partGlyphs[part]) + th.G(theme.GlyphDown); row {
			sign = th.G(partGlyphs[part]) + th.G(theme.GlyphRight)
		}
		if v.Parts[part] != desert.NoCell {
			sign = ""
		}
	}
	x := c.Put(0, 0, sign, ink.Bold())
	for _, part := range v.PartsAt(cell) {
		x = c.Put(x, 0, th.G(partGlyphs[part]), partColours[part].Badge())
	}
	sand := strconv.Itoa(int(square.Sand))
	switch {
	case v.Blocked().Has(cell):
		c.Row(1).Fill(theme.Sand)
		c.Right(0, inkBlocked.Bold().Background(theme.Sand.Ink()).Render(th.G(glyphBlocked)+sand))
	case square.Sand > 0:
		c.Right(0, theme.Sand.Badge().Render(sand))
	}
}
