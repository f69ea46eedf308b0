package review

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/text"
)

// markedFor is for how many of the player's moves after the attempt its mark stays up.
const markedFor = 3

// Fork takes up a match as a practice game after that many steps. If only bots
// played, a person takes the seat.
func Fork(m *match.Match, steps int, seat game.Seat) *match.Match {
	fork := m.TryAgain(steps)
	if fork.People() == 0 {
		fork.Players[seat].Bot = game.Person
	}
	return fork
}

// Retry is a mistake set as a puzzle. It reads the attempt from the match each
// time, so that undo sets the puzzle again.
type Retry struct {
	Match *match.Match

	review  *Review
	mistake Decision
	judged  map[tried]Swing
}

type tried struct {
	from game.Position
	move game.Move
}

// Retry sets one of the review's mistakes, on a fork of the match that was reviewed.
func (r *Review) Retry(m *match.Match, mistake Decision) *Retry {
	return &Retry{Match: Fork(m, mistake.Step, mistake.By), review: r, mistake: mistake, judged: map[tried]Swing{}}
}

// attempt lists the steps that answer the puzzle, and counts the player's moves since.
func (t *Retry) attempt() (steps []int, since int) {
	r, all := t.review, t.Match.Steps()
	for i := t.mistake.Step; i < len(all); i++ {
		view := t.Match.At(i).View()
		switch step := all[i]; {
		case step.ByBot, !r.Team && step.Move.Seat != t.mistake.By:
		case len(steps) == 0, r.ByTurns && since == 0 && !view.Chore(step.Move) && view.Stage() == r.Moments[t.mistake.Step].View.Stage():
			steps = append(steps, i)
		default:
			since++
		}
	}
	return steps, since
}

// Asking reports whether the puzzle still waits for an attempt.
func (t *Retry) Asking() bool {
	steps, _ := t.attempt()
	return len(t.Match.Steps()) >= t.mistake.Step && len(steps) == 0
}

// Waits reports whether bots should keep still, so that the position stays as it was.
func (t *Retry) Waits() bool { return t.Asking() && slices.Contains(t.Match.Legal(), t.mistake.Move) }

// Says sets the puzzle, then marks the attempt for a few moves, then is empty.
func (t *Retry) Says(n text.Narrator) string {
	r, mistake := t.review, t.mistake
	steps, since := t.attempt()
	if t.Asking() {
		return n.T("review.retry.ask", "Who", mistake.By, "Move", n.Brief(r.Moments[mistake.Step].View, mistake.Move))
	}
	if len(steps) == 0 || since > markedFor {
		return ""
	}
	swings := make([]Swing, len(steps))
	for i, step := range steps {
		swings[i] = t.judge(step)
	}
	switch d := r.Together(swings); {
	case d.Mistake:
		better := n.Whose(d.By, d.Better.Move.Seat, n.Brief(t.Match.At(d.Step).View(), d.Better.Move))
		return n.T("review.retry.worse", "Price", r.Price(d.Swing), "Move", better) + " " + n.T("review.retry.play-on")
	case len(steps) > 1:
		return n.T("review.retry.still-good")
	case swings[0].Move == mistake.Better.Move:
		return n.T("review.retry.found") + " " + n.Say(mistake.Better.Reason)
	}
	return n.T("review.retry.as-good", "Move", r.Better(n, mistake.Swing))
}

func (t *Retry) judge(step int) Swing {
	key := tried{t.Match.At(step), t.Match.Steps()[step].Move}
	swing, known := t.judged[key]
	if !known {
		swing = Judge(t.Match.Engine.Bots, key.from.View(), key.move)
		swing.Step = step
		t.judged[key] = swing
	}
	return swing
}

// Price words what an error cost, by each measure that shows it.
func (s Scale) Price(swing Swing) game.Message {
	switch {
	case Points(swing.Cost) == 0:
		return s.Amount(swing.Loss)
	case swing.Loss < leastLoss:
		return game.Say("review.price.chance", "Chance", Percent(swing.Cost))
	}
	return game.Say("review.price.both", "Amount", s.Amount(swing.Loss), "Chance", Percent(swing.Cost))
}
