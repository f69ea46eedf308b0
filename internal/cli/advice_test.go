package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// thrownPot is a finished game, in which seat 1 stopped with only safe chips to draw.
const thrownPot = `
game = "quacks"
round = 9
fortunes = ["none"]
die = ["vp1"]
actions = ["1: draw", "1: stop"]
[[players]]
name = "Ann"
rubies = 0
flask = false
droplet = 20
bag = ["orange1", "red4", "red4", "red4"]
draws = ["orange1"]
[[players]]
bag = []
`

func TestAMistakeIsRetriedInSentences(t *testing.T) {
	newHome(t)
	path := writeFile(t, thrownPot)
	assert.Regexp(t, `(?s)Ann chose "Stop" here.*That is the expert's choice`, succeed(t, "draw\n", "review", path, "--retry", "1"))
	assert.Contains(t, succeed(t, "stop\n", "review", path, "--retry", "1"), "That gives up about")
	assert.Contains(t, run(t, "", "review", path, "--retry", "2").stderr, "--retry")
	assert.Contains(t, run(t, "", "review", writeFile(t, earlyStop), "--retry", "1").stderr, "Finish this game first")
}

func TestAnErrorInAWonGameIsListedByItsPoints(t *testing.T) {
	newHome(t)
	got := replies(t, "", "review", writeFile(t, thrownPot))[0]
	mistake := got["mistakes"].([]any)[0].(map[string]any)
	assert.Less(t, mistake["cost"], 0.005)
	assert.Greater(t, mistake["points"], 3.0)
	takeaway := got["seats"].([]any)[0].(map[string]any)["takeaways"].([]any)[0].(map[string]any)
	assert.Equal(t, "stopping-early", takeaway["habit"])
}

func TestAHintsPlanCanBePlayedAndItsOptionsAreLegal(t *testing.T) {
	newHome(t)
	for _, title := range []string{"desert", "quacks"} {
		args := []string{title, "--players", "2", "--seed", "3"}
		got := replies(t, "hint\n", args...)[1]
		hint, input := got["hint"].(map[string]any), ""
		require.Equal(t, hint["action"], hint["plan"].([]any)[0])
		assert.Equal(t, hint["action"], hint["options"].([]any)[0].(map[string]any)["action"])
		for _, option := range hint["options"].([]any) {
			assert.Contains(t, got["legal"], option.(map[string]any)["action"])
		}
		for _, line := range hint["plan"].([]any) {
			input += line.(string) + "\n"
		}
		for _, reply := range replies(t, input, args...) {
			assert.NotContains(t, reply, "error")
		}
	}
}

func TestAskingAgainInSentencesListsTheOptions(t *testing.T) {
	newHome(t)
	path := writeFile(t, "game = \"quacks\"\nfortunes = [\"none\"]\nactions = [\"1: draw\"]")
	assert.NotContains(t, succeed(t, "hint\n", "open", path), "Option 2")
	assert.Contains(t, succeed(t, "hint\nhint\n", "open", path), "Option 2")
}
