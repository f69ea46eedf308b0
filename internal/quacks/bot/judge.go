package bot

import (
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
	d, other := m.consider(v, seat), action
	if action == d.best() {
		other = d.runnerUp()
	}
	verdict := game.Verdict{Forced: len(d.ranked) == 1, Best: d.hint(other)}
	if verdict.Forced {
		return verdict
	}
	now := m.chances(v, seat, 0)[seat]
	verdict.LossNoise = noisePoints + noisePointsRound*float64(quacks.Rounds-v.Round)
	verdict.Noise = max(now-m.chances(v, seat, verdict.LossNoise)[seat], noiseChance)
	if margin(d.ranked, d.best(), action) == 0 {
		return verdict
	}
	verdict.Loss, verdict.Habit = max(margin(d.scores, d.best(), action).float(), 0), d.habit(action)
	if d.wins != nil {
		verdict.Cost = margin(d.wins, d.best(), action).float()
	} else {
		verdict.Cost = now - m.chances(v, seat, verdict.Loss)[seat]
	}
	verdict.Cost = min(max(verdict.Cost, 0), 1)
	return verdict
}
