package review

import (
	"caravan/internal/review"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// The columns of a mistake's first line.
const (
	detailIndent = 4
	stageWidth   = 9
	widestPlayer = 17
)

// drawMistakes lists the costliest decisions. The one in view, and with room to
// spare every one, has its move on a line of its own.
func (s *Screen) drawMistakes(c canvas.Canvas, roomy bool) {
	if len(s.r.Mistakes) == 0 {
		c.Para(1, theme.Good.Paint(s.env.T("review.no-mistakes")))
		return
	}
	ui.OnWheel(c, func(rows int) { s.choose(max(min(s.chosen()+rows, len(s.r.Mistakes)-1), 0)) })
	details := make([][]string, len(s.r.Mistakes))
	y, bottom := 0, 0
	for i, mistake := range s.r.Mistakes {
		if roomy || i == s.chosen() {
			details[i] = s.details(mistake, c.W-detailIndent-1)
		}
		if bottom += 1 + len(details[i]); i == s.chosen() {
			// A long answer pushes the first of the list out of sight.
			y = min(c.H-bottom, 0)
		}
	}
	for i := range s.r.Mistakes {
		s.drawMistake(c.Sub(0, y, c.W, 1+len(details[i])), i, details[i])
		y += 1 + len(details[i])
	}
}

func (s *Screen) details(mistake review.Swing, width int) []string {
	lines := s.env.T("review.played", "Move", s.r.Played(s.n, mistake))
	if mistake.Step == s.step && s.answered[mistake.Step] {
		better := theme.Good.Bold().Paint(s.env.T("review.better", "Move", s.r.Better(s.n, mistake)))
		lines += "\n" + better + "\n" + theme.Good.Paint(s.n.Say(mistake.Better.Reason))
	}
	return canvas.Wrap(lines, width)
}

func (s *Screen) drawMistake(card canvas.Canvas, i int, details []string) {
	mistake, chosen := s.r.Mistakes[i], i == s.chosen()
	if chosen {
		card.Fill(theme.Raised)
	} else if i%2 == 0 {
		card.Fill(theme.Panel)
	}
	playerWidth := 0
	for _, listed := range s.r.Mistakes {
		playerWidth = min(max(playerWidth, canvas.Width(s.badge(listed.Move.Seat))), widestPlayer)
	}
	left := s.number(i) + " " + canvas.Pad(theme.Strong(s.stageName(mistake.Step)), stageWidth) +
		canvas.Pad(card.Fit(s.badge(mistake.Move.Seat), playerWidth), playerWidth+2)
	if len(details) == 0 {
		left += s.r.Played(s.n, mistake)
	}
	right := theme.Danger.Bold().Paint(s.env.T("review.grade." + string(mistake.Grade())))
	if len(details) > 0 {
		from, to := s.r.Drop(mistake)
		right += canvas.PadLeft(theme.Quiet.Paint(review.Percent(from)+" "+s.env.G(theme.GlyphArrowRight)+" "+review.Percent(to)), len("  100% > 90%"))
	}
	card.Sub(0, 0, card.W-1, 1).Ends(0, left, right+canvas.PadLeft(theme.Danger.Bold().Paint(review.Signed(-mistake.Cost)), figureWidth))
	card.Text(1, 1, s.pointer(chosen))
	for y, line := range details {
		card.Text(detailIndent, y+1, line)
	}
	ui.OnClick(card, func(ui.Click) {
		if chosen {
			s.env.Press(s.retryKey(), ui.Enter)
		}
		s.choose(i)
	})
}
