package drill

import (
	"cmp"
	"slices"

	"caravan/internal/game"
	"caravan/internal/match"
)

// Attempt is one drill on the table. Only its first verdict counts.
type Attempt struct {
	*Drill
	// Match is for the caller to play on, each move after Try has allowed it. Retry replaces it.
	Match *match.Match
	// Seat is whose decision it is.
	Seat game.Seat
	// Again is true for a drill that has come back after a miss.
	Again bool
	// Mark is the judgement so far. With a verdict come the Reason and the Worths.
	Mark   Mark
	Reason []game.Message
	Worths []Worth
	// Showing is true while the moves on the table are the solution's.
	Showing bool

	coach    Coach
	from     int
	solution []game.Move
	withheld *game.Move
	// first is told of the first verdict.
	first func(solved bool)
}

// Attempt sets a drill up, to be tried without counting.
func (t Title) Attempt(d *Drill) (*Attempt, error) {
	m, err := d.Open(t.Engine)
	if err != nil {
		return nil, err
	}
	m.Solo = t.Rules.Cooperative()
	a := &Attempt{Drill: d, Match: m, coach: t.Coach, from: len(m.Steps()), solution: d.Solution(m.Position())}
	if len(a.solution) == 0 {
		return nil, game.FailOn(d.ID, "drill.broken")
	}
	if a.Seat = a.solution[0].Seat; d.Theme == Own {
		a.coach = judge{t.Engine, t.Coach}
	}
	return a, nil
}

// Start is the drill's position.
func (a *Attempt) Start() game.Position { return a.Match.At(a.from) }

// Task tells what to do.
func (a *Attempt) Task() game.Message { return a.coach.Task(a.Drill, a.Start().View()) }

// Questions are those whose answers set the position out for a listener.
func (a *Attempt) Questions() []string { return a.coach.Questions(a.Drill, a.Seat) }

// Moves lists the moves on the table since the start.
func (a *Attempt) Moves() (moves []game.Move) {
	for _, step := range a.Match.Steps()[a.from:] {
		moves = append(moves, step.Move)
	}
	return moves
}

// Decided reports whether there is a verdict.
func (a *Attempt) Decided() bool { return a.Mark.Outcome != Open }

// Try judges a legal move of an undecided attempt, and reports whether to play it.
// A move that is barred is turned down with the reason as a game.Fault.
func (a *Attempt) Try(move game.Move) (bool, error) {
	moves := append(a.Moves(), move)
	mark := a.coach.Mark(a.Drill, a.Start(), moves)
	if mark.Outcome == Barred {
		return false, &game.Fault{Message: mark.Why}
	}
	if a.Mark, a.Showing = mark, false; mark.Withheld {
		a.withheld = &move
	}
	if a.Decided() {
		a.count(mark.Outcome == Right)
		a.explain(moves)
	}
	return !mark.Withheld, nil
}

func (a *Attempt) count(solved bool) {
	if first := a.first; first != nil {
		a.first = nil
		first(solved)
	}
}

func (a *Attempt) explain(moves []game.Move) {
	a.Reason, a.Worths = a.coach.Reason(a.Drill, a.Start(), moves), a.coach.Worths(a.Drill, a.Start(), moves)
}

// Undo takes back the last gesture of an undecided attempt, and else starts it again.
func (a *Attempt) Undo() error {
	switch {
	case a.Decided() || a.Showing:
		a.Retry()
		return nil
	case len(a.Moves()) == 0:
		return game.Fail("match.nothing-to-undo")
	}
	return a.Match.UndoGesture()
}

// Retry puts the position back.
func (a *Attempt) Retry() {
	a.Match = a.Match.Fork(a.from)
	a.Match.Practice = false // the table would say so, and there is no undo past the start anyway
	a.Mark, a.Showing, a.withheld = Mark{}, false, nil
}

// Show gives the solution's next move, and reports whether to play it. It starts
// over unless the solution is under way, and counts as a miss.
func (a *Attempt) Show() (move game.Move, play bool) {
	a.count(false)
	if !a.Showing || a.Decided() {
		a.Retry()
	}
	moves := a.solution[:len(a.Moves())+1]
	move, a.Showing = moves[len(moves)-1], true
	if len(moves) == len(a.solution) {
		a.Mark = a.coach.Mark(a.Drill, a.Start(), moves)
		if a.Mark.Outcome = cmp.Or(a.Mark.Outcome, Right); a.Mark.Withheld {
			a.withheld = &move
		}
		a.explain(nil)
	}
	return move, !a.Mark.Withheld
}

// Length is the number of moves in the solution.
func (a *Attempt) Length() int { return len(a.solution) }

// PlayOn returns a practice game that goes on from the player's moves.
func (a *Attempt) PlayOn() (*match.Match, error) {
	m := a.Match.Fork(len(a.Match.Steps()))
	if a.withheld == nil || !slices.Contains(m.Legal(), *a.withheld) {
		return m, nil
	}
	_, err := m.Play(*a.withheld)
	return m, err
}
