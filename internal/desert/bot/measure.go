package bot

import (
	"math"

	"caravan/internal/desert"
	"caravan/internal/game"
)

const (
	// actionLogit is what one action adds to the logarithm of the odds of escape. It is
	// much the same from the first turn to the last, and whether ahead or behind.
	actionLogit = 0.22
	// widestMargin bounds the margin, and mostLoss what one move can lose: three turns.
	widestMargin, mostLoss = 50, 12
	// lossNoise is how large a loss could be through error of estimate alone.
	lossNoise = 0.75
	// priceOfRisk is the chance that an action is worth in an even game.
	priceOfRisk = actionLogit / 4
)

// marginOf is how many actions the team could waste, and still escape half the time.
func marginOf(escape float64) float64 {
	return min(max(math.Log(escape/(1-escape))/actionLogit, -widestMargin), widestMargin)
}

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
