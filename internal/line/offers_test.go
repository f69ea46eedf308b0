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

func TestADeclinedWitchAsksAgainOnlyForMuchMoreOrTheLastTimeOrOnRequest(t *testing.T) {
	const scenario = `
game = "quacks"
witches = true
gold = "bag-points"
round = 4
fortunes = ["none", "none", "none", "none", "none", "none"]
die = ["vp1", "vp1", "vp1", "vp1", "vp1", "vp1", "vp1", "vp1", "vp1", "vp1", "vp1", "vp1"]
[[players]]
name = "Ann"
pennies = ["gold"]
bag = ["orange1", "red2", "red2"]
draws = ["red2", "red2", "orange1", "red2", "red2", "red2"]
[[players]]
bot = "easy"
pennies = []
bag = []
`
	m, err := match.OpenScenario(titles.All().Engines(), []byte(scenario))
	require.NoError(t, err)
	title, err := titles.All().Find("quacks")
	require.NoError(t, err)
	var told strings.Builder
	var asked []int
	table := &line.Table{Match: m, Narrator: text.NewNarrator(text.English, title.Words, m.Players, m.View()), Brief: true}
	requested := false
	table.Console = line.NewConsole(typist(func() string {
		legal, round := m.Legal(), m.View().Stage()
		if round == 8 && !requested {
			requested = true
			return "offers"
		}
		if legal[0].Action == "choose witch" {
			asked = append(asked, round)
		}
		for _, move := range legal {
			if move.Action == "stop" || move.Action == "pass" {
				return move.Action
			}
		}
		return "draw"
	}), &told)
	require.NoError(t, table.Run())
	assert.Equal(t, []int{4, 6, 8, 9}, asked)
	assert.Contains(t, told.String(), "Ann keeps the gold penny, passing up 2 points.")
	assert.Equal(t, 1, strings.Count(told.String(), "Type offers"))
}

// typist types each line when it is wanted.
type typist func() string

func (next typist) Read(typed []byte) (int, error) { return copy(typed, next()+"\n"), nil }
