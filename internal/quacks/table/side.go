package table

import (
	"cmp"
	"strconv"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// fewestLogRows is the least room in which a log is worth showing.
const fewestLogRows = 4

// drawSide draws the column beside the pot. Each part takes less as room runs
// short. It reports whether the tray, if there is one, found a place.
func (f *frame) drawSide(c canvas.Canvas) bool {
	c = c.Below(f.drawGauge(c))
	if !f.t.scene.Coached() {
		c = c.Below(1)
	}
	c = f.overCoach(c.Below(f.drawBag(c)))
	tray, fits := f.trayRows(c.W), true
	switch {
	case tray > c.H:
		fits = false
	case tray > 0:
		gap := min(c.H-tray, 1)
		f.drawTray(c.Sub(0, gap, c.W, tray))
		c = c.Below(gap + tray)
	}

	others := f.others()
	card, rack := f.fortuneLines(c.W-2), 0
	if f.pic.Tubes {
		rack = rackRows
	}
	if len(card)+rack+3*len(others)+2 > c.H {
		rack = min(rack, 1)
	}
	if len(card)+rack+len(others) > c.H {
		card = card[:1]
	}
	witches := 0
	if f.pic.Edition != quacks.Base && len(card)+rack+len(others)+len(f.pic.Witches) <= c.H {
		witches = len(f.pic.Witches)
	}
	spare := c.H - len(card) - rack - witches
	each := min(spare/max(len(others), 1), 2)
	if spare >= 4*len(others)+2+fewestLogRows {
		each = 3
	}
	spare -= each * len(others)
	place := func(rows int) canvas.Canvas {
		gap := min(max(spare, 0), 1)
		spare -= gap
		part := c.Sub(0, gap, c.W, rows)
		c = c.Below(gap + rows)
		return part
	}

	if rack > 0 {
		f.drawRack(place(rack), f.seat)
	}
	if f.drawFortuneStrip(place(len(card)), card); witches > 0 {
		f.drawWitches(place(witches), f.seat)
	}
	if whole := tinyPot.size; f.plan.gallery == nil && len(others) == 1 && c.W >= whole.X && c.H >= whole.Y+2 {
		part := place(whole.Y+1).Middle(whole.X, whole.Y+1)
		f.drawOtherPot(part, tinyPot, others[0])
		table.Part(part, "others")
		others = nil
	}
	if spare < len(others) {
		// Gaps between only some of the rivals would look like groups.
		spare = min(spare, 1)
	}
	for _, seat := range others {
		f.drawRival(place(each), seat)
	}
	if c.H > fewestLogRows {
		c = c.Below(1)
	}
	if c.H >= fewestLogRows {
		f.drawLog(c)
	}
	return fits
}

func (f *frame) drawLog(c canvas.Canvas) {
	if f.t.hold == noHold {
		f.t.scene.Log(c)
		return
	}
	f.drawNews(c, quacks.StepFortune)
}

func (f *frame) drawRival(c canvas.Canvas, seat game.Seat) {
	f.rival(c, seat, false)
	if standing := f.standing(seat); standing != f.state(seat) {
		row := c.Row(0)
		row.Fill(theme.Panel)
		row.Text(0, 0, f.badge(seat)+" "+standing)
	}
	if c.W > tinyPot.size.X+4 {
		c.Right(2, cmp.Or(f.character(seat), f.seatNote(seat)))
	}
	table.Part(c, "others")
	f.opensPot(c, seat)
}

// rival draws a pot at a glance, on one to three rows.
func (p painter) rival(c canvas.Canvas, seat game.Seat, picked bool) {
	player := &p.pic.Players[seat]
	c.Fill(theme.Panel)
	name, pays := p.badge(seat), p.payout(seat)
	if picked {
		name = theme.Cursor.Bold().Render(p.G(theme.GlyphRight)) + name
	}
	if c.H == 1 {
		pays = p.whites(seat) + " " + pays
	} else if c.W > tinyPot.size.X {
		pays = theme.Quiet.Paint(p.word("scores")) + " " + pays
	}
	state := p.state(seat)
	if room := c.W - lipgloss.Width(name+pays) - 2; lipgloss.Width(state) > room {
		// The states that matter begin with a glyph, which can stand for them.
		state = ansi.Truncate(state, 1, "")
		if !player.Stopped && !player.Exploded && !player.Chosen && player.Prompt == quacks.NoPrompt {
			state = ""
		}
	}
	whites := p.whites(seat)
	if p.pic.leads(seat) {
		if whites = p.dieMark() + " " + whites; c.H == 1 {
			state, pays = p.dieMark(), p.payout(seat)
		}
	}
	c.Ends(0, name+" "+state, pays)
	c.Sub(1, 0, c.W-1, c.H).Ends(1, p.tail(p.pic.pots[seat].chips(), c.W-lipgloss.Width(whites)-2), whites)
	c.Text(1, 2, p.holdings(seat, c.W-1))
}

// holdings is a seat's points, rubies, bag and flask. In a narrow place the
// flask loses its word, and then the bag is left out.
func (p painter) holdings(seat game.Seat, width int) string {
	player := &p.pic.Players[seat]
	wealth := p.points(player.Score) + "  " + p.rubies(player.Rubies) + p.pennies(seat) + "  "
	bag := theme.Quiet.Paint(p.word("bag")) + " " + strconv.Itoa(player.Bag.Len()) + "  "
	label, flask := theme.Quiet.Paint(p.word("flask"))+" ", p.flask(seat)
	if lipgloss.Width(wealth+bag+label+flask) > width {
		flask = ansi.Truncate(flask, 1, "")
	}
	if lipgloss.Width(wealth+bag+label+flask) > width {
		bag = ""
	}
	return wealth + bag + label + flask
}

// fortuneLines is the card's name and as much of its text as the layout shows. A
// purple card has done its work by now.
func (f *frame) fortuneLines(width int) []string {
	lines := []string{f.fortuneName()}
	switch card := f.pic.Fortune; {
	case card == quacks.NoFortune:
	case card.Rule().Protects > 0 && !f.pic.Protected(f.seat):
		lines = append(lines, theme.Wrap(theme.Lit.Paint(f.word("spent")), width)...)
	case f.plan.large:
		lines = append(lines, theme.Wrap(f.say.FortuneText(card), width)...)
	case !card.Purple():
		lines = append(lines, theme.Wrap(f.brief("fortune."+card.String()), width)...)
	}
	return lines
}

// brief words a short text in which amounts have their glyphs.
func (p painter) brief(id string) string {
	return p.word(id, "C", p.G(glyphCoin), "P", p.G(theme.GlyphPoint), "R", p.G(glyphRuby))
}

func fortuneColour(card quacks.Fortune) theme.Colour {
	switch {
	case card == quacks.NoFortune:
		return theme.Panel
	case card.Purple():
		return inkFortunePurple
	}
	return inkFortune
}

func (f *frame) drawFortuneStrip(c canvas.Canvas, lines []string) {
	c.Fill(fortuneColour(f.pic.Fortune))
	for y, line := range lines {
		c.Text(1, y, line)
	}
	f.markFortune(c)
}

func (f *frame) markFortune(c canvas.Canvas) {
	table.Part(c, "fortune")
	ui.OnClick(c, func(ui.Click) { f.t.env.Dialog(f.say.Fortune(f.pic.Fortune), f.say.FortuneText(f.pic.Fortune)) })
}
