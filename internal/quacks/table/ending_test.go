package table

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/words"
	"caravan/internal/tui/ui"
)

func TestTheRecapAddsUpToEachScore(t *testing.T) {
	for seed := range 12 {
		m := dealt(t, seed, game.Player{Bot: game.Easy}, game.Player{Bot: game.Random}, game.Player{Bot: game.Steady})
		_, err := m.RunBots()
		require.NoError(t, err)
		recap := words.NewRecap(m.History(len(m.Steps())))
		for seat, player := range m.View().(*quacks.View).Players[:3] {
			sum, bursts := 0, 0
			for _, source := range recap.Sources() {
				sum += recap.Points[source][seat]
			}
			for _, burst := range recap.Burst[seat] {
				bursts += map[bool]int{true: 1}[burst]
			}
			assert.Equal(t, []int{player.Score, player.Score, player.Explosions}, []int{sum, recap.Scores[seat][quacks.Rounds], bursts}, "seed %d", seed)
		}
	}
}

func TestTheEndingTellsTheBestPotAndTheClosestCall(t *testing.T) {
	s := sit(t, scenario(t, `
round = 9
fortunes = ["none"]
die = ["vp2"]
[[players]]
score = 30
rubies = 4
bag = ["white3", "white3", "white2", "white2", "red4", "orange1"]
draws = ["white3", "white3", "red4"]
[[players]]
bot = "easy"
score = 30
bag = ["orange1"]
`))
	s.Sees("30★ 4◆ →34★", "Rose 30+4").Press("0", "0", "0", "1", ui.Enter, ui.Enter)
	s.Sees("Best pot: Rose in round 9, with 11¢ and 2★", "Closest call: Rose in round 9 drew R4 when 2 of 4 would explode")
	assert.Regexp(t, `pots +start +die +rubies +coins *\n +Rose +2 +30 +2 +4 +2`, s.Text())
}
