package bot

import (
	"caravan/internal/desert"
	"caravan/internal/game"
)

// queues is how many places in the turn order the gauges tell apart: acting,
// next, the one after, and later.
const queues = 4

// thirsts is how many canteens they tell apart: 0, 1, 2, and more.
const thirsts = 4

// The gauges of each player.
var (
	gRole       = newGauge("turns to wait, by role", int(desert.NumRoles), 6)
	gRoleStage  = newGauge("stage, by role", int(desert.NumRoles), stages)
	gWater      = newGauge("water, by sun, tunnel or shield and acting", 6, 6)
	gThirstRisk = newGauge("risk of dying before acting, by acting and shield at hand", 4, riskGrades)
	gSipRisk    = newGauge("risk of drinking before acting, by water", thirsts, riskGrades)
	gToShelter  = newGauge("cost of a tunnel, by water and acting", 2*thirsts, 8)
	gToSpring   = newGauge("cost of an unexcavated well, by water", thirsts, 9)
	gToCarrier  = newGauge("cost of reaching the Water Carrier, by water", thirsts, 8)
	gToLead     = newGauge("cost of a lead, by queue", queues, 11)
	gLeadsNear  = newGauge("leads close by, by queue", queues, 10)
	gToPart     = newGauge("cost of a part, by queue", queues, 11)
	gToPad      = newGauge("cost of the pad, by stage and queue", stages*queues, 11)
	gUnderfoot  = newGauge("sand underfoot, by exposure and Climber there", 2*exposures, 5)
	gRoom       = newGauge("tiles within two actions", 1, 14)
	gCompany    = newGauge("others on the tile, by Climber", 2, 4)
	gJetToPad   = newGauge("a Jet Pack's cost of the pad, by stage", stages, 9)
	gHolder     = newGauge("a holder's water, by gear and shade", 2*int(desert.NumGear), 5)
	gBlast      = newGauge("deepest sand in a Dune Blaster's reach", 1, 6)
	gOwnSpring  = newGauge("cost of a well less the actions left", 1, 9)
	gOwnLead    = newGauge("cost of a lead less the actions left, by actions left", 4, 10)
	gOwnPart    = newGauge("cost of a part less the actions left", 1, 10)
	gOwnShelter = newGauge("cost of a tunnel less the actions left, by water", thirsts, 9)
)

// The gauges of the team's water.
var (
	gTeamWater   = newGauge("mean water in quarters", 1, 20)
	gLeastWater  = newGauge("cards until the emptiest canteen fails, by stage", stages, 24)
	gMeanClock   = newGauge("cards until the mean canteen fails, by Water Carrier", 2, 24)
	gDeathRisk   = newGauge("worst risk of dying, by horizon and shield at hand", 6, riskGrades)
	gExposed     = newGauge("players in the sun, by risk of one", 3, 6)
	gWellsLeft   = newGauge("unexcavated wells, by water marks", 4, 3)
	gWellYield   = newGauge("water that a well underfoot would give, by sureness", 2, 9)
	gWellCrowd   = newGauge("players within two actions of the best spring", 1, 6)
	gSpringSand  = newGauge("sand on a spring", 1, 5)
	gCarrierWell = newGauge("Water Carrier's cost of a well, by her water", thirsts, 10)
	gCarrierMark = newGauge("Water Carrier's cost of a spring, with no well open", 1, 11)
	gReserve     = newGauge("water that the reserve would give", 1, 9)
)

