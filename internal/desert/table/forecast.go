package table

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	"caravan/internal/desert/words"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

const keyForecast ui.Key = "f"

// forecast is what the board shows of the storm to come. Each value past
// forecastOdds previews one more of the known cards.
type forecast int

const (
	noForecast forecast = iota
	forecastOdds
)

func (t *tabletop) forecastKey() ui.Binding {
	b := t.binding("outlook", keyForecast, func() {
		if t.forecast++; int(t.forecast-forecastOdds) > len(bot.Coming(t.v)) {
			t.forecast = noForecast
		}
	})
	b.Spare = 4
	return b
}

// previewed is what the known cards would do: those asked for or, while the
// Meteorologist chooses, those that the choice would leave for this turn.
func (t *tabletop) previewed() *words.Preview {
	v, cards := t.v, int(t.forecast-forecastOdds)
	if t.question == askSink && t.forecast == noForecast {
		v, _ = t.preview(t.choices(askSink)[t.choice])
		cards = max(int(v.CardsLeft), 1)
	}
	if cards = min(cards, len(bot.Coming(v))); cards <= 0 {
		return nil
	}
	return words.PreviewOf(v, cards)
}

// drawPreview tags each tile that would slide with its way, and the sand that it would hold.
func (f *frame) drawPreview(pv *words.Preview) {
	for cell := range pv.Slid.All() {
		arrows := ""
		for _, d := range pv.Slides[cell] {
			arrows += f.env.G(windGlyphs[d])
		}
		sand, colour := strconv.Itoa(int(pv.Sand[cell])), inkStorm
		if pv.Sand[cell] >= desert.BlockingSand {
			sand, colour = f.env.G(glyphBlocked)+sand, theme.Danger
		}
		change := fmt.Sprint(f.v.Board[cell].Sand, f.env.G(theme.GlyphArrowRight), sand)
		label := fitting(f.pitchX-1, " "+arrows+" "+change+" ", arrows+" "+change, arrows+" "+sand, sand)
		if !f.env.Fills() {
			// It tells the sand itself, so it may cover the count.
			label = lipgloss.PlaceHorizontal(f.pitchX-1, lipgloss.Center, label)
		}
		f.tag(cell, f.env.Picked(colour).Render(label))
	}
}

// drawDrifts tags each open tile that this turn's cards could block with the chance of it.
func (f *frame) drawDrifts() {
	const remote, likely = 0.05, 0.25
	drifts := f.drifts()
	for cell := range (f.v.Tiled() &^ f.v.Blocked()).All() {
		if chance := drifts.Blocked[cell]; chance > 0 {
			colour := inkStorm
			if chance >= likely {
				colour = theme.Danger
			} else if chance < remote {
				colour = theme.Raised
			}
			f.tag(cell, f.env.Picked(colour).Render(" "+words.Percent(chance)+" "))
		}
	}
}

// forecastPanel explains what the forecast has put on the board, and is empty without one.
func (f *frame) forecastPanel(width int) []string {
	next := f.env.Cap(keyForecast)
	if pv := f.previewed(); pv != nil && !f.now.playing {
		title := f.env.Section(width, f.T("desert-table.heading.preview"), spaced(" ", f.signs(pv.Cards), next))
		return append([]string{title}, theme.Wrap(pv.Effects(f.scene.Narrator.Printer)[0], width)...)
	}
	if f.forecast != forecastOdds || f.v.Over() {
		return nil
	}
	rows, deck := []string{f.env.Section(width, f.T("desert-table.heading.winds"), theme.Quiet.Paint("1  2  3"))}, f.now.Deck()
	for d := desert.North; d <= desert.West; d++ {
		rows = append(rows, f.env.Ends(width, f.env.G(windGlyphs[d])+" "+f.Say(words.Direction(d)), f.windCounts(deck, d, "  ")))
	}
	return append(rows, theme.Wrap(theme.Quiet.Paint(f.T("desert-table.odds.overlay", "Count", f.now.CardsLeft)), width)...)
}

func (t *tabletop) windCounts(deck desert.CardCounts, d desert.Direction, gap string) string {
	counts := make([]string, desert.LongestWind)
	for i := range counts {
		if counts[i] = theme.Quiet.Paint(t.env.G(theme.GlyphDot)); deck[desert.Wind(d, i+1)] > 0 {
			counts[i] = theme.Strong(strconv.Itoa(int(deck[desert.Wind(d, i+1)])))
		}
	}
	return strings.Join(counts, gap)
}

// drawWinds counts the winds left on one wide row: each direction's, from the weakest.
func (f *frame) drawWinds(c canvas.Canvas) {
	var all []string
	for d, deck := desert.North, f.now.Deck(); d <= desert.West; d++ {
		all = append(all, inkStorm.Paint(f.env.G(windGlyphs[d]))+" "+f.windCounts(deck, d, " "))
	}
	c.Ends(0, theme.Quiet.Paint(f.T("desert-table.winds")), strings.Join(all, "  "))
	ui.OnClick(c, f.clickOdds)
}

func (t *tabletop) clickOdds(ui.Click) {
	if t.forecast == forecastOdds {
		t.forecast = noForecast
	} else {
		t.forecast = forecastOdds
	}
}

func (t *tabletop) signs(cards []desert.Card) string {
	signs := make([]string, len(cards))
	for i, card := range cards {
		signs[i] = t.cardSign(card)
	}
	return inkStorm.Bold().Render(strings.Join(signs, " "))
}

// coming names the cards that are known to be on top, and a sunk one, until they are drawn.
func (f *frame) coming(width int) string {
	if f.now.Peeking > 0 || f.now.Over() || f.now.during(desert.Peeked) {
		return ""
	}
	v := &f.now.View
	if !f.now.playing || f.now.beat.secret && f.v.Peeking == 0 && f.now.progress >= 0.5 {
		v = f.v
	}
	top, sunk := bot.Coming(v), ""
	if bottom := v.Known(v.DeckSize() - 1); bottom != desert.NoCard && len(top) < v.DeckSize() {
		sunk = theme.Quiet.Paint(f.T("desert-table.bottom")) + " " + f.signs([]desert.Card{bottom})
	}
	if len(top) == 0 {
		return sunk
	}
	title, signs := theme.Quiet.Paint(f.T("desert-table.coming")), f.signs(top)
	return fitting(width, spaced("  ", title+" "+signs, sunk), title+" "+signs, signs)
}

func (f *frame) drawComing(c canvas.Canvas) {
	if cards := len(bot.Coming(f.v)); c.Text(0, 0, f.coming(c.W)) > 0 && cards > 0 {
		ui.OnClick(c, func(ui.Click) {
			f.forecast = forecastOdds + max(f.forecast, forecastOdds)%(forecastOdds+forecast(cards))
		})
	}
}
