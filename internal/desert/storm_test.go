package desert

import (
	"encoding/json"
	"testing"

	"caravan/internal/game"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestT9D35D38ARiseFirstAffectsTheNextTurn(t *testing.T) {
	g := open(t, layout{team: "explorer, navigator", storm: "picks-up sun"})
	g.plays("end, storm").hasLeft(0, 1).told("card-drawn storm-rose").plays("storm").hasLeft(4, 3)
	assert.EqualValues(t, 2, g.Tick)
}

func TestT4D36AWindSlidesTilesWithAllTheyCarry(t *testing.T) {
	g := open(t, layout{board: "/ / . crash storm pad* well", team: "explorer e3, navigator b3", storm: "west2", parts: map[string]string{"engine": "d3"}})
	g.plays("end, storm").shows("b3 crash, c3 pad*+1, d3 water+1, e3 storm").stands("d3 b3")
	assert.Equal(t, cell("c3"), g.Parts[Engine])
	told, err := json.Marshal(g.events)
	require.NoError(t, err)
	assert.JSONEq(t, `[{"type":"card-drawn","seat":1,"card":"west2","total":1},
		{"type":"tile-slid","from":"d3","cell":"c3","card":"west2"}, {"type":"tile-slid","from":"e3","cell":"d3","card":"west2"},
		{"type":"sand-fell","cell":"c3","amount":1,"total":1}, {"type":"sand-fell","cell":"d3","amount":1,"total":1}]`, string(told))
}

func TestD36TheHoleGoesAgainstTheArrow(t *testing.T) {
	for card, hole := range map[string]string{"north1": "c4", "south1": "c2", "east1": "b3", "west1": "d3"} {
		assert.Equal(t, hole, open(t, layout{team: "explorer, climber", storm: card}).plays("end, storm").Hole.String(), card)
	}
}

func TestT5D37AWindStopsAtTheEdge(t *testing.T) {
	g := open(t, layout{board: "/ / . . . . storm / . . . . crash+1 / . . . . gear*+1", team: "explorer e5, navigator", storm: "north3"})
	g.plays("end, storm").shows("e3 crash+2, e4 gear*+2, e5 storm").told("card-drawn tile-slid tile-slid sand-fell sand-fell pawn-buried")
	assert.EqualValues(t, 44, g.Supply)
}

func TestT6D37AWindWithNoTileToSlideStillCounts(t *testing.T) {
	for _, card := range []string{"north1", "north3", "west2"} {
		g := open(t, layout{board: ".", team: "explorer e4, navigator d5", storm: card})
		board := g.Board
		assert.Equal(t, board, g.plays("end, storm").told("card-drawn wind-spent").hasLeft(0, 1).Board)
		assert.Equal(t, []string{card}, game.Names(g.Discards()))
	}
}

func TestT8D39OnlyAnExcavatedTunnelShelters(t *testing.T) {
	open(t, layout{board: "tunnel*+3 tunnel", team: "explorer 0, navigator b1", storm: "sun"}).
		plays("end, storm").is(Playing).holdsWater(0, 3).told("card-drawn tunnel-sheltered drank")
}

func TestD40D41AllTheCardsAreReshuffledAsTheLastIsDiscarded(t *testing.T) {
	g := open(t, layout{board: ".", team: "explorer, navigator", discards: deckWithout("north1 west1"), storm: "north1 west1", tick: 2})
	assert.Equal(t, 1, g.plays("end, storm").DeckSize())
	g.plays("storm").told("card-drawn wind-spent reshuffled").hasLeft(0, 1)
	assert.Empty(t, g.Discards())
	assert.Equal(t, boxCards, g.Deck())
}

func TestT10D44TheLastSandIsSafeAndOneMoreLoses(t *testing.T) {
	g := open(t, layout{board: ".+23 .+23 / / . . storm", team: "explorer a5, navigator a5", storm: "west2 east1"})
	assert.Zero(t, g.plays("end, storm").is(Playing).Supply)
	assert.Equal(t, "sand", g.plays("storm").Result().Cause)
}

func TestD44TheSkullLosesAtOnce(t *testing.T) {
	open(t, layout{team: "explorer, navigator", storm: "picks-up picks-up", tick: 12}).
		plays("end, storm").is(Playing).plays("storm").is(LostToStorm).refuses("storm", GameOver)
}