func (r *reader) readTeam(v *desert.View) {
	var hands desert.Hand
	var guarded desert.Cells
	for seat := range v.Team() {
		player := &v.Players[seat]
		for gear, copies := range player.Gear {
			hands[gear] += copies
		}
		if player.Gear[desert.SolarShield] > 0 || player.Gear[desert.WaterReserve] > 0 {
			guarded |= player.At.Set()
		}
	}
	for gear, copies := range hands {
		if copies > 0 {
			r.on(gGear, 2*gear+count(r.stage <= 2), int(copies))
		}
	}
	if r.survey.missing > 0 {
		for _, gear := range [...]desert.Gear{desert.JetPack, desert.SolarShield, desert.WaterReserve} {
			r.on(gGearDeck, int(gear), int(v.GearDeck[gear]))
		}
	}
	shade := v.Shade()
	for seat := range game.Seat(v.NumSeats) {
		r.readPlace(v, seat)
		r.readGear(v, seat, shade)
	}
	r.readWater(v, shade, guarded)
	r.readWells(v)
}

// readPlace reads how well a pawn stands for the work to be done.
func (r *reader) readPlace(v *desert.View, seat game.Seat) {
	sv, player, w := &r.survey, &v.Players[seat], &r.survey.walks[seat]
	queue, actions := min(r.waits[seat], queues-1), int(v.ActionsLeft)
	r.on(gRole, int(player.Role), r.waits[seat])
	r.on(gRoleStage, int(player.Role), r.stage)
	if sv.leads != 0 {
		cost := sv.toExcavate(v, seat, sv.leads)
		r.on(gToLead, queue, cost-1)
		r.on(gLeadsNear, queue, (w[1]&sv.leads&^v.Sandy()).Len()+(w[2]&sv.leads).Len())
		if queue == 0 {
			r.on(gOwnLead, min(actions, 4)-1, cost-actions+4)
		}
	}
	if sv.parts != 0 {
		cost := 2 * far
		for cell := range sv.parts.All() {
			cost = min(cost, sv.toUse(v, seat, cell))
		}
		r.on(gToPart, queue, cost)
		if queue == 0 {
			r.of(gOwnPart, cost-actions+5)
		}
	}
	if sv.pad != desert.NoCell {
		r.on(gToPad, r.stage*queues+queue, w.to(sv.pad.Set()))
	}
	company, roped := -1, false
	for other := range v.Team() {
		if v.Players[other].At == player.At {
			company, roped = company+1, roped || v.Players[other].Role == desert.Climber
		}
	}
	r.on(gUnderfoot, 2*exposure(v, player.At)+count(roped), int(v.Board[player.At].Sand))
	r.on(gCompany, count(player.Role == desert.Climber), company)
	r.of(gRoom, w[2].Len()-1)
}

func (r *reader) readGear(v *desert.View, seat game.Seat, shade desert.Cells) {
	sv, player := &r.survey, &v.Players[seat]
	if player.Gear == (desert.Hand{}) {
		return
	}
	for _, gear := range [...]desert.Gear{desert.JetPack, desert.SolarShield} {
		if player.Gear[gear] > 0 {
			r.on(gHolder, 2*int(gear)+count(shade.Has(player.At)), int(player.Water))
		}
	}
	if player.Gear[desert.JetPack] > 0 && sv.pad != desert.NoCell {
		r.on(gJetToPad, r.stage, sv.walks[seat].to(sv.pad.Set()))
	}
	if player.Gear[desert.DuneBlaster] > 0 {
		reach, deepest := player.Role.Reach(player.At.Set())&(sv.leads|sv.parts|sv.pad.Set()), 0
		for _, deep := range sv.deep {
			deepest += count(reach&deep != 0)
		}
		r.of(gBlast, deepest)
	}
	if player.Gear[desert.WaterReserve] > 0 {
		r.of(gReserve, yield(v, player.At.Set()))
	}
}

// yield is the water that a well would give to the players in some cells.
func yield(v *desert.View, cells desert.Cells) (water int) {
	for seat := range v.Team() {
		if player := &v.Players[seat]; cells.Has(player.At) {
			water += int(min(player.Thirst(), desert.WaterGain))
		}
	}
	return water
}

