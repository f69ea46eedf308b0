package bot

import (
	"math/bits"

	"caravan/internal/desert"
)

// The gauges of the turn and the storm.
var (
	gSeats       = newGauge("seats", 1, desert.MaxSeats+1)
	gSharedWells = newGauge("shared wells", 1, 2)
	gActions     = newGauge("actions left, by role", int(desert.NumRoles), 7)
	gCards       = newGauge("cards left", 1, 7)
	gLevel       = newGauge("storm level", 1, 7)
	gTicks       = newGauge("ticks to the skull", 1, 16)
	gTime        = newGauge("actions to the skull", 1, 54)
	gSlack       = newGauge("actions to spare", 1, 56)
	gSkullRisk   = newGauge("risk of the skull, by horizon", 2, riskGrades)
	gRiseRisk    = newGauge("risk of a rise, by whether the level would go up", 2, riskGrades)
	gSupply      = newGauge("supply", 1, desert.SandMarkers+1)
	gSandRoom    = newGauge("supply less this turn's cards, by stage", stages, 24)
	gHole        = newGauge("edges by the hole", 1, 5)
	gBlocked     = newGauge("blocked tiles", 1, 16)
	gDeck        = newGauge("cards in the pile, by suns", deckSuns+1, 16)
	gSunRisk     = newGauge("risk of a sun, by horizon", 2, riskGrades)
	gKnown       = newGauge("known cards on top", 1, 7)
	gKnownSand   = newGauge("known sand less the usual", 1, 11)
	gSunk        = newGauge("sunk cards, by suns or rises", 2, 4)
)

// The gauges of the work to be done.
var (
	gWork        = newGauge("actions of work", 1, 64)
	gTodo        = newGauge("clues, pad and parts to go", 1, 14)
	gUnknown     = newGauge("unknown tiles, by those needed", 5, 21)
	gLeadSand    = newGauge("leads with more sand than, by depth", 4, 12)
	gLeadsLone   = newGauge("leads with no lead adjacent", 1, 7)
	gLeadsFar    = newGauge("leads out of reach, by range", 2, 12)
	gLeadsWindy  = newGauge("clean leads near the hole", 1, 8)
	gWanted      = newGauge("cost of a tile seen to be needed", 1, 12)
	gClues       = newGauge("parts by clues excavated, 0 or 1", 2, 5)
	gPartCost    = newGauge("cost of a part, by stage", stages, 14)
	gPartSand    = newGauge("sand on a part, by excavated and exposure", 2*exposures, 6)
	gPartToPad   = newGauge("steps from a part to the pad", 1, 9)
	gPadSand     = newGauge("sand on the pad, by stage", stages, 7)
	gPadState    = newGauge("pad unknown, seen or excavated, by stage", stages, 3)
	gPadExposure = newGauge("pad's exposure, by stage", stages, exposures)
	gTunnels     = newGauge("tunnels, by excavated, unblocked or hidden", 3, 4)
	gGear        = newGauge("gear held, by kind and early or late", 2*int(desert.NumGear), 4)
	gGearDeck    = newGauge("gear in the deck, by kind", int(desert.NumGear), 4)
)

// stages is how many stages stageOf tells apart, and exposures likewise.
const (
	stages    = 5
	exposures = 4
)

// stageOf maps the clues, pad and parts to go onto a stage; at 0 only boarding is left.
var stageOf = [mostTodo + 1]int{0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4}

// distances holds the steps between cells, sand and hole aside.
var distances = func() (table [desert.NumCells][desert.NumCells]int8) {
	for a := range desert.Cell(desert.NumCells) {
		for b := range desert.Cell(desert.NumCells) {
			across, down := a.Column()-b.Column(), a.Row()-b.Row()
			table[a][b] = int8(max(across, -across) + max(down, -down))
		}
	}
	return table
}()

// exposure is 0 for a tile next to the hole, and rises as the winds matter less.
func exposure(v *desert.View, cell desert.Cell) int {
	return min(max(int(distances[v.Hole][cell])-1, 0), exposures-1)
}

// reader takes the readings of one position.
type reader struct {
	readings
	survey  survey
	weather weather
	stage   int
	// waits holds the turns until each seat next acts, which is 0 while it is acting.
	waits [desert.MaxSeats]int
}

// read takes every reading of a game that is not over. Its survey must be done.
func (r *reader) read(v *desert.View) {
	r.size = 0
	r.weather.forecast(v)
	seat := v.Turn
	for wait := range v.Seats() {
		r.waits[seat], seat = wait, v.Next(seat)
	}
	if v.ActionsLeft == 0 {
		r.waits[v.Turn] = v.Seats()
	}
	todo := r.survey.todo(v)
	r.stage = stageOf[todo]
	r.of(gTodo, todo)
	work := r.readLeads(v) + r.readParts(v) + r.readPad(v)
	r.of(gWork, 2*work/3)
	r.readStorm(v, work)
	r.readTeam(v)
	r.readBurrows(v)
	r.readRations(v, work)
	r.readFinish(v)
}

