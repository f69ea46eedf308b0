package table

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/bot"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// nearLimit is how close the whites come before the gauge warns: within the
// reach of the biggest white.
const nearLimit = 2

// white is the white total, which rises only once the chip has landed.
func (f *frame) white() int {
	white := f.pic.Players[f.seat].White
	if e, placing := f.during(quacks.Placed, f.seat); placing && e.Chip.Colour() == quacks.White {
		_, _, gauged := f.legs(e)
		white -= int((1-gauged)*float64(e.Chip.Value()) + 0.5)
	}
	return white
}

func warning(white, limit int) theme.Colour {
	switch {
	case white >= limit:
		return theme.Danger
	case white >= limit-nearLimit:
		return theme.Lit
	}
	return inkChipWhite
}

// drawGauge draws the white total against its limit, and returns the rows used.
func (f *frame) drawGauge(c canvas.Canvas) int {
	white, limit := f.white(), f.pic.Players[f.seat].Limit
	colour := warning(white, limit)
	total := f.word("of", "N", colour.Bold().Render(strconv.Itoa(white)), "Limit", limit)
	if white >= limit-nearLimit && white <= limit {
		total = colour.Bold().Render("! ") + total
	}
	c.Section(0, f.word("section.whites"), theme.Quiet.Paint(total))

	boom := f.G(glyphExplosion) + " " + f.word("boom")
	pitch := (c.W - lipgloss.Width(boom) - 2) / limit
	for n := 1; n <= limit; n++ {
		style := theme.Quiet.Style().Background(theme.Raised.Ink())
		if n <= white {
			style = f.Picked(colour)
		}
		cell := c.Sub((n-1)*pitch, 1, max(pitch-1, 1), 1)
		cell.Tile(" ", style)
		cell.Put(cell.W/2, 0, strconv.Itoa(n), style)
	}
	style := theme.Danger.Style().Background(spoiltBrew.Ink())
	if white > limit {
		style = f.Picked(inkChipRed)
	}
	end := c.Sub(limit*pitch, 1, c.W-limit*pitch, 1)
	end.Tile(" ", style)
	end.Centre(0, style.Render(boom))
	table.Part(c.Sub(0, 0, c.W, 2), "whites")
	ui.OnClick(c.Sub(0, 0, c.W, 2), func(ui.Click) { f.t.explain(quacks.White1) })

	c.Text(0, 2, f.outlook())
	table.Part(c.Row(2), "odds")
	if !f.t.Sharing() {
		ui.Button(c.Row(2), keyOdds)
	}
	return 3
}

// outlook is the line under the gauge: the odds, or what shields the pot.
func (f *frame) outlook() string {
	_, placing := f.during(quacks.Placed, f.seat)
	switch player := &f.pic.Players[f.seat]; {
	case placing && f.t.scene.Odds, player.Showing.Len() > 0, player.Stopped, player.Exploded, f.pic.Step != quacks.StepBrew:
	case f.t.scene.Odds && player.Bag.Len() > 0:
		risk := f.risk(f.seat)
		if odds := bot.OddsFor(&f.pic.View, f.seat); f.plan.main >= widestSmall && odds.Explode > 0 {
			risk += " (" + strconv.Itoa(odds.Percent()) + "%)"
		}
		return theme.Quiet.Paint(f.word("next-explodes", "Risk", risk))
	case f.settled() && f.pic.Cover(f.seat) > 0:
		return theme.Water.Paint(f.word("covered", "Count", f.pic.Cover(f.seat)))
	case !f.t.scene.Odds && !f.t.scene.Coached() && !f.t.Sharing():
		return theme.Quiet.Paint(f.word("odds-key", "Key", keyOdds))
	}
	return ""
}

func (p painter) risk(seat game.Seat) string {
	odds, ink := bot.OddsFor(&p.pic.View, seat), theme.Danger
	if odds.Explode == 0 {
		ink = theme.Good
	}
	return ink.Bold().Render(p.word("risk", "Bad", odds.Explode, "All", odds.Chips))
}

// meter is the white total as a row of squares.
func (p painter) meter(seat game.Seat) string {
	player := &p.pic.Players[seat]
	filled := min(player.White, player.Limit)
	return warning(player.White, player.Limit).Paint(strings.Repeat(p.G(theme.GlyphSquare), filled)) +
		theme.Quiet.Paint(strings.Repeat(p.G(theme.GlyphDot), player.Limit-filled))
}
