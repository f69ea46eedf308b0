package bot

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

// Turn is one seat's round of a practice game, from the start of its brewing to the start of the next.
type Turn struct {
	config  quacks.Config
	holding holding
	// Fortune is the round's card.
	Fortune quacks.Fortune
	// Gain is the points scored, less the luck of the draws, plus the points
	// that the seat thinks it gave up by trying something else.
	Gain float64
}

// Terms appends the features of the turn's start.
func (t *Turn) Terms(terms []Term) []Term {
	list := tally{terms: terms}
	list.holding(&t.config, &t.holding)
	return list.terms
}

// Expects is the points that the model expects from the turn's start, in that round, to the end.
func (m *Model) Expects(round int, t *Turn) float64 {
	return m.value(&t.config, round, &t.holding).float()
}

// practice is a game that the expert plays to learn from.
type practice struct {
	*mind
	state  quacks.State
	how    style
	chance game.Stream
	daring points
	// tastes is each seat's liking for each colour, with room for NoChip's.
	tastes [quacks.MaxSeats][quacks.NumColours + 1]points
	// luck is how far above the average each chip would be as a seat's next draw.
	luck  [quacks.MaxSeats]outcomes
	turns [][quacks.Rounds]Turn
	// round is the last whose brewing has begun.
	round int
}

var experts = slices.Repeat([]game.Level{game.Expert}, quacks.MaxSeats)

// Practise plays a new game to its end and returns each seat's turns. The seats
// play for points by the model, or by rules of thumb if it is nil. Each has its
// own taste in chips and a whim at every prompt, of up to daring points, so that
// the fit sees more than the model's favourite bags.
func Practise(state quacks.State, model *Model, seed uint64, daring float64) [][quacks.Rounds]Turn {
	p := practice{
		mind: newMind(), state: state, how: style{model: model, depth: 1}, chance: game.NewStream(seed, 0),
		daring: points(daring * float64(point)), turns: make([][quacks.Rounds]Turn, state.Seats()),
	}
	defer p.release()
	for seat := range p.tastes {
		for colour := range quacks.NumColours {
			p.tastes[seat][colour] = p.whim()
		}
	}
	var events []quacks.Event
	for played, v := 0, &p.state.View; !v.Over; played++ {
		if v.Step != quacks.StepFortune && p.round < v.Round {
			p.nextTurns()
		}
		events = events[:0]
		_ = p.state.Apply(p.act(nextBot(v, experts, played)), &events)
		for i := range events {
			if event := &events[i]; event.Source == quacks.FromDraw {
				p.turns[event.Seat][p.round-1].Gain -= p.luck[event.Seat][event.Chip].float()
			}
		}
	}
	p.nextTurns()
	return p.turns
}

func (p *practice) whim() points { return points(p.chance.IntN(int(2*p.daring+1))) - p.daring }

// nextTurns ends each seat's turn, and begins its next.
func (p *practice) nextTurns() {
	v := &p.state.View
	for seat := range game.Seat(v.Seats()) {
		score := float64(v.Players[seat].Score)
		if p.round > 0 {
			p.turns[seat][p.round-1].Gain += score
		}
		if p.round < quacks.Rounds {
			p.turns[seat][p.round] = Turn{config: v.Config, holding: holdingOf(v, seat), Fortune: v.Fortune, Gain: -score}
		}
	}
	p.round++
}

func (p *practice) act(seat game.Seat) quacks.Action {
	v := &p.state.View
	if v.Step != quacks.StepBrew && p.round > 0 {
		return p.experiment(seat)
	}
	action := p.choose(v, seat, p.how)
	if action.Verb == quacks.Draw {
		// Luck averages zero whatever the values, so taking it out only steadies the fit.
		var s search
		root, luck := p.newSearch(&s, v, seat, p.how.model), &p.luck[seat]
		s.arrivals(&root, 0, luck)
		mean := s.mean(luck)
		for chip := range luck {
			luck[chip] -= mean
		}
	}
	return action
}

// experiment answers a prompt by value, taste and whim together.
func (p *practice) experiment(seat game.Seat) quacks.Action {
	v, tastes := &p.state.View, &p.tastes[seat]
	options := p.weigh(v, seat, p.how)
	var (
		tried option
		top   points
	)
	for i, o := range options {
		liking := tastes[o.action.Chip.Colour()] + tastes[o.action.Other.Colour()] + p.whim()/2
		if v.Terms(o.action).Penny {
			liking += p.whim()
		}
		// Late in the game less is at stake, so a smaller whim turns a choice.
		if value := o.value + liking.times(quacks.Rounds+1-v.Round)/quacks.Rounds; i == 0 || value > top {
			tried, top = o, value
		}
	}
	p.turns[seat][p.round-1].Gain += (best(options).value - tried.value).float()
	return tried.action
}

// Watch has experts play a game by the model. It returns how the game stood at
// every so many moves of its brewing, and each seat's share of the win.
func (m *Model) Watch(state quacks.State, every int) (standings []Standing, won []float64) {
	thinker := newMind()
	defer thinker.release()
	how := expertStyle(&state.View)
	how.model = m
	for played, v := 0, &state.View; !v.Over; played++ {
		if v.Brewing() && played%every == 0 {
			standings = append(standings, thinker.standing(v, m))
		}
		_ = state.Apply(thinker.choose(v, nextBot(v, experts, played), how), nil)
	}
	return standings, shares(&state.View)
}
