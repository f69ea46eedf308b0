package lesson

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/text"
)

// Run is a lesson being played. Its caller asks Allow before each of the
// learner's moves, plays the move on the Match, and then calls Played.
type Run struct {
	*Lesson

	now place
	// past holds the place before each move and each step, for Back.
	past []place
	// remark is said in place of the step's words until something else happens.
	remark func(text.Printer) string
	nudged bool
	shown  bool
}

// place is a moment of a run.
type place struct {
	match *match.Match
	step  int
	// begun is how many moves the match had when the step began, and moves how
	// many at this moment.
	begun, moves int
	// moved is true once the learner has moved in this match, and dismissed counts
	// the steps since then that dismiss a result.
	moved     bool
	dismissed int
	lost      bool
}

// Start sets up a lesson of any kind but Game.
func Start(lesson *Lesson) (*Run, error) {
	m, err := lesson.NewMatch()
	if err != nil {
		return nil, err
	}
	r := &Run{Lesson: lesson, now: place{match: m}}
	return r, r.begin(0)
}

func (r *Run) begin(index int) error {
	step := &r.Steps[index]
	if step.Scenario != nil {
		m, err := step.Scenario.open(r.Course.Engine)
		if err != nil {
			return err
		}
		r.now = place{match: m}
	}
	m := r.now.match
	for _, line := range step.Play {
		move, err := m.View().Parse(line)
		if err == nil {
			_, err = m.Play(move)
		}
		if err != nil {
			return err
		}
	}
	r.now.step, r.now.begun, r.now.moves = index, len(m.Steps()), len(m.Steps())
	if step.Dismiss {
		r.now.dismissed++
	}
	r.remark, r.nudged = nil, false
	return nil
}

// Match is the game on the table. It is another one after going back, and
// when a step brings its own scenario.
func (r *Run) Match() *match.Match { return r.now.match }

// Step is the step in hand.
func (r *Run) Step() *Step { return &r.Steps[r.now.step] }

// Progress is the number of the step in hand, from 1, and the number of steps.
func (r *Run) Progress() (step, of int) { return r.now.step + 1, len(r.Steps) }

// Begun reports whether there is anything to go back over.
func (r *Run) Begun() bool { return len(r.past) > 0 }

// Done reports whether the learner has reached the closing words.
func (r *Run) Done() bool { return r.now.step == len(r.Steps)-1 }

// Earned reports whether the lesson counts as finished. A puzzle does not once
// its solution has been shown.
func (r *Run) Earned() bool { return r.Done() && (r.Kind != Puzzle || !r.shown) }

// Staging tells how a table should stand: whether it shows the outcome of the
// match's last move, and how many of that move's results have been dismissed.
func (r *Run) Staging() (moved bool, dismissed int) { return r.now.moved, r.now.dismissed }

// Lost reports whether a free step can no longer be won.
func (r *Run) Lost() bool { return r.now.lost }

// Words is what the coach says now. aside is true for an answer to something
// that the learner did, and false for the step's own words.
func (r *Run) Words(p text.Printer) (words string, aside bool) {
	switch {
	case r.remark != nil:
		return r.remark(p), true
	case r.Lost():
		return p.T("lesson.lost"), true
	}
	return r.Step().Say.In(p.Lang()), false
}

// Repeat makes the step's own words the coach's again.
func (r *Run) Repeat() { r.remark = nil }

func (r *Run) say(words Text) {
	r.remark = func(p text.Printer) string { return words.In(p.Lang()) }
}

func (r *Run) tell(id string) { r.remark = func(p text.Printer) string { return p.T(id) } }

// movesLeft is how many more moves the step's goal may take.
func (r *Run) movesLeft() int { return max(r.Step().Within, 1) - (r.now.moves - r.now.begun) }

