package line_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/line"
	"caravan/internal/match"
	"caravan/internal/text"
	"caravan/internal/titles"
)

func withTeam(t *testing.T, lang text.Lang, scenario string, typed ...string) (*match.Match, string) {
	t.Helper()
	m, err := match.OpenScenario(titles.All().Engines(), []byte("game = 'desert'\n"+scenario))
	require.NoError(t, err)
	title, err := titles.All().Of(m.Engine)
	require.NoError(t, err)
	var told strings.Builder
	table := line.Table{
		Console: line.NewConsole(strings.NewReader(strings.Join(typed, "\n")), &told), Match: m,
		Narrator: text.NewNarrator(lang, title.Words, m.Players, m.View()), Brief: true, Teamwork: &line.Teamwork{Autoplay: true},
	}
	require.NoError(t, table.Run())
	require.False(t, text.Missing(told.String()), told.String())
	return m, told.String()
}

func TestAPlainTeamTakesJobsLendsGearAndRunsTheStorm(t *testing.T) {
	const pair = `players = [{ name = "Ann", role = "explorer" }, { role = "archeologist", bot = "easy", gear = ["solar-shield"] }]`
	typed := []string{"help", "winds", "forecast", "preview", "tell 2 dig a1", "tell 1 free", "2: play solar-shield", "tell 2 dig e3", "end", "since", "auto off", "end"}
	m, told := withTeam(t, text.English, pair, typed...)
	for _, want := range []string{"There is no sand on a1.", "Ann is not a bot.", "I'll clear e3.", "As you asked,", "Archeologist went to"} {
		assert.Contains(t, told, want)
	}
	assert.True(t, m.Steps()[0].Lent)
	assert.Equal(t, 3, m.View().Stage())
	assert.Equal(t, "1: storm", m.Legal()[0].String())
	withTeam(t, text.Korean, pair, typed...)
}

func TestAPlainBotAsksBeforeItCarries(t *testing.T) {
	const climb = `players = [{ role = "climber", bot = "steady", at = "a1" }, { name = "Ann", at = "a1" }]
parts = { propeller = "collected", engine = "collected", crystal = "collected", navigation = "collected" }
board = "crash* . . pad* .\n. . . . .\n. . storm . .\n. . . . .\n. . . . ."`
	m, told := withTeam(t, text.English, climb, "", "9")
	assert.Equal(t, 3, strings.Count(told, "May I carry Ann"), told)
	assert.Empty(t, m.Steps())
	m, _ = withTeam(t, text.Korean, climb, "네")
	assert.True(t, m.Over())
}
