package gametest

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"caravan/internal/game"
)

// Fair requires draw, over many seeds, to give each outcome as often as its
// weight says, within four standard deviations, and no other outcome.
func Fair(t *testing.T, weights map[string]int, draw func(seed game.Seed) string) {
	const trials = 6000
	seen, total := map[string]int{}, 0
	for seed := range game.Seed(trials) {
		seen[draw(seed)]++
	}
	for _, weight := range weights {
		total += weight
	}
	for outcome, weight := range weights {
		p := float64(weight) / float64(total)
		assert.InDelta(t, trials*p, seen[outcome], 4*math.Sqrt(trials*p*(1-p)), outcome)
		delete(seen, outcome)
	}
	assert.Empty(t, seen, "outcomes that should never come")
}
