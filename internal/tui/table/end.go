package table

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"caravan/internal/daily"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

const (
	endWidth = 66
	// The entries stand beside the title's small emblem.
	emblemColumns, emblemRows = 12, 5
)

// endScreen tells how a game ended, over its final board, and offers what to do next.
type endScreen struct {
	host   *Host
	list   ui.List
	scroll ui.Scroll
	// share is a daily game's par and result text, once the expert has played the deal.
	share []string
}

func (h *Host) openEnd() {
	h.ended = true
	h.env.Open(&endScreen{host: h})
}

// shared is a daily game's result, once its par is known.
type shared struct {
	to    *endScreen
	lines []string
}

func (s *endScreen) Init() tea.Cmd {
	if s.host.Match().Daily == "" {
		return nil
	}
	task := daily.ShareTask(s.host.Narrator().Printer, s.host.Match())
	return func() tea.Msg { return shared{s, task()} }
}

func (s *endScreen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if share, done := msg.(shared); done && share.to == s {
		s.share = share.lines
	}
	return s.host.env.Handle(s, msg), nil
}

func (s *endScreen) entries() ui.Keys {
	env, m := s.host.env, s.host.Match()
	var entries ui.Keys
	add := func(name string, do func()) {
		entries = append(entries, ui.Binding{
			Keys: ui.On(ui.Digit(len(entries) + 1)), Label: env.T("table.end." + name), Help: env.T("table.end.help." + name),
			Hidden: true, Do: func(ui.Key) { do() },
		})
	}
	add("review", func() { env.Go(ui.Review{Match: m}) })
	add("rematch", s.rematch)
	add("replay", func() { env.Go(ui.Replay{Match: m}) })
	add("leave", func() { env.Back(); s.host.leave() })
	if s.share != nil {
		add("copy", func() { env.Copy(strings.Join(s.share, "\n")) })
	}
	return entries
}

func (s *endScreen) rematch() {
	env := s.host.env
	again, err := s.host.Match().Rematch()
	if err != nil {
		s.host.refuse(err)
		return
	}
	env.Back()
	env.Switch(ui.Play{Match: again, Coach: s.host.guide != nil})
}

func (s *endScreen) choose() { s.host.env.Press(s.entries()[s.list.Cursor], ui.Enter) }

func (s *endScreen) Keys() ui.Keys {
	env, entries := s.host.env, s.entries()
	return append(ui.Keys{
		s.list.Keys(env, len(entries)),
		{Keys: ui.On(ui.Enter), Label: env.T("ui.select"), Lit: true, Result: true, Do: func(ui.Key) { s.choose() }},
		{Keys: ui.On("q"), Label: env.T("ui.quit"), Right: true, Do: func(ui.Key) { env.Quit() }},
		{Keys: ui.On(ui.Esc), Label: env.T("table.end.table"), Right: true, Do: func(ui.Key) { env.Back() }},
	}, entries...)
}

// story is the outcome, headline first, wrapped.
func (s *endScreen) story() []string {
	h := s.host
	n, view := h.board.Narrator(), h.Match().View()
	var lines []string
	for i, sentence := range n.Words.Outcome(n.Printer, view) {
		if result := view.Result(); i == 0 && result.Team && !result.Seats[0].Won {
			sentence = theme.Danger.Bold().Render(sentence)
		} else if i == 0 {
			sentence = theme.Good.Bold().Render(sentence)
		}
		lines = append(lines, theme.Wrap(sentence, endWidth-2)...)
	}
	if h.Match().Practice {
		lines = append(lines, theme.Wrap(theme.Luck.Paint(h.env.T("table.end.practice")), endWidth-2)...)
	}
	if h.Match().Daily == "" {
		return lines
	}
	if s.share == nil {
		return append(lines, "", theme.Quiet.Paint(h.env.T("table.end.par")))
	}
	lines = append(lines, "")
	for _, line := range s.share {
		lines = append(lines, theme.Wrap(theme.Lit.Paint(line), endWidth-2)...)
	}
	return lines
}

func (s *endScreen) Status() string { return s.entries()[s.list.Cursor].Help }

func (s *endScreen) View() string {
	env, entries, story := s.host.env, s.entries(), s.story()
	list := s.list.View(env, endWidth-emblemColumns-2, emblemRows, len(entries), func(i int) (string, string) {
		return theme.Lit.Bold().Render(env.KeyName(entries[i].Keys[0])) + "  " + entries[i].Label, ""
	}, s.choose)
	emblem := env.Picture(emblemColumns, emblemRows, theme.Panel, s.host.board.title.Look.Emblem)
	return env.Box(env.T("table.end.title"), lipgloss.JoinVertical(lipgloss.Left,
		"", s.scroll.View(env, endWidth, env.BoxRows(len(story)+emblemRows+2)-emblemRows-2, story),
		"", lipgloss.JoinHorizontal(lipgloss.Top, list, "  ", emblem)))
}
