package review

import (
	"math"

	"caravan/internal/game"
)

// Total sums the swings of one seat, or of a team.
type Total struct {
	// Luck is signed. In a team game it is that of the seat's own moves; otherwise
	// it is what every draw at the table did to the seat's chance.
	Luck float64
	// Errors is the cost of the seat's decisions, and never negative.
	Errors float64
	// Loss is their cost by the title's measure.
	Loss float64
	// Decisions counts the choices that were not forced, and Mistakes those of them
	// that cost more than the noise.
	Decisions, Mistakes int
}

// Stage is one turn or round: the swings from From up to, but not including, To.
type Stage struct {
	Number   int
	From, To int
}

// Stages divides the moves into the title's turns or rounds.
func (r *Review) Stages() []Stage {
	var stages []Stage
	for step := range r.Swings {
		number := r.Moments[step].View.Stage()
		if len(stages) == 0 || stages[len(stages)-1].Number != number {
			stages = append(stages, Stage{Number: number, From: step})
		}
		stages[len(stages)-1].To = step + 1
	}
	return stages
}

// Total sums the whole game for a seat, or with game.NoSeat for all seats.
func (r *Review) Total(seat game.Seat) Total { return r.TotalIn(Stage{To: len(r.Swings)}, seat) }

// TotalIn sums one stage for a seat, or with game.NoSeat for all seats.
func (r *Review) TotalIn(stage Stage, seat game.Seat) Total {
	var total Total
	for _, swing := range r.Swings[stage.From:stage.To] {
		own := seat == game.NoSeat || swing.By == seat
		if swing.Luck != nil && (own || !r.Team) {
			total.Luck += swing.Luck[max(seat, 0)]
		}
		if own {
			total.Errors += swing.Cost
			total.Loss += swing.Loss
		}
	}
	for _, d := range r.decisions {
		if (seat == game.NoSeat || d.By == seat) && d.Step >= stage.From && d.Step < stage.To {
			total.Decisions++
			if d.Mistake {
				total.Mistakes++
			}
		}
	}
	return total
}

// Balance explains how one side got from its first chance to its last. A side is
// the team, or else one seat.
type Balance struct {
	Total
	Start, End float64
	// Rivals is what the other seats' decisions gave to this one.
	Rivals float64
	// Rest is what all that leaves unexplained: error in the estimates.
	Rest float64
}

// Balance is that of the side on which the seat plays.
func (r *Review) Balance(seat game.Seat) Balance {
	balance := Balance{Start: r.Moments[0].Chances[seat], End: r.Last().Chances[seat], Total: r.Total(r.Side(seat))}
	if !r.Team {
		balance.Rivals = r.gifts(seat)
	}
	balance.Rest = balance.End - balance.Start - balance.Luck + balance.Errors - balance.Rivals
	return balance
}

// gifts is the seat's part of what its rivals gave up. Each cost goes to the
// others in proportion to their chances.
func (r *Review) gifts(seat game.Seat) (sum float64) {
	for _, swing := range r.Swings {
		if swing.Move.Seat == seat || swing.Cost == 0 {
			continue
		}
		chances := r.Moments[swing.Step].Chances
		if others := 1 - chances[swing.Move.Seat]; others > 0 {
			sum += swing.Cost * min(chances[seat]/others, 1)
		} else {
			sum += swing.Cost / float64(len(chances)-1)
		}
	}
	return sum
}

// Side is what to pass to Total for the side on which the seat plays.
func (r *Review) Side(seat game.Seat) game.Seat {
	if r.Team {
		return game.NoSeat
	}
	return seat
}

// Verdict answers "was it luck or was it me?" in a sentence, from the figures as
// they are printed.
func (s Scale) Verdict(b Balance) game.Message {
	const slight = 5
	b = b.Rounded()
	luck, errors, rivals := Points(b.Luck), Points(b.Errors), Points(b.Rivals)
	size := max(luck, -luck)
	kind, play := "even", "clean"
	if luck >= slight {
		kind = "good"
	} else if luck <= -slight {
		kind = "bad"
	}
	switch rest := Points(math.Abs(b.Rest)); {
	case rest >= 2*slight && rest > max(size, errors, rivals):
		return game.Say("review.verdict.unclear")
	case errors >= slight && (errors > size || kind == "even") && errors >= rivals:
		play = "greater"
	case rivals >= slight && rivals > size:
		return game.Say("review.verdict.rivals")
	case errors >= slight:
		play = "lesser"
	case b.Loss >= s.Blunder:
		return game.Say("review.verdict.flat", "Amount", s.Amount(b.Loss))
	}
	return game.Say("review.verdict." + kind + "-" + play)
}
