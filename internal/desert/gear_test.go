package desert

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestD58OnlyTheHolderPlaysACardAndThenItIsGone(t *testing.T) {
	g := open(t, layout{board: "gear", team: "explorer, navigator", gear: "solar-shield"}).plays("excavate")
	g.refuses("2: play solar-shield", NotInHand).plays("play solar-shield").hasLeft(3, 2).refuses("give solar-shield 2", NotInHand)
	assert.Equal(t, 11, g.GearDeck.Len())
}

func TestD59DuneBlasterClearsOneTileEvenFromUnderTheSand(t *testing.T) {
	g := open(t, layout{board: "crash+3 gear*+5 .+1", team: "navigator dune-blaster dune-blaster, explorer c3"})
	g.refuses("play dune-blaster c1", TooFar).refuses("play dune-blaster a2", NoSand)
	g.plays("play dune-blaster b1, play dune-blaster a1").shows("a1 crash, b1 gear*").told("gear-played blasted pawn-freed")
	assert.EqualValues(t, 47, g.Supply)
}

func TestD60JetPackFliesUpToTwoToAnUnblockedTile(t *testing.T) {
	g := open(t, layout{board: ". . . .+2 .+1", team: "climber jet-pack, explorer, navigator, archeologist b1"})
	g.refuses("play jet-pack d1", TileBlocked).refuses("play jet-pack e1 with 4", NotTogether).refuses("play jet-pack e1 with 1", Oneself)
	g.plays("play jet-pack e1 with 3").stands("e1 a1 e1 b1").told("gear-played flew")
}

func TestD61JetPackLiftsBuriedPlayers(t *testing.T) {
	open(t, layout{board: ".+4", team: "explorer jet-pack, navigator"}).plays("play jet-pack c3 with 2").told("gear-played flew pawn-freed pawn-freed")
}

func TestD62TerrascopeShowsATileAndTriggersNothing(t *testing.T) {
	g := open(t, layout{board: "engine-row crash pad* . engine-column+3", team: "explorer terrascope terrascope, navigator"})
	g.refuses("play terrascope b1", AlreadySeen).refuses("play terrascope c1", AlreadyExcavated)
	g.plays("play terrascope e1").shows("e1 engine-column+3").refuses("play terrascope e1", AlreadySeen)
	assert.Equal(t, NoCell, g.plays("excavate").Parts[Engine])
}

func TestD63SolarShieldCoversWhoeverIsWithItsHolder(t *testing.T) {
	team := "explorer solar-shield solar-shield, navigator, climber b1 0"
	g := open(t, layout{team: team, storm: "sun sun"}).plays("play solar-shield").refuses("play solar-shield", ShieldActive)
	g.plays("move b1, end, storm").told("card-drawn shield-sheltered drank shield-sheltered").plays("storm").holdsWater(4, 2, 0)
	open(t, layout{team: "explorer solar-shield, navigator", storm: "sun"}).plays("end, storm").holdsWater(3, 3)
}

func TestT16D64SolarShieldLastsUntilItsHoldersNextTurn(t *testing.T) {
	g := open(t, layout{board: ".", team: "explorer solar-shield, navigator, climber", storm: "sun north1 sun north1 north1 sun sun"})
	g.plays("play solar-shield, end, storm, storm, end, storm, storm, end, storm, storm").holdsWater(4, 4, 3)
	assert.Equal(t, ShieldExpired, g.events[len(g.events)-1].Kind)
	g.plays("end, storm").holdsWater(3, 3, 2)
	late := open(t, layout{board: ".", team: "explorer, navigator solar-shield", storm: "north1 north1"})
	assert.False(t, late.plays("end, storm, 2: play solar-shield, storm").Sheltered(1))
}

func TestD65WaterReserveFillsItsHoldersTile(t *testing.T) {
	open(t, layout{team: "explorer 1, navigator b1 0 water-reserve, climber b1 2"}).plays("2: play water-reserve").holdsWater(1, 2, 3)
}

func TestD66TimeThrottleAddsTwoActionsToItsHoldersTurn(t *testing.T) {
	open(t, layout{board: ".", team: "explorer time-throttle, navigator"}).plays("move b1, move c1, move d1, move e1, play time-throttle").hasLeft(2, 2)
	open(t, layout{team: "explorer time-throttle, navigator"}).plays("end").refuses("play time-throttle", ActionsOver)
	open(t, layout{team: "explorer, navigator time-throttle"}).refuses("2: play time-throttle", NotYourTurn)
}
