package table

import (
	"slices"
	"strconv"
	"strings"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/words"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

const (
	stallsAcross = 4
	// A stall of at least pictureRows has a picture.
	pictureRows = 13
)

var (
	paperEdge = theme.RGB(0xa8946a)
	fadedInk  = theme.RGB(0x6b5d48)
)

// drawShop sets the stalls beside the list of what the coins can buy.
func (f *frame) drawShop(c canvas.Canvas) {
	listWidth := 24
	if f.plan.large {
		c, listWidth = f.overTrack(c).Below(1), 28
	}
	all := f.owned(f.seat)
	bagRows := min(max(ceilDiv(kinds(&all), (c.W-8)/kindPitch), 1), 2)
	f.drawOwned(c.Sub(1, c.H-bagRows, c.W-2, bagRows), f.seat)
	if f.pic.Edition != quacks.Base {
		f.drawWitchStrip(c.Row(c.H - bagRows - 1))
	}
	c = c.Sub(0, 0, c.W, c.H-bagRows-1)
	f.drawPurchases(f.overCoach(c.Sub(c.W-listWidth, 0, listWidth, c.H)))
	c = c.Sub(0, 0, c.W-listWidth-1, c.H)
	table.Part(c.Inset(1, 0), "shop")
	stalls := f.pic.OnSale()
	for i, colour := range stalls {
		if width, height := (c.W+1)/stallsAcross, (c.H+1)/2; f.plan.large {
			f.drawStall(c.Sub(i%stallsAcross*width, i/stallsAcross*height, width-1, height-1), colour)
		} else {
			f.drawShelf(c.Sub(0, min(c.H-2*len(stalls), 1)+i*min((c.H-1)/len(stalls), 3), c.W, 2), colour)
		}
	}
}

// drawShelf is a stall on two rows: its chips with their prices, and what they do.
func (f *frame) drawShelf(c canvas.Canvas, colour quacks.Colour) {
	const nameWidth, pitch = 17, 8
	chips, head := f.pic.ChipsOf(colour), f.Picked(chipColours[colour])
	c.Row(0).Fill(theme.Raised)
	table.Part(c.Inset(1, 0), colour.String())
	ui.OnClick(c, func(ui.Click) { f.t.explain(chips[0]) })
	c.Text(0, 0, head.Render(" "+string(letterOf(colour))+" ")+theme.Strong(f.Fit(f.say.Ingredient(colour), nameWidth-3)))
	for i, chip := range chips {
		ware, price := f.Chip(chip), " "+inkCoins.Paint(f.count(f.pic.Price(chip), glyphCoin))
		switch {
		case f.inPurchase(chip):
			price = f.Picked(theme.Cursor).Render(f.G(theme.GlyphLeft) + f.count(f.pic.Price(chip), glyphCoin))
		case f.pic.Supply[chip] == 0:
			ware, price = theme.Disabled.Paint(chipLabel(chip)), theme.Disabled.Paint(" "+f.word("shop.sold-out"))
		case !f.t.canTake(chip):
			ware, price = theme.Disabled.Paint(chipLabel(chip)), theme.Disabled.Paint(" "+f.count(f.pic.Price(chip), glyphCoin))
			if !f.Fills() {
				price = "(" + f.count(f.pic.Price(chip), glyphCoin) + ")"
			}
		}
		cell := c.Sub(nameWidth+1+i*pitch, 0, pitch-1, 1)
		cell.Text(0, 0, ware+price)
		f.markWare(cell, chip)
	}
	x := nameWidth + len(chips)*pitch
	c.Sub(x, 0, c.W-x, 1).Right(0, f.stallNote(colour, c.W-x))
	c.Text(1, 1, theme.Quiet.Paint(f.oneLine(f.pic.Books[colour])))
}

func (p painter) oneLine(book quacks.Book) string {
	return strings.ReplaceAll(p.brief("book."+book.String()), "\n", "; ")
}

// counted is the colour whose count decides what a book pays, where one does.
var counted = map[quacks.Book]quacks.Colour{
	quacks.R1: quacks.Orange, quacks.R4: quacks.Red, quacks.Y3: quacks.Yellow, quacks.Y4: quacks.Yellow, quacks.G3: quacks.Green,
	quacks.B5: quacks.Orange, quacks.R5: quacks.Red, quacks.P1: quacks.Purple, quacks.P2: quacks.Purple, quacks.P4: quacks.Purple,
}

// stallNote is what a book depends on as things stand, or when it opens.
func (f *frame) stallNote(colour quacks.Colour, width int) string {
	count := func(seat game.Seat, colour quacks.Colour) (n int) {
		owned := f.owned(seat)
		for _, chip := range f.pic.ChipsOf(colour) {
			n += int(owned[chip])
		}
		return n
	}
	switch other, counts := counted[f.pic.Books[colour]]; {
	case !f.pic.Unlocked(colour):
		return f.word("shop.locked", "Round", colour.FirstRound())
	case counts:
		return f.word("shop.own", "Colour", f.say.Colour(other), "N", count(f.seat, other))
	case colour != quacks.Black:
		return ""
	}
	const figures = len(" 0, you 0,  0")
	names := f.shortNames(f.t.scene.Narrator.Printer, f.pic.Seats(), max((width-figures)/2, 2))
	var notes []string
	for _, seat := range slices.Compact([]game.Seat{f.pic.Right(f.seat), f.pic.Left(f.seat)}) {
		notes = append(notes, names[seat]+" "+strconv.Itoa(count(seat, colour)))
	}
	return strings.Join(slices.Insert(notes, 1, theme.Strong(f.word("shop.you", "N", count(f.seat, colour)))), ", ")
}

func (f *frame) inPurchase(chip quacks.Chip) bool { return slices.Contains(f.buying, chip) }

func (f *frame) markWare(c canvas.Canvas, chip quacks.Chip) {
	ui.OnClick(c, func(click ui.Click) {
		if click.Right {
			f.t.explain(chip)
			return
		}
		f.t.toggle(chip)
	})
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
	c.Inset(1, 0).Ends(0, head.Render(f.say.Ingredient(colour)), head.Render(string(letterOf(colour))))

	const foot = 5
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
	shelf := c.Below(c.H-foot).Middle(pitch*len(chips), foot).Sub(0, 0, pitch*len(chips), foot-1)
	for i, chip := range chips {
		f.drawWare(shelf.Sub(i*pitch, 0, pitch, foot-1), chip)
	}
	c.Centre(c.H-1, ink.Paint(f.stallNote(colour, c.W)))
}

// drawWare draws a chip for sale over its price. One that cannot be taken is
// faded, and says so without colour too.
func (f *frame) drawWare(c canvas.Canvas, chip quacks.Chip) {
	ware, ink := chipPiece(chip), f.ink(theme.OnLight, inkCoins).Bold()
	price := f.count(f.pic.Price(chip), glyphCoin)
	if !f.t.canTake(chip) {
		ware.colour, ware.marker = ware.colour.Mix(f.ink(theme.Paper, theme.Table), 0.7), true
		ink, price = f.ink(fadedInk, theme.Quiet).Style(), f.G(theme.GlyphTimes)+price
	}
	if f.pic.Supply[chip] == 0 {
		price = f.word("shop.sold-out")
	}
	if pointer := f.ink(theme.OnLight, theme.Cursor).Bold(); f.inPurchase(chip) {
		c.Fill(theme.Cursor)
		c.Put(0, 1, f.G(theme.GlyphRight), pointer)
		c.Put(c.W-1, 1, f.G(theme.GlyphLeft), pointer)
	}
	smallDisc.draw(c, (c.W-smallDisc.width)/2, 1, ware)
	c.Centre(3, ink.Render(price))
	f.markWare(c, chip)
}

// drawPurchases lists all that the coins can buy, narrowed to the basket's chips.
func (f *frame) drawPurchases(c canvas.Canvas) {
	coins, list := f.pic.Players[f.seat].Coins, f.t.purchases()
	c.Fill(theme.Panel)
	table.Part(c, "basket")
	f.drawNameBar(c.Row(0), f.seat, f.count(coins, glyphCoin))
	typed := theme.Quiet.Paint(f.word("shop.type"))
	if len(f.t.basket.chips) > 0 {
		typed = f.word("shop.with", "Chips", f.chips(f.t.basket.chips))
	}
	c.Text(1, 1, typed)
	c.Draw(0, 2, f.t.basket.list.View(f.t.env, c.W, c.H-2, len(list), func(i int) (text, note string) {
		text, note = f.word("key.buy-nothing"), ""
		if list[i].Verb == quacks.Buy {
			text, note = f.chips(bought(list[i])), inkCoins.Paint(f.count(f.pic.Cost(list[i]), glyphCoin))
		}
		if f.t.hinted(list[i]) {
			note = f.hintMark() + " " + note
		}
		return text, note
	}, func() { f.t.submit(f.t.purchase()) }))
}

func (f *frame) shopStatus() string {
	action := f.t.purchase()
	left, rest := f.pic.Players[f.seat].Coins-f.pic.Cost(action), ""
	if left > 0 {
		rest = f.word("shop.lost", "Coins", f.say.Amount(left, words.Coins))
	}
	return f.fitting(theme.Around(theme.Lit.Bold(), f.say.Action(action)+"."), rest, theme.Quiet.Paint(f.word("shop.rule")))
}
