// Package review tells luck from play in a match, for any title.
//
// Every position is rated by the title's bots. A move's luck is the chance of
// winning after it, less the average over other deals of the same move. A move's
// cost is what it gave up against the best choice on what was known then, so
// neither depends on the other: a good gamble that failed is bad luck, and a bad
// one that paid off is still a mistake. All figures are estimates, as shares of
// certainty, and the same match always gets the same ones. Since the chance goes
// flat in a game that is nearly won or lost, each move also has a loss by the
// title's own measure.
package review

import "caravan/internal/game"

// Review is the judgement of one match.
type Review struct {
	Scale
	// Team is true when all seats share one chance.
	Team bool
	// People lists the seats that people played. With Solo, they were all one person.
	People []game.Seat
	Solo   bool
	// Moments[i] is the game after i moves, and Swings[i] the move that follows it.
	Moments []Moment
	Swings  []Swing
	// Mistakes are the costliest decisions, worst first by either measure. Where
	// people played, only theirs are listed.
	Mistakes []Decision

	// decisions holds every choice that was not forced, in order.
	decisions []Decision
	// takeaways has each seat's.
	takeaways [][]Takeaway
}

// Moment is a position and each seat's chance of winning from it.
type Moment struct {
	View    game.View
	Chances []float64
	Gauges  []game.Gauge
}

// Swing is one move, and what it did to the chances.
type Swing struct {
	// Step is the number of moves before this one.
	Step int
	Move game.Move
	// By is who answers for the move: its seat, or the person who made it for a bot.
	By    game.Seat
	ByBot bool
	// Luck is what each seat's chance gained from what the move revealed. It is
	// nil for a move that revealed nothing.
	Luck []float64
	// Forced is true when there was no real choice.
	Forced bool
	// Cost is the chance that the move gave up, and Loss what it gave up by the
	// title's measure. Both count towards the totals, however small.
	Cost, Loss float64
	// Mistake is true when either is beyond its noise.
	Mistake bool
	// Better is the best move and why, and Habit the kind of error. They mean
	// something only with a Cost or a Loss.
	Better game.Hint
	Habit  string

	noise, lossNoise float64
}

// Seats is the number of seats at the table.
func (r *Review) Seats() int { return r.Moments[0].View.Seats() }

// Last is the final position, or where an unfinished game stands.
func (r *Review) Last() Moment { return r.Moments[len(r.Moments)-1] }

// Over reports whether the game was finished.
func (r *Review) Over() bool { return r.Last().View.Result().Over }

// Drop gives the mover's chance with the better move, and with the one played.
// In whole points they differ by just the decision's cost.
func (r *Review) Drop(d Decision) (from, to float64) {
	from = whole(max(r.Moments[d.Step].Chances[d.Move.Seat], d.Cost))
	return from, from - whole(d.Cost)
}
