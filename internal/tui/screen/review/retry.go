package review

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/review"
	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

// markedFor is for how many of the player's moves the mark stays up. One gesture,
// such as a walk, can be several.
const markedFor = 4

// retry plays on from the moment in view, as a practice game. At a listed
// mistake, a coach sets the puzzle and marks the first attempt.
func (s *Screen) retry() {
	fork := s.match.Fork(s.step)
	if fork.People() == 0 {
		fork.Players[s.mover()].Bot = game.Person
	}
	save, err := s.env.Store.Keep(fork, "")
	if err != nil {
		s.env.Warn(s.env.Error(err))
		return
	}
	options := table.Options{Save: save}
	if i := s.chosen(); i >= 0 {
		p := &puzzle{review: s, fork: fork, mistake: s.r.Mistakes[i]}
		options.Coach, options.Coached = func(*ui.Env, *match.Match) table.Guide { return p }, true
	}
	host := table.NewHost(s.env, s.title, fork, options)
	if fork.Players[s.mover()].Bot == game.Person {
		host.Face(s.mover())
	}
	s.env.Open(&practice{Host: host, save: save, from: s.step})
}

// practice is the table of a retry.
type practice struct {
	*table.Host
	save *store.Autosave
	from int
}

// Update drops the save of a retry that was only looked at, which would otherwise
// be the game that the menu offers to continue.
func (p *practice) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	_, cmd := p.Host.Update(msg)
	if _, closed := msg.(ui.Closed); closed && len(p.Match().Steps()) == p.from {
		_ = store.Delete(p.save.Path()) // at worst it stays in the list of games
	}
	return p, cmd
}

// puzzle is the table.Guide of a retry.
type puzzle struct {
	review  *Screen
	fork    *match.Match
	mistake review.Swing
	// marked is the last attempt that was judged, and verdict the judgement.
	marked  attempt
	verdict review.Swing
}

// attempt is the player's first move of the retry, and the step that it was.
type attempt struct {
	step int
	move game.Move
}

// moves lists the steps that the player in question has taken since the retry
// began. It is read from the match each time, so that undo sets the puzzle again.
func (p *puzzle) moves() (attempts []attempt) {
	steps := p.fork.Steps()
	for i := p.mistake.Step; i < len(steps); i++ {
		if step := steps[i]; !step.ByBot && (p.review.r.Team || step.Move.Seat == p.mistake.Move.Seat) {
			attempts = append(attempts, attempt{i, step.Move})
		}
	}
	return attempts
}

func (p *puzzle) asking() bool { return len(p.fork.Steps()) >= p.mistake.Step && len(p.moves()) == 0 }

// Advice sets the puzzle, then marks the attempt for a few moves.
func (p *puzzle) Advice() *table.Advice {
	s := p.review
	n := text.NewNarrator(s.env.Lang(), s.title.Words, p.fork.Players, p.fork.View())
	advice := &table.Advice{Title: n.T("review.retry.title")}
	switch moves := p.moves(); {
	case p.asking():
		advice.Text = n.T("review.retry.ask", "Who", p.mistake.Move.Seat, "Move", s.r.Played(n, p.mistake))
	case len(moves) > 0 && moves[0] == p.marked && len(moves) <= markedFor:
		advice.Text = p.mark(n)
	default:
		return nil
	}
	return advice
}

func (p *puzzle) mark(n text.Narrator) string {
	s := p.review
	better := s.r.Better(n, p.mistake)
	switch {
	case p.marked.move == p.mistake.Better.Move:
		return n.T("review.retry.found") + " " + n.Say(p.mistake.Better.Reason)
	case !p.verdict.Mistake:
		return n.T("review.retry.as-good", "Move", better)
	}
	return n.T("review.retry.worse", "Points", review.Points(p.verdict.Cost), "Move", better) + " " + n.T("review.retry.play-on")
}

// Played judges the attempt, which also uncovers the answer in the review.
func (p *puzzle) Played(table.Step) {
	if moves := p.moves(); len(moves) > 0 && moves[0] != p.marked {
		p.marked = moves[0]
		p.verdict = review.Judge(p.fork.Engine.Bots, p.fork.At(p.marked.step).View(), p.marked.move)
		p.review.answered[p.mistake.Step] = true
	}
}

// Holding keeps the bots still until the player has had their try.
func (p *puzzle) Holding() bool { return p.asking() && slices.Contains(p.fork.Legal(), p.mistake.Move) }

func (*puzzle) Keys() ui.Keys        { return nil }
func (*puzzle) Allow(game.Move) bool { return true }
