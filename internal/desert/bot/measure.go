package bot

import (
	"caravan/internal/desert"
	"caravan/internal/game"
)

// Measure is the margin in hand, in actions.
func (Bots) Measure() game.Measure {
	return game.Measure{Name: "margin", Mistake: 2, Blunder: 4, ByTurns: true}
}

// Gauges reads the sand supply, and the water of whoever has least.
func (Bots) Gauges(view game.View) []game.Gauge {
	v := view.(*desert.View)
	sand, water := game.Gauge{Name: "sand", Value: int(v.Supply), Most: int(v.Supply)}, game.Gauge{Name: "water", Value: int(v.Players[0].Water)}
	for _, square := range v.Board {
		sand.Most += int(square.Sand)
	}
	for _, player := range v.Team() {
		water.Value, water.Most = min(water.Value, int(player.Water)), max(water.Most, int(player.Role.Canteen()))
	}
	return []game.Gauge{sand, water}
}

// Evidence is the facts of a game that show a habit.
func (Bots) Evidence(string, game.Seat, []game.View) game.Message { return game.Message{} }