// Allow reports whether the learner may make a move; at a step that asks for
// one, Words tells why not. It lets through a move that the rules refuse, so that they can say why.
func (r *Run) Allow(move game.Move) bool {
	step, m := r.Step(), r.Match()
	after, events, err := m.Position().Apply(move)
	switch {
	case err != nil:
		return true
	case r.Lost(), !step.Asks():
		return false
	case step.Free(), step.leadsOn(m.Position(), m.Levels(), move, r.movesLeft()):
		return true
	}
	if remark := first(slices.Concat(step.Wrong, r.Course.script.Wrong), factsOf(after.View(), move, events)); remark != nil {
		r.say(remark.Say)
	} else {
		r.tell("lesson.not-now")
	}
	return false
}

// Played takes note of the move that was just played on the Match, and goes on
// to the next step if it met the goal.
func (r *Run) Played() error {
	steps := r.Match().Steps()
	if len(steps) == r.now.moves {
		return nil
	}
	r.past = append(r.past, r.now)
	r.now.moves, r.now.moved, r.now.dismissed, r.remark = len(steps), true, 0, nil
	last := steps[len(steps)-1]
	f := factsOf(last.After.View(), last.Move, last.Events)
	if r.Step().Goal.holds(f) {
		return r.begin(r.now.step + 1)
	}
	r.now.lost = r.Match().Over() || r.Step().Lost.holds(f)
	return nil
}

// ReadOn leaves a step that asks for no move. It does nothing at any other, nor
// when the lesson is Done.
func (r *Run) ReadOn() error {
	if r.Step().Asks() || r.Done() {
		return nil
	}
	r.past = append(r.past, r.now)
	return r.begin(r.now.step + 1)
}

// Back takes back the last move, or returns to the last words read.
func (r *Run) Back() {
	if !r.Begun() {
		r.remark = nil
		return
	}
	r.rewind(len(r.past) - 1)
}

// Restart returns to the start of the lesson.
func (r *Run) Restart() {
	r.remark, r.shown = nil, false
	if r.Begun() {
		r.rewind(0)
	}
}

func (r *Run) rewind(to int) {
	r.now, r.past, r.remark = r.past[to], r.past[:to], nil
	r.now.match = r.now.match.Fork(r.now.moves)
}

// Wanted is the next move on a shortest way to the step's goal, for telling the
// learner which keys to press. It is false in a puzzle, and where no move is asked for.
func (r *Run) Wanted() (game.Move, bool) {
	if r.Kind == Puzzle {
		return game.Move{}, false
	}
	return r.Answer()
}

// Answer is the next move towards the step's goal. It is false where no move is
// asked for, and once the learner has left a free step's Solution.
func (r *Run) Answer() (game.Move, bool) {
	step, m := r.Step(), r.Match()
	if !step.Asks() {
		return game.Move{}, false
	}
	if !step.Free() {
		return step.wayOn(m.Position(), m.Levels(), r.movesLeft())
	}
	for i, line := range step.Solution {
		at := r.now.begun + i
		move, err := m.At(at).View().Parse(line)
		if err != nil || at == r.now.moves {
			return move, err == nil
		}
		if m.Steps()[at].Move != move {
			break
		}
	}
	return game.Move{}, false
}

// Show answers a learner who asks to be shown: first with the step's Nudge, if
// it has one; then by going back to the last position on the way to the goal,
// if they have left it; and then with the move, which the caller plays.
func (r *Run) Show() (game.Move, bool) {
	step := r.Step()
	if !step.Asks() {
		return game.Move{}, false
	}
	if step.Nudge != nil && !r.nudged {
		r.nudged = true
		r.say(step.Nudge)
		return game.Move{}, false
	}
	move, onTheWay := r.Answer()
	if onTheWay {
		r.shown = true
		return move, true
	}
	for !onTheWay && r.now.moves > r.now.begun {
		r.Back()
		_, onTheWay = r.Answer()
	}
	r.tell("lesson.went-back")
	return game.Move{}, false
}
