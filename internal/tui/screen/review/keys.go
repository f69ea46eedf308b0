package review

import (
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// Keys lists what can be pressed now.
func (s *Screen) Keys() ui.Keys {
	back := s.env.BackKey()
	if s.r == nil {
		if s.fault == nil {
			back.Label = s.env.T("ui.cancel")
		}
		return ui.Keys{back}
	}
	keys := ui.Keys{
		s.key("decision", ui.Binding{Keys: ui.On(ui.Up, ui.Down), Hidden: len(s.r.Mistakes) == 0, Spare: 1}, s.stepDecision),
		s.stageKey(),
		s.key("move", ui.Binding{Keys: ui.On(",", "."), Spare: 4}, s.stepMove),
		s.retryKey(), s.answerKey(),
		s.key("table", ui.Binding{Keys: ui.On("6"), Also: ui.On("t")}, func(ui.Key) { s.openTable() }),
		s.writeKey(),
	}
	if !s.r.Team || s.habits && len(s.r.Learners()) > 1 {
		keys = append(keys, s.key("player", ui.Binding{Keys: ui.On("9"), Also: ui.On(ui.Tab), Spare: 2}, func(ui.Key) { s.nextPlayer() }))
	}
	for i := range s.r.Mistakes {
		keys = append(keys, ui.Binding{Keys: ui.On(ui.Digit(i + 1)), Hidden: true, Do: func(ui.Key) { s.choose(i) }})
	}
	return append(keys, back)
}

func (s *Screen) key(name string, b ui.Binding, do func(ui.Key)) ui.Binding {
	b.Label, b.Help, b.Do = s.env.T("review.key."+name), s.env.T("review.help."+name), do
	return b
}

func (s *Screen) stageKey() ui.Binding {
	return s.key("stage", ui.Binding{Keys: ui.On(ui.Left, ui.Right), Also: ui.On(ui.Home, ui.End)}, func(key ui.Key) {
		switch direction, _ := key.Delta(); key {
		case ui.Home:
			s.seek(0)
		case ui.End:
			s.seek(len(s.r.Swings))
		default:
			s.seekStage(direction)
		}
	})
}

func (s *Screen) stepMove(key ui.Key) {
	if key == "," || key == ui.Up {
		s.seek(s.step - 1)
		return
	}
	s.seek(s.step + 1)
}

func (s *Screen) stepDecision(key ui.Key) {
	_, direction := key.Delta()
	switch at, count := s.chosen(), len(s.r.Mistakes); {
	case count == 0:
	case s.habits && direction < 0:
		s.choose(count - 1)
	case !s.habits && at >= 0 && (at+direction < 0 || at+direction == count) && s.hasTakeaways():
		s.habits = true
	case at < 0, s.habits:
		s.choose(0)
	default:
		s.choose((at + direction + count) % count)
	}
}

func (s *Screen) retryKey() ui.Binding {
	b := s.key("retry", ui.Binding{Keys: ui.On(ui.Enter), Also: ui.On("r"), Lit: true, Result: true}, func(ui.Key) { s.retry() })
	if s.chosen() < 0 {
		b.Label = s.env.T("review.key.play-on")
	}
	if !s.r.Over() {
		b.Why = s.env.T("review.status.unfinished")
	} else if s.step == len(s.r.Swings) {
		b.Why = s.env.T("review.status.over")
	}
	return b
}

func (s *Screen) answerKey() ui.Binding {
	b := s.key("answer", ui.Binding{Keys: ui.On("8"), Also: ui.On("h"), Hidden: len(s.r.Mistakes) == 0}, func(ui.Key) {
		s.answered[s.step], s.habits = s.habits || !s.answered[s.step], false
	})
	if s.chosen() < 0 {
		b.Why = s.env.T("review.status.no-decision")
	}
	return b
}

func (s *Screen) writeKey() ui.Binding {
	return s.key("write", ui.Binding{Keys: ui.On("7"), Also: ui.On("s"), Spare: 3}, func(ui.Key) { s.askToWrite() })
}

// status says what Enter will do.
func (s *Screen) status() string {
	which := "retry"
	switch retry := s.retryKey(); {
	case s.habits && len(s.r.Mistakes) > 0:
		return s.env.T("review.status.takeaways", "Down", s.env.Cap(ui.Down))
	case retry.Why != "":
		return retry.Why
	case s.chosen() < 0:
		which = "play-on"
	case s.answered[s.step]:
		which = "answered"
	}
	return s.env.T("review.status."+which, "Key", theme.Lit.Bold().Render(s.retryKey().Label))
}
