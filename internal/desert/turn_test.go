package desert

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"caravan/internal/game"
)

func TestD17FourActionsThenTheStorm(t *testing.T) {
	g := open(t, layout{board: ".", team: "explorer, climber", storm: "north1 west1"})
	g.refuses("2: move b1", NotYourTurn).refuses("storm", StormNotBegun).refuses("pass", NothingToPass)
	g.plays("move b1, move a1, move b1, move a1").refuses("move b1", NoActionsLeft)
	g.plays("end").refuses("end", ActionsOver).refuses("2: storm", NotYourTurn).plays("storm, storm").hasLeft(4, 2)
	g.plays("move b1, end").hasLeft(0, 2).refuses("move a1", ActionsOver)
}

func TestD18OnlyThePlayerEndsThePhaseAndIdleActionsAreIllegal(t *testing.T) {
	g := open(t, layout{board: "well*", team: "water-carrier jet-pack water-reserve, climber"})
	g.refuses("dig a1", NoSand).refuses("refill", CanteenFull).refuses("move a1", AlreadyThere)
	g.refuses("play jet-pack a1", AlreadyThere).refuses("play water-reserve", EveryoneFull)
	assert.Equal(t, ActionPhase, g.plays("move b1, move a1, move b1, move a1, play jet-pack c3").Phase)
}

func TestD19MoveToAnAdjacentUnblockedTile(t *testing.T) {
	g := open(t, layout{board: ". .+1 gear* / .+2", team: "navigator, climber c1"})
	g.refuses("move a2", TileBlocked).refuses("move c1", TooFar).refuses("move b2", OnlyExplorer)
	g.plays("move b1, move c1").told("moved").stands("c1 c1").hasLeft(2, 2)
}

func TestD20TunnelsLinkWhenExcavatedAndUnblocked(t *testing.T) {
	open(t, layout{board: "tunnel*+1 . tunnel*+1 . tunnel*+2", team: "navigator, climber"}).
		refuses("move e1", TileBlocked).plays("move c1").told("tunnelled").hasLeft(3, 2)
	open(t, layout{board: "tunnel . tunnel* . tunnel*", team: "navigator, climber"}).refuses("move c1", TooFar)
	open(t, layout{board: "tunnel* . tunnel", team: "navigator, climber"}).refuses("move c1", TooFar)
}

func TestD21DigOwnOrAdjacentTile(t *testing.T) {
	g := open(t, layout{board: "crash+1 gear*+3 .+1 / . .+1", team: "navigator, climber"})
	g.refuses("dig c1", TooFar).refuses("dig b2", OnlyExplorer).plays("dig a1, dig b1").shows("a1 crash, b1 gear*+2")
	assert.EqualValues(t, 44, g.Supply)
}

func TestD22ExcavateACleanFaceDownTileOnce(t *testing.T) {
	g := open(t, layout{board: "pad+1 storm", team: "navigator, climber", storm: "east1"})
	g.refuses("excavate", SandOnTile).plays("dig a1, excavate").refuses("excavate", AlreadyExcavated)
	g.plays("end, storm").shows("b1 pad*+1")
}

func TestD23GearTilesDrawTheTopCard(t *testing.T) {
	for _, tile := range []string{"crash", "gear", "tunnel"} {
		g := open(t, layout{board: tile, team: "navigator, climber", gear: "terrascope jet-pack"}).plays("excavate").told("tile-excavated gear-drawn")
		assert.Equal(t, [2]Hand{{Terrascope: 1}}, [2]Hand{g.Players[0].Gear, g.Players[1].Gear})
	}
}

func TestT2ClearTwoTilesMoveAndExcavate(t *testing.T) {
	g := open(t, layout{board: "crash*+1 gear+1", team: "water-carrier, climber"})
	g.plays("dig a1, dig b1, move b1, excavate").hasLeft(0, 2).shows("a1 crash*, b1 gear*")
	assert.Equal(t, [2]int{48, 1}, [2]int{int(g.Supply), g.Players[0].Gear.Len()})
}

func TestT12D24AWellWatersThoseOnItAndTheMirageNobody(t *testing.T) {
	team := "explorer 1, climber 2, navigator b1 1"
	open(t, layout{board: "well", team: team}).plays("excavate").holdsWater(3, 3, 1).told("tile-excavated water-gained water-gained")
	open(t, layout{board: "mirage", team: team}).plays("excavate").holdsWater(1, 2, 1)
	open(t, layout{board: ". well*", team: team}).plays("move b1").holdsWater(1, 2, 1)
}

