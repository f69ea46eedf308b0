package lesson

import (
	"slices"
	"strings"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/review"
	"caravan/internal/text"
)

// mostJudged bounds the work after one gesture, or a long wait.
const mostJudged = 6

// critic is the part of a Coach that judges people's decisions.
type critic struct {
	scale review.Scale
	// judged is how many of the match's steps have been handed out for judging.
	judged   int
	thinking bool
	// marks holds the judgements of the stage in hand.
	marks    []mark
	reaction *reaction
	// praised is the last stage with praise, and advised holds the habits that have had their advice.
	praised int
	advised map[string]bool
}

func newCritic(m *match.Match) critic {
	return critic{scale: review.ScaleOf(m.Engine), judged: len(m.Steps()), advised: map[string]bool{}}
}

// mark is the judgement of one step. Undo can take the step away, so it is known by where it led.
type mark struct {
	review.Swing
	before game.View
	after  game.Position
	// avoided is a beginner's choice in its place, if the step was the best and that was a mistake.
	avoided *review.Swing
}

type reaction struct {
	// last is the step that drew it, and decision what it is about.
	last     mark
	decision review.Decision
	advise   bool
}

func (c *Coach) inMatch(m mark) bool {
	return m.Step < len(c.match.Steps()) && c.match.At(m.Step+1) == m.after
}

// Think returns the work of judging people's latest moves, or nil. It may run on
// any goroutine, and what it returns hands the result to the coach, on the coach's own.
func (c *Coach) Think() func() func() {
	steps := c.match.Steps()
	if c.thinking {
		return nil
	}
	var marks []mark
	for i := min(c.judged, len(steps)); i < len(steps); i++ {
		// A word on a secret choice would give it away.
		if view := c.match.At(i).View(); !steps[i].ByBot && (c.match.Alone() || !view.Secret(steps[i].Move)) {
			marks = append(marks, mark{Swing: review.Swing{Step: i, Move: steps[i].Move}, before: view, after: steps[i].After})
		}
	}
	if c.judged = len(steps); len(marks) == 0 {
		return nil
	}
	c.thinking = true
	marks, bots, scale, praised := marks[max(len(marks)-mostJudged, 0):], c.match.Engine.Bots, c.scale, c.praised
	return func() func() {
		for i := range marks {
			m, step := &marks[i], marks[i].Step
			m.Swing = review.Judge(bots, m.before, m.Move)
			if m.Step = step; i == len(marks)-1 && m.before.Stage() != praised {
				m.avoided = avoided(bots, scale, *m)
			}
		}
		return func() { c.react(marks) }
	}
}

func grave(scale review.Scale, swing review.Swing) bool {
	return swing.Mistake && scale.Grade(swing) != review.Slip
}

// avoided finds what makes a best move worth praise: that the easy bot would have gone wrong there.
func avoided(bots game.Bots, scale review.Scale, m mark) *review.Swing {
	if m.Forced || m.Cost > 0 || m.Loss > 0 {
		return nil
	}
	levels := make([]game.Level, m.before.Seats())
	levels[m.Move.Seat] = game.Easy
	move, found := bots.Move(m.before, levels, m.Step)
	if !found || move == m.Move || move.Seat != m.Move.Seat {
		return nil
	}
	if swing := review.Judge(bots, m.before, move); grave(scale, swing) {
		return &swing
	}
	return nil
}

func (c *Coach) react(marks []mark) {
	c.thinking = false
	for _, m := range slices.DeleteFunc(marks, func(m mark) bool { return !c.inMatch(m) }) {
		c.marks = append(slices.DeleteFunc(c.marks, func(old mark) bool {
			return !c.scale.ByTurns || !c.inMatch(old) || old.before.Stage() != m.before.Stage() || old.By != m.By
		}), m)
		swings := make([]review.Swing, len(c.marks))
		for i, each := range c.marks {
			swings[i] = each.Swing
		}
		switch d := c.scale.Together(swings); {
		case grave(c.scale, d.Swing) && (m.Cost > 0 || m.Loss > 0 || !m.before.Chore(m.Move)):
			// Advice stays up through a turn that goes on being wrong.
			again := c.reaction != nil && c.reaction.decision.Step == d.Step && c.reaction.advise
			c.reaction = &reaction{last: m, decision: d, advise: again || !c.advised[d.Habit]}
			c.advised[d.Habit] = true
		case m.avoided != nil:
			c.reaction, c.praised = &reaction{last: m}, m.before.Stage()
		}
	}
	if c.reacting() && c.tip != nil && c.cause.After == c.reaction.last.after {
		// It came up with the same move, and has not been read.
		c.unsaid, c.tip = slices.Insert(c.unsaid, 0, *c.tip), nil
	}
}

// reacting reports whether the reaction is still about the last thing that a person decided.
func (c *Coach) reacting() bool {
	r := c.reaction
	return r != nil && c.inMatch(r.last) && !c.decidedSince(r.last.Step+1) && c.match.View().Stage() <= r.last.before.Stage()+1
}

func (c *Coach) reactionWord(n text.Narrator) Word {
	last, d := c.reaction.last, c.reaction.decision
	whose := func(view game.View, move game.Move) string {
		if c.match.Alone() && c.match.Players[move.Seat].Bot == game.Person {
			return n.Brief(view, move)
		}
		return n.Whose(game.NoSeat, move.Seat, n.Brief(view, move))
	}
	if len(d.Steps) == 0 {
		return Word{Tone: Praise, Title: n.T("coach.good"), Text: n.T("coach.praise",
			"Move", whose(last.before, last.Move), "Other", n.Brief(last.before, last.avoided.Move), "Amount", c.price(*last.avoided))}
	}
	view := c.match.At(d.Step).View()
	word := Word{Tone: Fault, Title: n.T("review.grade." + string(c.scale.Grade(d.Swing))), Text: n.T("coach.fault", "Turn", len(d.Steps) > 1,
		"Move", whose(view, d.Move), "Amount", c.price(d.Swing), "Better", n.Whose(d.Move.Seat, d.Better.Move.Seat, n.Brief(view, d.Better.Move)))}
	if d.Habit != "" {
		word.Title = c.scale.HabitName(n.Printer, d.Habit)
	}
	if c.reaction.advise && c.danger == nil {
		word.Text = strings.TrimSpace(word.Text + " " + c.scale.Advice(n.Printer, d.Habit))
	}
	return word
}

// price gives an error in one measure, to be brief: the title's, unless that makes light of it.
func (c *Coach) price(swing review.Swing) game.Message {
	if swing.Loss >= c.scale.Mistake {
		return c.scale.Amount(swing.Loss)
	}
	return c.scale.Price(review.Swing{Cost: swing.Cost})
}
