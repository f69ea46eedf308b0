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

func TestAReplayGoesWhereItIsAsked(t *testing.T) {
	m, err := match.OpenScenario(titles.All().Engines(), []byte(`
game = "desert"
storm = ["sun", "sun"]
actions = ["end", "storm", "storm", "end"]
players = [{name = "Mina", role = "climber"}, {name = "Joon", role = "explorer"}]`))
	require.NoError(t, err)
	title, err := titles.All().Of(m.Engine)
	require.NoError(t, err)
	narrator := text.NewNarrator(text.English, title.Words, m.Players, m.View())
	told := func(input string) string {
		var output strings.Builder
		replay := line.Replay{Console: line.NewConsole(strings.NewReader(input), &output), Match: m, Narrator: narrator}
		require.NoError(t, replay.Step())
		return output.String()
	}
	assert.Equal(t, told("\nnext\n\n"), told("skip\n"))
	assert.Equal(t, told("skip\nskip\n"), told("ALL\nquit\nback\n"))
	assert.Contains(t, told("end\n"), "played up to here")
	assert.Contains(t, told("end\nrewind\n"), "Action 3 of 4.")
	assert.Contains(t, told("skip\nback\n"), "Action 2 of 4.")
	assert.Contains(t, told("all\nstart\n"), "Action 0 of 4.")
	assert.NotEqual(t, strings.TrimPrefix(told("player 1\n"), told("")), strings.TrimPrefix(told("all\nplayer 1\n"), told("all\n")),
		"a question is about the position on show")
	assert.Equal(t, 2, strings.Count(told("what\n"), "You can also ask"))
}
