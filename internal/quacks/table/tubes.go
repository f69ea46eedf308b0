package table

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// rackRows is the height of the whole rack of test tubes.
const rackRows = 3

var glass = theme.RGB(0x2c4450)

// drawRack draws the test tubes with their rewards, and the seat's droplet under
// the one that it has reached. On one row it shows only what comes next.
func (f *frame) drawRack(c canvas.Canvas, seat game.Seat) {
	const pitch = 3
	reached := f.pic.Players[seat].Tube
	table.Part(c, "tubes")
	ui.Button(c, "b")
	if c.H < rackRows {
		x := c.Text(0, 0, theme.Quiet.Bold().Render(f.word("section.tubes"))+" "+inkDroplet.Paint(f.G(theme.GlyphRight)))
		for tube := reached + 1; tube <= quacks.LastTube && x+pitch <= c.W; tube++ {
			x = c.Text(x+1, 0, f.tubeReward(tube))
		}
		return
	}
	c.Section(0, f.word("section.tubes"), theme.Quiet.Paint(f.word("of", "N", reached, "Limit", quacks.LastTube)))
	shown := min((c.W+1)/pitch, quacks.LastTube+1)
	first := min(reached, quacks.LastTube+1-shown)
	for tube := first; tube < first+shown; tube++ {
		cell := c.Sub((tube-first)*pitch, 1, pitch-1, 2)
		if tube > 0 {
			cell.Row(0).Fill(glass)
			cell.Pixels(0, 2, cell.W, 1, glass)
			cell.Text(0, 0, f.tubeReward(tube))
		}
		if tube <= reached {
			cell.Tint(theme.Table, 0.6)
		}
		if tube == reached {
			cell.Row(1).Tile(f.G(theme.GlyphUp), inkDroplet.Bold().Background(theme.Table.Ink()))
		}
	}
}

func (p painter) tubeReward(tube int) string {
	say := p.say
	say.Marks = p.marks
	return say.Reward(quacks.TubeReward(tube))
}
