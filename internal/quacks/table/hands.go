package table

import (
	"image"
	"slices"
	"strconv"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
)

// drawHands draws round 9: a column for each seat, with its card under a cupped hand.
func (f *frame) drawHands(c canvas.Canvas) {
	c = f.overCoach(c)
	strip := c.Row(c.H - 1)
	f.drawFortuneStrip(strip, []string{f.fortuneName() + "  " + f.fortuneNote()})
	width := min(c.W/f.pic.Seats(), smallPot.size.X+3)
	c = c.Sub(0, 0, c.W, c.H-1).Middle(width*f.pic.Seats(), c.H-1)
	if c.H > 20 {
		c = c.Inset(0, 1)
	}
	table.Part(c.Inset(1, 0), "others")
	for seat := range game.Seat(f.pic.Seats()) {
		column := c.Sub(int(seat)*width, 0, width-1, c.H)
		if _, exploding := f.during(quacks.Exploded, seat); exploding {
			column = c.At(column.Bounds().Add(image.Pt(shake(f.progress), 0)))
			defer column.Tint(flames[0], 0.6*(1-f.progress))
		}
		f.drawHand(column, seat)
	}
}

func (f *frame) fortuneNote() string {
	if card := f.pic.Fortune; card != quacks.NoFortune && !card.Purple() {
		return f.brief("fortune." + card.String())
	}
	return ""
}

func (f *frame) drawHand(c canvas.Canvas, seat game.Seat) {
	const factRows, keyRows = 4, 1
	player := &f.pic.Players[seat]
	c.Fill(theme.Panel)
	f.drawNameBar(c.Row(0), seat, f.count(f.score(seat), theme.GlyphPoint)+" "+f.count(player.Rubies, glyphRuby))
	cardRows := 1
	if c.H >= 16 {
		cardRows = 5
	}
	upper := c.Sub(0, 1, c.W, c.H-1-factRows-cardRows-keyRows-min(c.H/18, 1)*2)
	f.opensPot(c.Sub(0, 0, c.W, upper.H+1+factRows), seat)
	if reds := player.Aside.Chips(); len(reds) > 0 {
		row, label := upper.Row(upper.H-1).Inset(1, 0), f.word("aside")
		row.Ends(0, theme.Quiet.Paint(label), f.tail(reds, row.W-lipgloss.Width(label)-1))
		f.drawHandPot(upper.Sub(0, 0, upper.W, upper.H-1), seat)
	} else {
		f.drawHandPot(upper, seat)
	}

	facts := c.Sub(1, 1+upper.H, c.W-2, factRows)
	fact := func(y int, name, value string) { facts.Ends(y, theme.Quiet.Paint(f.word(name)), value) }
	fact(0, "step.pot", f.pays(player.Space))
	whites := f.meter(seat) + " " + strconv.Itoa(player.White)
	if lipgloss.Width(f.word("whites")+whites) >= facts.W {
		whites = f.whites(seat)
	}
	fact(1, "whites", whites)
	fact(2, "flask", f.flask(seat))
	if f.t.scene.Odds && !player.Stopped && !player.Exploded && player.Bag.Len() > 0 {
		fact(3, "odds", f.risk(seat))
	}
	lower := c.Below(1 + upper.H + factRows)
	f.drawSecretCard(lower.Sub(0, 0, c.W, lower.H-keyRows).Middle(min(c.W-4, 15), cardRows), seat)
	if !f.moving && slices.Contains(f.t.choosers(), seat) && f.t.onlyCard(seat) == noCard {
		lower.Centre(lower.H-keyRows, f.secretKey(seat, stopCard, "stop")+" "+f.secretKey(seat, drawCard, "draw"))
	}
}

// drawHandPot draws the whole pot if it fits, or else its chips, and under them
// the bag if there is room.
func (f *frame) drawHandPot(c canvas.Canvas, seat game.Seat) {
	const listRows, bagRows = 5, 7
	chips, pitch := f.pic.pots[seat].chips(), smallDisc.width+1
	across, inside, used := (c.W-1)/pitch, c.Inset(1, 0), 0
	switch size := tinyPot.size; {
	case c.W >= size.X && c.H >= size.Y:
		b := f.brewOf(seat)
		f.drawTrack(c.Sub(0, 0, c.W, size.Y).Middle(size.X, size.Y), tinyPot, &b)
		used = size.Y
	case c.H > 2*bagRows && len(chips) <= across*((c.H-bagRows)/discRows):
		for i, chip := range chips {
			smallDisc.draw(inside, i%across*pitch, 1+i/across*discRows, chipPiece(chip))
		}
		used = c.H - bagRows
	default:
		top := min(c.H/listRows, 1)
		used = max(min(c.H-1, top+listRows), 1)
		f.drawChips(inside.Sub(0, top, inside.W, used-top), seat)
	}
	inside.Text(0, used, theme.Quiet.Paint(f.lastAct(seat)))
	if bag := inside.Below(used + 1); bag.H > 2 {
		bag.Text(0, 0, theme.Quiet.Bold().Render(f.word("section.bag")))
		f.drawHeap(bag.Sub(0, 1, bag.W+1, bag.H-1), seat, &f.pic.Players[seat].Bag, false)
	}
}

