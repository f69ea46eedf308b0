package review

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/review"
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
		s.retryKey(), s.answerKey(), s.writeKey(), t.LogKey(), t.RulesKey(), back,
	}
}

func (t *tableScreen) Init() tea.Cmd { return nil }

func (t *tableScreen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	// A practice game started from here can change the language.
	if _, resumed := msg.(ui.Resumed); resumed {
		t.review.rename()
	}
	return t.review.env.Handle(t, msg), nil
}

func (t *tableScreen) View() string {
	const lineWidth = 16
	s := t.review
	if s.step == t.Step()+1 {
		t.Forward()
	} else if s.step != t.Step() {
		t.Jump(s.step)
		t.Face(s.mover())
	}
	if t.Show(nil); s.chosen() >= 0 && s.answered[s.step] && !t.Busy() {
		t.Show(s.r.Mistakes[s.chosen()].Better.Line())
	}
	body, chrome := t.Body()
	width := lineWidth + s.env.W - ui.MinWidth
	steps := s.columns(width)
	chrome.Status = s.env.Clickable(t.line(steps), func(click ui.Click) { s.seek(steps[click.X]) }) + " " + theme.Strong(review.Percent(s.moment().Chances[s.seat])) + " "
	if !s.r.Team {
		chrome.Status += s.badge(s.seat) + " "
	}
	chrome.Status += s.nextMove()
	return s.env.Frame(chrome, body, t.Keys())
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
		line.WriteString(style.Render(s.env.G(glyph)))
	}
	return line.String()
}
