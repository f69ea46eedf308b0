package review

import (
	"strconv"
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
// spare every one, has its moves on lines of their own.
func (s *Screen) viewMistakes(w, h int, roomy bool) string {
	if len(s.r.Mistakes) == 0 {
		return "\n" + theme.Good.Paint(theme.Para(s.env.T("review.no-mistakes"), w))
	}
	var lines []string
	hidden := 0
	for i, mistake := range s.r.Mistakes {
		var details []string
		if roomy || i == s.chosen() {
			details = s.details(mistake, w-detailIndent-1, h-1)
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

// details is what was played and, once asked for, the better way and why, on at most h rows.
func (s *Screen) details(mistake review.Decision, w, h int) []string {
	played, better, same := s.r.Lines(s.n, mistake)
	summary := s.env.T("review.played", "Move", review.Then(played))
	lines := theme.Wrap(summary, w)
	switch {
	case mistake.Step != s.step:
		return []string{s.env.Fit(summary, w)}
	case !s.answered[mistake.Step]:
		return append(lines, theme.Quiet.Paint(s.env.T("review.hidden", "Key", s.env.Cap("8"))))
	}
	reason := theme.Wrap(theme.Good.Paint(s.n.Say(mistake.Better.Reason)), w)
	if len(played) > 1 || len(better) > 1 {
		return append(s.sideBySide(played, better, same, w, h-len(reason)), reason...)
	}
	instead := theme.Good.Bold().Render(s.env.T("review.better", "Move", review.Then(better)))
	return append(append(lines, theme.Wrap(instead, w)...), reason...)
}

// sideBySide sets two turns in columns, with the moves that they share dimmed.
// Those give way first when there are too few rows.
func (s *Screen) sideBySide(played, better []string, same, w, h int) []string {
	rows := max(min(max(len(played), len(better)), h-1), 1)
	first := min(max(len(played), len(better))-rows, same)
	column := func(title string, labels []string, ink theme.Colour) string {
		lines := []string{ink.Bold().Render(s.env.T(title))}
		for i := first; i < min(len(labels), first+rows); i++ {
			line := strconv.Itoa(i+1) + ". " + labels[i]
			switch left := len(labels) - i; {
			case i == first+rows-1 && left > 1:
				more := " " + s.env.T("review.and-more", "Number", left-1)
				line = s.env.Fit(line, w/2-1-lipgloss.Width(more)) + theme.Quiet.Paint(more)
			case i < same:
				line = theme.Quiet.Paint(line)
			case i == same:
				line = ink.Paint(line)
			}
			lines = append(lines, s.env.Fit(line, w/2-1))
		}
		return theme.Block(w/2, rows+1, strings.Join(lines, "\n"))
	}
	return strings.Split(lipgloss.JoinHorizontal(lipgloss.Top, column("review.as-played", played, theme.Danger), column("review.instead", better, theme.Good)), "\n")
}

func (s *Screen) viewMistake(w, i int, details []string) string {
	mistake, chosen := s.r.Mistakes[i], i == s.chosen()
	fill := [...]theme.Colour{theme.Panel, theme.Table}[i%2]
	if chosen {
		fill = theme.Raised
	}
	playerWidth, lossWidth := 0, 0
	for _, listed := range s.r.Mistakes {
		playerWidth = min(max(playerWidth, lipgloss.Width(s.badge(listed.By))), widestPlayer)
		lossWidth = max(lossWidth, lipgloss.Width(s.n.Say(s.r.Amount(listed.Loss))))
	}
	left := s.number(i) + " " + lipgloss.PlaceHorizontal(stageWidth, lipgloss.Left, theme.Strong(s.stageName(mistake.Step))) +
		lipgloss.PlaceHorizontal(playerWidth+2, lipgloss.Left, s.env.Fit(s.badge(mistake.By), playerWidth))
	right := theme.Danger.Bold().Render(s.env.T("review.grade." + string(s.r.Grade(mistake.Swing))))
	if from, to := s.r.Drop(mistake); len(details) == 0 {
		left += s.n.Brief(s.r.Moments[mistake.Step].View, mistake.Move)
	} else if review.Points(mistake.Cost) > 0 {
		left += theme.Quiet.Paint(review.Percent(from) + " " + s.env.G(theme.GlyphArrowRight) + " " + review.Percent(to))
	}
	right += lipgloss.PlaceHorizontal(lossWidth+2, lipgloss.Right, theme.Danger.Paint(s.n.Say(s.r.Amount(mistake.Loss))))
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
