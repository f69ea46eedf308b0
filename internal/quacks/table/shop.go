package table

import (
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/quacks"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

const (
	stallsAcross = 4
	// A stall of at least roundRows has round chips, and of pictureRows a picture.
	roundRows, pictureRows = 9, 14
)

var (
	paperEdge = theme.RGB(0xa8946a)
	fadedInk  = theme.RGB(0x6b5d48)
	goodInk   = theme.RGB(0x14602a)
)

// drawShop lays the seven books out as stalls, with the basket in the last place.
func (f *frame) drawShop(c canvas.Canvas) {
	if f.plan.large {
		c = f.overTrack(c).Below(1)
	}
	c = f.overCoach(c)
	all := f.owned(f.seat)
	bagRows := min(max(ceilDiv(kinds(&all), (c.W-8)/kindPitch), 1), 2)
	width, height := c.W/stallsAcross, min((c.H-1-bagRows)/2, pictureRows+1)
	f.drawOwned(c.Sub(1, min(2*height+2, c.H-bagRows), c.W-2, bagRows), f.seat)
	table.Part(c.Sub(1, 0, c.W-2, 2*height+1), "shop")
	stalls := f.pic.OnSale()
	for place := range len(stalls) + 1 {
		stall := c.Sub(place%stallsAcross*width, place/stallsAcross*(height+1), width-1, height)
		if place < len(stalls) {
			f.drawStall(stall, stalls[place])
		} else {
			f.drawBasket(stall)
		}
	}
}

// ink is a colour for text on a stall: the first on paper, and the second where
// there is none.
func (p painter) ink(onPaper, onTable theme.Colour) theme.Colour {
	if p.Fills() {
		return onPaper
	}
	return onTable
}

func (f *frame) drawStall(c canvas.Canvas, colour quacks.Colour) {
	c.Fill(theme.Paper)
	table.Part(c, colour.String())
	chips, head := f.pic.ChipsOf(colour), f.Picked(chipColours[colour])
	ui.OnClick(c, func(ui.Click) { f.t.explain(chips[0]) })
	c.Row(0).Tile(" ", head)
	c.Inset(1, 0).Ends(0, head.Render(f.say.Ingredient(colour)), head.Render(colour.Letter()))

	foot := 2
	if c.H >= roundRows {
		foot = 5
	}
	about, ink := c.Sub(1, 1, c.W-2, c.H-1-foot), f.ink(theme.OnLight, theme.Text)
	var lines []string
	effect := f.say.Effect(colour)
	for _, text := range []string{strings.ReplaceAll(effect, ". ", ".\n"), effect, f.brief("book." + f.say.BookID(colour))} {
		if lines = theme.Wrap(text, about.W); len(lines) <= about.H {
			break
		}
	}
	if picture := canvas.LoadSprite("quacks/" + colour.String()); f.Pictures() && c.H >= pictureRows && len(lines)+picture.H/2 <= about.H {
		about.Sprite((about.W-picture.W)/2, 2*about.H-picture.H, picture)
	}
	for y, line := range lines {
		about.Text(0, y, ink.Paint(line))
	}

	pitch := (c.W - 1) / 3
	shelf := c.Below(c.H-foot).Middle(pitch*len(chips), foot)
	for i, chip := range chips {
		f.drawWare(shelf.Sub(i*pitch, 0, pitch, foot), chip)
	}
	if !f.pic.Unlocked(colour) {
		c.Row(c.H - 1).Fill(theme.Paper)
		c.Centre(c.H-1, ink.Bold().Render(f.word("shop.locked", "Round", colour.FirstRound())))
	}
}

// drawWare draws a chip for sale over its price. One that cannot be taken is
// faded, and says so without colour too.
func (f *frame) drawWare(c canvas.Canvas, chip quacks.Chip) {
	taken, aimed := f.t.basket.holds(chip), f.t.basket.aimed() == chip
	ware, ink := chipPiece(chip), f.ink(theme.OnLight, inkCoins).Bold()
	price, note := f.count(f.pic.Price(chip), glyphCoin), ""
	switch {
	case taken:
		note = f.ink(goodInk, theme.Good).Bold().Render(strings.Replace(f.ticked(f.word("shop.taken")), " ", "", 1))
	case f.pic.Supply[chip] == 0:
		note = f.ink(inkBlocked, theme.Danger).Paint(f.word("shop.sold-out"))
	case f.inHint(chip):
		note = f.Picked(theme.Good).Render(f.word("hint"))
	}
	if !taken && !f.t.canTake(chip) {
		ware.colour, ware.marker = ware.colour.Mix(f.ink(theme.Paper, theme.Table), 0.7), true
		ink = f.ink(fadedInk, theme.Quiet).Style()
		price = f.G(theme.GlyphTimes) + price
	}
	if aimed {
		c.Fill(theme.Cursor)
	}
	if c.H > 2 {
		smallDisc.draw(c, (c.W-smallDisc.width)/2, 1, ware)
		c.Centre(3, ink.Render(price))
		c.Centre(4, note)
	} else {
		c.Centre(0, ware.colour.Badge().Render(ware.label))
		if taken || f.inHint(chip) {
			price = note
		}
		c.Centre(1, theme.Around(ink, price))
	}
	if row := (c.H - 1) / 3; aimed {
		pointer := f.ink(theme.OnLight, theme.Cursor).Bold()
		c.Put(0, row, f.G(theme.GlyphRight), pointer)
		c.Put(c.W-1, row, f.G(theme.GlyphLeft), pointer)
	}
	ui.OnClick(c, func(click ui.Click) {
		if f.t.basket.aim(chip); click.Right {
			f.t.explain(chip)
			return
		}
		f.t.env.Press(ui.Binding{Why: f.t.obstacle(), Do: func(ui.Key) { f.t.basket.toggle() }}, ui.Enter)
	})
}

func (f *frame) inHint(chip quacks.Chip) bool {
	if f.t.scene.Hint == nil {
		return false
	}
	hint, err := quacks.ActionOf(*f.t.scene.Hint)
	return err == nil && (hint.Chip == chip || hint.Other == chip)
}

func (f *frame) drawBasket(c canvas.Canvas) {
	coins, left := f.pic.Players[f.seat].Coins, f.t.coinsLeft()
	c.Fill(theme.Raised)
	table.Part(c, "basket")
	inside := c.Inset(1, 0)
	f.drawNameBar(c.Row(0), f.seat, f.count(coins, glyphCoin))
	slots := inside.Sub(0, 1, inside.W, inside.H-3).Middle(15, 4)
	for i, chip := range f.t.basket.chips {
		slot := slots.Sub(i*9, 0, 6, slots.H)
		switch {
		case chip != quacks.NoChip:
			smallDisc.draw(slot, 1, min(1, slot.H-1), chipPiece(chip))
			slot.Centre(3, f.coins(f.pic.Price(chip)))
			ui.OnClick(slot, func(ui.Click) { f.t.basket.aim(chip); f.t.basket.toggle() })
		case slot.H > 2:
			slot.Sub(0, 0, 6, 3).Box(lipgloss.RoundedBorder(), theme.Quiet.Style())
		}
	}
	slots.Centre(1, theme.Quiet.Paint("+"))
	rest := f.word("shop.left", "Coins", f.coins(left))
	purse := strings.Repeat(f.G(theme.GlyphFull), min(left, max(inside.W-lipgloss.Width(rest)-1, 0)*left/max(coins, 1)))
	inside.Ends(inside.H-2, theme.Lit.Paint(purse), rest)
	inside.Text(0, inside.H-1, theme.Quiet.Paint(f.word("shop.unspent")))
}

func (f *frame) shopStatus() string {
	chip := f.t.basket.aimed()
	ware := f.Chip(chip) + " "
	key := func(name string) string { return theme.Lit.Bold().Render(f.word("key." + name)) }
	stock := theme.Quiet.Paint(f.word("shop.stock", "N", int(f.pic.Supply[chip])))
	chips := slices.DeleteFunc(slices.Clone(f.t.basket.chips[:]), func(chip quacks.Chip) bool { return chip == quacks.NoChip })
	switch obstacle := f.t.obstacle(); {
	case !f.t.canTakeMore() && (obstacle == "" || f.t.basket.full()):
		return f.word("shop.done", "Pay", key("pay"), "Chips", f.chips(chips))
	case obstacle != "":
		return ware + obstacle
	case f.t.basket.holds(chip):
		return ware + f.word("shop.in-basket")
	}
	take := f.word("shop.take", "Take", key("take"), "Price", f.coins(f.pic.Price(chip)), "Left", f.coins(f.t.coinsLeft()-f.pic.Price(chip)))
	return f.fitting(ware+take, stock, theme.Quiet.Paint(f.word("shop.rule")))
}
