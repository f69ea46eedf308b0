package bot

import (
	"caravan/internal/desert"
	"caravan/internal/game"
)

// The gauges of the run for the pad, once the pad is known and little is left to find.
var (
	gFinishTurns = newGauge("turns to take-off, by leads left", 2, 14)
	gFinishWork  = newGauge("actions to take-off, by leads left", 2, 30)
	gFinishSun   = newGauge("risk of thirst before take-off, by leads left", 2, riskGrades)
	gFinishRise  = newGauge("risk of the skull before take-off, by leads left", 2, riskGrades)
	gFinishSand  = newGauge("supply at take-off, by leads left", 2, 24)
	gStragglers  = newGauge("players off the pad, by stage", stages, 6)
	gLastSlack   = newGauge("actions that the last to board has spare, by leads left", 2, 4)
)

// errand is one player's share of a rough plan for the end of the game.
type errand struct {
	cost int
	// end is where the last part is fetched, or NoCell if the player fetches none.
	end desert.Cell
}

// turnsFor is how many storm phases pass before a seat has spent so many actions.
func (r *reader) turnsFor(v *desert.View, seat game.Seat, cost int) int {
	if r.waits[seat] == 0 {
		cost += desert.ActionsPerTurn - int(v.ActionsLeft)
	}
	if cost <= 0 {
		return 0
	}
	return r.waits[seat] + (cost-1)/desert.ActionsPerTurn*v.Seats()
}

// readFinish hands each part to whoever would bring it in soonest, sends
// everyone to the pad, and reads how long that takes.
func (r *reader) readFinish(v *desert.View) {
	sv := &r.survey
	if sv.pad == desert.NoCell || r.stage > 3 {
		return
	}
	errands := r.shareParts(v)
	turns, work, stragglers, slack := 0, 0, 0, 0
	for seat := range game.Seat(v.NumSeats) {
		cost := errands[seat].cost + r.homeward(v, seat, errands[seat].end)
		stragglers, work = stragglers+count(v.Players[seat].At != sv.pad), work+cost
		if own := r.turnsFor(v, seat, cost); cost > 0 && own >= turns {
			turns, slack = own, -cost&(desert.ActionsPerTurn-1)
		}
	}
	searching, cards := count(sv.leads != 0), 0
	if turns > 0 {
		cards = int(v.CardsLeft) + r.weather.level*(turns-1)
	}
	water, shade := endless, v.Shade()
	for seat := range v.Team() {
		water = min(water, int(v.Players[seat].Water)+count(shade.Has(v.Players[seat].At)))
	}
	r.on(gFinishTurns, searching, turns)
	r.on(gFinishWork, searching, work)
	r.on(gLastSlack, searching, slack)
	r.on(gFinishSun, searching, r.weather.sunRisk(cards, water))
	r.on(gFinishRise, searching, r.weather.riseRisk(cards, v.Skull()-int(v.Tick)-1))
	r.on(gFinishSand, searching, (int(v.Supply)-cards+16)/2)
	r.on(gStragglers, r.stage, stragglers)
}

func (r *reader) shareParts(v *desert.View) (errands [desert.MaxSeats]errand) {
	for seat := range errands {
		errands[seat].end = desert.NoCell
	}
	for _, at := range v.Parts {
		if !at.OnBoard() {
			continue
		}
		var chosen game.Seat
		var best errand
		soonest, square := 1<<20, v.Board[at]
		for seat := range game.Seat(v.NumSeats) {
			e := errands[seat]
			if e.end == desert.NoCell {
				e.cost = r.survey.toUse(v, seat, at)
			} else if e.end != at {
				e.cost += int(distances[e.end][at]) + max(int(square.Sand)-1, 0) + count(!square.Excavated)
			}
			e.cost, e.end = e.cost+1, at
			cost := e.cost + r.homeward(v, seat, at)
			if when := 4*r.turnsFor(v, seat, cost) + cost; when < soonest {
				chosen, best, soonest = seat, e, when
			}
		}
		errands[chosen] = best
	}
	return errands
}

// homeward is the cost of reaching the pad from a cell, or from where the pawn
// stands for NoCell. A Jet Pack makes it free.
func (r *reader) homeward(v *desert.View, seat game.Seat, from desert.Cell) int {
	pad := r.survey.pad
	switch {
	case v.Players[seat].Gear[desert.JetPack] > 0 && !v.Blocked().Has(pad):
		return 0
	case from == desert.NoCell:
		return r.survey.toUse(v, seat, pad)
	}
	return int(distances[from][pad]) + max(int(v.Board[pad].Sand)-1, 0)
}
