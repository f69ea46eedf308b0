package cli_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// earlyStop has seat 1 stop on one safe chip.
const earlyStop = `
game = "quacks"
fortunes = ["none"]
actions = ["1: draw", "1: stop", "2: draw"]
[[players]]
name = "Ann"
draws = ["orange1"]
[[players]]
name = "Ben"
`

func TestReviewGivesTheSameJSONEachTimeAndLeavesTheFileAlone(t *testing.T) {
	newHome(t)
	path := writeFile(t, earlyStop)
	got := replies(t, "", "review", path)
	require.Len(t, got, 1)
	assert.Len(t, got[0]["seats"], 2)
	mistake := got[0]["mistakes"].([]any)[0].(map[string]any)
	assert.Equal(t, []any{"1: stop", "1: draw"}, []any{mistake["action"], mistake["better"]})
	assert.Positive(t, mistake["cost"])
	assert.Equal(t, got, replies(t, "", "review", path))

	assert.Contains(t, succeed(t, "", "review", path), "position 1, Ann: Stop")
	kept, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, earlyStop, string(kept))
}

func TestReviewWritesAPositionThatOpens(t *testing.T) {
	newHome(t)
	path := writeFile(t, earlyStop)
	position := writeFile(t, succeed(t, "", "review", path, "--position", "1"))
	assert.Contains(t, replies(t, "", "open", position)[0]["legal"], "1: stop")
	assert.Contains(t, run(t, "", "review", path, "--position", "4").stderr, "Use 0 to 3")
}

func TestReviewNeverWritesOutASecretChoice(t *testing.T) {
	newHome(t)
	path := writeFile(t, "game = \"quacks\"\nround = 9\nfortunes = [\"none\"]\nactions = [\"1: draw\", \"2: draw\", \"1: stop\"]")
	assert.Contains(t, run(t, "", "review", path, "--position", "3").stderr, "Use 0 to 2")
	assert.NotContains(t, succeed(t, "", "review", path, "--json"), "stop")
}

func TestReviewTakesTheLastFinishedGame(t *testing.T) {
	newHome(t)
	none := run(t, "", "review")
	assert.NotZero(t, none.status)
	assert.Contains(t, none.stderr, "no saved game")

	succeed(t, "end\nstorm\n", "open", writeFile(t, "game = \"desert\"\ntick = 13\nstorm = [\"picks-up\"]"))
	succeed(t, "1: draw\n", "open", writeFile(t, "game = \"quacks\"\nfortunes = [\"none\"]"))
	assert.Contains(t, succeed(t, "", "review"), "Review of Forbidden Desert")
}
