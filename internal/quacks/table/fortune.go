package table

import (
	"cmp"
	"math"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

var (
	cardTrim = theme.RGB(0xc9bcf7)
	gilt     = theme.RGB(0xe0b04a)
)

// drawFortune draws the page that opens a round: the card, and what it does to
// each player.
func (f *frame) drawFortune(c canvas.Canvas) {
	width, margin := 34, 1
	if f.plan.large {
		c, width, margin = c.Middle(104, 27), 44, 4
	}
	c = c.Inset(1, 0).Below(min(c.H-19, 1))
	left, right := c.Sub(0, 0, width, c.H), f.overCoach(c.Sub(width+margin+1, 0, c.W-width-margin-1, c.H))
	f.drawCard(left.Sub(0, 0, left.W, left.H-1))

	tray := min(f.trayRows(right.W), right.H)
	if tray > 0 {
		f.drawTray(right.Sub(0, 0, right.W, tray))
		right = right.Below(tray + 1)
	}
	if tray > 0 && !f.plan.large {
		f.drawOwned(right.Sub(0, 0, right.W, 3), f.seat)
		right = right.Below(3)
	} else {
		right = right.Below(f.drawPurses(right, f.plan.large && right.H > 16) + 1)
	}
	if primer := f.primer(); primer != "" && tray == 0 {
		primer = theme.Para(primer, right.W)
		right.Draw(0, 0, primer)
		right = right.Below(lipgloss.Height(primer) + 1)
	}
	if f.pic.Tubes && tray > 0 {
		f.drawRack(right.Sub(0, 0, right.W, min(right.H, rackRows)), f.seat)
		right = right.Below(rackRows + 1)
	}
	f.drawNews(f.besideDie(right, quacks.StepFortune), quacks.StepFortune, quacks.FortuneTurned, quacks.Passed)
}

// primer is what a newcomer must know before the first round, or the last.
func (f *frame) primer() string {
	switch {
	case f.t.scene.Coached() || f.t.scene.ReadOnly:
	case f.pic.Round == 1 && f.pic.Edition != quacks.Base:
		return f.aboutWitches(f.say.WitchBrief, ": ")
	case f.pic.Round == 1:
		return f.word("primer.first", "P", f.G(theme.GlyphPoint), "C", inkCoins.Paint(f.G(glyphCoin)), "Limit", quacks.BaseLimit)
	case f.pic.Round == quacks.Rounds:
		return f.word("primer.last", "Coins", f.coins(quacks.CoinsPerVP), "Rubies", f.rubies(f.pic.RubiesPerVP()), "Point", f.points(1))
	}
	return ""
}

// drawPurses lists the seats in turn order, with their chips if asked, and
// returns the rows used.
func (f *frame) drawPurses(c canvas.Canvas, withChips bool) (y int) {
	for _, seat := range f.pic.TurnOrder() {
		f.drawPurse(c.Row(y), seat)
		if y++; withChips {
			all := f.owned(seat)
			heap := c.Sub(0, y, c.W, ceilDiv(kinds(&all), max((c.W-1)/kindPitch, 1)))
			heap.Fill(theme.Panel)
			f.drawHeap(heap.Sub(1, 0, c.W-1, heap.H), seat, &all, false)
			y += heap.H + 1
		}
	}
	return y
}

// drawPurse is a row on what a seat starts the round with.
func (f *frame) drawPurse(c canvas.Canvas, seat game.Seat) {
	player := &f.pic.Players[seat]
	c.Fill(theme.Panel)
	rat := ""
	if player.Rat > 0 {
		rat = theme.Quiet.Paint(f.word("rat")) + " " + tailInk.Bold().Render("+"+f.count(player.Rat, glyphTail)) + " "
	}
	holdings := lipgloss.PlaceHorizontal(4, lipgloss.Right, f.points(f.score(seat))) + lipgloss.PlaceHorizontal(4, lipgloss.Right, f.rubies(player.Rubies)) +
		cmp.Or(f.pennies(seat), "  "+theme.Quiet.Paint(f.word("flask"))) + " " + ansi.Truncate(f.flask(seat), 1, "")
	holdings = lipgloss.PlaceHorizontal(longestName+2, lipgloss.Left, f.badge(seat)) + holdings
	if character := f.character(seat); lipgloss.Width(holdings+character+rat)+3 <= c.W {
		holdings += "  " + character
	}
	c.Ends(0, holdings, rat)
	f.opensPot(c, seat)
}

// flipped narrows a card as it turns over, and reports whether its face shows.
func flipped(c canvas.Canvas, progress float64) (card canvas.Canvas, face bool) {
	width := max(int(float64(c.W)*math.Abs(1-2*progress)), 2)
	return c.Middle(width, c.H), progress >= 0.5
}

// drawBack draws a card lying face down.
func (p painter) drawBack(c canvas.Canvas) {
	c.Fill(inkCardBack)
	corners := c.Inset(1, 0)
	if !p.Fills() {
		corners = c.Box(lipgloss.RoundedBorder(), theme.Quiet.Style())
	}
	if star := cardTrim.Paint(p.G(glyphFortune)); corners.H > 2 {
		corners.Ends(0, star, star)
		corners.Ends(corners.H-1, star, star)
	}
}

func (f *frame) drawCard(c canvas.Canvas) {
	card, face := c, true
	if _, turning := f.during(quacks.FortuneTurned, game.NoSeat); turning {
		card, face = flipped(c, f.progress)
	}
	if !face || f.moving && f.pic.Fortune == quacks.NoFortune {
		f.drawBack(card)
		return
	}
	card.Fill(fortuneColour(f.pic.Fortune))
	// The face is drawn at its full size, and shows through what has turned so far.
	inside := card.Box(lipgloss.RoundedBorder(), gilt.Style()).At(c.Inset(2, 1).Bounds())
	f.markFortune(c)

	lines, ball := theme.Wrap(f.say.FortuneText(f.pic.Fortune), inside.W), canvas.LoadSprite("quacks/crystal-ball")
	y := (inside.H - len(lines) - 3) / 2
	if picture := ball.H / 2; f.Pictures() && inside.H >= picture+len(lines)+3 {
		y = (inside.H - picture - len(lines) - 3) / 2
		inside.Sprite((inside.W-ball.W)/2, 2*y, ball)
		if name := f.pic.Fortune.Emblem(); name != "" {
			vision := canvas.LoadSprite("quacks/" + name)
			inside.Sprite((inside.W-vision.W)/2, 2*y+3, vision)
		}
		y += picture + min(y, 1)
	}
	inside.Centre(y, theme.Lit.Paint(f.fortuneName()))
	for i, line := range lines {
		inside.Centre(y+2+i, line)
	}
	if card := f.pic.Fortune; card != quacks.NoFortune {
		inside.Centre(inside.H-1, cardTrim.Paint(f.word(map[bool]string{true: "card.now", false: "card.lasting"}[card.Purple()])))
	}
}
