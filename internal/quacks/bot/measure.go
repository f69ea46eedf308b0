package bot

import "caravan/internal/game"

// Measure is the expected final score.
func (Bots) Measure() game.Measure { return game.Measure{Name: "points", Mistake: 1.5, Blunder: 3} }

// Gauges is empty: nothing runs out.
func (Bots) Gauges(game.View) []game.Gauge { return nil }
