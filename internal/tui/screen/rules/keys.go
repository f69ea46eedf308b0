package rules

import (
	"caravan/internal/tui/ui"
)

// Keys lists what can be pressed now.
func (s *Screen) Keys() ui.Keys {
	env := s.env
	topics := s.list.Keys(env, len(s.rows))
	topics.Label, topics.Also = env.T("rules.key.topic"), ui.On(ui.Home, ui.End)
	page := ui.Binding{
		Keys: ui.On(ui.Left, ui.Right), Also: ui.On(ui.PageUp, ui.PageDown, ui.Space), Label: env.T("rules.key.page"),
		Hidden: s.typing, Do: s.turnPage,
	}
	keys := ui.Keys{topics, page, s.enterKey()}
	if !s.typing {
		keys = append(keys, ui.Binding{Keys: ui.On("0"), Also: ui.On("/"), Label: env.T("rules.key.search"), Do: s.startSearch})
		keys = append(keys, s.seeKeys()...)
	}
	if len(s.others) > 0 && !s.typing {
		keys = append(keys, ui.Binding{
			Keys: ui.On("9"), Also: ui.On(ui.Tab), Label: env.T(s.others[0].Name + ".short"), Help: env.T(s.others[0].Name + ".title"),
			Right: true, Do: func(ui.Key) { s.nextTitle() },
		})
	}
	if s.query != nil {
		keys = append(keys, ui.Binding{Keys: ui.On(ui.Esc), Label: env.T("rules.key.contents"), Right: true, Do: func(ui.Key) { s.open(s.topic()) }})
	}
	return append(keys, env.BackKey())
}

func (s *Screen) enterKey() ui.Binding {
	topic := s.topic()
	enter := func(label string, do func()) ui.Binding {
		return ui.Binding{Keys: ui.On(ui.Enter), Label: s.env.T("rules.key." + label), Lit: true, Do: func(ui.Key) { do() }}
	}
	switch {
	case s.typing:
		return enter("done", func() { s.typing = false })
	case s.query != nil || len(s.manual.Parts(topic.ID)) == 0:
		read := enter("read", func() { s.scroll.Page(1) })
		read.Hidden = !s.more
		return read
	case s.unfolded == topic.ID:
		return enter("fold", func() { s.unfold("", topic) })
	}
	return enter("open", func() { s.unfold(topic.ID, topic) })
}

// seeKeys gives each related topic a digit. They are drawn on the status line.
func (s *Screen) seeKeys() ui.Keys {
	var keys ui.Keys
	for i, id := range s.topic().See {
		topic := s.manual.Topic(id)
		keys = append(keys, ui.Binding{Keys: ui.On(ui.Digit(i + 1)), Label: topic.Title, Hidden: true, Do: func(ui.Key) { s.open(topic) }})
	}
	return keys
}

func (s *Screen) turnPage(key ui.Key) {
	if key == ui.Left || key == ui.PageUp {
		s.scroll.Page(-1)
		return
	}
	s.scroll.Page(1)
}

func (s *Screen) startSearch(ui.Key) {
	s.query, s.typing = ui.NewField(s.env, "", longestQuery), true
	s.search()
}
