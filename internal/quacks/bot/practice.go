package bot

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// Turn is one seat's round of a practice game, from the start of its brewing to the start of the next.
type Turn struct {
	config  quacks.Config
	holding holding
	// Gain is the points scored, plus those that the seat thinks it gave up by trying something else.
	Gain float64
}

// Terms appends the features of the turn's start, in the order of their indexes' first use.
func (t *Turn) Terms(terms []Term) []Term {
	list := tally{terms: terms}
	list.holding(&t.config, &t.holding)
	return list.terms
}

// Expects is the points that the model expects from the turn's start, in that round, to the end.
func (m *Model) Expects(round int, t *Turn) float64 {
	return m.value(&t.config, round, &t.holding).float()
}

// Practise plays a new game to its end and returns each seat's turns. The seats
// play for points by the model, or by rules of thumb if it is nil. Each has its
// own taste in chips and a whim at every prompt, both of up to daring points,
// so that the fit sees more than the model's favourite bags.
func Practise(state quacks.State, model *Model, seed uint64, daring float64) [][quacks.Rounds]Turn {
	m := newMind()
	defer m.release()
	chance, how := game.NewStream(seed, 0), style{model: model, depth: 1}
	whim := func(most points) points { return points(chance.IntN(int(2*most+1))) - most }
	var tastes [quacks.MostSeats][quacks.ColourEnd + 1]points
	for seat := range tastes {
		for colour := range quacks.ColourEnd {
			tastes[seat][colour] = whim(points(daring * float64(point)))
		}
	}
	turns, levels := make([][quacks.Rounds]Turn, state.Seats()), experts[:state.Seats()]
	for played, begun := 0, 0; !state.Over; played++ {
		v := &state.View
		if v.Step != quacks.StepFortune && begun < v.Round {
			begun = v.Round
			noteTurns(v, turns, begun)
		}
		seat := nextBot(v, levels, played)
		if v.Step == quacks.StepBrew || begun == 0 {
			state.Apply(m.choose(v, seat, how), nil)
			continue
		}
		options := m.weigh(v, seat, how)
		tried, top := options[0], -1000*point
		for _, o := range options {
			liking := tastes[seat][o.action.Chip.Colour()] + tastes[seat][o.action.Other.Colour()] + whim(points(daring*float64(point)/2))
			// Late in the game less is at stake, so a smaller whim turns a choice.
			if value := o.value + liking.times(quacks.Rounds+1-v.Round)/quacks.Rounds; value > top {
				tried, top = o, value
			}
		}
		turns[seat][begun-1].Gain += (best(options).value - tried.value).float()
		state.Apply(tried.action, nil)
	}
	noteTurns(&state.View, turns, quacks.Rounds+1)
	return turns
}

var experts = []game.Level{game.Expert, game.Expert, game.Expert, game.Expert}

// noteTurns ends each seat's turn before that round, and begins its next.
func noteTurns(v *quacks.View, turns [][quacks.Rounds]Turn, round int) {
	for seat := range game.Seat(v.Seats()) {
		score := float64(v.Players[seat].Score)
		if round > 1 {
			turns[seat][round-2].Gain += score
		}
		if round <= quacks.Rounds {
			turns[seat][round-1] = Turn{config: v.Config, holding: holdingOf(v, seat), Gain: -score}
		}
	}
}

// Watch has experts play a game by the model. It returns how the game stood at
// every so many moves of its brewing, and each seat's share of the win.
func (m *Model) Watch(state quacks.State, every int) (standings []Standing, won []float64) {
	thinker := newMind()
	defer thinker.release()
	how := expertStyle()
	how.model = m
	for played := 0; !state.Over; played++ {
		v := &state.View
		if v.Brewing() && played%every == 0 {
			standings = append(standings, thinker.standing(v, m))
		}
		state.Apply(thinker.choose(v, nextBot(v, experts, played), how), nil)
	}
	return standings, shares(&state.View)
}
