package table

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	"caravan/internal/game"
	"caravan/internal/game/gametest"
	"caravan/internal/match"
)

// shown is what the table draws of a picture.
func shown(p *picture) any {
	return []any{p.Board, p.Hole, p.Parts, p.Supply, p.Tick, p.Team(), p.buried}
}

func TestEventsRebuildThePosition(t *testing.T) {
	kinds := map[desert.EventKind]bool{}
	for seed := range game.Seed(40) {
		setup := gametest.RandomSetup(desert.Rules{}, 2+int(seed%4), seed)
		players := slices.Repeat([]game.Player{{Bot: []game.Level{game.Random, game.Easy, game.Steady}[seed%3]}}, setup.Seats)
		m, err := match.New(game.Engine{Rules: desert.Rules{}, Bots: bot.Bots{}}, setup, players)
		require.NoError(t, err)
		steps, err := m.RunBots()
		require.NoError(t, err)
		for i, step := range steps {
			got := pictureOf(m.At(i).View().(*desert.View), nil)
			for _, event := range step.Events {
				got, kinds[event.(desert.Event).Kind] = got.with(event.(desert.Event)), true
			}
			require.Equal(t, shown(pictureOf(step.After.View().(*desert.View), nil)), shown(got), "seed %d, %v", seed, step.Move)
		}
	}
	for kind := range lengths {
		assert.True(t, kinds[kind], "%v never came up", kind)
	}
}
