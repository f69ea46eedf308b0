package review_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/titles"
)

// These are small samples of what measure_test.go measures on large ones.

// The positions are rated by something that every reveal pushes the same way: the
// sand on the board, or the chips in a pot. Luck must hold none of that drift.
func TestLuckAveragesZero(t *testing.T) {
	drifts := map[string]func(game.View) float64{
		"desert": func(view game.View) float64 { return -float64(view.(*desert.View).Supply) },
		"quacks": func(view game.View) float64 { return float64(view.(*quacks.View).Players[0].White) },
	}
	for _, title := range titles.All().Engines() {
		drift := drifts[title.Rules.Name()]
		var luck, size, pushed float64
		for seed := range 16 {
			m := played(t, title, seed, game.Easy)
			m.Engine.Bots = stub{Bots: title.Bots, judge: forced, chances: func(view game.View) []float64 {
				return slices.Repeat([]float64{drift(view)}, view.Seats())
			}}
			for i, swing := range reviewed(t, m).Swings {
				if swing.Luck != nil {
					luck, size = luck+swing.Luck[0], size+math.Abs(swing.Luck[0])
					pushed += max(drift(m.At(i+1).View())-drift(m.At(i).View()), 0)
				}
			}
		}
		assert.InDelta(t, 0, luck/pushed, 0.08, title.Rules.Name())
		assert.Greater(t, size/pushed, 0.3, "single reveals are lucky or not")
	}
}

func TestRandomLosesFarMoreToDecisionsThanExpert(t *testing.T) {
	for _, title := range titles.All().Engines() {
		random, expert := errorsOf(t, played(t, title, 1, game.Random)), errorsOf(t, played(t, title, 1, game.Expert))
		assert.Greater(t, random, 5*expert, title.Rules.Name())
	}
}

// gamble is a last round in which seat 1 wins by stopping, if it is ahead, and
// must risk an even chance of exploding if it is behind.
const gamble = `
game = "quacks"
rules = "rulebook"
round = 9
fortunes = ["none"]
die = ["orange", "orange"]
actions = ["1: draw", "1: draw", "1: draw", "1: draw"]
[[players]]
score = %d
rubies = 0
droplet = 20
flask = false
bag = ["white3", "white2", "white2", "white1", "red4"]
draws = ["white3", "white2", "white2", %q]
[[players]]
score = 50
rubies = 0
bag = []
`

func TestABadGambleThatPaidOffIsAMistake(t *testing.T) {
	r := reviewed(t, opened(t, fmt.Sprintf(gamble, 43, "red4")))
	require.NotEmpty(t, r.Mistakes)
	assert.Equal(t, 3, r.Mistakes[0].Step)
	assert.Equal(t, "1: stop", r.Mistakes[0].Better.Move.String())
	assert.Positive(t, r.Swings[3].Luck[0])
}

func TestAGoodGambleThatFailedIsBadLuck(t *testing.T) {
	r := reviewed(t, opened(t, fmt.Sprintf(gamble, 34, "white1")))
	assert.Empty(t, r.Mistakes)
	assert.Less(t, r.Swings[3].Luck[0], -0.2)
}

func TestAPlantedBlunderComesFirst(t *testing.T) {
	for name, plant := range map[string]struct {
		scenario, blunder, better string
	}{
		"walking away from the launch pad": {`
game = "desert"
tick = 12
parts = { propeller = "collected", engine = "collected", crystal = "collected", navigation = "collected" }
board = """
. . . . .
. . . . .
. . storm . .
. . . . .
pad* crash* . . .
"""
actions = ["move c5", "move b5", "move b4"]
[[players]]
role = "archeologist"
water = 0
[[players]]
role = "climber"
at = "a5"
water = 0
`, "1: move b4", "1: move a5"},
		"stopping after one chip": {`
game = "quacks"
round = 6
fortunes = ["none"]
actions = ["2: draw", "2: draw", "1: draw", "1: stop", "2: draw"]
[[players]]
score = 20
bag = ["white1", "white1", "white2", "orange1", "green4", "red4", "red4", "red2", "yellow4"]
draws = ["orange1"]
[[players]]
score = 20
bag = ["white1", "white1", "white2", "orange1", "green4", "red4", "red4", "red2", "yellow4"]
draws = ["green4", "red4", "red2"]
`, "1: stop", "1: draw"},
	} {
		r := reviewed(t, opened(t, plant.scenario))
		require.NotEmpty(t, r.Mistakes, name)
		assert.Equal(t, plant.blunder, r.Mistakes[0].Move.String(), name)
		assert.Equal(t, plant.better, r.Mistakes[0].Better.Move.String(), name)
	}
}
