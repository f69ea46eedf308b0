package bot

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// race is the last round as one seat sees it: where the others are likely to
// finish. The zero race leaves scores as they are.
type race struct {
	// winWorth is what a certain win adds to a score.
	winWorth points
	// chanceOnly leaves the score itself out.
	chanceOnly bool
	rivals     int
	// scores is each rival's expected final score, give or take its deviation.
	scores, deviations [quacks.MaxSeats - 1]points
}

func (m *mind) newRace(v *quacks.View, seat game.Seat, how style) race {
	if v.Round < quacks.Rounds || how.winWorth == 0 {
		return race{}
	}
	r := race{winWorth: how.winWorth, chanceOnly: how.chanceOnly}
	for other := range game.Seat(v.Seats()) {
		if other == seat {
			continue
		}
		f := forecastOf(v, other)
		r.scores[r.rivals] = m.outlook(v, other, how.model)
		r.deviations[r.rivals] = f.lastDeviation(&v.Players[other])
		r.rivals++
	}
	return r
}

func (r *race) utility(score points) points {
	if r.winWorth == 0 {
		return score
	}
	win := r.winWorth
	for i := range r.rivals {
		win = below(int64(score-r.scores[i]), int64(r.deviations[i])).of(win)
	}
	if r.chanceOnly {
		return win
	}
	return score + win
}
