package bot

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

// Hint is the expert's choice for a person who can act: seat if that is one, or else the first in turn.
func (Bots) Hint(view game.View, levels []game.Level, seat game.Seat) (game.Hint, bool) {
	v := view.(*quacks.View)
	asks := func(seat game.Seat) bool {
		return seat >= 0 && int(seat) < v.Seats() && levels[seat] == game.Person && v.CanAct(seat)
	}
	for other := range game.Seat(v.Seats()) {
		if !asks(seat) {
			seat = other
		}
	}
	if !asks(seat) {
		return game.Hint{}, false
	}
	m := newMind()
	defer m.release()
	action := m.choose(v, seat, expertStyle())
	options := slices.Clone(m.weigh(v, seat, expertStyle()))
	return m.hint(v, options, action, action), true
}

// hint words why the action is better than other or, if they are the same, than the next best.
func (m *mind) hint(v *quacks.View, options []option, action, other quacks.Action) game.Hint {
	if len(options) == 1 {
		return game.Hint{Move: action.Move(), Reason: game.Say("quacks.hint.must-draw")}
	}
	if other == action {
		other = best(slices.DeleteFunc(slices.Clone(options), func(o option) bool { return o.action == action })).action
		// With nothing to fear, that is the lesson, and not how little the flask would do.
		if action.Verb == quacks.Draw && OddsFor(v, action.Seat).Explode == 0 {
			other = quacks.Action{Seat: action.Seat, Verb: quacks.Stop}
		}
	}
	return game.Hint{Move: action.Move(), Reason: m.reason(v, options, action, other)}
}

// tiny is a difference that would be shown as nothing.
const tiny = point / 20

func (m *mind) reason(v *quacks.View, options []option, action, other quacks.Action) game.Message {
	seat := action.Seat
	p, choice := &v.Players[seat], label(v, action)
	if racing(v, seat) {
		wins := m.winChances(v, seat)
		// Where the win hardly hangs on it, points tell the story better.
		mine, theirs := valueIn(wins, action), valueIn(wins, other)
		how := expertStyle()
		how.winWorth = 0
		options = slices.Clone(m.weigh(v, seat, how))
		if mine-theirs >= point/50 || mine > theirs && valueIn(options, action) < valueIn(options, other) {
			return raceReason(v, action, other, mine, theirs)
		}
	}
	value, second := valueIn(options, action), valueIn(options, other)
	switch {
	case action.Verb == quacks.Draw && other.Verb == quacks.Stop, action.Verb == quacks.Stop && other.Verb == quacks.Draw:
		return m.drawReason(v, action, value-second)
	case value-second < tiny:
		return game.Say("quacks.hint.close", "Choice", choice, "Other", label(v, other))
	case action.Verb == quacks.Buy && second >= 0:
		return game.Say("quacks.hint.buy", "Choice", choice, "Points", value.String(),
			"Other", label(v, other), "OtherPoints", second.String())
	case p.Prompt == quacks.PromptExploded:
		space := quacks.SpaceAt(p.Space)
		return game.Say("quacks.hint.exploded", "Choice", choice, "Coins", space.Coins, "VP", space.VP,
			"CoinPoints", options[1].value.String(), "Points", options[0].value.String())
	case action.Verb == quacks.UseFlask && p.Pot.Last().Is(quacks.White):
		return game.Say("quacks.hint.flask", "White", p.White-p.Pot.Last().Chip.Value(),
			"Points", (value - second).String(), "Other", label(v, other))
	}
	return game.Say("quacks.hint.better", "Choice", choice, "Points", (value - second).String(), "Other", label(v, other))
}

func raceReason(v *quacks.View, action, other quacks.Action, mine, theirs points) game.Message {
	const hundred = 100
	args := []any{
		"Choice", label(v, action), "Other", label(v, other),
		"Chance", int((mine*hundred + point/2) / point), "OtherChance", int((theirs*hundred + point/2) / point),
	}
	if odds := OddsFor(v, action.Seat); odds.Explode > 0 && action.Verb <= quacks.Stop {
		return game.Say("quacks.hint.race-risk", append(args, "Explode", odds.Explode, "Chips", odds.Chips)...)
	}
	return game.Say("quacks.hint.race", args...)
}

// drawReason sets what a safe chip adds against what an explosion costs.
func (m *mind) drawReason(v *quacks.View, action quacks.Action, margin points) game.Message {
	odds, how := OddsFor(v, action.Seat), expertStyle()
	id := "quacks.hint.stop"
	if action.Verb == quacks.Draw {
		id = "quacks.hint.draw"
	}
	switch odds.Explode {
	case 0:
		return game.Say(id+"-safe", "Points", max(margin, 2*tiny).String())
	case odds.Chips:
		return game.Say(id+"-doomed", "Points", max(margin, 2*tiny).String())
	}
	var (
		s          search
		after      outcomes
		gain, loss points
	)
	root := m.newSearch(&s, v, action.Seat, how.model)
	s.arrivals(&root, how.depth-1, &after)
	stop := s.stop(&root)
	for chip, count := range s.bag.Kinds() {
		if odds.Fatal[chip] > 0 {
			loss += (stop - after[chip]).times(count) / points(odds.Explode)
		} else {
			gain += (after[chip] - stop).times(count) / points(odds.Chips-odds.Explode)
		}
	}
	switch {
	case action.Verb == quacks.Draw && loss < tiny:
		id += "-harmless"
	case action.Verb == quacks.Stop && gain < tiny:
		id += "-no-gain"
	}
	return game.Say(id, "Explode", odds.Explode, "Chips", odds.Chips, "Gain", gain.String(), "Loss", loss.String())
}
