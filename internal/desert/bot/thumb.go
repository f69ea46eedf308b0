package bot

import (
	"caravan/internal/desert"
	"caravan/internal/game"
)

// dryness is the cost of a canteen by its water, in tenths of an action.
var dryness = [...]int{90, 45, 20, 8, 2, 0}

// thumb rates a position by a beginner's rules of thumb: turn tiles over, fetch
// the parts, keep the sand down, and look for water or a tunnel when thirsty.
// It counts in tenths of an action.
func thumb(v *desert.View, sv *survey) chance {
	score := 4*int(v.Supply) + int(v.ActionsLeft) - 6*int(v.CardsLeft) - 25*int(v.Tick) - 35*sv.missing - 30*sv.wanted.Len()
	if sv.missing > 0 {
		score -= 20*sv.unknown.Len() + 4*(sv.unknown&v.Sandy()).Len()
	}
	for _, at := range v.Parts {
		switch {
		case at == desert.NoCell:
			score -= 100
		case at.OnBoard():
			nearest := far
			for seat := range game.Seat(v.NumSeats) {
				nearest = min(nearest, sv.toUse(v, seat, at))
			}
			score -= 30 + 7*nearest
		}
	}
	for seat := range game.Seat(v.NumSeats) {
		score += 15*v.Players[seat].Gear.Len() - thumbTrouble(v, sv, seat)
	}
	return logistic(int64(score+300) * logitOne / 200)
}

// thumbTrouble is what one player's thirst and distance from work cost the team.
func thumbTrouble(v *desert.View, sv *survey, seat game.Seat) int {
	player, w := &v.Players[seat], &sv.walks[seat]
	trouble := dryness[player.Water]
	if v.Sheltered(seat) {
		trouble /= 2
	} else {
		trouble += trouble * min(w.to(v.Tunnels()|sv.springs), 5) / 12
	}
	switch {
	case sv.leads != 0:
		trouble += 3 * sv.toExcavate(v, seat, sv.leads)
	case sv.parts != 0:
		trouble += 3 * sv.toUse(v, seat, sv.pad)
	default:
		trouble += 10 * sv.toUse(v, seat, sv.pad)
	}
	return trouble + 8*count(v.Buried(seat))
}