func (r *reader) readStorm(v *desert.View, work int) {
	w, cards, spare := &r.weather, int(v.CardsLeft), v.Skull()-int(v.Tick)-1
	round := cards + w.level*(v.Seats()-1)
	r.of(gSeats, v.Seats())
	r.of(gSharedWells, count(v.SharedWells && r.survey.springs != 0))
	r.on(gActions, int(v.Players[v.Turn].Role), int(v.ActionsLeft))
	r.of(gCards, cards)
	r.of(gLevel, w.level)
	r.of(gTicks, spare)
	actions := w.actionsToSkull(v)
	r.of(gTime, actions/3)
	r.of(gSlack, (actions-work+36)/3)
	if spare < 2*deckRises {
		r.on(gSkullRisk, 0, w.riseRisk(cards, spare))
		r.on(gSkullRisk, 1, w.riseRisk(cards+2*w.level, spare))
	}
	r.on(gRiseRisk, count(desert.LevelAt(v.Seats(), int(v.Tick)+1) > w.level), w.riseRisk(cards, 0))
	r.of(gSupply, int(v.Supply))
	r.on(gSandRoom, r.stage, int(v.Supply)-cards+2)
	r.of(gHole, int(distances[v.Hole][desert.NumCells/2]))
	r.of(gBlocked, v.Blocked().Len())
	r.on(gDeck, w.unseenSuns, w.size/2)
	r.on(gSunRisk, 0, w.sunRisk(cards, 0))
	r.on(gSunRisk, 1, w.sunRisk(round, 0))
	if w.known != 0 {
		top := bits.TrailingZeros32(^w.known)
		r.of(gKnown, top)
		r.of(gKnownSand, w.knownSand(v)-top+5)
		r.on(gSunk, 0, bits.OnesCount32(w.suns>>top))
		r.on(gSunk, 1, bits.OnesCount32(w.rises>>top))
	}
}

// readLeads reads the search for clues, and returns about how many actions it needs.
func (r *reader) readLeads(v *desert.View) (work int) {
	sv := &r.survey
	for cell := range sv.wanted.All() {
		cost := sv.nearest(v, cell)
		r.of(gWanted, cost)
		work += 2 + int(v.Board[cell].Sand)
	}
	if sv.missing == 0 {
		return work
	}
	r.on(gUnknown, min(sv.missing, 5)-1, sv.unknown.Len())
	sand := 0
	for depth, deep := range sv.deep[:gLeadSand.Scales] {
		sandy := (sv.unknown & deep).Len()
		r.on(gLeadSand, depth, sandy)
		sand += sandy
	}
	var near, inReach desert.Cells
	for seat := range v.Team() {
		near, inReach = near|sv.walks[seat][1], inReach|sv.walks[seat][3]
	}
	lone := sv.unknown &^ beside(sv.unknown)
	r.of(gLeadsLone, lone.Len())
	r.on(gLeadsFar, 0, (sv.unknown &^ near).Len())
	r.on(gLeadsFar, 1, (sv.unknown &^ inReach).Len())
	r.of(gLeadsWindy, (sv.unknown & v.Hole.Set().Grown(true) &^ sv.deep[1]).Len())
	// On average, the last of n needed tiles turns up n/(n+1) of the way through.
	return work + (2*sv.unknown.Len()+2+sand+lone.Len())*sv.missing/(sv.missing+1)
}

// beside is the cells adjacent to another cell of the set.
func beside(cells desert.Cells) desert.Cells {
	// Adjacent cells are of opposite colours on a chequered board.
	const dark desert.Cells = 0x1555555
	return (cells&dark).Grown(false)&^dark | (cells&^dark).Grown(false)&dark
}

// readParts reads the parts, and returns about how many actions fetching them needs.
func (r *reader) readParts(v *desert.View) (work int) {
	const unlocatedCost = 4
	sv := &r.survey
	var byClues [2]int
	for part, at := range v.Parts {
		switch {
		case at == desert.NoCell:
			byClues[sv.clues[part]]++
			work += unlocatedCost
		case at.OnBoard():
			cost, square := sv.nearest(v, at), v.Board[at]
			r.on(gPartCost, r.stage, cost)
			r.on(gPartSand, count(square.Excavated)*exposures+exposure(v, at), int(square.Sand))
			if sv.pad != desert.NoCell {
				r.of(gPartToPad, int(distances[at][sv.pad]))
			}
			work += cost + 1
		}
	}
	r.on(gClues, 0, byClues[0])
	r.on(gClues, 1, byClues[1])
	return work
}

// readPad reads the pad and the tunnels, and returns about how many actions boarding needs.
func (r *reader) readPad(v *desert.View) (work int) {
	sv := &r.survey
	r.on(gTunnels, 0, v.Tunnels().Len())
	r.on(gTunnels, 1, (v.Tunnels() &^ v.Blocked()).Len())
	r.on(gTunnels, 2, sv.hiddenTunnels)
	work = 3 * v.Seats()
	if sv.pad == desert.NoCell {
		r.on(gPadState, r.stage, 0)
		return work
	}
	square := v.Board[sv.pad]
	r.on(gPadState, r.stage, 1+count(square.Excavated))
	r.on(gPadSand, r.stage, int(square.Sand))
	r.on(gPadExposure, r.stage, exposure(v, sv.pad))
	if r.stage <= 1 {
		work = 0
		for _, player := range v.Team() {
			work += int(distances[player.At][sv.pad])
		}
	}
	return work + int(square.Sand)
}
