package review

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/game"
	"caravan/internal/review"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// hasTakeaways reports whether any person has a habit to work on.
func (s *Screen) hasTakeaways() bool {
	return slices.ContainsFunc(s.r.Learners(), func(seat game.Seat) bool { return len(s.r.Takeaways(seat)) > 0 })
}

// viewLessons is the foot of the screen: the takeaways or the costliest decisions, under their tabs.
func (s *Screen) viewLessons(w, h int, roomy bool) string {
	if !s.hasTakeaways() {
		return s.section(w, "review.costliest", "") + "\n" + s.viewMistakes(w, h-1, roomy)
	}
	labels, shown := []string{strings.ToUpper(s.env.T("review.takeaways")), strings.ToUpper(s.env.T("review.costliest"))}, 1
	if s.habits {
		shown = 0
	}
	tabs := s.env.Tabs(labels, shown, theme.Lit, func(tab int) {
		if s.habits = tab == 0; !s.habits && len(s.r.Mistakes) > 0 {
			s.choose(max(s.chosen(), 0))
		}
	})
	head := tabs + " " + theme.Rule.Paint(strings.Repeat(s.env.G(theme.GlyphLine), max(w-lipgloss.Width(tabs)-1, 0)))
	if s.habits {
		return head + "\n" + s.viewTakeaways(w, h-1)
	}
	return head + "\n" + s.viewMistakes(w, h-1, roomy)
}

// viewTakeaways gives every habit its line. The rows that are left go to their
// evidence and advice, the costliest habit's first.
func (s *Screen) viewTakeaways(w, h int) string {
	const longestName = 16
	p, all := s.n.Printer, s.r.Takeaways(s.seat)
	who := theme.Strong(s.env.Fit(s.r.Learner(p, s.seat), longestName))
	lines := theme.Wrap(s.n.T("review.plain.whose", "Who", who, "What", s.r.Bill(p, s.seat)), w)
	spare := h - len(lines) - len(all)
	for i, t := range all {
		name := theme.Lit.Bold().Render(strconv.Itoa(i+1)+". "+s.r.HabitName(p, t.Habit)) + "  "
		did := s.n.T(s.r.Title+".habit."+t.Habit+".did", "Count", t.Count)
		card := []string{s.env.Ends(w-1, name+did, theme.Danger.Bold().Render(s.n.Say(s.r.Amount(t.Loss))))}
		facts, advice := t.Facts(p), theme.Good.Paint(s.r.Advice(p, t.Habit))
		for _, text := range []string{strings.TrimSpace(facts + " " + advice), advice} {
			if more := theme.Wrap(text, w-detailIndent); len(more) <= spare {
				card, spare = append(card, theme.Indent(detailIndent-1, strings.Join(more, "\n"))), spare-len(more)
				break
			}
		}
		view := strings.Join(card, "\n")
		view = s.env.Fill([...]theme.Colour{theme.Panel, theme.Table}[i%2], theme.Block(w, lipgloss.Height(view), view))
		lines = append(lines, s.env.Clickable(view, func(ui.Click) { s.visit(t) }))
	}
	return theme.Block(w, h, strings.Join(lines, "\n"))
}

// visit goes to the next moment that showed a habit.
func (s *Screen) visit(t review.Takeaway) {
	next, _ := slices.BinarySearch(t.Steps, s.step+1)
	s.seek(t.Steps[next%len(t.Steps)])
}

// nextPlayer turns to the next rival, or in a team to the next person.
func (s *Screen) nextPlayer() {
	seats := game.Span(0, game.Seat(s.r.Seats()))
	if s.r.Team {
		seats = s.r.Learners()
	}
	s.seat = seats[(slices.Index(seats, s.seat)+1)%len(seats)]
}
