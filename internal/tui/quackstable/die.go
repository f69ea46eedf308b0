package quackstable

import (
	"math"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

const (
	dieWidth, dieRows = 10, 5
	// tumbles is how many faces pass as the die rolls.
	tumbles = 9
)

// besideDie draws the die at the right of a canvas, if it has been rolled since
// that step and there is room, and returns the rest.
func (f *frame) besideDie(c canvas.Canvas, since quacks.Step) canvas.Canvas {
	roll, rolled := f.pic.lastOf(game.NoSeat, quacks.Rolled)
	if !rolled || roll.Step < since || c.H < dieRows || c.W < 3*dieWidth {
		return c
	}
	place := c.Sub(c.W-dieWidth-2, 0, dieWidth+2, c.H)
	x, face := 1, roll.Face
	if _, rolling := f.during(quacks.Rolled, game.NoSeat); rolling {
		tumble := int(tumbles * math.Sqrt(f.progress))
		face, x = quacks.Die()[tumble*5%len(quacks.Die())], tumble%3
	}
	f.drawDie(place.Sub(x, 0, dieWidth, dieRows), face)
	place.Centre(dieRows, f.say.Name(roll.Seat))
	return c.Sub(0, 0, c.W-place.W-1, c.H)
}

func (p painter) drawDie(c canvas.Canvas, face quacks.Face) {
	ink, ruby := theme.Text, theme.Ruby
	if p.Pictures() {
		ink, ruby = theme.OnLight, theme.Blocked
		c.Pixels(1, 0, c.W-2, 2*c.H, paperEdge)
		c.Pixels(0, 1, c.W, 2*c.H-2, paperEdge)
		c.Pixels(1, 0, c.W-2, 2*c.H-1, theme.Paper)
		c.Pixels(0, 1, c.W-1, 2*c.H-3, theme.Paper)
	} else {
		c.Box(lipgloss.RoundedBorder(), theme.Text.Style())
	}
	switch reward, middle := face.Reward(), c.H/2; {
	case reward.VP > 0:
		c.Centre(middle, ink.Bold().Paint(p.count(reward.VP, theme.GlyphPoint)))
	case reward.Rubies > 0:
		c.Centre(middle, ruby.Bold().Paint(p.count(reward.Rubies, theme.GlyphRuby)))
	case reward.Moves > 0:
		smallDisc.draw(c, (c.W-smallDisc.width)/2, middle, p.dropletPiece(smallPot))
	default:
		smallDisc.draw(c, (c.W-smallDisc.width)/2, middle, chipPiece(reward.Chips[0]))
	}
}