// secretKey is a key's cap and label. It is no button: a click could be seen.
func (f *frame) secretKey(seat game.Seat, c card, name string) string {
	label := f.word("key." + name)
	if f.t.hinted(c.action(seat)) {
		label = f.Picked(theme.Good).Render(label)
	}
	return f.t.env.Cap(c.key(seat)) + label
}

// opened is the choice that a seat shows while the hands are open.
func (f *frame) opened(seat game.Seat) (choice quacks.Event, shown bool) {
	if f.event == nil || f.pic.Round != quacks.Rounds || f.pic.Step != quacks.StepBrew {
		return choice, false
	}
	found := false
	for _, e := range slices.Backward(f.pic.told) {
		if found && !opens(e) {
			break
		}
		if found = opens(e); found && e.Seat == seat {
			return e, true
		}
	}
	return choice, false
}

func (p painter) choiceStyle(choice quacks.Event) lipgloss.Style {
	if choice.Kind == quacks.ChoseDraw {
		return p.Picked(theme.Lit)
	}
	return p.Picked(theme.Good)
}

func (f *frame) drawSecretCard(c canvas.Canvas, seat game.Seat) {
	player, middle := &f.pic.Players[seat], c.H/2
	if choice, shown := f.opened(seat); shown && !player.Exploded {
		f.drawOpenCard(c, choice)
		return
	}
	chooses := !f.moving && slices.Contains(f.t.choosers(), seat)
	switch {
	case player.Chosen, chooses && f.t.cardOf(seat) != noCard:
		label := f.ticked(f.word("state.ready"))
		if chooses && !player.Drawn {
			label = f.word("card.first")
		}
		if c.Fill(inkCardBack); c.H > 2 {
			f.drawBack(c)
		}
		c.Centre(middle, theme.White.Bold().Render(label))
	case player.Stopped, player.Exploded, player.Prompt != quacks.NoPrompt:
		c.Centre(middle, theme.Strong(f.state(seat)))
	default:
		if c.H > 2 {
			c.Box(lipgloss.RoundedBorder(), theme.Quiet.Style())
		}
		c.Centre(middle, theme.Lit.Bold().Render("?"))
	}
}

// drawOpenCard turns a card over, and then shows the chip that it drew.
func (f *frame) drawOpenCard(c canvas.Canvas, choice quacks.Event) {
	if opens(*f.event) {
		card, face := flipped(c, min(1.4*f.progress, 1))
		if c = card; !face {
			f.drawBack(c)
			return
		}
	}
	style := f.choiceStyle(choice)
	c.Tile(" ", style)
	last, _ := f.pic.lastOf(choice.Seat, quacks.ChoseDraw, quacks.ChoseStop, quacks.Placed, quacks.SetAside)
	if last.Chip == quacks.NoChip {
		c.Centre(c.H/2, style.Render(f.word("card."+choice.Kind.String())))
		return
	}
	c.Inset(1, min(c.H/2, 1)).Fill(inkBrew)
	smallDisc.draw(c, (c.W-smallDisc.width)/2, c.H/2, chipPiece(last.Chip))
}

func (f *frame) handsStatus() string {
	choosers, waiting := f.t.choosers(), f.t.undecided()
	switch name, seat := f.t.onward(); {
	case name == "choose":
		return f.word("status.choose", "Who", seat, "Topic", f.say.Topic(f.pic.Players[seat].Prompt))
	case len(choosers) == 0:
		return f.waitingFor()
	case len(waiting) > 0:
		return f.fitting(f.word("status.waiting", "Who", waiting), theme.Quiet.Paint(f.word("status.cover")))
	case !f.pic.Players[choosers[0]].Drawn:
		return f.word("status.first-together")
	}
	return f.word("status.ready")
}
