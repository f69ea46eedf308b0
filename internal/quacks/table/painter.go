package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/words"
	"caravan/internal/text"
	"caravan/internal/tui/theme"
)

// longestName is how many cells of a name the table shows.
const longestName = 10

var chipColours = [quacks.NumColours]theme.Colour{
	inkChipWhite, inkChipOrange, inkChipGreen, inkChipBlue,
	inkChipRed, inkChipYellow, inkChipPurple, inkChipBlackOnPanel, inkChipLocoweed,
}

func chipLabel(chip quacks.Chip) string { return chip.Colour().Letter() + strconv.Itoa(chip.Value()) }

// marks spells chips and amounts as the table's badges and glyphs.
type marks struct {
	theme.Theme
	// coin stands in for glyphCoin in a language whose sentences have a sign of their own.
	coin string
}

// G draws a glyph.
func (m marks) G(glyph theme.Glyph) string {
	if glyph == glyphCoin && m.coin != "" {
		return m.coin
	}
	return m.Theme.G(glyph)
}

// Chip paints a chip's letter and value on its colour.
func (marks) Chip(chip quacks.Chip) string {
	return chipColours[chip.Colour()].Badge().Render(chipLabel(chip))
}

var units = map[words.Unit]struct {
	glyph theme.Glyph
	ink   theme.Colour
}{
	words.Coins:  {glyphCoin, inkCoins},
	words.Points: {theme.GlyphPoint, theme.Text},
	words.Rubies: {glyphRuby, inkRuby},
}

// Amount paints a number with its unit's glyph.
func (m marks) Amount(n int, unit words.Unit) string {
	return units[unit].ink.Bold().Render(m.count(n, units[unit].glyph))
}

func (m marks) coins(n int) string  { return m.Amount(n, words.Coins) }
func (m marks) points(n int) string { return m.Amount(n, words.Points) }
func (m marks) rubies(n int) string { return m.Amount(n, words.Rubies) }

func (m marks) count(n int, glyph theme.Glyph) string { return strconv.Itoa(n) + m.G(glyph) }

func (m marks) chips(chips []quacks.Chip) string {
	painted := make([]string, len(chips))
	for i, chip := range chips {
		painted[i] = m.Chip(chip)
	}
	return strings.Join(painted, " ")
}

// pays is what a space of the pot shows.
func (m marks) pays(index int) string {
	space := quacks.SpaceAt(index)
	pays := m.coins(space.Coins) + " " + m.points(space.VP)
	if space.Ruby {
		pays += inkRuby.Paint(m.G(glyphRuby))
	}
	return pays
}

// signed is a gain or a loss of points, which may end in a half.
func (m marks) signed(points float64) string {
	if points < 0 {
		return theme.Danger.Paint(fmt.Sprintf("%g", points) + m.G(theme.GlyphPoint))
	}
	return theme.Good.Paint(fmt.Sprintf("%+g", points) + m.G(theme.GlyphPoint))
}

// payout is what a seat's pot pays as it stands. In the last round that is points alone.
func (p painter) payout(seat game.Seat) string {
	if p.pic.Round < quacks.Rounds {
		return p.pays(p.pic.Players[seat].Space) + p.bowlPoints(seat)
	}
	payout := p.pic.Payout(seat)
	pays := p.points(payout.VP + payout.BonusVP + payout.CoinVP)
	if rubies := payout.Rubies + payout.GreenRubies; rubies > 0 {
		pays += " " + p.rubies(rubies)
	}
	return pays
}

// bowlPoints is what the overflow bowl adds to the spoon.
func (p painter) bowlPoints(seat game.Seat) string {
	if points := p.pic.Players[seat].Bowl.VP(); points > 0 {
		return "+" + p.points(points)
	}
	return ""
}

// ticked puts a tick before a word. In ASCII the tick would read as part of it.
func (m marks) ticked(word string) string {
	if m.ASCII {
		return word
	}
	return m.G(theme.GlyphDone) + " " + word
}

// spoken is marks for sentences, where a language may need a word in place of a
// glyph for its grammar to hang on.
type spoken struct {
	marks
	printer text.Printer
}

