package review

import (
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/review"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// The columns of a mistake's first line.
const (
	detailIndent = 4
	stageWidth   = 9
	widestPlayer = 17
)

// viewMistakes lists the costliest decisions. The one in view, and with room to
// spare every one, has its move on a line of its own.
func (s *Screen) viewMistakes(w, h int, roomy bool) string {
	if len(s.r.Mistakes) == 0 {
		return "\n" + theme.Good.Paint(theme.Para(s.env.T("review.no-mistakes"), w))
	}
	var lines []string
	hidden := 0
	for i, mistake := range s.r.Mistakes {
		var details []string
		if roomy || i == s.chosen() {
			details = s.details(mistake, w-detailIndent-1)
		}
		if lines = append(lines, strings.Split(s.viewMistake(w, i, details), "\n")...); i == s.chosen() {
			// A long answer pushes the first of the list out of sight.
			hidden = max(len(lines)-h, 0)
		}
	}
	return s.env.Wheeled(theme.Block(w, h, strings.Join(lines[hidden:], "\n")), func(rows int) {
		s.choose(max(min(s.chosen()+rows, len(s.r.Mistakes)-1), 0))
	})
}

func (s *Screen) details(mistake review.Swing, width int) []string {
	lines := s.env.T("review.played", "Move", s.r.Played(s.n, mistake))
	if mistake.Step == s.step && s.answered[mistake.Step] {
		better := theme.Good.Bold().Render(s.env.T("review.better", "Move", s.r.Better(s.n, mistake)))
		lines += "\n" + better + "\n" + theme.Good.Paint(s.n.Say(mistake.Better.Reason))
	}
	return theme.Wrap(lines, width)
}

func (s *Screen) viewMistake(w, i int, details []string) string {
	mistake, chosen := s.r.Mistakes[i], i == s.chosen()
	fill := [...]theme.Colour{theme.Panel, theme.Table}[i%2]
	if chosen {
		fill = theme.Raised
	}
	playerWidth := 0
	for _, listed := range s.r.Mistakes {
		playerWidth = min(max(playerWidth, lipgloss.Width(s.badge(listed.Move.Seat))), widestPlayer)
	}
	left := s.number(i) + " " + lipgloss.PlaceHorizontal(stageWidth, lipgloss.Left, theme.Strong(s.stageName(mistake.Step))) +
		lipgloss.PlaceHorizontal(playerWidth+2, lipgloss.Left, s.env.Fit(s.badge(mistake.Move.Seat), playerWidth))
	if len(details) == 0 {
		left += s.r.Played(s.n, mistake)
	}
	right := theme.Danger.Bold().Render(s.env.T("review.grade." + string(mistake.Grade())))
	if len(details) > 0 {
		from, to := s.r.Drop(mistake)
		right += lipgloss.PlaceHorizontal(len("  100% > 90%"), lipgloss.Right, theme.Quiet.Paint(review.Percent(from)+" "+s.env.G(theme.GlyphArrowRight)+" "+review.Percent(to)))
	}
	card := s.env.Ends(w-1, left, right+lipgloss.PlaceHorizontal(figureWidth, lipgloss.Right, theme.Danger.Bold().Render(review.Signed(-mistake.Cost))))

	for y, line := range details {
		card += "\n " + lipgloss.PlaceHorizontal(detailIndent-1, lipgloss.Left, s.pointer(chosen && y == 0)) + line
	}
	return s.env.Clickable(s.env.Fill(fill, theme.Block(w, 1+len(details), card)), func(ui.Click) {
		if chosen {
			s.env.Press(s.retryKey(), ui.Enter)
		}
		s.choose(i)
	})
}
