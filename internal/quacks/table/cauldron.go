package table

import (
	"math"

	"caravan/internal/game"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

// fireRows is the room that legs and a fire take under a pot.
const fireRows = 3

var (
	copperShine = theme.RGB(0xd9955c)
	flames      = [...]theme.Colour{theme.RGB(0xe8501e), theme.RGB(0xffa526), theme.RGB(0xffe27a)}
	smoke       = theme.RGB(0x6b625a)
)

// drawCauldron draws the metal round a pot's track. tick stirs the fire and the
// bubbles, and stands still while nothing moves.
func drawCauldron(c canvas.Canvas, s *scale, b *brew, tick int) {
	if !c.Theme.Pictures() {
		return
	}
	switch s {
	case smallPot:
		c.Pixels(3, 1, c.W-6, 2*c.H-1, theme.Copper)
		c.Pixels(2, 2, c.W-4, 2*c.H-3, theme.Copper)
		c.Pixels(1, 3, c.W-2, 2*c.H-5, theme.Copper)
		c.Pixels(0, c.H-4, 1, 9, copperShine)
		c.Pixels(c.W-1, c.H-4, 1, 9, copperShine)
	case largePot:
		drawBelly(c)
		drawFire(c.Below(c.H-fireRows), b, tick)
		drawSteam(c.Sub(6, 0, c.W-12, 1), b, tick)
	}
}

func drawBelly(c canvas.Canvas) {
	top, bottom := 5, 2*(c.H-fireRows)
	for y := top; y < bottom; y++ {
		round := 1 - math.Sin(math.Pi*float64(y-top)/float64(bottom-top))
		inset := int(4.6 * round)
		if left := bottom - y; left <= 3 {
			inset += 3 * (4 - left)
		}
		c.Pixels(inset, y, 12, 1, inkCopperDark)
		c.Pixels(c.W-inset-12, y, 12, 1, inkCopperDark)
		if y == top || y >= bottom-5 {
			c.Pixels(inset, y, c.W-2*inset, 1, inkCopperDark)
		}
		if y > 14 && y < 38 {
			c.Pixel(inset+1, y, theme.Copper)
		}
	}
	c.Pixels(2, top-2, c.W-4, 1, copperShine)
	c.Pixels(2, top-1, c.W-4, 1, theme.Copper)
}

// drawFire draws the legs, and flames that leap higher as the whites near the limit.
func drawFire(c canvas.Canvas, b *brew, tick int) {
	const leg = 13
	floor := 2 * c.H
	for _, x := range []int{leg, c.W - leg - 3} {
		c.Pixels(x, 0, 3, floor, inkCopperDark)
		c.Pixels(x-1, floor-1, 5, 1, inkCopperDark)
	}
	for x := leg + 5; x < c.W-leg-5; x++ {
		height := []int{1, 2, 3, 2}[x%4] + noise(x/2, tick)%2 + int(2*b.heat)
		if b.exploded {
			c.Pixel(x, floor-1, smoke.Mix(flames[0], float64(noise(x, 0)%3)/3))
			continue
		}
		for y := range height {
			c.Pixel(x, floor-height+y, flames[min(y*len(flames)/max(height-1, 2), len(flames)-1)])
		}
	}
}

func drawSteam(c canvas.Canvas, b *brew, tick int) {
	const puffs = 7
	for puff := range puffs {
		x := puff*c.W/puffs + noise(puff, tick+b.level)%6
		if b.exploded {
			c.Pixels(x, puff%2, 4, 1, smoke)
			c.Pixels(x+1, 0, 2, 2, smoke)
			continue
		}
		c.Put(x, 0, c.Theme.G([]theme.Glyph{glyphSkipped, theme.GlyphEmpty}[noise(x, 1)%2]), b.colourAt(b.level).Mix(theme.White, 0.3).Style())
	}
}

// noise is a small number that looks random and depends only on its arguments.
func noise(a, b int) int { return int(game.Mix(uint64(a+1)<<20+uint64(b)) >> 48) }
