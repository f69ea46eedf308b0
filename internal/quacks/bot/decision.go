package bot

import (
	"cmp"
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

// decision is one seat's choice as the expert weighs it, with no character's leanings.
type decision struct {
	*mind
	view *quacks.View
	seat game.Seat
	// ranked holds the options best first, each valued against doing nothing.
	ranked []option
	// In the last round's brewing the rank mixes two things, which these keep
	// apart: the expected score, and the chance of winning with a point for certainty.
	scores, wins []option
}

func (m *mind) consider(v *quacks.View, seat game.Seat) *decision {
	d := &decision{mind: m, view: v, seat: seat, ranked: m.rank(v, seat)}
	d.scores = d.ranked
	if racing(v, seat) {
		how := expertStyle(v)
		how.winWorth = 0
		d.scores = slices.Clone(m.weigh(v, seat, how))
		how.winWorth, how.chanceOnly = point, true
		d.wins = slices.Clone(m.weigh(v, seat, how))
	}
	return d
}

// racing reports whether the expert weighs the seat's decision by its chance to win, and not by points alone.
func racing(v *quacks.View, seat game.Seat) bool {
	return v.Round == quacks.Rounds && v.Step == quacks.StepBrew && v.Players[seat].Prompt.Asks() != quacks.AskOffer
}

// rank lists the seat's options with the expert's choice first.
func (m *mind) rank(v *quacks.View, seat game.Seat) []option {
	options := slices.Clone(m.weigh(v, seat, expertStyle(v)))
	var nothing points
	for i, o := range options {
		// The expert takes a plain draw unsearched, so nothing may rank above it.
		if plainDraw(v, seat, quacks.White3) {
			options[i].value = min(o.value, options[0].value)
		}
		if i == 0 && v.Step == quacks.StepBrew && v.Players[seat].Prompt.Asks() != quacks.AskOffer ||
			o.action.Verb == quacks.Stop || o.action.Verb == quacks.Pass {
			nothing = options[i].value
		}
	}
	for i := range options {
		options[i].value -= nothing
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.value, a.value) })
	return options
}

func (d *decision) best() quacks.Action { return d.ranked[0].action }

func (d *decision) player() *quacks.Player { return &d.view.Players[d.seat] }

func valueIn(options []option, action quacks.Action) points {
	return options[slices.IndexFunc(options, func(o option) bool { return o.action == action })].value
}

// margin is by how much the action is better than other.
func margin(options []option, action, other quacks.Action) points {
	return valueIn(options, action) - valueIn(options, other)
}

// Worth is what an action adds to its seat's final score, as the expert sees it.
type Worth struct {
	Action quacks.Action
	// Points is set against stopping or passing, or where the seat can do neither, against
	// gaining nothing. In the last round's brewing it also counts the chance of winning.
	Points float64
}

// Worths values each of the seat's legal actions, best first.
func Worths(v *quacks.View, seat game.Seat) []Worth {
	if !v.CanAct(seat) {
		return nil
	}
	m := newMind()
	defer m.release()
	var worths []Worth
	for _, o := range m.rank(v, seat) {
		worths = append(worths, Worth{o.action, o.value.float()})
	}
	return worths
}