// Amount paints an amount as the language says it.
func (s spoken) Amount(n int, unit words.Unit) string {
	mark := units[unit]
	return mark.ink.Bold().Render(s.printer.T("quacks-table.amount."+string(unit), "N", n, "Glyph", s.G(mark.glyph)))
}

// painter words and paints one picture.
type painter struct {
	marks
	say   words.Speaker
	pic   *picture
	names []string
}

func newPainter(t theme.Theme, p text.Printer, pic *picture) painter {
	m := marks{Theme: t, coin: p.T("quacks-table.amount.coins", "N", "", "Glyph", t.G(glyphCoin))}
	names, painted := m.shortNames(p, pic.Seats(), longestName), make([]string, pic.Seats())
	for seat, name := range names {
		painted[seat] = theme.Seat(seat).Bold().Render(name)
	}
	return painter{marks: m, pic: pic, names: names, say: words.Speaker{Printer: p.WithNames(painted), View: &pic.View, Marks: spoken{m, p}}}
}

func (t *Table) painter() painter { return newPainter(t.env.Theme, t.scene.Narrator.Printer, t.shown) }

// shortNames cuts the names to a width. Two that then read alike end in their
// seats' numbers.
func (m marks) shortNames(p text.Printer, seats, width int) []string {
	cut := make([]string, seats)
	for seat := range cut {
		cut[seat] = ansi.Truncate(p.Name(game.Seat(seat)), width, m.G(theme.GlyphMore))
	}
	names := slices.Clone(cut)
	for seat, name := range cut {
		if slices.Contains(cut[:seat], name) || slices.Contains(cut[seat+1:], name) {
			names[seat] = ansi.Truncate(p.Name(game.Seat(seat)), width-1, m.G(theme.GlyphMore)) + strconv.Itoa(seat+1)
		}
	}
	return names
}

// word words one of the table's own messages.
func (p painter) word(id string, args ...any) string { return p.say.T("quacks-table."+id, args...) }

func (p painter) name(seat game.Seat) string { return p.names[seat] }

func (p painter) badge(seat game.Seat) string { return p.plate(seat, p.name(seat)) }

// plate paints text on a seat's colour, or in brackets where there is none.
func (p painter) plate(seat game.Seat, text string) string {
	if p.Mode == theme.NoColour {
		return theme.Strong("[" + text + "]")
	}
	return theme.Seat(int(seat)).Badge().Render(" " + text + " ")
}

func (p painter) flask(seat game.Seat) string {
	if p.pic.Players[seat].Flask {
		return theme.Good.Bold().Render(p.G(glyphFlask) + " " + p.word("full"))
	}
	return theme.Quiet.Paint(p.G(glyphEmptyFlask) + " " + p.word("empty"))
}

// whites is the white total over its limit.
func (p painter) whites(seat game.Seat) string {
	player := &p.pic.Players[seat]
	ink := theme.Text
	if player.White > player.Limit {
		ink = theme.Danger
	}
	return ink.Paint(fmt.Sprintf("%d/%d", player.White, player.Limit))
}

// state is how a seat's brewing stands.
func (p painter) state(seat game.Seat) string {
	switch player := &p.pic.Players[seat]; {
	case player.Exploded:
		return theme.Danger.Paint(p.G(glyphExplosion) + " " + p.word("state.exploded"))
	case player.Stopped:
		return theme.Good.Paint(p.ticked(p.word("state.stopped")))
	case player.Chosen:
		return theme.Luck.Paint(p.G(glyphFortune) + " " + p.word("state.ready"))
	case player.Prompt != quacks.NoPrompt:
		return theme.Lit.Paint("? " + p.word("state.choosing"))
	case !player.Drawn:
		return theme.Quiet.Paint(p.word("state.waiting"))
	}
	return theme.Quiet.Paint(p.word("state.brewing"))
}

func (p painter) fortuneName() string {
	return theme.Strong(p.G(glyphFortune) + " " + p.say.Fortune(p.pic.Fortune))
}

// tail is the last of some chips, as many as fit a width.
func (p painter) tail(chips []quacks.Chip, width int) string {
	const pitch = 3
	if len(chips)*pitch-1 <= width {
		return p.chips(chips)
	}
	kept := max(width-pitch+1, 0) / pitch
	return theme.Quiet.Paint(p.G(theme.GlyphMore)) + " " + p.chips(chips[len(chips)-kept:])
}