// readWater reads each canteen against the suns to come. guarded is the cells
// where a shield or the reserve is in hand.
func (r *reader) readWater(v *desert.View, shade, guarded desert.Cells) {
	sv, sky, cards, carrier := &r.survey, &r.weather, int(v.CardsLeft), v.SeatOf(desert.WaterCarrier)
	var worst [6]int
	total, least, exposed := 0, endless, 0
	for seat := range game.Seat(v.NumSeats) {
		player, w := &v.Players[seat], &sv.walks[seat]
		water, acting := int(player.Water), count(r.waits[seat] == 0)
		thirst, inTunnel := min(water, thirsts-1), v.Tunnels().Has(player.At)
		total, least = total+water, min(least, water)
		if sv.springs != 0 {
			r.on(gToSpring, thirst, w.to(sv.springs))
		}
		if carrier != game.NoSeat && carrier != seat {
			r.on(gToCarrier, thirst, w.to(v.Players[carrier].At.Set().Grown(false)))
		}
		if !inTunnel && v.Tunnels() != 0 {
			cost := w.to(v.Tunnels())
			r.on(gToShelter, 2*thirst+acting, cost)
			if acting == 1 {
				r.on(gOwnShelter, thirst, cost-int(v.ActionsLeft)+4)
			}
		}
		if shade.Has(player.At) {
			r.on(gWater, 2*(1+count(!inTunnel))+acting, water)
			continue
		}
		exposed++
		idle, safer := cards+sky.level*(r.waits[seat]-1+acting*v.Seats()), count(guarded.Has(player.At))
		risk := sky.sunRisk(idle, water)
		r.on(gWater, acting, water)
		r.on(gThirstRisk, 2*acting+safer, risk)
		r.on(gSipRisk, thirst, sky.sunRisk(idle, 0))
		if acting == 0 {
			worst[safer] = max(worst[safer], sky.sunRisk(cards, water))
			worst[2+safer] = max(worst[2+safer], risk)
		}
		worst[4+safer] = max(worst[4+safer], sky.sunRisk(idle+sky.level*v.Seats()*(1-acting), water))
	}
	for scale, risk := range worst {
		r.on(gDeathRisk, scale, risk)
	}
	r.on(gExposed, sky.sunRisk(cards, 0)/5, exposed)
	r.of(gTeamWater, 4*total/v.Seats())
	r.on(gLeastWater, r.stage, (sky.cardsUntilSun(least+1)-cards)/2)
	r.on(gMeanClock, count(carrier != game.NoSeat), (sky.cardsUntilSun(total/v.Seats()+1)-cards)/2)
}

func (r *reader) readWells(v *desert.View) {
	sv := &r.survey
	r.on(gWellsLeft, sv.marks.Len(), desert.Well.Copies()-sv.wells.Len())
	crowd := 0
	for cell := range sv.springs.All() {
		r.of(gSpringSand, int(v.Board[cell].Sand))
		near, here := 0, false
		for seat := range v.Team() {
			near, here = near+count(sv.walks[seat][2].Has(cell)), here || v.Players[seat].At == cell
		}
		crowd = max(crowd, near)
		if here {
			served := cell.Set()
			if v.SharedWells {
				served = desert.AllCells
			}
			r.on(gWellYield, count(!sv.marks.Has(cell) || sv.hiddenWells == sv.marks.Len()), yield(v, served))
		}
	}
	r.of(gWellCrowd, crowd)
	if sv.springs != 0 && v.ActionsLeft > 0 {
		r.of(gOwnSpring, sv.toExcavate(v, v.Turn, sv.springs)-int(v.ActionsLeft)+4)
	}
	switch carrier := v.SeatOf(desert.WaterCarrier); {
	case carrier == game.NoSeat:
	case sv.wells == 0:
		r.of(gCarrierMark, sv.toExcavate(v, carrier, sv.springs)-1)
	default:
		cost := 2 * far
		for cell := range sv.wells.All() {
			cost = min(cost, sv.toUse(v, carrier, cell))
		}
		r.on(gCarrierWell, min(int(v.Players[carrier].Water), thirsts-1), cost)
	}
}
