package review_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// While seat 1's choice waits, seat 2 sees six chips and places one that other deals do not show.
func TestAnOpenRevealBetweenSecretChoicesIsReviewed(t *testing.T) {
	r := reviewed(t, opened(t, `
game = "quacks"
witches = true
silver = "six-chips"
round = 9
fortunes = ["none"]
actions = ["1: draw", "2: witch", "2: choose red4", "2: pass", "2: draw"]
[[players]]
[[players]]
bag = ["white1", "white1", "white1", "white1", "white2", "white2", "white3", "orange1", "orange1", "green1", "red4"]
draws = ["red4"]
`))
	require.Len(t, r.Swings, 5)
	assert.Positive(t, r.Swings[1].Luck[1], "the red 4 was among the six")
	assert.NotNil(t, r.Swings[4].Luck)
}
