package bot

import (
	"caravan/internal/desert"
	"caravan/internal/game"
)

// The gauges of whether the water and the sand will last, and of pooling water.
var (
	gWaterBudget = newGauge("water less the suns that the work will take, by Water Carrier", 2, 32)
	gSandBudget  = newGauge("supply less the sand that the work will take", 1, 32)
	gRoleWater   = newGauge("water, by role", int(desert.NumRoles), 6)
	gToMeeting   = newGauge("cost of the team's spring, by room in the canteen and acting", 6, 8)
	gMeetingWait = newGauge("turns until the thirsty meet at a spring, by least water", thirsts, 10)
	gRescue      = newGauge("turns until water can reach the driest, by their water", 3, 7)
	gDriestWait  = newGauge("turns until the driest acts, by their water", thirsts, 6)
	gGroups      = newGauge("tiles with pawns, by seats", desert.MaxSeats-1, 5)
)

func (r *reader) readRations(v *desert.View, work int) {
	shade, total, driest := v.Shade(), 0, game.NoSeat
	var occupied desert.Cells
	for seat := range game.Seat(v.NumSeats) {
		player := &v.Players[seat]
		r.on(gRoleWater, int(player.Role), int(player.Water))
		total, occupied = total+int(player.Water), occupied|player.At.Set()
		if !shade.Has(player.At) && (driest == game.NoSeat || player.Water < v.Players[driest].Water) {
			driest = seat
		}
	}
	r.on(gGroups, v.Seats()-desert.MinSeats, occupied.Len()-1)
	// The level rises as the work is done: about one tick in ten cards.
	level := r.weather.level + desert.LevelAt(v.Seats(), min(int(v.Tick)+work/12, v.Skull()-1))
	cards := int(v.CardsLeft) + max(work-int(v.ActionsLeft), 0)*level/(2*desert.ActionsPerTurn)
	thirds := 3*total/v.Seats() - 3*r.weather.unseenSuns - 3*deckSuns*(cards-r.weather.size)/desert.StormCards
	r.on(gWaterBudget, count(v.SeatOf(desert.WaterCarrier) != game.NoSeat), thirds+22)
	r.of(gSandBudget, (int(v.Supply)-cards/2)/2+12)
	if driest != game.NoSeat {
		r.readRescue(v, driest)
	}
	if r.survey.springs != 0 {
		r.readMeeting(v)
	}
}

// readRescue reads how soon a teammate with water to spare could join the driest player in the sun.
func (r *reader) readRescue(v *desert.View, driest game.Seat) {
	dry := &v.Players[driest]
	r.on(gDriestWait, min(int(dry.Water), thirsts-1), r.waits[driest])
	if int(dry.Water) >= gRescue.Scales {
		return
	}
	soonest := endless
	for seat := range game.Seat(v.NumSeats) {
		if v.Players[seat].Water < dry.Water+2 {
			continue
		}
		beside := dry.At.Set()
		if v.Players[seat].Role == desert.WaterCarrier {
			beside = beside.Grown(false)
		}
		soonest = min(soonest, r.turnsFor(v, seat, r.survey.walks[seat].to(beside)),
			r.turnsFor(v, driest, r.survey.walks[driest].to(v.Players[seat].At.Set())))
	}
	r.on(gRescue, int(dry.Water), soonest)
}

// readMeeting reads the spring at which the team could gather most cheaply.
func (r *reader) readMeeting(v *desert.View) {
	var best [desert.MaxSeats]int
	cheapest := 1 << 20
	for cell := range r.survey.springs.All() {
		var costs [desert.MaxSeats]int
		sum := 0
		for seat := range v.Team() {
			costs[seat] = r.survey.walks[seat].to(cell.Set())
			sum += costs[seat]
		}
		if sum < cheapest {
			best, cheapest = costs, sum
		}
	}
	turns, least := 0, thirsts-1
	for seat := range game.Seat(v.NumSeats) {
		player := &v.Players[seat]
		room := int(min(player.Thirst(), desert.WaterGain))
		r.on(gToMeeting, 2*room+count(r.waits[seat] == 0), best[seat])
		if least = min(least, int(player.Water)); room > 0 {
			turns = max(turns, r.turnsFor(v, seat, best[seat]))
		}
	}
	r.on(gMeetingWait, least, turns)
}
