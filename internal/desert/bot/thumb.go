package bot

import (
	"caravan/internal/desert"
	"caravan/internal/game"
)

// What a beginner takes things to be worth, in points.
const (
	actionWorth  = 8
	cardCost     = 8
	sandCost     = 4
	gearWorth    = 20
	burialCost   = 8
	neededCost   = 35  // each clue or pad that has yet to be excavated
	unknownCost  = 30  // each tile that might be one
	lostPartCost = 130 // a part that the clues have not located
	partCost     = 45  // one that they have, plus fetchCost for each action to it
	fetchCost    = 9
	strayCost    = 5  // each action between a pawn and its next job
	lateCost     = 20 // the same, once only boarding is left
	// logitPoints is how many points multiply the odds by e.
	logitPoints = 400
)

// dryness is the cost of a canteen by its water.
var dryness = [...]int{90, 45, 20, 8, 2, 0}

// thumb rates a position by a beginner's rules of thumb: turn tiles over, fetch
// the parts, keep the sand down, and look for water or a tunnel when thirsty.
func thumb(v *desert.View, sv *survey) (logit int64) {
	points := sandCost*int(v.Supply) + actionWorth*int(v.ActionsLeft) - cardCost*int(v.CardsLeft) -
		neededCost*(sv.missing+sv.wanted.Len())
	if sv.missing > 0 {
		points -= unknownCost*sv.unknown.Len() + sandCost*(sv.unknown&v.Sandy()).Len()
	}
	for _, at := range v.Parts {
		switch {
		case at == desert.NoCell:
			points -= lostPartCost
		case at.OnBoard():
			points -= partCost + fetchCost*min(sv.nearest(v, at), far-2)
		}
	}
	for seat := range game.Seat(v.NumSeats) {
		points += gearWorth*v.Players[seat].Gear.Len() - thumbTrouble(v, sv, seat)
	}
	return int64(points) * logitOne / logitPoints
}

// thumbTrouble is what one player's thirst and distance from work cost the team.
func thumbTrouble(v *desert.View, sv *survey, seat game.Seat) int {
	w, trouble := &sv.walks[seat], dryness[v.Players[seat].Water]
	if v.Sheltered(seat) || seat == v.Turn && w.to(v.Tunnels()) <= int(v.ActionsLeft) {
		trouble = trouble * 3 / 5
	} else {
		trouble += trouble * min(w.to(v.Tunnels()|sv.springs), 5) / 12
	}
	switch {
	case sv.leads != 0:
		trouble += strayCost * sv.toExcavate(v, seat, sv.leads)
	case sv.parts != 0:
		trouble += strayCost * sv.toUse(v, seat, sv.pad)
	default:
		trouble += lateCost * sv.toUse(v, seat, sv.pad)
	}
	return trouble + burialCost*count(v.Buried(seat))
}
