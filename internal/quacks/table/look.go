// Package table is the table of The Quacks of Quedlinburg.
//
// One move can run a round's scoring to its end, so the table does not draw the
// latest view at once. It folds the move's events into pictures, one for each
// event, and tells them as a story that pauses for Enter at each result. A frame
// is one picture, shown on one of six pages: the fortune card, a pot, all the pots
// side by side, the scoring sheet, the shop or the ending.
package table

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/text"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// Look is the title's table.Look.
type Look struct{}

var _ table.Look = Look{}

// NewTable returns a table for the scene.
func (Look) NewTable(scene *table.Scene) table.Table {
	return &Table{scene: scene, env: scene.Env, timelines: newTimelines(scene.Env)}
}

// Emblem draws a cauldron, or three chips where there are no pictures.
func (Look) Emblem(c canvas.Canvas) {
	if !c.Theme.Pictures() {
		c.Centre(c.H/2, marks{Theme: c.Theme}.chips([]quacks.Chip{quacks.White2, quacks.Green1, quacks.Orange1}))
		return
	}
	sprite := canvas.LoadSprite("quacks/cauldron")
	if c.W < sprite.W || 2*c.H < sprite.H {
		sprite = canvas.LoadSprite("quacks/cauldron-small")
	}
	c.Sprite((c.W-sprite.W)/2, (2*c.H-sprite.H)/2, sprite)
}

// Miniature draws the round, and each pot's chips under its player's score.
func (Look) Miniature(c canvas.Canvas, n text.Narrator, view game.View, seat game.Seat) {
	p := newPainter(c.Theme, n.Printer, pictureOf(view.(*quacks.View), nil))
	c.Text(0, 0, p.fortuneName())
	rows := min((c.H-1)/p.pic.Seats(), 4)
	for other := range game.Seat(p.pic.Seats()) {
		card := c.Sub(0, 1+int(other)*rows, c.W, max(rows, 1))
		if rows > 3 {
			card = card.Below(1)
		}
		p.rival(card, other, other == seat)
	}
}

// Sample is a chip of most colours, and the marks.
func (Look) Sample(t theme.Theme) (line string) {
	for colour := range quacks.Black {
		line += chipColours[colour].Badge().Render(" "+colour.Letter()+"1 ") + " "
	}
	return line + inkRuby.Paint(t.G(glyphRuby)) + " " + theme.Steel.Paint(t.G(theme.GlyphPoint)) + " " + theme.Danger.Paint(t.G(glyphExplosion))
}

// Badge paints a seat's name on its colour.
func (Look) Badge(env *ui.Env, n text.Narrator, view game.View, seat game.Seat) string {
	return newPainter(env.Theme, n.Printer, pictureOf(view.(*quacks.View), nil)).badge(seat)
}
