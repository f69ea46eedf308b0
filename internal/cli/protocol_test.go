package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game/gametest"
	"caravan/internal/line"
)

const twoInTheDesert = `game = "desert"
storm = ["sun", "sun"]
players = [{role = "explorer", at = "a1"}, {role = "climber", at = "a1"}]
`

func TestEachNonEmptyLineGetsOneReply(t *testing.T) {
	newHome(t)
	input := "\ufeffMOVE B1\r\n\n  \nnonsense\n9: end\n\xff\x1b[2J\n" + strings.Repeat("x", 3*line.MaxLine) + "\nend"
	got := replies(t, input, "open", writeFile(t, twoInTheDesert))
	require.Len(t, got, 7)
	assert.Equal(t, "b1", field(got[1], 0, "at"))
	for _, refused := range got[2:6] {
		assert.NotEmpty(t, refused["error"])
		assert.NotContains(t, refused["error"], "\x1b")
		assert.Equal(t, []any{}, refused["events"])
		assert.Equal(t, gametest.Position(got[1]), gametest.Position(refused))
	}
	assert.Contains(t, got[5]["error"], "64 KB")
	assert.Equal(t, "storm", got[6]["phase"])
	assert.NotContains(t, got[6], "error")
}

func TestUndoStopsAtAStormCardUnlessItIsPractice(t *testing.T) {
	newHome(t)
	path, input := writeFile(t, twoInTheDesert), "move b1\nundo\nredo\nend\nstorm\nundo\n"
	got := replies(t, input, "open", path)
	assert.Equal(t, gametest.Position(got[0]), gametest.Position(got[2]))
	assert.Equal(t, got[1], got[3])
	assert.Contains(t, got[6]["error"], "storm card")

	got = replies(t, input, "open", path, "--practice")
	assert.Equal(t, gametest.Position(got[4]), gametest.Position(got[6]))
}

func TestAHintIsLegalAndChangesNothing(t *testing.T) {
	newHome(t)
	for _, name := range []string{"desert", "quacks"} {
		got := replies(t, "hint", name, "--players=2", "--seed=3")
		hint := got[1]["hint"].(map[string]any)
		assert.Contains(t, got[0]["legal"], hint["action"])
		assert.NotEmpty(t, hint["reason"])
		assert.Equal(t, gametest.Position(got[0]), gametest.Position(got[1]))
	}
}

func TestPeopleTurnTheStormCardsOnABotsTurn(t *testing.T) {
	newHome(t)
	got := replies(t, "1: move a1\nstorm", "desert", "--players=bot:easy,Ann", "--seed=1", "--roles=climber,explorer")
	assert.Contains(t, got[0]["legal"], "1: storm")
	assert.NotEmpty(t, got[0]["events"])
	assert.Contains(t, got[1]["error"], "bot")
	assert.Len(t, got[2]["discards"], 1)
}

func TestATableOfBotsPlaysToTheEnd(t *testing.T) {
	newHome(t)
	for _, name := range []string{"desert", "quacks"} {
		got := replies(t, "hint\nundo", name, "--players=bot:random,bot:easy", "--seed=1")
		assert.Equal(t, true, got[0]["over"])
		assert.Equal(t, []any{}, got[0]["legal"])
		assert.NotEmpty(t, got[1]["error"])
		assert.NotEmpty(t, got[2]["error"])
	}
}

func TestTheProtocolSavesOnlyWhenAsked(t *testing.T) {
	home, scenario, save := newHome(t), writeFile(t, twoInTheDesert), filepath.Join(t.TempDir(), "save.json")
	replies(t, "move b1", "open", scenario)
	assert.NoDirExists(t, filepath.Join(home, "saves"))

	first := replies(t, "move b1", "open", scenario, "--save", save)
	saved, err := os.ReadFile(save)
	require.NoError(t, err)
	again := replies(t, "undo", "open", save)
	assert.Equal(t, gametest.Position(first[1]), gametest.Position(again[0]))
	assert.Equal(t, gametest.Position(first[0]), gametest.Position(again[1]))
	unchanged, err := os.ReadFile(save)
	require.NoError(t, err)
	assert.Equal(t, saved, unchanged)

	replies(t, "end", "open", save, "--save", save)
	assert.Equal(t, "storm", replies(t, "", "open", save)[0]["phase"])
}

func TestSaveNeverOverwritesAScenario(t *testing.T) {
	newHome(t)
	scenario := writeFile(t, twoInTheDesert)
	assert.Equal(t, 1, run(t, "end", "open", scenario, "--json", "--save", scenario).status)
	after, err := os.ReadFile(scenario)
	require.NoError(t, err)
	assert.Equal(t, twoInTheDesert, string(after))
}
