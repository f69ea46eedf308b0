package bot

import (
	"caravan/internal/desert"
	"caravan/internal/game"
)

// The gauges of how much can be done without leaving the tunnels for long.
var (
	gBurrowLeads  = newGauge("leads by a tunnel, by range", 3, 9)
	gBurrowPart   = newGauge("steps from a tunnel to a part", 1, 7)
	gBurrowPad    = newGauge("steps from a tunnel to the pad, by stage", stages, 7)
	gBurrowSpring = newGauge("steps from a tunnel to a spring or the Water Carrier's well", 2, 7)
	gBurrowSand   = newGauge("sand on a tunnel, by exposure and occupied", 2*exposures, 4)
	gSortie       = newGauge("cost of a lead from a tunnel, by role", int(desert.NumRoles), 8)
	gSheltered    = newGauge("players in tunnels, by seats", desert.MaxSeats-1, 6)
)

func (r *reader) readBurrows(v *desert.View) {
	sv, tunnels := &r.survey, v.Tunnels()
	if tunnels == 0 {
		return
	}
	// around[n] is the cells within n steps of a tunnel, sand and hole aside.
	around := [6]desert.Cells{tunnels}
	for steps := 1; steps < len(around); steps++ {
		around[steps] = around[steps-1].Grown(false)
	}
	stepsTo := func(cells desert.Cells) (steps int) {
		for _, reached := range around {
			steps += count(reached&cells == 0)
		}
		return steps
	}
	r.on(gBurrowLeads, 0, (around[1] & sv.leads &^ v.Blocked()).Len())
	r.on(gBurrowLeads, 1, (around[1] & sv.leads).Len())
	r.on(gBurrowLeads, 2, (sv.leads &^ around[2]).Len())
	for cell := range sv.parts.All() {
		r.of(gBurrowPart, stepsTo(cell.Set()))
	}
	if sv.pad != desert.NoCell {
		r.on(gBurrowPad, r.stage, stepsTo(sv.pad.Set()))
	}
	if sv.springs != 0 {
		r.on(gBurrowSpring, 0, stepsTo(sv.springs))
	}
	if sv.wells != 0 && v.SeatOf(desert.WaterCarrier) != game.NoSeat {
		r.on(gBurrowSpring, 1, stepsTo(sv.wells))
	}
	var occupied desert.Cells
	sheltered := 0
	for seat := range game.Seat(v.NumSeats) {
		if player := &v.Players[seat]; tunnels.Has(player.At) {
			occupied, sheltered = occupied|player.At.Set(), sheltered+1
			if sv.leads != 0 {
				r.on(gSortie, int(player.Role), sv.walks[seat].to(sv.leads))
			}
		}
	}
	r.on(gSheltered, v.Seats()-desert.MinSeats, sheltered)
	for cell := range tunnels.All() {
		r.on(gBurrowSand, 2*exposure(v, cell)+count(occupied.Has(cell)), int(v.Board[cell].Sand))
	}
}
