package words_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/desert/words"
	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/text"
)

func TestABotSaysWhatItsGiftIsFor(t *testing.T) {
	m, err := match.OpenScenario([]game.Engine{{Rules: desert.Rules{}}}, []byte(`game = "desert"
parts = { propeller = "collected", engine = "collected", crystal = "collected", navigation = "collected" }
board = "crash* . . . .\n. . . . .\n. . storm . .\n. . . . .\n. . . . pad*"
players = [{ role = "climber", at = "a1", gear = ["jet-pack"] }, { name = "Ann", role = "explorer", at = "a1" }]`))
	require.NoError(t, err)
	gift := game.Move{Action: "give jet-pack 2"}
	for lang, want := range map[text.Lang]string{
		text.English: "Climber: Ann, take my Jet Pack, to fly to e5.",
		text.Korean:  "등반가: Ann에게 제트팩을 드릴게요. e5로 날아갈 때 쓰세요.",
	} {
		n := text.NewNarrator(lang, words.Words{}, m.Players, m.View())
		line, addressed := words.Words{}.Intent(n.Printer, m.View(), game.Proposal{Move: gift, Plan: []game.Move{gift}}, true)
		assert.Equal(t, want, line)
		assert.True(t, addressed)
	}
}
