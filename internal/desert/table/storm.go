package table

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/desert"
	"caravan/internal/desert/words"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

var sunCard = theme.RGB(0xffc62e)

// stormy reports whether this turn's storm cards are on the table.
func (f *frame) stormy() bool { return f.now.Phase == desert.StormPhase || len(f.now.cards) > 0 }

// drawMeter draws the heading and the ticks, each run of them after its level.
func (f *frame) drawMeter(c canvas.Canvas) {
	level, tick, gap := f.now.Level(), int(f.now.Tick), " "
	note := theme.Strong(f.T("desert-table.cards-a-turn", "Count", level))
	if c.W >= wideSide {
		gap = "  "
		if next := desert.LevelAt(f.now.Seats(), tick+1); next > level {
			note += theme.Quiet.Paint(f.T("desert-table.after-next-rise", "Count", next))
		}
	}
	c.Section(0, f.T("desert-table.heading.storm"), note)
	var meter strings.Builder
	levels := desert.Meter(f.now.Seats())
	for i, cards := range levels {
		colour := theme.Lit.Mix(theme.Danger, float64(cards-2)/4)
		if i == 0 || cards != levels[i-1] {
			style := colour.Bold()
			if cards == level {
				style = colour.Badge().Underline(true)
			}
			meter.WriteString(gap[:min(i, 1)*len(gap)] + style.Render(strconv.Itoa(cards)))
		}
		glyph := theme.GlyphEmptyTick
		if i < tick {
			glyph = theme.GlyphTick
		}
		meter.WriteString(colour.Paint(f.env.G(glyph)))
	}
	skull := meter.String() + gap + theme.Danger.Bold().Render(f.env.G(glyphBlocked))
	away := func(id string) string { return skull + " " + theme.Quiet.Paint(f.T(id, "Count", f.now.Skull()-tick)) }
	c.Text(0, 1, fitting(c.W, away("desert-table.skull-away"), away("desert-table.rises-away"), skull))
	if f.now.during(desert.StormRose) {
		c.Tint(theme.Danger, 0.7*f.now.pulse())
	}
	table.Part(c.Row(1), "meter")
	ui.OnClick(c, func(ui.Click) { f.inspectStorm() })
}

// drawPiles counts the deck and the discards on one row.
func (f *frame) drawPiles(c canvas.Canvas) {
	deck := f.now.Deck()
	left := fmt.Sprintf("%s %d %s%d %s%d", theme.Quiet.Paint(f.T("desert-table.deck")), f.now.DeckSize(),
		theme.Lit.Paint(f.env.G(glyphSun)), deck[desert.Sun], theme.Danger.Paint(f.env.G(theme.GlyphUp)), deck[desert.PicksUp])
	c.Ends(0, left, f.discards())
	table.Part(c, "deck")
	ui.OnClick(c, func(ui.Click) { f.inspectStorm() })
	ui.OnClick(c.Sub(0, 0, lipgloss.Width(left), 1), f.clickDeck)
}

func (f *frame) discards() string {
	return theme.Quiet.Paint(f.T("desert-table.discards")) + " " + strconv.Itoa(desert.StormCards-f.now.DeckSize())
}

// drawDeck draws the deck and the top discard as cards, beside what is left to draw.
func (f *frame) drawDeck(c canvas.Canvas) {
	const cardW, listX = 8, 23
	table.Part(c, "deck", "cards")
	ui.OnClick(c, func(ui.Click) { f.inspectStorm() })
	f.drawBack(c.Sub(0, 0, cardW, 4), f.now.Known(0))
	c.Text(0, 4, theme.Quiet.Paint(f.T("desert-table.deck"))+" "+strconv.Itoa(f.now.DeckSize()))
	if pile := c.Sub(cardW+2, 0, cardW, 4); f.now.DeckSize() < desert.StormCards {
		f.drawCard(pile, f.now.Discards()[desert.StormCards-f.now.DeckSize()-1])
	} else {
		pile.Box(lipgloss.RoundedBorder(), theme.Rule.Style())
	}
	c.Text(cardW+2, 4, f.discards())

	list, deck := c.Sub(listX, 0, c.W-listX, c.H), f.now.Deck()
	list.Text(0, 0, theme.Quiet.Paint(f.T("desert-table.in-the-deck")))
	row := func(y int, sign, name string, left, all int) {
		count := f.T("desert-table.out-of", "Some", theme.Text.Bold().Render(strconv.Itoa(left)), "All", fmt.Sprintf("%2d", all))
		list.Ends(y, sign+" "+f.T("desert-table.card."+name), theme.Quiet.Paint(count))
	}
	suns, rises := desert.Sun.Copies(), desert.PicksUp.Copies()
	row(1, theme.Lit.Paint(f.env.G(glyphSun)), "sun", int(deck[desert.Sun]), suns)
	row(2, theme.Danger.Paint(f.env.G(theme.GlyphUp)), "picks-up", int(deck[desert.PicksUp]), rises)
	row(3, f.env.G(theme.GlyphRight), "wind", deck.Winds(), desert.StormCards-suns-rises)
}

