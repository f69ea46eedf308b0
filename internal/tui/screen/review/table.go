package review

import (
	"strings"

	"caravan/internal/review"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// tableScreen shows the moment in view on the whole table, with the plot shrunk
// to a line beneath it. Moving here moves the review too.
type tableScreen struct {
	*table.Board
	review *Screen
}

func (s *Screen) openTable() {
	board := table.NewBoard(s.env, s.title, s.match, s.step)
	board.Face(s.mover())
	s.env.Open(&tableScreen{Board: board, review: s})
}

func (t *tableScreen) Keys() ui.Keys {
	s := t.review
	back := s.env.BackKey()
	back.Label, back.Also = s.env.T("review.title"), ui.On("q", "t")
	return ui.Keys{
		s.stageKey(), s.key("move", ui.Binding{Keys: ui.On(ui.Up, ui.Down), Also: ui.On(",", ".")}, s.stepMove),
		s.retryKey(), s.writeKey(), t.LogKey(), t.RulesKey(), back,
	}
}

// Resume passes the news on, since a practice game can be started from here.
func (t *tableScreen) Resume() { t.review.Resume() }

func (t *tableScreen) Draw(c canvas.Canvas) {
	const lineWidth = 16
	s := t.review
	if s.step == t.Step()+1 {
		t.Forward()
	} else if s.step != t.Step() {
		t.Jump(s.step)
		t.Face(s.mover())
	}
	chrome := t.Board.Draw(ui.Body(c))
	width := lineWidth + c.W - ui.MinWidth
	steps := s.columns(width)
	chrome.Status = t.line(steps) + " " + theme.Strong(review.Percent(s.moment().Chances[s.seat])) + " "
	if !s.r.Team {
		chrome.Status += s.badge(s.seat) + " "
	}
	chrome.Status += s.nextMove()
	s.env.Frame(c, chrome, t.Keys())
	ui.OnClick(c.Sub(1, c.H-2, width, 1), func(click ui.Click) { s.seek(steps[click.X]) })
}

// line is the plot on one row, for the moments of its columns.
func (t *tableScreen) line(steps []int) string {
	s := t.review
	var line strings.Builder
	for x, step := range steps {
		glyph, style := theme.Rise(1+int(s.r.Moments[step].Chances[s.seat]*(eighths-1))), s.bandColour(s.seat, 1).Style()
		if x == s.columnOf(s.step, len(steps)) {
			glyph, style = theme.GlyphUpright, theme.Cursor.Bold()
		}
		line.WriteString(style.Paint(s.env.G(glyph)))
	}
	return line.String()
}
