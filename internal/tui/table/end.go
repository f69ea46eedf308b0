package table

import (
	"strings"

	"caravan/internal/daily"
	"caravan/internal/tui/canvas"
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
	ui.Modal
	host   *Host
	list   ui.List
	scroll ui.Scroll
	// share is a daily game's par and result text, once the expert has played the deal.
	share []string
}

func (h *Host) openEnd() {
	h.ended = true
	s := &endScreen{host: h}
	h.env.Open(s)
	if h.Match().Daily != "" {
		task := daily.ShareTask(h.board.Narrator().Printer, h.Match())
		h.env.Work(func() func() {
			share := task()
			return func() { s.share = share }
		})
	}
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
			sentence = theme.Danger.Bold().Paint(sentence)
		} else if i == 0 {
			sentence = theme.Good.Bold().Paint(sentence)
		}
		lines = append(lines, canvas.Wrap(sentence, endWidth-2)...)
	}
	if h.Match().Practice {
		lines = append(lines, canvas.Wrap(theme.Luck.Paint(h.env.T("table.end.practice")), endWidth-2)...)
	}
	if h.Match().Daily == "" {
		return lines
	}
	if s.share == nil {
		return append(lines, "", theme.Quiet.Paint(h.env.T("table.end.par")))
	}
	lines = append(lines, "")
	for _, line := range s.share {
		lines = append(lines, canvas.Wrap(theme.Lit.Paint(line), endWidth-2)...)
	}
	return lines
}

func (s *endScreen) Draw(c canvas.Canvas) {
	env, entries, story := s.host.env, s.entries(), s.story()
	inside := ui.Window(c, env.T("table.end.title"), endWidth, len(story)+emblemRows+2)
	foot := inside.Below(inside.H - emblemRows)
	s.host.board.title.Look.Emblem(foot.Sub(foot.W-emblemColumns, 0, emblemColumns, emblemRows))
	s.list.Draw(foot.Sub(0, 0, foot.W-emblemColumns-2, foot.H), len(entries), func(i int) (string, string) {
		return theme.Lit.Bold().Paint(env.KeyName(entries[i].Keys[0])) + "  " + entries[i].Label, ""
	}, s.choose)
	s.scroll.Draw(inside.Sub(0, 1, inside.W, inside.H-emblemRows-2), story)
	env.Footer(c, entries[s.list.Cursor].Help, s.Keys())
}
