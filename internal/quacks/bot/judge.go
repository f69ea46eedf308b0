package bot

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

// The error allowed for in a difference between two values: a fixed part, and
// for a choice that rests on the fitted value of later rounds, a part for each of them.
const (
	noisePoints      = 0.25
	noisePointsRound = 0.04
	// noiseChance is the least error in a chance of winning.
	noiseChance = 0.004
)

// Judge compares a legal move with the best one that its seat had.
func (Bots) Judge(view game.View, move game.Move) game.Verdict {
	v, seat := view.(*quacks.View), move.Seat
	action, err := quacks.ActionOf(move)
	if err != nil || v.Refuse(action).Refused() {
		return game.Verdict{Forced: true, Best: game.Hint{Move: move}}
	}
	m := newMind()
	defer m.release()
	options := slices.Clone(m.weigh(v, seat, expertStyle()))
	top := best(options)
	verdict := game.Verdict{Forced: len(options) == 1, Best: m.hint(v, options, top.action, action)}
	if verdict.Forced {
		return verdict
	}
	now := m.chances(v, game.NoSeat, 0)[seat]
	noise := noisePoints + noisePointsRound*float64(quacks.Rounds-v.Round)
	verdict.Noise = max(now-m.chances(v, seat, noise)[seat], noiseChance)
	switch {
	case action == top.action:
	case racing(v, seat):
		wins := m.winChances(v, seat)
		verdict.Cost = (valueIn(wins, top.action) - valueIn(wins, action)).float()
	default:
		verdict.Cost = now - m.chances(v, seat, (top.value - valueIn(options, action)).float())[seat]
	}
	verdict.Cost = min(max(verdict.Cost, 0), 1)
	return verdict
}

// racing reports whether the expert weighs the seat's decision by its chance to win, and not by points alone.
func racing(v *quacks.View, seat game.Seat) bool {
	return v.Round == quacks.Rounds && v.Step == quacks.StepBrew && v.Players[seat].Prompt.Asks() != quacks.AskOffer
}

// winChances weighs a racing seat's options with one point standing for a certain win.
func (m *mind) winChances(v *quacks.View, seat game.Seat) []option {
	how := expertStyle()
	how.winWorth, how.chanceOnly = point, true
	return m.weigh(v, seat, how)
}

func valueIn(options []option, action quacks.Action) points {
	return options[slices.IndexFunc(options, func(o option) bool { return o.action == action })].value
}
