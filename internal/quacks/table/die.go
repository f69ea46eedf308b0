package table

import (
	"math"
	"strconv"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

const (
	dieWidth, dieRows = 12, 6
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
		tumble, sides := int(tumbles*math.Sqrt(f.progress)), quacks.Die()
		face, x = sides[tumble%len(sides)], tumble%3
	}
	f.drawDie(place.Sub(x, 0, dieWidth, dieRows), face)
	place.Centre(dieRows, f.say.Name(roll.Seat))
	return c.Sub(0, 0, c.W-place.W-1, c.H)
}

var faceSprites = map[quacks.Face]string{
	quacks.FaceVP1: "star", quacks.FaceVP2: "star", quacks.FaceRuby: "ruby", quacks.FaceDroplet: "droplet", quacks.FaceOrange: "orange",
}

func (p painter) drawDie(c canvas.Canvas, face quacks.Face) {
	reward := face.Reward()
	if !p.Pictures() {
		inside := c.Box(lipgloss.RoundedBorder(), theme.Text.Style())
		lines := theme.Wrap(p.say.Reward(reward), inside.W)
		for y, line := range lines {
			inside.Centre((inside.H-len(lines))/2+y, line)
		}
		return
	}
	c.Pixels(1, 0, c.W-2, 2*c.H, paperEdge)
	c.Pixels(0, 1, c.W, 2*c.H-2, paperEdge)
	c.Pixels(1, 0, c.W-2, 2*c.H-1, theme.Paper)
	c.Pixels(0, 1, c.W, 2*c.H-3, theme.Paper)
	c.Sprite(1, 2, canvas.LoadSprite("quacks/"+faceSprites[face]))
	if reward.VP > 0 {
		c.Centre(2, theme.OnLight.Bold().Render("+"+strconv.Itoa(reward.VP)))
	}
}
