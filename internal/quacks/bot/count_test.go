package bot

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

// lastBrewer has whites at 7 on a space worth 4 + 3 points, so that stopping makes 47 and the die.
// The rival has stopped with that score, on a space that pays nothing.
func lastBrewer(t *testing.T, bag string, rival int) *quacks.View {
	return &open(t, `round = 9; actions = ["draw", "draw", "draw"]`,
		`score = 40; rubies = 0; droplet = 10; flask = false; draws = ["white3", "white2", "white2"]; bag = ["white3", "white2", "white2", `+bag+`]`,
		fmt.Sprintf("bag = []; rubies = 0; droplet = 0; score = %d", rival)).View
}

func TestTheLastPotIsCountedWithTheDieAndTheTieBreak(t *testing.T) {
	v := lastBrewer(t, `"white1"`, 40)
	stops := 40 + v.Payout(0).VP + v.Payout(0).CoinVP
	// The rats of a higher score would move the pot, so the score is set afterwards.
	for behind, want := range []float64{1, 3.0 / 6, 1.0 / 6, 0} {
		v.Players[1].Score = stops + behind
		assert.InDeltaSlice(t, []float64{want, 1 - want}, Bots{}.Chances(v), 0.001, "%d behind", behind)
	}
}

func TestThrowingAwayACountedWinCostsItsExactChance(t *testing.T) {
	v := lastBrewer(t, `"white1", "white1", "orange1"`, 40)
	v.Players[1].Score = 40 + v.Payout(0).VP + v.Payout(0).CoinVP
	verdict := Bots{}.Judge(v, game.Move{Action: "draw"})
	assert.InDelta(t, 2.0/3, verdict.Cost, 0.001)
	assert.Equal(t, drawingTooLong, verdict.Habit)
}
