package review

import (
	"cmp"
	"math"
	"slices"

	"caravan/internal/game"
)

const (
	// mostMistakes is how many of the costliest decisions a review lists.
	mostMistakes = 5
	// leastCost and leastLoss are the smallest that count as a mistake, whatever the
	// noise: anything less would be shown as nothing at all.
	leastCost, leastLoss = 0.005, 0.05
	// mistakeCost and blunderCost are the least chance that earns each grade.
	mistakeCost, blunderCost = 0.075, 0.145
)

// Decision is what is graded: one move or, where the title's measure says so, all
// of a player's moves in a turn. Its Swing is the move at which it went wrong,
// with the Cost and Loss of the whole.
type Decision struct {
	Swing
	// Steps are the moves that it was made of, less any chores but its own.
	Steps []int
}

// shared is the steps before the one that went wrong.
func (d Decision) shared() []int { return d.Steps[:slices.Index(d.Steps, d.Step)] }

func (r *Review) moves(steps []int) []game.Move {
	moves := make([]game.Move, len(steps))
	for i, step := range steps {
		moves[i] = r.Swings[step].Move
	}
	return moves
}

func (s Swing) faulty() bool { return s.Cost > 0 || s.Loss > 0 }

func (s Swing) beyondNoise() bool {
	return s.Cost > max(s.noise, leastCost) || s.Loss > max(s.lossNoise, leastLoss)
}

// Grade is how bad a mistake was.
type Grade string

// The grades, mildest first.
const (
	Slip    Grade = "slip"
	Mistake Grade = "mistake"
	Blunder Grade = "blunder"
)

// Grade names the size of an error, by whichever measure makes it worse.
func (s Scale) Grade(swing Swing) Grade {
	switch {
	case swing.Cost >= blunderCost, swing.Loss >= s.Blunder:
		return Blunder
	case swing.Cost >= mistakeCost, swing.Loss >= s.Mistake:
		return Mistake
	}
	return Slip
}

// weight puts both measures on one line, on which the grades keep their order: 1
// is the least Mistake, and 2 the least Blunder.
func (s Scale) weight(swing Swing) float64 {
	along := func(size, mistake, blunder float64) float64 {
		if size < mistake {
			return size / mistake
		}
		return 1 + (size-mistake)/(blunder-mistake)
	}
	return max(along(swing.Cost, mistakeCost, blunderCost), along(swing.Loss, s.Mistake, s.Blunder))
}

// Together grades some moves as one decision. It leads with the first of them that
// is at least half as bad as the worst, since later errors often follow from it.
func (s Scale) Together(swings []Swing) Decision {
	var d Decision
	var sum Swing
	worst := 0.0
	for _, swing := range swings {
		d.Steps, worst = append(d.Steps, swing.Step), max(worst, s.weight(swing))
		sum.Cost, sum.Loss, sum.Mistake = min(sum.Cost+swing.Cost, 1), sum.Loss+swing.Loss, sum.Mistake || swing.Mistake
		sum.noise, sum.lossNoise = math.Hypot(sum.noise, swing.noise), math.Hypot(sum.lossNoise, swing.lossNoise)
	}
	d.Swing = swings[slices.IndexFunc(swings, func(swing Swing) bool { return s.weight(swing) >= worst/2 })]
	d.Cost, d.Loss, d.Mistake = sum.Cost, sum.Loss, sum.Mistake || sum.beyondNoise()
	return d
}

// chargeOnce keeps, of the chores in one turn that pass up the same play, only the
// costliest: the play was missed once, however many cards were turned.
func (r *Review) chargeOnce() {
	type chance struct {
		stage  int
		better game.Move
	}
	charged := map[chance]*Swing{}
	for i := range r.Swings {
		swing, view := &r.Swings[i], r.Moments[i].View
		if !swing.faulty() || !view.Chore(swing.Move) {
			continue
		}
		key := chance{view.Stage(), swing.Better.Move}
		lesser := charged[key]
		if lesser == nil || r.weight(*swing) > r.weight(*lesser) {
			charged[key] = swing
		} else {
			lesser = swing
		}
		if lesser != nil {
			lesser.Cost, lesser.Loss, lesser.Mistake = 0, 0, false
		}
	}
}

// decide groups the swings into decisions, and lists the costliest.
func (r *Review) decide() {
	type key struct {
		part int
		by   game.Seat
	}
	var groups [][]Swing
	places := map[key]int{}
	for _, swing := range r.Swings {
		view := r.Moments[swing.Step].View
		at := key{swing.Step, swing.By}
		if r.ByTurns {
			at.part = view.Stage()
		}
		if view.Chore(swing.Move) && !swing.faulty() {
			continue
		}
		if _, known := places[at]; !known {
			places[at], groups = len(groups), append(groups, nil)
		}
		groups[places[at]] = append(groups[places[at]], swing)
	}
	for _, group := range groups {
		if !slices.ContainsFunc(group, func(swing Swing) bool { return !swing.Forced }) {
			continue
		}
		d := r.Together(group)
		d.Steps = slices.DeleteFunc(d.Steps, func(step int) bool { return step != d.Step && r.Moments[step].View.Chore(r.Swings[step].Move) })
		if r.decisions = append(r.decisions, d); d.Mistake && (len(r.People) == 0 || !d.ByBot) {
			r.Mistakes = append(r.Mistakes, d)
		}
	}
	r.Mistakes = r.shortlist(r.Mistakes)
}

// shortlist picks the worst mistakes, worst first. Each measure has places of its
// own, so that errors in a game already lost cannot crowd out those that lost it.
func (s Scale) shortlist(all []Decision) (listed []Decision) {
	const ownPlaces = 2
	worstBy := func(size func(Swing) float64) func(a, b Decision) int {
		return func(a, b Decision) int { return cmp.Compare(size(b.Swing), size(a.Swing)) }
	}
	take := func(places int, size func(Swing) float64, least float64) {
		slices.SortStableFunc(all, worstBy(size))
		for ; places > 0 && len(all) > 0 && size(all[0].Swing) > least; places-- {
			listed, all = append(listed, all[0]), all[1:]
		}
	}
	take(ownPlaces, func(swing Swing) float64 { return swing.Cost }, leastCost)
	take(ownPlaces, func(swing Swing) float64 { return swing.Loss }, leastLoss)
	take(mostMistakes-len(listed), s.weight, 0)
	slices.SortStableFunc(listed, worstBy(s.weight))
	return listed
}
