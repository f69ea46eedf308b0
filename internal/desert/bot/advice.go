package bot

import (
	"math"
	"slices"
	"strconv"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// mostOptions is how many ways to go on a hint lists.
const mostOptions = 4

// Hint is the best way to go on that is open to people. The people are one team, so
// it is the same whichever of them asks.
func (Bots) Hint(view game.View, levels []game.Level, _ game.Seat) (game.Hint, bool) {
	v, people := view.(*desert.View), seat(levels).people
	if v.Over() || people == 0 {
		return game.Hint{}, false
	}
	p := borrowAdviser(people)
	defer p.release()
	if v.Phase == desert.ActionPhase && !people.has(v.Turn) {
		return p.hintOutOfTurn(v)
	}
	courses := p.courses(v)
	courses = courses[:min(len(courses), mostOptions)]
	best := &courses[0]
	hint := best.hint(reasonAlone(v, best))
	if len(courses) > 1 {
		hint.Reason = reasonAgainst(v, best, &courses[1], p.loss(v, best, &courses[1]))
	}
	hint.Options = []game.Alternative{p.option(v, best, best, hint.Reason)}
	for i := range courses[1:] {
		c := &courses[i+1]
		why := causeOf(v, best, c, p.loss(v, best, c))
		hint.Options = append(hint.Options, p.option(v, best, c, game.Say("desert.hint.option", "Deeds", deedsOf(v, c.actions).words(), "Cause", why.Message)))
	}
	return hint, true
}

// hintOutOfTurn is water or gear that is worth using while a bot acts.
func (p *planner) hintOutOfTurn(v *desert.View) (game.Hint, bool) {
	choice, found := p.choose(v)
	if !found {
		return game.Hint{}, false
	}
	s := v.Deal(0)
	idle := course{actions: []desert.Action{desert.Act(v.Turn, desert.Pass)}, value: p.rateState(&s), ceiling: certain, end: *v}
	s.Do(choice.action)
	best := course{actions: []desert.Action{choice.action}, value: p.rateState(&s), ceiling: certain, end: s.View}
	why := causeOf(v, &best, &idle, p.loss(v, &best, &idle))
	hint := best.hint(game.Say("desert.hint.otherwise", "Deeds", deedsOf(v, best.actions).words(), "Cause", why.Message))
	hint.Options = []game.Alternative{p.option(v, &best, &best, hint.Reason)}
	return hint, true
}

func (c *course) hint(reason game.Message) game.Hint {
	return game.Hint{Move: c.actions[0].Move(), Reason: reason, Plan: movesOf(c.actions)}
}

// option values a course by its margin, and words how far it trails the best.
func (p *planner) option(v *desert.View, best, c *course, reason game.Message) game.Alternative {
	escape, loss := p.escape(v, c), p.loss(v, best, c)
	shown := int(math.Round(100 * escape))
	if escape > 0 && escape < 1 {
		shown = min(max(shown, 1), 99)
	}
	worth := game.Say("desert.hint.best", "Percent", shown)
	if c != best && tenths(loss) == tenths(0) {
		worth = game.Say("desert.hint.tied", "Percent", shown)
	} else if c != best {
		worth = game.Say("desert.hint.behind", "Percent", shown, "Loss", tenths(loss))
	}
	return game.Alternative{Move: c.actions[0].Move(), Plan: movesOf(c.actions), Value: marginOf(p.escape(v, best)) - loss, Worth: worth, Reason: reason}
}

func tenths(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }

// escape is the chance of escape after a course.
func (p *planner) escape(v *desert.View, c *course) float64 {
	return min(p.outlook(v, c.value), c.ceiling.float())
}

// loss is the margin, in actions, by which a course trails the best.
func (p *planner) loss(v *desert.View, best, c *course) float64 {
	ideal, played := p.escape(v, best), p.escape(v, c)
	if ideal == 1 && played < 1 {
		// A sure escape is as far ahead as the chance that was let go, not endlessly.
		return min(1+(1-played)/priceOfRisk, mostLoss)
	}
	return min(max(marginOf(ideal)-marginOf(played), 0), mostLoss)
}

// Judge compares a legal move, and the best way on from it, with the team's best
// course. Any move passes up everyone's water and gear, so those count too.
func (Bots) Judge(view game.View, move game.Move) game.Verdict {
	v := view.(*desert.View)
	action, err := v.Action(move)
	if err != nil || v.Refuse(action) != desert.Allowed || len(v.Legal(nil)) == 1 {
		return game.Verdict{Forced: true, Best: game.Hint{Move: move, Reason: game.Say("desert.hint.forced")}}
	}
	p := borrowAdviser(everyone)
	defer p.release()
	courses := p.courses(v)
	best := &courses[0]
	var played course
	if i := slices.IndexFunc(courses, func(c course) bool { return c.actions[0] == action }); i >= 0 {
		played = courses[i]
	} else {
		played = p.courseAfter(v, action)
	}
	// A move is not charged for a chance that the next position still offers.
	next := v.Deal(0)
	if !reveals(action) {
		next.Do(action)
		if action.Verb != desert.End && !next.Over() && p.loss(v, best, &played) > lossNoise/2 {
			if onward := p.courses(&next.View)[0]; onward.value > played.value {
				onward.actions = slices.Insert(onward.actions, 0, action)
				played = onward
			}
		}
	}
	if played.value >= best.value || played.like(best) {
		return game.Verdict{Best: played.hint(reasonAlone(v, &played))}
	}
	played.supposed = true
	loss := p.loss(v, best, &played)
	verdict := game.Verdict{Best: best.hint(reasonAgainst(v, best, &played, loss)), Loss: loss, LossNoise: lossNoise, Habit: habitOf(v, best, &played)}
	// The cost is the fall in Chances, so that a review's sums agree with its plot.
	before, after := p.escape(v, new(p.appraise(v))), 0.0
	switch {
	case !reveals(action):
		after = p.escape(&next.View, new(p.appraise(&next.View)))
	case v.Phase == desert.StormPhase:
		after = p.escape(v, &played)
	default:
		everyone.pool(&next)
		after = p.outlook(v, p.expect(&next, action, p.reckon))
	}
	verdict.Cost, verdict.Noise = max(before-after, 0), noise(before)
	return verdict
}

// noise is how far two ratings near a chance may differ through error alone.
func noise(chance float64) float64 {
	return 0.01 + float64(0.12*float64(chance*(1-chance)))
}

// reasonAlone words a course that has no rival.
func reasonAlone(v *desert.View, c *course) game.Message {
	id := "desert.hint.alone"
	switch {
	case c.end.Outcome == desert.Won:
		id = "desert.hint.win"
	case len(v.Legal(nil)) == 1:
		id = "desert.hint.only"
	case c.actions[0].Verb == desert.Storm || c.actions[0].Verb == desert.End && v.ActionsLeft == 0:
		id = "desert.hint.nothing-first"
	}
	return game.Say(id, "Deeds", deedsOf(v, c.actions).words())
}

// reasonAgainst words the best course, and what is worse about another.
func reasonAgainst(v *desert.View, best, other *course, loss float64) game.Message {
	if best.end.Outcome == desert.Won {
		return reasonAlone(v, best)
	}
	own, others := deedsOf(v, best.actions), deedsOf(v, other.actions)
	if other.supposed {
		others = deedsOf(v, other.actions[:1])
	}
	args := []any{"Deeds", own.words(), "Cause", causeOf(v, best, other, loss).Message}
	if instead := others.without(own); len(instead) > 0 {
		return game.Say("desert.hint.instead", append(args, "Other", instead.gist().words())...)
	}
	if skipped := own.without(deedsOf(v, other.actions)); len(skipped) > 0 && skipped[0].index == 0 {
		if skipped[0].Verb.Free() {
			return game.Say("desert.hint.otherwise", args...)
		}
		return game.Say("desert.hint.without", append(args, "Other", skipped[:1].words())...)
	}
	return game.Say("desert.hint.first", append(args, "Other", deedsOf(v, other.actions[:1]).words())...)
}
