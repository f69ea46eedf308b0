package review

import (
	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/review"
	"caravan/internal/text"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

// retry plays on from the moment in view, as a practice game. At a listed
// mistake, a coach sets the puzzle and marks the first attempt.
func (s *Screen) retry() {
	var options table.Options
	fork := review.Fork(s.match, s.step, s.mover())
	if i := s.chosen(); i >= 0 {
		p := &puzzle{Retry: s.r.Retry(s.match, s.r.Mistakes[i]), screen: s, step: s.step}
		fork, options.Coach, options.Coached = p.Match, func(*ui.Env, *match.Match) table.Guide { return p }, true
	}
	save, err := s.env.Store.Keep(fork, "")
	if err != nil {
		s.env.Warn(s.env.Error(err))
		return
	}
	options.Save = save
	host := table.NewHost(s.env, s.title, fork, options)
	if fork.Players[s.mover()].Bot == game.Person {
		host.Face(s.mover())
	}
	s.env.Open(host)
}

// puzzle is the table.Guide of a retry.
type puzzle struct {
	*review.Retry
	screen *Screen
	step   int
}

// Advice sets the puzzle, then marks the attempt for a few moves.
func (p *puzzle) Advice() *table.Advice {
	s := p.screen
	n := text.NewNarrator(s.env.Lang(), s.title.Words, p.Match.Players, p.Match.View())
	if says := p.Says(n); says != "" {
		return &table.Advice{Title: n.T("review.retry.title"), Text: says}
	}
	return nil
}

// Played uncovers the answer in the review, once there has been an attempt.
func (p *puzzle) Played(table.Step) {
	if !p.Asking() {
		p.screen.answered[p.step] = true
	}
}

// Holding keeps the bots still until the player has had their try.
func (p *puzzle) Holding() bool { return p.Waits() }

func (*puzzle) Keys() ui.Keys        { return nil }
func (*puzzle) Allow(game.Move) bool { return true }
