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
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

var tailInk = theme.RGB(0xe8b4a8)

// overTrack draws the score track at the foot of a page, and returns the rest.
func (f *frame) overTrack(c canvas.Canvas) canvas.Canvas {
	track, rest := c.Row(c.H-1), c.Sub(0, 0, c.W, c.H-1)
	if f.plan.large {
		track, rest = c.Row(c.H-2).Inset(1, 0), c.Sub(0, 0, c.W, c.H-4)
		c.Inset(1, 0).Section(c.H-3, f.word("section.scores"), f.tailsNote())
	}
	f.drawScores(track)
	return rest
}

func (f *frame) drawScores(track canvas.Canvas) {
	track.Fill(theme.Panel)
	track.Text(1, 0, f.scoreTrack(track.W-2))
	table.Part(track.Inset(1, 0), "score")
	ui.OnClick(track, func(ui.Click) { f.t.env.Tell(f.word("about.track", "Tail", f.tails(1))) })
}

func (p painter) tails(n int) string {
	return tailInk.Bold().Render(strings.Repeat(p.G(glyphTail), n))
}

func (f *frame) tailsNote() string {
	var behind []string
	for _, seat := range slices.Backward(f.say.Standings()) {
		if tails := f.pic.Tails(seat); tails > 0 {
			behind = append(behind, f.name(seat)+" "+f.count(tails, glyphTail))
		}
	}
	if len(behind) == 0 || f.pic.Round == quacks.Rounds {
		return ""
	}
	return theme.Quiet.Paint(f.word("tails-note", "Behind", f.t.env.Join(behind...)))
}

// scoreTrack is the stretch of the track that holds every marker. Where that is
// too long, the widest gaps between markers show only their tails.
func (f *frame) scoreTrack(width int) string {
	// Each marker needs its padding and a short gap, and the names share the rest.
	const margin = 5
	figures, room := make([]string, f.pic.Seats()), width
	for seat := range game.Seat(f.pic.Seats()) {
		figures[seat] = " " + strconv.Itoa(f.score(seat))
		if banked := words.Banked(&f.pic.View, seat); banked > 0 {
			figures[seat] += "+" + strconv.Itoa(banked)
		}
		room -= len(figures[seat]) + margin
	}
	// A long gap is written as its count of tails, which takes three cells more.
	room -= 3 * min(f.pic.Tails(f.say.Standings()[f.pic.Seats()-1])/4, f.pic.Seats()-1)
	names := f.shortNames(f.t.scene.Narrator.Printer, f.pic.Seats(), min(max(room/f.pic.Seats(), 3), longestName))
	markers := map[int]string{}
	var scores []int
	for seat := range game.Seat(f.pic.Seats()) {
		score := f.score(seat)
		markers[score] += f.plate(seat, names[seat]+figures[seat]) + " "
		scores = append(scores, score)
	}
	slices.Sort(scores)
	scores = slices.Compact(scores)

	gaps := make([]string, len(scores))
	whole := func() (line string) {
		for i, score := range scores {
			line += gaps[i] + markers[score]
		}
		return line
	}
	for i := 1; i < len(scores); i++ {
		gaps[i] = f.tailAfter(scores[i-1])
		for score := scores[i-1] + 1; score < min(scores[i], scores[i-1]+width); score++ {
			gaps[i] += f.step(score)
		}
	}
	for range scores {
		if lipgloss.Width(whole()) > width+1 {
			i := slices.Index(gaps, slices.MaxFunc(gaps, func(a, b string) int { return lipgloss.Width(a) - lipgloss.Width(b) }))
			gaps[i] = f.shortGap(quacks.Tails(scores[max(i-1, 0)], scores[i]))
		}
	}
	return f.lengthen(whole(), scores[0], scores[len(scores)-1], width)
}

// lengthen adds scores at both ends until the track fills a width.
func (f *frame) lengthen(line string, lowest, highest, width int) string {
	room := width + 1 - lipgloss.Width(line)
	fits := func(part string) bool {
		room -= lipgloss.Width(part)
		return room >= 0
	}
	for above := f.tailAfter(highest); fits(above); above = f.step(highest) {
		line += above
		highest++
		if lowest > 0 && highest%2 == 0 && fits(f.step(lowest-1)) {
			lowest--
			line = f.step(lowest) + line
		}
	}
	return strings.TrimSuffix(line, " ")
}

func (p painter) step(score int) string {
	return theme.Quiet.Paint(strconv.Itoa(score)) + " " + p.tailAfter(score)
}

func (p painter) tailAfter(score int) string {
	if quacks.TailAfter(score) {
		return p.tails(1) + " "
	}
	return ""
}

func (p painter) shortGap(tails int) string {
	const mostDrawn = 3
	switch {
	case tails == 0:
		return theme.Quiet.Paint(p.G(theme.GlyphMore)) + " "
	case tails <= mostDrawn:
		return p.tails(tails) + " "
	}
	return p.tails(1) + tailInk.Paint(p.G(theme.GlyphTimes)+strconv.Itoa(tails)) + " "
}
