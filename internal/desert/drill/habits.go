package drill

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	"caravan/internal/game"
)

// habit chooses an action without looking ahead, or is false once it has none.
type habit func(g goal, v *desert.View) (desert.Action, bool)

var habits = []struct {
	name   string
	choose habit
}{
	{"head-straight", headStraight},
	{"always-dig", always(desert.Dig)},
	{"always-calm", always(desert.Calm)},
	{"always-play-gear", always(desert.Play)},
	{"first-listed", func(_ goal, v *desert.View) (desert.Action, bool) { return v.Legal(nil)[0], true }},
}

// solvingHabits names the habits that reach the goal.
func (g goal) solvingHabits(start *desert.State) (names []string) {
	const longestTurn = 16
	for _, h := range habits {
		state := *start
		for range longestTurn {
			a, chosen := h.choose(g, &state.View)
			if !chosen || a.Verb == desert.End || g.gamble(&state.View, a) || state.Apply(a, nil) != desert.Allowed {
				break
			}
			if g.met(&state.View) {
				names = append(names, h.name)
				break
			}
		}
	}
	return names
}

func always(verb desert.Verb) habit {
	return func(g goal, v *desert.View) (desert.Action, bool) {
		for _, a := range v.Legal(nil) {
			if a.Verb == verb && !g.gamble(v, a) {
				return a, true
			}
		}
		return desert.Action{}, false
	}
}

// headStraight walks to the nearest thing that the goal names, and digs or picks up what is there.
func headStraight(g goal, v *desert.View) (desert.Action, bool) {
	seat, here := v.Turn, v.Players[v.Turn].At
	var targets desert.Cells
	for _, at := range v.Parts {
		targets |= at.Set()
	}
	switch {
	case g.kind == sun:
		targets = v.Tunnels()
	case g.kind == sand:
		if a, digs := always(desert.Dig)(g, v); digs {
			return a, true
		}
		targets = v.Sandy()
	case targets == 0:
		targets = v.Find(desert.Pad).Set()
	}
	switch {
	case v.Buried(seat), targets.Has(here) && v.Sandy().Has(here) && (v.Blocked().Has(here) || !v.Excavated().Has(here)):
		return desert.Act(seat, desert.Dig).At(here), true
	case targets.Has(here) && !v.Excavated().Has(here):
		return desert.Act(seat, desert.Excavate), true
	case targets.Has(here) && len(v.PartsAt(here)) > 0:
		return desert.Act(seat, desert.Take).Taking(v.PartsAt(here)[0]), true
	}
	var shortest []desert.Cell
	for cell := range targets.All() {
		if path := v.Path(seat, cell); path != nil && (shortest == nil || len(path) < len(shortest)) {
			shortest = path
		}
	}
	if shortest == nil {
		return desert.Action{}, false
	}
	return desert.Act(seat, desert.Move).At(shortest[0]), true
}

// reachedBy reports whether a team of bots reaches the goal before it turns a storm card.
func (g goal) reachedBy(level game.Level, start *desert.State) bool {
	state, levels := *start, slices.Repeat([]game.Level{level}, start.Seats())
	for played := 0; !g.met(&state.View); played++ {
		a, moves := botAction(&state.View, levels, played)
		if !moves || a.Verb == desert.Storm || state.Turn != start.Turn {
			return false
		}
		state.Do(a)
	}
	return true
}

func botAction(v *desert.View, levels []game.Level, played int) (desert.Action, bool) {
	move, moves := bot.Bots{}.Move(v, levels, played)
	a, err := v.Action(move)
	return a, moves && err == nil
}