func TestD67SharedWellsWaterEveryone(t *testing.T) {
	open(t, layout{board: "well", team: "explorer 1, climber e1 2, navigator a5 0", casual: true}).plays("excavate").holdsWater(3, 3, 2)
	open(t, layout{board: "well*", team: "water-carrier 1, climber 1", casual: true}).plays("refill").holdsWater(3, 1)
}

func TestT3D25TheSecondCluePlacesThePart(t *testing.T) {
	for _, clues := range []layout{
		{board: "/ crystal-row* . . .+4 / / . . . crystal-column", team: "explorer d4, climber"},
		{board: "/ crystal-row / / . . . crystal-column*+3", team: "explorer a2, climber"},
	} {
		g := open(t, clues)
		assert.Equal(t, NoCell, g.Parts[Crystal])
		assert.Equal(t, cell("d2"), g.plays("excavate").told("tile-excavated part-appeared").Parts[Crystal])
	}
}

func TestD25APartUsesWhereItsCluesAreNowThenStaysWithItsTile(t *testing.T) {
	g := open(t, layout{board: ". . engine-column / storm / engine-row*", team: "explorer, climber c1", storm: "north1 west1 east1 south1"})
	assert.Equal(t, cell("c2"), g.plays("end, storm, storm, excavate").Parts[Engine])
	assert.Equal(t, cell("c2"), g.plays("end, storm, storm").shows("a3 engine-row*+2").Parts[Engine])
}

func TestT11D26APartWaitsInTheHole(t *testing.T) {
	g := open(t, layout{board: "/ / engine-row* . storm pad* / / . . engine-column", team: "explorer c5, climber", storm: "west2"})
	assert.Equal(t, g.plays("excavate").Hole, g.Parts[Engine])
	assert.Equal(t, cell("c3"), g.plays("end, storm").shows("c3 pad*+1, e3 storm").Parts[Engine])
}

func TestD27EachPartTakesAnActionOnAnExcavatedUnblockedTile(t *testing.T) {
	parts := map[string]string{"engine": "a1", "crystal": "a1", "propeller": "b1"}
	open(t, layout{board: "gear", team: "climber, explorer", parts: parts}).refuses("take engine", NotExcavated)
	g := open(t, layout{board: "gear*+2", team: "climber, explorer", parts: parts})
	g.refuses("take engine", TileBlocked).refuses("take propeller", PartElsewhere).refuses("take navigation", PartNotLocated)
	g.plays("dig a1, take engine").refuses("take engine", PartCollected).plays("take crystal").hasLeft(1, 2)
	assert.Equal(t, []Part{Engine, Crystal}, g.PartsAt(Collected))
}

func TestD28ABuriedPlayerOnlyDigsTheirOwnTile(t *testing.T) {
	g := open(t, layout{board: ".+3 .+1", team: "meteorologist, navigator"})
	for _, line := range []string{"move b1", "dig b1", "calm", "peek", "excavate"} {
		g.refuses(line, IsBuried)
	}
	g.plays("dig a1, dig a1").told("dug pawn-freed pawn-freed").plays("move b1")
	open(t, layout{board: "well*+2", team: "water-carrier 1, explorer"}).refuses("refill", IsBuried).plays("end")
	open(t, layout{board: ".+2", team: "navigator, explorer c1"}).refuses("guide 2", IsBuried)
	open(t, layout{board: ". .+2", team: "navigator, explorer b1"}).plays("dig b1").told("dug pawn-freed")
}

func TestT7D29APlayerLivesAtZeroAndDiesOnTheNextDrink(t *testing.T) {
	g := open(t, layout{team: "explorer 1, navigator", storm: "sun sun"})
	g.plays("end, storm").holdsWater(0, 3).is(Playing).plays("storm").is(LostToThirst).told("card-drawn died-of-thirst drank game-lost")
}

func TestD30FreePlaysCostNothingOnAnyTurn(t *testing.T) {
	open(t, layout{team: "explorer 1, navigator jet-pack solar-shield"}).
		plays("2: give water 1, 2: give jet-pack 1, 2: play solar-shield").hasLeft(4, 2).holdsWater(2, 3)
}

