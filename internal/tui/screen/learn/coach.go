package learn

import (
	"caravan/internal/game"
	"caravan/internal/lesson"
	"caravan/internal/match"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

// tips is the coach of a real game, who only watches.
type tips struct {
	env   *ui.Env
	match *match.Match
	coach *lesson.Coach
}

// Coach returns the guide that gives a tip the first time each rule matters.
func Coach(env *ui.Env, m *match.Match) table.Guide {
	coach, err := lesson.NewCoach(m)
	if err != nil {
		env.Warn(env.Error(err))
		return nil
	}
	coach.Watch()
	return &tips{env: env, match: m, coach: coach}
}

func (*tips) Keys() ui.Keys        { return nil }
func (*tips) Allow(game.Move) bool { return true }
func (*tips) Holding() bool        { return false }

func (t *tips) Played(table.Step) {
	t.coach.Watch()
	if l := lesson.FinishedBy(t.match); l != nil {
		finish(t.env, l)
	}
}

func (t *tips) Advice() *table.Advice {
	// Undo tells no guide, so the coach looks again whenever it is asked.
	t.coach.Watch()
	remark, isTip := t.coach.Saying()
	if remark == nil || t.match.Over() {
		return nil
	}
	env := t.env
	help := env.T("lesson.help-at-hand", "Hint", env.Cap("8"), "Rules", env.Cap("/"))
	advice := &table.Advice{Text: remark.Say.In(env.Lang()), Ask: help, Points: remark.Point, Waits: t.coach.AfterResults}
	if isTip {
		advice.Title = env.T("lesson.tip")
	}
	return advice
}
