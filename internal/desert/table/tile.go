package table

import (
	"math"
	"strconv"
	"strings"

	"caravan/internal/desert"
	"caravan/internal/desert/words"
	"caravan/internal/game"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

var (
	waterInk = theme.RGB(0x071a45)
	sandEdge = theme.RGB(0xc2a565)
	// tileSprites names the picture of each face but the clues, and of the water mark.
	tileSprites = map[desert.Tile]string{
		desert.WaterMark: "palm", desert.Crash: "crash", desert.GearTile: "ruins", desert.Tunnel: "tunnel",
		desert.Well: "well", desert.Mirage: "mirage", desert.Pad: "pad",
	}
)

// illustrated reports whether a tile has room for a picture and standing pawns.
func (f *frame) illustrated(tile canvas.Canvas) bool {
	return f.env.Pictures() && tile.H >= 5 && tile.W >= 11
}

// drawTile draws a tile with its sand and parts, and its edge on the row below.
func (f *frame) drawTile(cell desert.Cell) {
	square, c := f.now.Board[cell], f.tileAt(cell)
	whole := f.board.At(c.Bounds().Union(c.Bounds().Add(oneDown)))
	if f.now.during(desert.TileExcavated, desert.TileSeen) && cell == f.now.beat.Cell {
		whole = turned(whole, f.now.pulse())
		c = whole.Sub(0, 0, c.W, c.H)
	}
	ground, edge := inkFaceDown, inkFaceDownEdge
	if square.Excavated {
		ground, edge = inkExcavated, inkExcavatedEdge
	}
	if square.Sand >= desert.BlockingSand {
		edge = sandEdge
	}
	c.Fill(ground)
	whole.Pixels(0, 2*c.H, c.W, 1, edge)
	f.drawFace(c, cell, ground)
	f.drawDune(c, int(square.Sand))
	f.drawTitle(c, cell)
}

// drawFace draws what is under a tile's title.
func (f *frame) drawFace(c canvas.Canvas, cell desert.Cell, ground theme.Colour) {
	square, parts := f.now.Board[cell], f.now.PartsAt(cell)
	shown := square.Tile
	if !square.Excavated {
		shown = shown.Back()
	}
	faded := 0.0
	if len(f.now.SeatsAt(cell)) > 0 {
		faded = 0.7
	}
	part, row, isClue := shown.Clue()
	switch {
	case !square.Excavated && !f.env.Fills():
		c.Tile(f.env.G(glyphFaceDown), inkFaceDown.Style())
	case len(parts) > 0 && f.illustrated(c):
		c.Pixels(c.W/2-3, 2, 7, 7, theme.OnLight.Mix(ground, faded))
		c.Sprite(c.W/2-2, 3, sprite(parts[0].String()).Tinted(ground, faded))
	case shown == desert.Unknown && f.env.Pictures():
		// The ripples differ from cell to cell, so that the desert does not look printed.
		scatter := game.NewStream(uint64(cell), 0)
		for range c.H / 3 {
			c.Put(1+scatter.IntN(c.W-3), scatter.IntN(c.H-1), "∼∼", ground.Mix(inkFaceDownEdge, 0.6).Style())
		}
	case isClue && f.spent(shown):
	case isClue && c.H >= 5:
		f.drawClue(c, part, row, faded)
	case shown != desert.Unknown && f.illustrated(c):
		picture := sprite(tileSprites[shown])
		c.Sprite((c.W-picture.W)/2, 3, picture.Tinted(ground, faded))
	case shown == desert.GearTile && f.env.Pictures():
		c.Centre(0, ground.Mix(inkGear, 0.35).Paint("╥─╥─╥"))
	}
}

// spent reports whether a clue's part has been located, so that it has no more to tell.
func (f *frame) spent(clue desert.Tile) bool {
	part, _, _ := clue.Clue()
	return f.now.Parts[part] != desert.NoCell
}

// drawClue draws a part between arrows that point along its row or column.
func (f *frame) drawClue(c canvas.Canvas, part desert.Part, row bool, faded float64) {
	ink, middle := partColours[part].Mix(inkExcavated, faded).Style(), c.W/2
	c.Put(middle, 2, f.env.G(partGlyphs[part]), ink)
	c.Sprite(middle-2, 3, sprite(part.String()).Tinted(inkExcavated, faded))
	if row {
		c.Put(middle-5, 2, f.env.G(theme.GlyphLeft)+"━", ink)
		c.Put(middle+4, 2, "━"+f.env.G(theme.GlyphRight), ink)
		return
	}
	for y, piece := range []string{f.env.G(theme.GlyphUp), "┃", f.env.G(theme.GlyphDown)} {
		c.Put(middle-4, y+1, piece, ink)
		c.Put(middle+4, y+1, piece, ink)
	}
}

// drawDune heaps sand from the bottom of a tile, with its count.
func (f *frame) drawDune(c canvas.Canvas, sand int) {
	if sand == 0 {
		return
	}
	// Heights are in eighths of a row. The title's row stays clear.
	low, high, count := 1, 8, strconv.Itoa(sand)
	style := theme.OnLight.Bold().Background(theme.Sand.Ink())
	if sand >= desert.BlockingSand {
		rows := (c.H+1)/2 + min(sand-desert.BlockingSand, 1)
		high = 8 * min(rows, c.H-1)
		if low = high - 6; rows > c.H-1 {
			low = high - 3
		}
		count, style = f.env.G(glyphBlocked)+" "+count+" "+f.env.G(glyphBlocked), style.Foreground(inkBlocked.Ink())
	}
	if f.env.ASCII {
		// ASCII has one low block, so a full one would stand out of the crest.
		high--
	}
	if !f.env.Fills() {
		count, style = " "+count+" ", theme.Sand.Bold()
	}
	for x := range c.W {
		swell := math.Sin(math.Pi * (float64(x) + 0.2) / float64(c.W))
		height := low + int(float64(high-low)*swell*swell+0.5)
		for y := c.H - 1; height > 0; y, height = y-1, height-8 {
			if height >= 8 && f.env.Fills() {
				c.Sub(x, y, 1, 1).Fill(theme.Sand)
			} else {
				c.Put(x, y, f.env.G(theme.Rise(height)), theme.Sand.Style())
			}
		}
	}
	c.Centre(c.H-1, style.Render(count))
}

// drawTitle names the tile on its top row, beside any parts that lie on it.
func (f *frame) drawTitle(c canvas.Canvas, cell desert.Cell) {
	square, parts := f.now.Board[cell], f.now.PartsAt(cell)
	titles, ink := f.titles(square, c.W)
	if len(parts) == 0 {
		c.Centre(0, ink.Bold().Render(fitting(c.W, titles...)))
		return
	}
	x := c.Put(0, 0, titles[len(titles)-1], ink.Bold())
	f.drawParts(c.Sub(x, 0, c.W-x, 1), parts)
}

// drawParts shares a strip between parts.
func (f *frame) drawParts(strip canvas.Canvas, parts []desert.Part) {
	w := strip.W / len(parts)
	for i, part := range parts {
		c := strip.Sub(strip.W-w*(len(parts)-i), 0, w, 1)
		glyph := f.env.G(partGlyphs[part])
		style := f.env.Picked(partColours[part])
		c.Tile(" ", style)
		name := f.T("desert-table.part." + part.String())
		c.Centre(0, style.Render(fitting(w, glyph+" "+name, glyph+name, name, glyph)))
	}
}

// titles lists a tile's names from the longest down to a sign, with their ink.
// A face that only a Terrascope has shown is in brackets.
func (f *frame) titles(square desert.Square, width int) ([]string, theme.Colour) {
	tile, ink := square.Tile, theme.Text
	var titles []string
	switch part, row, isClue := tile.Clue(); {
	case tile == desert.Unknown || tile == desert.GearTile && square.Excavated:
		return []string{""}, ink
	case isClue && f.spent(tile):
		titles, ink = []string{f.T("desert-table.spent"), ""}, theme.Quiet
	case isClue:
		line, before, after := f.T("desert-table.column"), f.env.G(theme.GlyphUp), f.env.G(theme.GlyphDown)
		if row {
			line, before, after = f.T("desert-table.row"), f.env.G(theme.GlyphLeft), f.env.G(theme.GlyphRight)
		}
		glyph := f.env.G(partGlyphs[part])
		titles = []string{before + " " + glyph + " " + line + " " + after, before + " " + glyph + line + " " + after, glyph + " " + line, before + glyph + after}
		if ink = partColours[part]; width >= 13 {
			titles = append([]string{f.T("desert-table.part."+part.String()) + " " + line}, titles...)
		}
	default:
		glyph, name := f.env.G(tileGlyphs[tile]), f.T("desert-table.tile."+tile.String())
		titles = []string{glyph + " " + name, name, glyph}
		if tile == desert.Pad {
			titles = append([]string{glyph + " " + f.Say(words.Tile(tile))}, titles...)
		}
		ink = map[desert.Tile]theme.Colour{desert.Well: inkDroplet, desert.WaterMark: theme.Water, desert.Pad: theme.Good}[tile]
	}
	if square.Excavated {
		return titles, ink
	}
	for i, title := range titles {
		if tile != tile.Back() {
			titles[i] = "(" + title + ")"
		}
	}
	switch {
	case !f.env.Fills():
		return titles, ink
	case tile.Back() == desert.WaterMark:
		return titles, waterInk
	}
	return titles, theme.OnLight
}

// drawHole draws the storm as a funnel, which twists while the wind blows.
func (f *frame) drawHole(c canvas.Canvas) {
	twist := 0.0
	if f.now.during(desert.CardDrawn, desert.StormRose, desert.SandFell, desert.GameLost) {
		twist = 4 * math.Pi * f.now.progress
	}
	for y := range c.H {
		depth := float64(y) / float64(c.H-1)
		w := c.W - int(depth*float64(c.W-3)+0.5)
		sway := int(math.Round(depth * float64(c.H) / 4 * math.Sin(twist+3*depth-3)))
		c.Put((c.W-w+1)/2+sway, y, strings.Repeat(f.env.G(glyphStorm), w), inkStorm.Mix(theme.Luck, depth).Bold())
	}
	if parts := f.now.PartsAt(f.now.Hole); len(parts) > 0 {
		f.drawParts(c.Row(0), parts)
	}
}

// turned hides the sides of a tile or card that is being turned over, all of it
// when it stands on edge, at 1.
func turned(c canvas.Canvas, onEdge float64) canvas.Canvas {
	cut := int(onEdge * float64(c.W+1) / 2)
	return c.Inset(cut, 0).Sub(-cut, 0, c.W, c.H)
}