func TestD31WaterAndGearPassOnOneTile(t *testing.T) {
	g := open(t, layout{team: "explorer 1 jet-pack, climber 1, navigator b1 1, archeologist"})
	g.refuses("give water 3", NotTogether).refuses("give jet-pack 3", NotTogether).refuses("give water 4", CanteenFull)
	g.refuses("give water 1", Oneself).refuses("give jet-pack 1", Oneself).refuses("give terrascope 2", NotInHand)
	g.plays("give water 2, give jet-pack 2").refuses("give water 2", NoWater).holdsWater(0, 2, 1, 3)
	assert.Equal(t, Hand{JetPack: 1}, g.Players[1].Gear)
}

func TestD32FreePlaysComeBetweenCardsAndNeverAfterTheFatalOne(t *testing.T) {
	thirsty := layout{team: "explorer 1, navigator solar-shield", storm: "sun sun"}
	open(t, thirsty).plays("end, storm, 2: give water 1, storm").is(Playing)
	open(t, thirsty).plays("end, storm, storm").refuses("2: play solar-shield", GameOver)
}

func TestD33BuriedPlayersMakeFreePlays(t *testing.T) {
	open(t, layout{board: ".+2", team: "explorer 1 terrascope, navigator"}).plays("2: give water 1, give terrascope 2, 2: play terrascope e1")
}

func TestD34TheViewIsTheSameWhateverIsHidden(t *testing.T) {
	differed := 0
	wander(t, 10, func(s *State, next Action) {
		other := s.Deal(7)
		if other.faces != s.faces && other.pile != s.pile {
			differed++
		}
		actual, events := *s, []Event(nil)
		assert.Equal(t, Allowed, actual.Apply(next, &events))
		other.Do(next)
		for _, event := range events {
			if event.Reveals() != game.RevealsNothing {
				return
			}
		}
		if actual.View != other.View {
			t.Fatalf("%s shows something hidden, and no event says so", next)
		}
	})
	assert.Greater(t, differed, 500)
}

func TestT14D42TheWinNeedsPartsPawnsAndAClearExcavatedPad(t *testing.T) {
	open(t, layout{board: "pad*+2", team: "climber, explorer", parts: allCollected}).is(Playing).plays("dig a1").is(Won)
	open(t, layout{board: "pad", team: "climber, explorer", parts: allCollected}).is(Playing).plays("excavate").is(Won)
	open(t, layout{board: "pad*", team: "climber b1, explorer", parts: allCollected}).is(Playing).plays("move a1").is(Won)
	lastPart := map[string]string{"propeller": "collected", "engine": "collected", "crystal": "collected", "navigation": "a1"}
	open(t, layout{board: "pad*", team: "climber, explorer", parts: lastPart}).is(Playing).plays("take navigation").told("part-taken game-won")
	open(t, layout{board: "pad*", team: "climber, explorer", parts: allCollected}).is(Won)
}

func TestT17D43TheWinComesAtOnce(t *testing.T) {
	flight := layout{board: "pad*", team: "explorer, navigator d4 jet-pack, climber", parts: allCollected, storm: "north1"}
	open(t, flight).plays("2: play jet-pack a1").is(Won)
	open(t, flight).plays("end, storm, 2: play jet-pack a1").is(Won)
	g := open(t, layout{board: "pad*", team: "navigator, explorer b1", parts: allCollected}).plays("guide 2, move a1").is(Won)
	assert.Empty(t, g.Legal(nil))
	assert.Equal(t, game.SeatResult{Won: true, Score: 4, Labels: map[string]string{"role": "explorer"}}, g.Result().Seats[1])
}

func TestPathIsAShortestRunOfLegalMoves(t *testing.T) {
	g := open(t, layout{board: ". .+2 . . tunnel* / tunnel* .+2 / .+2 .+2", team: "navigator, climber, explorer a3"})
	assert.Equal(t, []string{"a2", "e1", "d1", "c1"}, game.Names(g.Path(0, cell("c1"))))
	assert.Equal(t, []string{"b1", "c1"}, game.Names(g.Path(1, cell("c1"))))
	for _, to := range []string{"a1", "b1", "e5"} {
		assert.Nil(t, g.Path(0, cell(to)), to)
	}
	assert.Nil(t, g.Path(2, cell("a4")), "buried")
}
