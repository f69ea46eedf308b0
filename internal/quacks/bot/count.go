package bot

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

// lastPot is the seat whose choice between drawing and stopping is all that is
// left of the game, or game.NoSeat. What stopping and exploding then lead to is
// counted by the engine, with the die and the tie-break, and not estimated.
func lastPot(v *quacks.View) game.Seat {
	// A last pick has too many outcomes to count.
	if !v.Lockstep() || v.Fortune.Asks() == quacks.AskPlace {
		return game.NoSeat
	}
	last := game.NoSeat
	for seat := range game.Seat(v.Seats()) {
		if v.Players[seat].Stopped {
			continue
		}
		if last != game.NoSeat || v.Players[seat].Prompt != quacks.NoPrompt || !v.CanStop(seat) {
			return game.NoSeat
		}
		last = seat
	}
	return last
}

// winShares holds each seat's chance of winning, with a point for certainty.
type winShares [quacks.MaxSeats]points

// mostRolls is how many rolls of the die are counted. Any further ones are sampled.
const mostRolls = 3

// playOut plays the action, which must end the brewing, and then the rest of the
// game for every way in which the die can go on from those rolls.
func (m *mind) playOut(start *quacks.State, action quacks.Action, model *Model, rolls []quacks.Face) (wins winShares) {
	state := *start
	state.SupposeRolls(rolls)
	m.events = m.events[:0]
	for _ = state.Apply(action, &m.events); !state.Over; {
		_ = state.Apply(m.choose(&state.View, state.Asked(), style{model: model}), &m.events)
	}
	rolled := 0
	for i := range m.events {
		rolled += one(m.events[i].Kind == quacks.Rolled)
	}
	if rolled <= len(rolls) || len(rolls) == mostRolls || decided(&state.View, rolled-len(rolls)) {
		winners := state.Winners()
		for _, seat := range winners {
			wins[seat] = point / points(len(winners))
		}
		return wins
	}
	sides := quacks.Die()
	for _, face := range sides {
		for seat, win := range m.playOut(start, action, model, append(slices.Clip(rolls), face)) {
			wins[seat] += win
		}
	}
	for seat := range wins {
		wins[seat] /= points(len(sides))
	}
	return wins
}

// decided reports whether the winner's lead is more than that many rolls could change.
func decided(v *quacks.View, rolls int) bool {
	// A roll gives at most 2 points, or a droplet move that a tube pays 4 for.
	reach, near := rolls*2*(1+one(v.Tubes)), 0
	for seat := range v.Seats() {
		near += one(v.Players[seat].Score+reach >= v.HighScore())
	}
	return near == 1
}

// weighLastPot values the last pot's options by their counted chance of winning.
func (m *mind) weighLastPot(v *quacks.View, seat game.Seat, how style, options []option) {
	wins := m.countWins(v, seat, how, true)
	if !how.chanceOnly {
		m.weighBrew(v, seat, style{model: how.model, depth: how.depth}, options)
	}
	for i := range options {
		options[i].value += how.winWorth * wins[i].value / point
	}
}

// countWins gives the chance of winning for each of the last pot's options. Stopping is counted
// and, if ahead is true, so is stopping or exploding after the next chip. The search does the rest.
func (m *mind) countWins(v *quacks.View, seat game.Seat, how style, ahead bool) []option {
	var wins []option
	for _, action := range v.LegalFor(seat, nil) {
		wins = append(wins, option{action: action})
	}
	how.winWorth, how.chanceOnly, how.depth = point, true, 1+one(ahead)
	m.weighBrew(v, seat, how, wins)
	state := v.Deal(0)
	for i := range wins {
		switch o := &wins[i]; {
		case o.action.Verb == quacks.Stop:
			o.value = m.playOut(&state, o.action, how.model, nil)[seat]
		case o.action.Verb == quacks.Draw && ahead:
			o.value = m.countDraw(&state, o.action, how)
		case o.action.Verb == quacks.UseFlask && ahead:
			next := state
			_ = next.Apply(o.action, nil)
			if lastPot(&next.View) == seat {
				o.value = best(m.countWins(&next.View, seat, how, true)).value
			}
		}
	}
	return wins
}

func (m *mind) countDraw(state *quacks.State, draw quacks.Action, how style) points {
	var (
		s      search
		after  outcomes
		events []quacks.Event
	)
	seat, rivals := draw.Seat, m.newRace(&state.View, draw.Seat, how)
	root := m.newSearch(&s, &state.View, seat, how.model)
	s.race = rivals
	s.arrivals(&root, 1, &after)
	for chip := range s.bag.Kinds() {
		before := *state
		before.SupposeChip(seat, chip)
		next := before
		events = events[:0]
		_ = next.Apply(draw, &events)
		switch {
		case slices.ContainsFunc(events, func(e quacks.Event) bool { return e.Kind == quacks.Showed }):
			// What a book shows is one deal of many, so the search's average stands.
		case !next.Brewing():
			after[chip] = m.playOut(&before, draw, how.model, nil)[seat]
		case lastPot(&next.View) == seat:
			after[chip] = best(m.countWins(&next.View, seat, how, false)).value
		}
	}
	return s.mean(&after)
}

// atRisk reports whether the last pot is near enough to its end for counting to tell.
func atRisk(v *quacks.View, seat game.Seat) bool {
	return lastPot(v) == seat && (OddsFor(v, seat).Explode > 0 || v.Players[seat].Bag.Len() <= 1)
}

// counted corrects the estimated chances by what can be counted of the last pot.
func (m *mind) counted(v *quacks.View, chances []float64) {
	seat := lastPot(v)
	if seat == game.NoSeat {
		return
	}
	state, how := v.Deal(0), expertStyle(v)
	stop := m.playOut(&state, quacks.Action{Seat: seat, Verb: quacks.Stop}, how.model, nil)
	win := max(chances[seat], stop[seat].float())
	if stop[seat] < point && atRisk(v, seat) {
		win = best(m.countWins(v, seat, how, true)).value.float()
	}
	// The others share the rest as they would if the pot stopped now.
	rest := 0.0
	for other := range chances {
		chances[other] = stop[other].float() * float64(one(game.Seat(other) != seat))
		rest += chances[other]
	}
	if rest == 0 {
		win, rest = 1, 1
	}
	for other := range chances {
		chances[other] *= (1 - win) / rest
	}
	chances[seat] = win
}
