package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/words"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

func (t *Table) story() *words.Recap {
	if t.recap == nil {
		t.recap = words.NewRecap(t.scene.History())
	}
	return t.recap
}

// drawEnding tells the whole game on one page, the winner first in each part.
func (f *frame) drawEnding(c canvas.Canvas) {
	recap, width := f.t.story(), min(c.W-2, widestSmall)
	parts := []string{f.viewRounds(recap, width), f.viewSources(recap, width), f.viewBags(width), strings.Join(f.say.Highlights(recap), "\n")}
	page := strings.Join(parts, "\n\n")
	if lipgloss.Height(page) > c.H {
		page = strings.Join(parts, "\n")
	}
	height := min(lipgloss.Height(page), c.H)
	if spare := c.H - height; spare > 6 {
		f.drawVerdict(c.Sub(0, 0, c.W, spare-2))
		c = c.Below(spare - 2)
	}
	c.Middle(width, height).Draw(0, 0, page)
}

// ledger is a heading over a row of figures for each seat, from first place to last.
func (f *frame) ledger(width int, title string, heads []string, cell func(seat game.Seat, column int) string) string {
	const label = longestName + 3
	pitch := min((width-label)/max(len(heads), 1), 9)
	row := func(name string, text func(column int) string) string {
		line := f.Ends(label, name, "")
		for column := range heads {
			line += lipgloss.PlaceHorizontal(pitch, lipgloss.Right, f.Fit(text(column), pitch))
		}
		return f.Ends(width, line, "")
	}
	rows := []string{f.Fill(theme.Raised, row(theme.Quiet.Bold().Render(f.word("section."+title)), func(column int) string { return theme.Quiet.Paint(heads[column]) }))}
	for _, seat := range f.say.Standings() {
		rows = append(rows, f.Fill(theme.Panel, row(f.badge(seat), func(column int) string { return cell(seat, column) })))
	}
	return strings.Join(rows, "\n")
}

// figure lights a number that is the highest of its column, and quietens a zero.
func (f *frame) figure(of func(game.Seat) int, seat game.Seat) string {
	switch n := of(seat); {
	case n == 0:
		return theme.Quiet.Paint(f.G(theme.GlyphDot))
	case slices.ContainsFunc(f.pic.TurnOrder(), func(other game.Seat) bool { return of(other) > n }):
		return strconv.Itoa(n)
	default:
		return theme.Lit.Bold().Render(strconv.Itoa(n))
	}
}

func (f *frame) viewRounds(recap *words.Recap, width int) string {
	first := max(recap.FirstRound, 1)
	var heads []string
	for round := first; round <= quacks.Rounds; round++ {
		heads = append(heads, strconv.Itoa(round))
	}
	return f.ledger(width, "rounds", heads, func(seat game.Seat, column int) string {
		score := f.figure(func(seat game.Seat) int { return recap.Scores[seat][first+column] }, seat)
		if recap.Burst[seat][first+column] {
			return theme.Danger.Paint(f.G(glyphExplosion)) + score
		}
		return score
	})
}

func (f *frame) viewSources(recap *words.Recap, width int) string {
	sources := recap.Sources()
	heads := make([]string, len(sources))
	for i, source := range sources {
		heads[i] = f.say.Origin(source)
	}
	return f.ledger(width, "sources", heads, func(seat game.Seat, column int) string {
		return f.figure(func(seat game.Seat) int { return recap.Points[sources[column]][seat] }, seat)
	})
}

func (f *frame) viewBags(width int) string {
	var bags [quacks.MaxSeats]quacks.Bag
	var all quacks.Bag
	for _, seat := range f.pic.TurnOrder() {
		bags[seat] = f.t.view.Players[seat].Owned()
		all.Add(&bags[seat])
	}
	var chips []quacks.Chip
	var heads []string
	for chip := range all.Kinds() {
		chips, heads = append(chips, chip), append(heads, f.Chip(chip))
	}
	return f.ledger(width, "bags", heads, func(seat game.Seat, column int) string {
		if chips[column].Colour() == quacks.White {
			return strconv.Itoa(int(bags[seat][chips[column]]))
		}
		return f.figure(func(seat game.Seat) int { return int(bags[seat][chips[column]]) }, seat)
	})
}
