package desert

import (
	"testing"

	"caravan/internal/game"

	"github.com/stretchr/testify/assert"
)

func TestD45ArcheologistDigsTwoFromOneTile(t *testing.T) {
	g := open(t, layout{board: "crash+3 gear*+1", team: "archeologist, navigator"})
	g.plays("dig a1").shows("a1 crash+1").plays("dig b1").shows("a1 crash+1, b1 gear*").hasLeft(2, 2)
	assert.EqualValues(t, 47, g.Supply)
}

func TestD46ClimberEntersBlockedTilesAndTunnels(t *testing.T) {
	open(t, layout{board: ". tunnel*+4 . . tunnel*+2", team: "climber, navigator"}).plays("move b1, move e1").stands("e1 a1")
}

func TestD47ClimberCarriesOnePlayerAMove(t *testing.T) {
	g := open(t, layout{board: ". tunnel* . . tunnel*+2", team: "climber, navigator, explorer b1"})
	g.refuses("move b1 with 3", NotTogether).refuses("move b1 with 1", Oneself)
	g.plays("move b1 with 2, move e1 with 3").stands("e1 b1 e1").hasLeft(2, 2)
	open(t, layout{team: "navigator, climber"}).refuses("move b1 with 2", OnlyClimber)
}

func TestT13D48ClimberKeepsHisTileUnburiedOnlyWhileHeIsThere(t *testing.T) {
	g := open(t, layout{board: ".+3", team: "climber, explorer"})
	assert.False(t, g.Buried(1))
	assert.True(t, g.plays("move b1").told("moved pawn-buried").Buried(1))
	open(t, layout{board: "well*+3 .+1", team: "water-carrier 1, climber"}).
		refuses("refill", TileBlocked).plays("dig b1, move b1").refuses("move a1", TileBlocked)
}

func TestD49ExplorerMovesDigsAndBlastsDiagonally(t *testing.T) {
	g := open(t, layout{board: ". storm / .+2 gear*+1 / . . pad*+4", team: "explorer dune-blaster jet-pack, climber b2 1"})
	g.refuses("give water 2", NotTogether).refuses("give jet-pack 2", NotTogether)
	g.plays("dig b2, move b2, play dune-blaster c3").shows("b2 gear*, c3 pad*")
	open(t, layout{board: "/ . gear*+2", team: "climber dune-blaster, explorer dune-blaster"}).
		refuses("play dune-blaster b2", OnlyExplorer).plays("2: play dune-blaster b2")
}

func TestT15D50MeteorologistCalmsHerOwnDraw(t *testing.T) {
	g := open(t, layout{team: "meteorologist, navigator", tick: 2})
	g.plays("calm, calm, calm").hasLeft(1, 0).refuses("calm", AlreadyCalm).plays("end").told("actions-ended turn-began").hasLeft(4, 3)
	assert.Empty(t, g.refuses("calm", OnlyMeteorologist).refuses("peek", OnlyMeteorologist).Discards())
}

func TestD51MeteorologistPeeksAndMaySinkOneCard(t *testing.T) {
	g := open(t, layout{board: ".", team: "meteorologist 1, navigator", storm: "north1 sun west1 picks-up", tick: 2})
	g.refuses("sink 1", NotPeeking).plays("calm, peek").hasLeft(2, 2)
	assert.Equal(t, []string{"north1", "sun", "west1"}, game.Names(g.Peeked()))
	g.refuses("sink 4", CardNotShown).refuses("end", PeekPending).refuses("2: give water 1", PeekPending).refuses("2: pass", PeekPending)
	g.plays("sink 2")
	assert.Equal(t, []Card{Wind(North, 1), Wind(West, 1), NoCard, Sun}, []Card{g.Known(0), g.Known(1), g.Known(2), g.Known(StormCards - 1)})
	assert.EqualValues(t, 3, g.Unseen()[Sun])
	assert.Equal(t, []string{"north1", "west1", "picks-up"}, game.Names(g.plays("peek").Peeked()))
	assert.Equal(t, []string{"north1", "west1"}, game.Names(g.plays("pass, end, storm, storm").Discards()))
}

func TestD52MeteorologistSeesOnlyWhatThePileHolds(t *testing.T) {
	g := open(t, layout{board: ".", team: "meteorologist, navigator", discards: deckWithout("sun west1"), storm: "sun west1", tick: 2})
	assert.Len(t, g.plays("peek").Peeked(), 2)
	g.plays("sink 1, end, storm").holdsWater(4, 4).plays("storm").holdsWater(3, 3)
}

func TestD53NavigatorMovesAnotherPlayerThreeSteps(t *testing.T) {
	g := open(t, layout{board: ". tunnel* . . tunnel* / .+2", team: "navigator a5, archeologist 1, explorer", storm: "north1 west1"})
	g.refuses("guide 1", Oneself).plays("guide 2").refuses("move a2", TileBlocked).refuses("guide 3", GuidePending).refuses("3: give water 2", GuidePending)
	g.plays("move b1, move e1, move e2").told("moved guide-ended").stands("a5 e2 a1").hasLeft(3, 2)
	g.plays("move b5").stands("b5 e2 a1").plays("end, storm, storm").refuses("guide 1", OnlyNavigator)
}

func TestD54NavigatorUsesTheGuidedPlayersAbility(t *testing.T) {
	open(t, layout{board: ".", team: "navigator, explorer"}).plays("guide 2, move b2, pass").refuses("move b2", OnlyExplorer)
	open(t, layout{board: ". .+2 .+2 .+2", team: "navigator, climber, explorer c1"}).
		plays("guide 2, move b1 with 1, move c1, move d1 with 3").stands("b1 d1 d1").refuses("guide 2", IsBuried)
}

func TestD55NavigatorNeedsAtLeastOneLegalStep(t *testing.T) {
	g := open(t, layout{board: ". .+2 / .+2", team: "navigator c3, archeologist, meteorologist b1, explorer d3"})
	g.refuses("guide 2", OtherHemmedIn).refuses("guide 3", OtherBuried)
	g.plays("guide 4").refuses("pass", StepNeeded).plays("move d2, move d3, pass").stands("c3 a1 b1 d3")
}

func TestD56WaterCarrierRefillsAtAnExcavatedWell(t *testing.T) {
	open(t, layout{board: "well*+1", team: "water-carrier 0, climber 1"}).plays("refill, refill, refill").holdsWater(5, 1).hasLeft(1, 2)
	for board, why := range map[string]Refusal{"well": NotExcavated, "mirage": NotExcavated, "mirage*": NotAWell, "gear well*": NotAWell} {
		open(t, layout{board: board, team: "water-carrier 0, climber"}).refuses("refill", why)
	}
	open(t, layout{board: "well*", team: "climber 0, water-carrier"}).refuses("refill", OnlyWaterCarrier)
}

func TestD57WaterCarrierGivesWaterToNeighbours(t *testing.T) {
	g := open(t, layout{board: ".+2 .+2", team: "explorer b1 1, water-carrier 3 jet-pack, navigator b2 1"})
	g.plays("2: give water 1").holdsWater(2, 2, 1)
	g.refuses("give water 2", NotTogether).refuses("2: give jet-pack 1", NotTogether).refuses("2: give water 3", NotNeighbours)
}
