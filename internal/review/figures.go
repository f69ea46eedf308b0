package review

import (
	"fmt"
	"math"
	"strconv"

	"caravan/internal/game"
	"caravan/internal/text"
)

// Points is a share of certainty in whole percentage points.
func Points(share float64) int { return int(math.Round(share * 100)) }

func whole(share float64) float64 { return float64(Points(share)) / 100 }

// Signed writes a change of chance in points, with its sign: "+4%", "-16%" or "0%".
func Signed(share float64) string {
	if Points(share) == 0 {
		return "0%"
	}
	return fmt.Sprintf("%+d%%", Points(share))
}

// Percent writes a chance: "74%".
func Percent(share float64) string { return fmt.Sprintf("%d%%", Points(share)) }

// Scale is a title's measure, and the words for it.
type Scale struct {
	game.Measure
	// Title is the title's name, with which its messages start.
	Title string
}

// ScaleOf is the Scale of a title.
func ScaleOf(engine game.Engine) Scale { return Scale{engine.Bots.Measure(), engine.Rules.Name()} }

// Tenths writes a loss to one decimal place at most.
func Tenths(loss float64) string { return strconv.FormatFloat(math.Round(loss*10)/10+0, 'f', -1, 64) }

// Amount words a loss with its unit.
func (s Scale) Amount(loss float64) game.Message {
	return game.Say(s.Title+".measure.amount", "Amount", Tenths(loss), "Count", Tenths(loss))
}

// GaugeName labels a gauge.
func (s Scale) GaugeName(p text.Printer, gauge game.Gauge) string {
	return p.T(s.Title + ".gauge." + gauge.Name)
}

// apportion rounds parts to multiples of 1/per, so that they add up to their
// rounded sum. Those that rounding served worst make up the difference.
func apportion(parts []float64, per float64) []float64 {
	rounded, sum, short := make([]float64, len(parts)), 0.0, 0.0
	for i, part := range parts {
		rounded[i] = math.Round(part * per)
		sum, short = sum+part, short-rounded[i]
	}
	for short += math.Round(sum * per); short != 0; {
		step, worst := math.Copysign(1, short), 0
		for i := range parts {
			if (parts[i]*per-rounded[i])*step > (parts[worst]*per-rounded[worst])*step {
				worst = i
			}
		}
		rounded[worst], short = rounded[worst]+step, short-step
	}
	for i := range rounded {
		rounded[i] /= per
	}
	return rounded
}

// Rounded is the balance in whole points, which lead from Start to End as printed.
func (b Balance) Rounded() Balance {
	b.Start, b.End, b.Luck, b.Errors, b.Rivals = whole(b.Start), whole(b.End), whole(b.Luck), whole(b.Errors), whole(b.Rivals)
	b.Rest = b.End - b.Start - b.Luck + b.Errors - b.Rivals
	return b
}

// BySeat is each seat's total. A team's, as printed, add up to the team's own.
func (r *Review) BySeat() []Total {
	totals := make([]Total, r.Seats())
	for seat := range totals {
		totals[seat] = r.Total(game.Seat(seat))
	}
	if r.Team {
		shareOut(totals)
	}
	return totals
}

// ByStage is each stage's total for the seat's side. As printed, they add up to the side's own.
func (r *Review) ByStage(seat game.Seat) []Total {
	var totals []Total
	for _, stage := range r.Stages() {
		totals = append(totals, r.TotalIn(stage, r.Side(seat)))
	}
	shareOut(totals)
	return totals
}

func shareOut(totals []Total) {
	var luck, errors, loss []float64
	for _, total := range totals {
		luck, errors, loss = append(luck, total.Luck), append(errors, total.Errors), append(loss, total.Loss)
	}
	luck, errors, loss = apportion(luck, 100), apportion(errors, 100), apportion(loss, 10)
	for i := range totals {
		totals[i].Luck, totals[i].Errors, totals[i].Loss = luck[i], errors[i], loss[i]
	}
}
