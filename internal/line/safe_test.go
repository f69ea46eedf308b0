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

func typeAt(t *testing.T, head, typed string) (log []string, told string) {
	t.Helper()
	m, err := match.OpenScenario(titles.All().Engines(), []byte(head+`
game = "quacks"
fortunes = ["none"]
die = ["vp1"]
[[players]]
name = "Ann"
droplet = 6
draws = ["white1", "orange1", "white2", "white2"]
[[players]]
name = "Ben"
draws = ["white3", "white2", "white1", "white2"]
`))
	require.NoError(t, err)
	title, err := titles.All().Find("quacks")
	require.NoError(t, err)
	var out strings.Builder
	narrator := text.NewNarrator(text.English, title.Words, m.Players, m.View())
	require.NoError(t, (&line.Table{Match: m, Narrator: narrator, Brief: true, Console: line.NewConsole(strings.NewReader(typed), &out)}).Run())
	return m.Log(), out.String()
}

func TestSafeDrawsUpToTheFirstRiskAndChipsAloneAreAPurchase(t *testing.T) {
	log, told := typeAt(t, "", "Ann safe\nAnn safe\nsafe\nscores\n1: stop\n2: stop\nr1 b1\n")
	assert.Equal(t, "1: draw,1: draw,1: draw,1: draw,2: draw,2: draw,2: draw,1: stop,2: stop,1: buy blue1 red1", strings.Join(log, ","))
	assert.Contains(t, told, "There is no safe draw now.")
	assert.Contains(t, told, "With rubies, 1 point.")
}

func TestTheLastRoundDrawsOnlyWhileAllAreSafeAndEndsOnASummary(t *testing.T) {
	log, told := typeAt(t, "round = 9", "safe\n1: stop\n2: stop\n")
	assert.Len(t, log, 8)
	assert.Contains(t, told, "Ann, round by round: 6. From pots 2, die 1, rubies 1 and coins 2.")
	assert.Contains(t, told, "Best pot: Ann in round 9")
}
