package bot

import (
	"math"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

// outlook is the seat's expected final score, while the pots are brewing.
func (m *mind) outlook(v *quacks.View, seat game.Seat, model *Model) points {
	if v.Players[seat].Prompt != quacks.NoPrompt {
		// This may be called for a rival in the middle of weighing, so it has a list of its own.
		var (
			legal   [quacks.NumChips]quacks.Action
			options [quacks.NumChips]option
		)
		actions := v.Answers(seat, legal[:0])
		for i, action := range actions {
			options[i].action = action
		}
		m.weighBrew(v, seat, style{model: model, depth: 1}, options[:len(actions)])
		return best(options[:len(actions)]).value
	}
	var s search
	root := m.newSearch(&s, v, seat, model)
	return s.asItStands(v, seat, &root, 1)
}

// standing rates a table whose pots are brewing.
func (m *mind) standing(v *quacks.View, model *Model) Standing {
	s := Standing{Round: v.Round, Scores: make([]float64, v.Seats())}
	var gains [quacks.MaxSeats]points
	for seat := range game.Seat(v.Seats()) {
		f := forecastOf(v, seat)
		gains[seat] = f.points(v, seat)
		if v.Round == quacks.Rounds {
			s.Deviations = append(s.Deviations, f.lastDeviation(&v.Players[seat]).float())
		}
	}
	// The stage goes by the room left under the limits, as a share of all there was.
	room := 0
	for seat := range game.Seat(v.Seats()) {
		s.Scores[seat] = (m.outlook(v, seat, model) + m.ratsToCome(v, seat, model, &gains) + m.giftToCome(v, seat, model) + callToCome(v, seat)).float()
		if p := &v.Players[seat]; !p.Stopped {
			room += min(max(p.Limit-p.White, 0)+1, quacks.BaseLimit+1)
		}
	}
	all := (quacks.BaseLimit + 1) * v.Seats()
	s.Stage = min(Stages*(all-room)*(all-room)/(all*all), Stages-1)
	return s
}

// ratsToCome corrects an outlook, which takes the other scores as they stand,
// for the points that each seat is likely to gain this round. It moves all of a
// seat's options alike, so decisions can do without it.
func (m *mind) ratsToCome(v *quacks.View, seat game.Seat, model *Model, gains *[quacks.MaxSeats]points) points {
	var top points
	for other := range game.Seat(v.Seats()) {
		if other != seat {
			top = max(top, point.times(v.Players[other].Score)+gains[other])
		}
	}
	a, h := appraise(v, seat, model)
	// The lead falls between two whole points; the offset keeps the division from rounding up.
	const offset = 1 << 20
	lead := point.times(v.Players[seat].Score+offset) + gains[seat] - top
	lower, upper := h.withLead(int(lead/point)-offset), h.withLead(int(lead/point)-offset+1)
	then := a.value(&lower) + (a.value(&upper)-a.value(&lower))*(lead%point)/point
	return then - a.value(&h) + (point-m.worth(v, seat, model).vp)*gains[seat]/point
}

// giftToCome is what the seat can expect from the card that gives it a chip if its right neighbour explodes.
func (m *mind) giftToCome(v *quacks.View, seat game.Seat, model *Model) points {
	if v.Fortune != quacks.NeighboursGain {
		return 0
	}
	w := m.worth(v, seat, model)
	return forecastOf(v, v.Right(seat)).burst.of(max(w.chips[quacks.Green2], w.chips[quacks.Blue2], w.chips[quacks.Red2], w.chips[quacks.Yellow2]))
}

// callToCome is what W2 or W3 will add to a last pot whose need for her still lies beyond the search.
func callToCome(v *quacks.View, seat game.Seat) points {
	const gain, near = 3 * point, 1
	p, witch := &v.Players[seat], v.Witches[quacks.Silver]
	if v.Round < quacks.Rounds || !witch.Waits() || !v.Affords(seat, witch) || p.Stopped {
		return 0
	}
	return gain.times(min(max(p.Limit-p.White-near, 0), quacks.BaseLimit-near)) / (quacks.BaseLimit - near)
}

// Chances estimates each seat's chance of winning if experts play on.
func (Bots) Chances(view game.View) []float64 {
	m := newMind()
	defer m.release()
	return m.chances(view.(*quacks.View), game.NoSeat, 0)
}

// rollSamples is how often the rest of a round is played out while chips or the die are still to come in it.
const rollSamples = 6

// chances rates any view, with loser, if there is one, that many points worse off.
// Between brews it first plays on to the next one.
func (m *mind) chances(v *quacks.View, loser game.Seat, loss float64) []float64 {
	samples := 1
	if !v.Brewing() && v.Step != quacks.StepFortune && v.Step <= quacks.StepA {
		samples = rollSamples
	}
	model, sum := Fitted(v.Edition), make([]float64, v.Seats())
	for sample := range samples {
		state := v.Deal(uint64(sample))
		state.SkipCard()
		for !state.Over && !state.Brewing() {
			_ = state.Apply(m.choose(&state.View, state.Asked(), style{model: model}), nil)
		}
		for seat, chance := range m.rate(&state.View, model, loser, loss) {
			sum[seat] += chance / float64(samples)
		}
	}
	return sum
}

// rate gives the chances at a table that is brewing or has finished.
func (m *mind) rate(v *quacks.View, model *Model, loser game.Seat, loss float64) []float64 {
	if v.Over {
		end := *v
		if loser != game.NoSeat {
			end.Players[loser].Score -= int(math.Round(loss))
		}
		return shares(&end)
	}
	s := m.standing(v, model)
	if loser != game.NoSeat {
		s.Scores[loser] -= loss
	}
	chances := s.Chances(model.Sharpness[s.Round-1][s.Stage])
	if loser == game.NoSeat {
		m.counted(v, chances)
	}
	return chances
}

// shares splits a finished game's win among its winners.
func shares(v *quacks.View) []float64 {
	chances, winners := make([]float64, v.Seats()), v.Winners()
	for _, seat := range winners {
		chances[seat] = 1 / float64(len(winners))
	}
	return chances
}
