package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/store"
	"caravan/internal/store/storetest"
	"caravan/internal/text"
	"caravan/internal/titles"
)

func TestResumeGoesOnWithTheLatestGame(t *testing.T) {
	home := newHome(t)
	assert.Contains(t, run(t, "", "resume").stderr, "no unfinished game")
	succeed(t, "end\n", "desert", "--players", "2", "--plain")
	succeed(t, "storm\n", "resume")
	assert.Len(t, replies(t, "", "resume", "--json")[0]["discards"], 1)

	require.NoError(t, os.WriteFile(filepath.Join(home, "saves", "z.json"), []byte(`{"format"`), 0o600))
	past := run(t, "", "resume", "--json")
	assert.Contains(t, past.stderr, "z.json: The save is cut short.")
	assert.Contains(t, past.stdout, `"game":"desert"`)
}

func TestReplayTellsAWholeGameAndLeavesItsFileAlone(t *testing.T) {
	home := newHome(t)
	assert.Contains(t, run(t, "", "replay").stderr, "no saved game")
	for _, title := range titles.All() {
		m := storetest.Deal(t, title.Engine, 1)
		path := storetest.Save(t, store.At(home), m, storetest.ToTheEnd)
		before, err := os.Stat(path)
		require.NoError(t, err)

		n := text.NewNarrator(text.Korean, title.Words, m.Players, m.View())
		told := succeed(t, "", "replay", "--lang", "ko")
		assert.True(t, strings.HasSuffix(told, strings.Join(n.Words.Outcome(n.Printer, m.View()), "\n")+"\n"), told)
		lines := replies(t, "", "replay", path, "--json")
		require.Len(t, lines, len(m.Steps())+1)
		assert.Equal(t, m.Log()[0], lines[1]["action"])
		assert.Equal(t, true, lines[len(lines)-1]["over"])

		after, err := os.Stat(path)
		require.NoError(t, err)
		assert.Equal(t, before.ModTime(), after.ModTime())
	}
}

func TestReplayKeepsASecretChoice(t *testing.T) {
	newHome(t)
	told := func(choice, mode string) string {
		return succeed(t, "", "replay", mode,
			writeFile(t, "game = 'quacks'\nround = 9\nfortunes = ['none']\nactions = ['1: draw', '2: draw', '1: "+choice+"']"))
	}
	for _, mode := range []string{"--plain", "--json"} {
		assert.Equal(t, told("draw", mode), told("stop", mode))
	}
}

func TestStatsCountsSavedGamesWithAPersonInThem(t *testing.T) {
	home := newHome(t)
	m := storetest.Deal(t, titles.All().Engines()[0], 1)
	storetest.Play(t, m, storetest.ToTheEnd)
	moves, game := strings.Join(m.Log(), "\n"), []string{"desert", "--players", "2", "--seed", "1", "--json"}
	saved := filepath.Join(home, "counted.json")
	succeed(t, moves, append(game, "--save", saved)...)
	succeed(t, "", "open", saved)
	succeed(t, moves, game...)
	succeed(t, moves, append(game, "--practice", "--save", filepath.Join(home, "practice.json"))...)
	succeed(t, "", "quacks", "--players", "bot:easy,bot:easy")

	var counted map[string]struct{ Games int }
	require.NoError(t, json.Unmarshal([]byte(succeed(t, "", "stats", "--json")), &counted))
	assert.Equal(t, map[string]struct{ Games int }{"desert": {1}, "quacks": {0}}, counted)
	assert.Contains(t, succeed(t, "", "stats"), "Forbidden Desert: 1 game, 0 won")
}
