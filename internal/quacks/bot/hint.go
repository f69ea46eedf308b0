package bot

import (
	"math"
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

// mostOptions is how many moves a hint lists.
const mostOptions = 4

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
	d := m.consider(v, seat)
	// The margins in the reasons must be the differences of the values as they are shown.
	for i := range d.ranked {
		d.ranked[i].value = d.ranked[i].value.rounded()
	}
	hint := d.hint(d.runnerUp())
	for i, o := range d.ranked[:min(len(d.ranked), mostOptions)] {
		listed := game.Alternative{Move: o.action.Move(), Plan: hint.Plan, Value: math.Round(o.value.float()*10) / 10, Worth: d.worthOf(o), Reason: hint.Reason}
		if i > 0 {
			listed.Plan, listed.Reason = d.plan(o.action), d.reason(o.action, d.best())
		}
		hint.Options = append(hint.Options, listed)
	}
	return hint, true
}

// hint is the best move, and why it is better than other.
func (d *decision) hint(other quacks.Action) game.Hint {
	return game.Hint{Move: d.best().Move(), Plan: d.plan(d.best()), Reason: d.reason(d.best(), other)}
}

// runnerUp is what the best move is set against, and the best move itself if there is no other.
func (d *decision) runnerUp() quacks.Action {
	// With nothing to fear, that is the lesson, and not how little the flask would do.
	stop := quacks.Action{Seat: d.seat, Verb: quacks.Stop}
	if d.best().Verb == quacks.Draw && OddsFor(d.view, d.seat).Explode == 0 && !d.view.Refuse(stop).Refused() {
		return stop
	}
	return d.ranked[min(1, len(d.ranked)-1)].action
}

func (d *decision) worthOf(o option) game.Message {
	if d.wins != nil {
		return game.Say("quacks.hint.worth-race", "Chance", valueIn(d.wins, o.action).hundredths())
	}
	return game.Say("quacks.hint.worth", "Points", o.value.signed())
}

// plan is the action and the seat's best moves straight after it, up to the first
// reveal, a secret choice, or a move that another seat has to make.
func (d *decision) plan(action quacks.Action) []game.Move {
	var (
		plan   []game.Move
		events []quacks.Event
	)
	for state := d.view.Deal(0); ; action = d.choose(&state.View, d.seat, expertStyle(d.view)) {
		plan = append(plan, action.Move())
		if state.Secret(action.Move()) {
			return plan
		}
		_ = state.Apply(action, &events)
		revealed := slices.ContainsFunc(events, func(e quacks.Event) bool { return e.Reveals() != game.RevealsNothing })
		if revealed || state.Round != d.view.Round || !state.CanAct(d.seat) {
			return plan
		}
	}
}

// tiny is a difference that would be shown as nothing.
const tiny = point / 20

// reason names the action and what speaks for it, and then sets it against other.
func (d *decision) reason(action, other quacks.Action) game.Message {
	args := []any{"Choice", label(d.view, action), "Cause", d.cause(action, other)}
	if action == other {
		return game.Say("quacks.hint.only", args...)
	}
	args = append(args, "Other", label(d.view, other))
	ahead := margin(d.scores, action, other)
	// The points must not speak against the rank, which in a race also goes by the win.
	misleads := ahead > 0 != (action == d.best())
	if d.wins != nil {
		mine, theirs := valueIn(d.wins, action).hundredths(), valueIn(d.wins, other).hundredths()
		if gap := (mine - theirs) * (2*one(action == d.best()) - 1); gap >= 2 || gap > 0 && misleads {
			return game.Say("quacks.hint.race", append(args, "Chance", mine, "OtherChance", theirs)...)
		}
	}
	switch {
	case misleads || max(ahead, -ahead) <= tiny:
		return game.Say("quacks.hint.close", args...)
	case ahead < 0:
		return game.Say("quacks.hint.worse", append(args, "Points", (-ahead).String())...)
	}
	return game.Say("quacks.hint.better", append(args, "Points", ahead.String())...)
}