// drawCards lays out this turn's storm cards, or those of a peek.
func (f *frame) drawCards(c canvas.Canvas) {
	table.Part(c, "cards")
	if f.now.Peeking > 0 {
		f.drawPeek(c)
		return
	}
	ui.OnClick(c, f.clickDeck)
	drawn, waiting := f.now.cards, 0
	if f.now.Phase == desert.StormPhase {
		waiting = int(f.now.CardsLeft)
	}
	// A moment within a move still has the deck as it was before the card was drawn.
	taken, turning := 0, -1
	if _, drew := f.told(desert.CardDrawn); drew && f.now.playing {
		taken = len(drawn) - len(f.cards) + 1
	}
	if f.now.during(desert.CardDrawn) {
		turning = len(f.now.beat.before.cards)
	}
	for i := range len(drawn) + waiting {
		card := cardPlace(c, i, len(drawn)+waiting)
		if i == turning {
			card = turned(card, f.now.pulse())
		}
		if i < len(drawn) {
			f.drawCard(card, drawn[i])
		} else {
			f.drawBack(card, f.now.Known(i-len(drawn)+max(taken, 0)))
		}
	}
}

// cardPlace is the room of one of a row of cards.
func cardPlace(c canvas.Canvas, i, count int) canvas.Canvas {
	const widest = 9
	pitch := min((c.W+1)/count, widest)
	return c.Sub(i*pitch, 0, pitch-1, c.H)
}

func (f *frame) drawPeek(c canvas.Canvas) {
	cards := f.now.Peeked()
	hint, hinted := f.hinted()
	for i, card := range cards {
		place := cardPlace(c, i, len(cards))
		f.drawCard(place.Sub(0, 0, place.W, place.H-1), card)
		number := strconv.Itoa(i + 1)
		switch {
		case f.question == askSink && f.choice == i:
			number = picked(f.env.Theme, theme.Cursor, number)
		case hinted && int(hint.Card) == i+1:
			number = picked(f.env.Theme, theme.Good, number)
		}
		place.Centre(place.H-1, number)
		ui.OnClick(place, func(ui.Click) { f.clickPeeked(i) })
	}
}

// cardFace prepares a card's paper, and returns the rows to write on.
func (f *frame) cardFace(c canvas.Canvas, paper theme.Colour) canvas.Canvas {
	switch {
	case c.H == 1:
		c.Fill(paper)
		return c
	case !f.env.Fills() && c.H > 3:
		return c.Box(lipgloss.RoundedBorder(), theme.Quiet.Style())
	case !f.env.Fills():
		c.Sub(0, -1, c.W, c.H+1).Box(lipgloss.RoundedBorder(), theme.Quiet.Style())
	}
	face := c.Sub(0, 0, c.W, c.H-1)
	if f.env.Fills() {
		face.Fill(paper)
		c.Pixels(0, 2*face.H, c.W, 1, paper.Mix(theme.Table, 0.55))
	}
	return face
}

func (f *frame) drawCard(c canvas.Canvas, card desert.Card) {
	paper := map[desert.Card]theme.Colour{desert.Sun: sunCard, desert.PicksUp: theme.Danger}[card]
	if card.IsWind() {
		paper = theme.Sand
	}
	ink := theme.OnLight
	if !f.env.Fills() {
		ink = paper
	}
	face := f.cardFace(c, paper)
	y := (face.H - 1) / 2
	face.Centre(y, ink.Bold().Render(f.cardSign(card)))
	face.Centre(y+1, ink.Paint(fitting(face.W, f.cardNames(card)...)))
}

// drawBack draws a face-down card, with its sign if a peek has shown it.
func (f *frame) drawBack(c canvas.Canvas, known desert.Card) {
	face := f.cardFace(c, inkCardBack)
	for y := range face.H {
		face.Centre(y, inkStorm.Paint(strings.Repeat(f.env.G(glyphStorm), max(face.W-2-2*y, 2-face.W%2))))
	}
	if known != desert.NoCard {
		face.Row(face.H - 1).Fill(inkCardBack)
		face.Centre(face.H-1, theme.Text.Bold().Render(fitting(face.W, "("+f.cardSign(known)+")", f.cardSign(known))))
	}
}

// cardNames names a card, from the longest way to the shortest.
func (t *tabletop) cardNames(card desert.Card) []string {
	if card.IsWind() {
		return []string{t.Say(words.Card(card)), t.Say(words.Direction(card.Direction())), ""}
	}
	return []string{t.T("desert-table.card." + card.String()), t.T("desert-table.card-short." + card.String()), ""}
}
