// Package review tells luck from play in a match, for any title.
//
// Every position is rated by the title's bots. A move's luck is the chance of
// winning after it, less the average over other deals of the same move. A move's
// cost is what it gave up against the best choice on what was known then, so
// neither depends on the other: a good gamble that failed is bad luck, and a bad
// one that paid off is still a mistake. All figures are estimates, as shares of
// certainty, and the same match always gets the same ones.
package review

import (
	"cmp"
	"slices"

	"caravan/internal/game"
)

// mostMistakes is how many of the costliest decisions a review lists.
const mostMistakes = 5

// Review is the judgement of one match.
type Review struct {
	// Team is true when all seats share one chance.
	Team bool
	// Moments[i] is the game after i moves, and Swings[i] the move that follows it.
	Moments []Moment
	Swings  []Swing
	// Mistakes are the costliest decisions, costliest first. Where people played,
	// only theirs are listed.
	Mistakes []Swing
}

// Moment is a position and each seat's chance of winning from it.
type Moment struct {
	View    game.View
	Chances []float64
}

// Swing is one move, and what it did to the chances.
type Swing struct {
	// Step is the number of moves before this one.
	Step  int
	Move  game.Move
	ByBot bool
	// Luck is what each seat's chance gained from what the move revealed. It is
	// nil for a move that revealed nothing.
	Luck []float64
	// Forced is true when there was no real choice.
	Forced bool
	// Cost is the chance that the move gave up. Every cost counts towards the
	// totals, but only one beyond the noise is called a Mistake.
	Cost    float64
	Mistake bool
	// Better is the best move and why; it means something only with a Cost.
	Better game.Hint
}

// Grade is how bad a mistake was.
type Grade string

// The grades, mildest first.
const (
	Slip    Grade = "slip"
	Mistake Grade = "mistake"
	Blunder Grade = "blunder"
)

// Grade names the size of the move's Cost.
func (s Swing) Grade() Grade {
	const mistakeFrom, blunderFrom = 0.075, 0.145
	switch {
	case s.Cost >= blunderFrom:
		return Blunder
	case s.Cost >= mistakeFrom:
		return Mistake
	}
	return Slip
}

// Seats is the number of seats at the table.
func (r *Review) Seats() int { return r.Moments[0].View.Seats() }

// Last is the final position, or where an unfinished game stands.
func (r *Review) Last() Moment { return r.Moments[len(r.Moments)-1] }

// Over reports whether the game was finished.
func (r *Review) Over() bool { return r.Last().View.Result().Over }

// Drop gives the mover's chance with the better move, and with the one played.
func (r *Review) Drop(swing Swing) (from, to float64) {
	from = max(r.Moments[swing.Step].Chances[swing.Move.Seat], swing.Cost)
	return from, from - swing.Cost
}

func costliest(swings []Swing, peopleOnly bool) []Swing {
	mistakes := slices.DeleteFunc(slices.Clone(swings), func(s Swing) bool { return !s.Mistake || peopleOnly && s.ByBot })
	slices.SortStableFunc(mistakes, func(a, b Swing) int { return cmp.Compare(b.Cost, a.Cost) })
	return slices.Clone(mistakes[:min(len(mistakes), mostMistakes)])
}
