package table

import (
	"image"
	"strconv"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

var (
	// A brew turns sour as the whites near the limit, and spoils when they pass it.
	sourBrew    = theme.RGB(0x6a5418)
	spoiltBrew  = theme.RGB(0x2e0f1c)
	spoiltLight = theme.RGB(0x86203c)
)

// brew is how a pot looks at one moment.
type brew struct {
	chips pot
	// rat is -1 while there is none on the track.
	droplet, rat int
	// level is the furthest space that the brew covers. The next one scores.
	level int
	// heat runs from 0 to 1 over the last whites before the limit.
	heat     float64
	exploded bool
}

func (p painter) brewOf(seat game.Seat) brew {
	player := &p.pic.Players[seat]
	b := brew{
		chips: p.pic.pots[seat], droplet: player.Droplet, rat: -1, level: player.Space - 1, exploded: player.Exploded,
		heat: heat(player.White, player.Limit),
	}
	if player.Rat > 0 && player.Start > player.Droplet {
		b.rat = player.Start
	}
	return b
}

func heat(white, limit int) float64 {
	return min(max(float64(white-limit+nearLimit+1)/(nearLimit+1), 0), 1)
}

func (b *brew) colourAt(index int) theme.Colour {
	if index > b.level {
		return [2]theme.Colour{inkDry, inkDryLight}[index%2]
	}
	depth := float64(index+1) / float64(b.level+1)
	if b.exploded {
		return spoiltBrew.Mix(spoiltLight, depth)
	}
	return inkBrew.Mix(inkBrewLight.Mix(sourBrew, 0.9*b.heat), 0.85*depth)
}

// drawTrack draws the spiral and all that lies on it.
func (p painter) drawTrack(grid canvas.Canvas, s *scale, b *brew) {
	for index, at := range spiral {
		grid.Sub(at.X*s.pitch.X, at.Y*s.pitch.Y, s.pitch.X, s.pitch.Y).Fill(b.colourAt(index))
	}
	if !p.Pictures() {
		grid.Sub(0, 0, grid.W, 1).Fill(theme.Table)
		grid.Sub(0, 0, 1, grid.H).Fill(theme.Table)
	}
	s.drawWalls(grid)
	for index := range spiral {
		switch space := s.space(grid, index); {
		case index == b.level+1:
			space.Tile(" ", p.Picked(theme.Lit))
			if at := spiral[index]; indexAt(at.Sub(image.Pt(0, 1))) != index+1 {
				grid.Pixels(at.X*s.pitch.X+1, 2*at.Y*s.pitch.Y+1, space.W, 1, theme.Lit)
			}
			p.drawPay(space, index, true)
			s.drawHeading(grid, index)
		case index > b.level:
			p.drawPay(space, index, false)
		default:
			space.Centre((space.H-1)/2, b.colourAt(index).Mix(theme.White, 0.4).Paint(p.G(glyphSkipped)))
		}
	}
	if b.droplet <= b.level {
		s.chip.drawAt(grid, s.labelAt(grid, b.droplet), p.dropletPiece(s))
	}
	if b.rat >= 0 {
		s.chip.drawAt(grid, s.labelAt(grid, b.rat), p.ratPiece(s))
	}
	for index, chip := range b.chips {
		if chip != quacks.NoChip {
			s.chip.drawAt(grid, s.labelAt(grid, index), chipPiece(chip))
		}
	}
}

func (p painter) dropletPiece(s *scale) piece {
	label := p.word("droplet")
	if lipgloss.Width(label) >= s.pitch.X {
		label = " " + p.G(theme.GlyphFull) + " "
	}
	return piece{label: label, colour: inkDroplet, marker: true}
}

func (p painter) ratPiece(s *scale) piece {
	label := p.word("rat")
	if lipgloss.Width(label)%2 == 1 && s != tinyPot {
		label += p.G(glyphTail)
	}
	return piece{label: label, colour: inkRat, marker: true}
}

// drawPay prints what a space pays, as fully as its size allows. A small space
// shows its points only where they go up.
func (p painter) drawPay(c canvas.Canvas, index int, scoring bool) {
	space := quacks.SpaceAt(index)
	coins, points, ruby := inkCoins.Style(), inkPoints.Style(), inkRuby.Style()
	if scoring {
		coins, points = p.Picked(theme.Lit), p.Picked(theme.Lit)
		ruby = coins.Foreground(inkBlocked.Ink())
	}
	gem := ""
	if space.Ruby {
		gem = ruby.Render(p.G(glyphRuby))
	}
	number := lipgloss.PlaceHorizontal(2, lipgloss.Right, strconv.Itoa(space.Coins))
	stars := points.Render(lipgloss.PlaceHorizontal(3, lipgloss.Right, p.count(space.VP, theme.GlyphPoint)))
	switch {
	case c.H > 2:
		c.Text(1, 0, coins.Render(number+p.G(glyphCoin)))
		c.Text(1, 1, stars)
		c.Text(2, 2, gem)
		if index == quacks.Spoon {
			c.Centre(2, points.Render(p.word("spoon")))
		}
	case c.H == 1:
		c.Text(0, 0, coins.Render(number)+gem)
	case scoring:
		c.Text(0, 0, coins.Render(number+p.G(glyphCoin)))
		c.Text(0, 1, stars+gem)
	default:
		c.Text(1, 0, coins.Render(number)+gem)
		if space.VP > quacks.SpaceAt(index-1).VP {
			c.Text(1, 1, stars)
		}
	}
}
