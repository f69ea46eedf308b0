package menu

import (
	"math"

	"caravan/internal/game"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

var (
	skyColours = []theme.Colour{
		theme.RGB(0x1d1640), theme.RGB(0x381f52), theme.RGB(0x6b2c5e), theme.RGB(0xa8445a), theme.RGB(0xdd6b4a), theme.RGB(0xf9a94f),
	}
	sunTop, sunBottom = theme.RGB(0xffedb5), theme.RGB(0xffc766)
	farDune, nearDune = theme.RGB(0xa64e36), theme.RGB(0x6e3430)
	starlight         = theme.RGB(0xd9c9ff)
)

// drawBanner paints the program's name over a caravan at sunset, or only the
// name where the terminal has no pictures.
func drawBanner(c canvas.Canvas, tagline string) {
	if !c.Theme.Pictures() {
		drawLettering(c, tagline)
		return
	}
	name, leader, follower := "common/menu-name", "common/menu-camel", "common/menu-calf"
	if c.H >= 14 && c.W >= 110 {
		name, leader, follower = "common/menu-name-large", "common/menu-camel-large", "common/menu-camel"
	}
	horizon := 2 * c.H
	for y := range horizon {
		c.Pixels(0, y, c.W, 1, skyAt(float64(y)/float64(horizon-1)))
	}
	drawStars(c)
	radius := min(horizon/2, c.W/8)
	sunX := c.W - c.W/14 - radius
	drawSun(c, sunX, radius)
	drawDune(c, c.W/7, c.W/5, horizon/4, farDune)
	drawDune(c, c.W/4, c.W/6, horizon/4, nearDune)

	camel := canvas.LoadSprite(leader)
	c.Sprite(sunX-camel.W/2-1, horizon-camel.H, camel)
	camel = canvas.LoadSprite(follower)
	for i := 1; i <= 2; i++ {
		c.Sprite(sunX-radius+1-i*(camel.W+2), horizon-camel.H, camel)
	}

	letters, left, top := canvas.LoadSprite(name), c.W/20, horizon/6
	c.Sprite(left, top, letters)
	row := (top + letters.H + 2) / 2
	// Text has one background, so its whole row of sky takes one colour.
	strip := c.Sub(0, row, sunX-radius, 1)
	strip.Fill(skyAt(float64(2*row+1) / float64(horizon-1)))
	strip.Text(left, 0, theme.White.Paint(tagline))
}

// skyAt is the sky's colour from the zenith, at 0, to the horizon, at 1.
func skyAt(depth float64) theme.Colour {
	band, share := math.Modf(depth * float64(len(skyColours)-1))
	return skyColours[int(band)].Mix(skyColours[min(int(band)+1, len(skyColours)-1)], share)
}

func drawStars(c canvas.Canvas) {
	const apart = 9
	scatter := game.NewStream(1, 0)
	for x := 1; x < c.W; x += apart {
		c.Put(x+scatter.IntN(apart-2), scatter.IntN(max(c.H/3, 1)), c.Theme.G(theme.GlyphDot), starlight.Style())
	}
}

func drawSun(c canvas.Canvas, x, radius int) {
	horizon, height := 2*c.H, radius*8/5
	for row := range height {
		rise := float64(radius-row) - 0.5
		half := int(math.Round(math.Sqrt(float64(radius*radius) - rise*rise)))
		c.Pixels(x-half, horizon-height+row, 2*half, 1, sunTop.Mix(sunBottom, float64(row)/float64(height)))
	}
}

func drawDune(c canvas.Canvas, crest, reach, height int, colour theme.Colour) {
	for x := crest - reach; x <= crest+reach; x++ {
		rise := int(math.Round(float64(height) * (1 + math.Cos(math.Pi*float64(x-crest)/float64(reach))) / 2))
		c.Pixels(x, 2*c.H-rise, 1, rise, colour)
	}
}

// drawLettering spells the name out between two rules.
func drawLettering(c canvas.Canvas, tagline string) {
	c = c.Below(1).Middle(c.W/2+4, 7)
	c.Row(0).Tile(c.Theme.G(theme.GlyphWater), theme.Ochre.Style())
	c.Centre(2, theme.Lit.Bold().Render("C  A  R  A  V  A  N"))
	c.Centre(4, tagline)
	c.Row(6).Tile(c.Theme.G(theme.GlyphWater), theme.Ochre.Style())
}
