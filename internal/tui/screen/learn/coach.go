package learn

import (
	"caravan/internal/game"
	"caravan/internal/lesson"
	"caravan/internal/match"
	"caravan/internal/text"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

// tips is the coach of a real game, who only watches.
type tips struct {
	*lesson.Coach
	env   *ui.Env
	match *match.Match
	words text.Words
	n     text.Narrator
}

// Coach returns the maker of a title's coach, who warns, reacts and gives tips.
func Coach(words text.Words) func(*ui.Env, *match.Match) table.Guide {
	return func(env *ui.Env, m *match.Match) table.Guide {
		coach, err := lesson.NewCoach(m)
		if err != nil {
			env.Warn(env.Error(err))
			return nil
		}
		coach.Watch()
		return &tips{Coach: coach, env: env, match: m, words: words, n: text.NewNarrator(env.Lang(), words, m.Players, m.View())}
	}
}

func (*tips) Keys() ui.Keys        { return nil }
func (*tips) Allow(game.Move) bool { return true }
func (*tips) Holding() bool        { return false }

func (t *tips) Played(table.Step) {
	if l := lesson.FinishedBy(t.match); l != nil {
		finish(t.env, l)
	}
}

func (t *tips) Advice() *table.Advice {
	env := t.env
	if t.n.Lang() != env.Lang() {
		t.n = text.NewNarrator(env.Lang(), t.words, t.match.Players, t.match.View())
	}
	words := t.Says(t.n)
	if len(words) == 0 {
		return nil
	}
	first := words[0]
	advice := &table.Advice{Title: first.Title, Text: first.Text, Points: first.Point, Waits: first.Waits}
	switch {
	case first.Tone == lesson.Danger && len(words) > 1 && words[1].Tone == lesson.Fault:
		advice.Ask = words[1].Text
	case first.Tone != lesson.Fault && first.Tone != lesson.Praise:
		advice.Helps = true
	}
	return advice
}
