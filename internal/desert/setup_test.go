package desert

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
)

func TestD1NothingEntersTheHole(t *testing.T) {
	g := open(t, layout{board: ". storm", team: "climber jet-pack dune-blaster terrascope, explorer"})
	assert.Equal(t, 24, g.Tiled().Len())
	for _, line := range []string{"move b1", "dig b1", "play jet-pack b1", "play dune-blaster b1", "play terrascope b1"} {
		g.refuses(line, InTheHole)
	}
}

func TestD2AdjacentIsOrthogonalAndNeverWraps(t *testing.T) {
	for from, want := range map[string]string{"c3": "c2 b3 c3 d3 c4", "e2": "e1 d2 e2 e3", "a3": "a2 a3 b3 a4", "e5": "e4 d5 e5"} {
		assert.Equal(t, want, cellNames(cell(from).Set().Grown(false)))
	}
	assert.Equal(t, "d1 e1 d2 e2", cellNames(cell("e1").Set().Grown(true)))
}

func TestD3TwoSandBlockAndThereIsNoUpperLimit(t *testing.T) {
	assert.Equal(t, "c1 d1", cellNames(open(t, layout{board: ". .+1 .+2 .+45", team: "climber, explorer"}).Blocked()))
}

func TestD4EveryoneOnABlockedTileIsBuriedUnlessTheClimberIsThere(t *testing.T) {
	g := open(t, layout{board: ".+2 .+2 .+1", team: "explorer, navigator, climber b1, meteorologist b1, archeologist c1"})
	assert.Equal(t, [MaxSeats]bool{true, true}, g.buriedSeats())
}

func TestD5TheLevelIsTheCardsShownNotTheTick(t *testing.T) {
	assert.Equal(t, 5, open(t, layout{team: "climber, explorer", tick: 9}).hasLeft(4, 5).Level())
}

func TestD6TheTilesAndTheirBacks(t *testing.T) {
	s := deal(t, 2, 1)
	faces, backs, giving := map[string]int{}, map[string]int{}, 0
	for at := range s.Tiled().All() {
		name := s.faces[at].String()
		if _, _, isClue := s.faces[at].Clue(); isClue {
			name = name[strings.Index(name, "-")+1:]
		}
		if s.faces[at].GivesGear() {
			giving++
		}
		faces[name]++
		backs[s.Board[at].Tile.String()]++
	}
	assert.Equal(t, map[string]int{"crash": 1, "gear": 8, "tunnel": 3, "well": 2, "mirage": 1, "row": 4, "column": 4, "pad": 1}, faces)
	assert.Equal(t, map[string]int{"crash": 1, "water": 3, "?": 20}, backs)
	assert.Equal(t, 12, giving)
}

func TestD7TheStormDeck(t *testing.T) {
	s, copies := deal(t, 2, 1), map[string]int{}
	for _, card := range s.pile {
		copies[card.String()]++
	}
	want := map[string]int{"sun": 4, "picks-up": 3}
	for _, way := range []string{"north", "east", "south", "west"} {
		want[way+"1"], want[way+"2"], want[way+"3"] = 3, 2, 1
	}
	assert.Equal(t, want, copies)
}

func TestD8SandIsConserved(t *testing.T) {
	wander(t, 20, func(s *State, _ Action) {
		sand := int(s.Supply)
		for _, square := range s.Board {
			sand += int(square.Sand)
		}
		require.Equal(t, 48, sand)
	})
}

func TestD9TheStormMeter(t *testing.T) {
	assert.Equal(t, []int{2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6}, Meter(2))
	assert.Equal(t, []int{2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6}, Meter(3))
	assert.Equal(t, Meter(3), Meter(4))
	assert.Equal(t, []int{2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6}, Meter(5))
}

func TestD10DifficultySetsTheStartingTick(t *testing.T) {
	for name, want := range map[string][4]int{"novice": {2, 13, 14, 15}, "normal": {3, 12, 13, 14}, "Elite": {3, 11, 12, 13}, "legendary": {3, 10, 11, 12}} {
		for i, seats := range []int{2, 4, 5} {
			position, _, err := Rules{}.New(game.Setup{Seats: seats, Options: map[string]string{OptionDifficulty: name}})
			require.NoError(t, err)
			v := position.View().(*View)
			assert.Equal(t, [2]int{want[0], want[i+1]}, [2]int{v.Level(), v.Skull() - int(v.Tick)}, name)
		}
	}
}

func TestD11CanteensStartFull(t *testing.T) {
	open(t, layout{team: "archeologist, climber, explorer"}).holdsWater(3, 3, 4)
	open(t, layout{team: "meteorologist, navigator, water-carrier"}).holdsWater(4, 4, 5)
}

func TestD12TheGearDeck(t *testing.T) {
	s := deal(t, 2, 1)
	assert.ElementsMatch(t, strings.Fields(`dune-blaster dune-blaster dune-blaster jet-pack jet-pack jet-pack
		solar-shield solar-shield terrascope terrascope water-reserve time-throttle`), game.Names(s.gear[:]))
}

func TestD13D14TheHoleAndTheFirstSand(t *testing.T) {
	s := deal(t, 2, 1)
	assert.Equal(t, cell("c3"), s.Hole)
	assert.Equal(t, "c1 b2 d2 a3 e3 b4 d4 c5", cellNames(s.Sandy()))
	assert.EqualValues(t, 40, s.Supply)
	assert.Zero(t, s.Excavated())
}

func TestT1D15EveryoneStartsOnTheCrashSite(t *testing.T) {
	sc := Scenario{Board: padBoard(". . .+1 well / well .+1 . .+1 / .+1 . storm . .+1 / . .+1 . .+1 crash / . mirage .+1"), Players: make([]ScenarioPlayer, 5)}
	s, err := sc.Start(nil)
	require.NoError(t, err)
	(&table{State: s, t: t}).stands("e4 e4 e4 e4 e4").shows("e4 crash, d1 water, a2 water, b5 water, c1 ?+1")
	roles := map[Role]bool{}
	for _, player := range s.Team() {
		roles[player.Role] = true
		assert.Equal(t, Player{Role: player.Role, At: cell("e4"), Water: player.Role.Canteen()}, player)
	}
	assert.Len(t, roles, 5)
	assert.EqualValues(t, 40, s.Supply)
	assert.Len(t, s.PartsAt(NoCell), 4)
}

func TestD16TurnsGoRoundFromSeatOne(t *testing.T) {
	g := open(t, layout{board: ".", team: "climber, explorer, navigator", storm: "north1 north1 north1 west1 west1 west1"})
	for _, seat := range []game.Seat{0, 1, 2} {
		assert.Equal(t, seat, g.Turn)
		g.plays("end, storm, storm")
	}
	assert.Equal(t, [2]int{0, 4}, [2]int{int(g.Turn), g.Stage()})
}

func TestD68ACustomExpedition(t *testing.T) {
	position, events, err := Rules{}.New(game.Setup{Seats: 3, First: 2, Options: map[string]string{
		OptionRoles: "Climber, random,navigator", OptionTick: "14", OptionDifficulty: "elite",
	}})
	require.NoError(t, err)
	v := position.View().(*View)
	assert.Equal(t, []game.Seat{0, 2, 2}, []game.Seat{v.SeatOf(Climber), v.SeatOf(Navigator), v.Turn})
	assert.EqualValues(t, 14, v.Tick)
	assert.Equal(t, "turn-began", events[0].Type())
}

func TestBadSetupsNameTheirCause(t *testing.T) {
	for _, c := range []struct{ key, value, id string }{
		{OptionTick, "14", "input.out-of-range"}, {OptionTick, "0", "input.out-of-range"}, {OptionTick, "high", "input.not-a-number"},
		{OptionDifficulty, "hard", "input.unknown-name"}, {OptionSharedWells, "maybe", "input.unknown-name"},
		{OptionRoles, "climber,CLIMBER", "desert.input.role-taken"}, {OptionRoles, "pilot", "input.unknown-name"},
		{OptionRoles, "climber,explorer,navigator", "desert.input.too-many-roles"},
	} {
		_, _, err := Rules{}.New(game.Setup{Seats: 2, Options: map[string]string{c.key: c.value}})
		assertFault(t, err, c.id, c.key)
	}
	_, _, err := Rules{}.New(game.Setup{Seats: 6})
	assertFault(t, err, "input.seat-count", "")
	_, _, err = Rules{}.New(game.Setup{Seats: 2, First: 2})
	assertFault(t, err, "input.out-of-range", "first")
}

func TestShufflesComeOutAtTheirTrueOdds(t *testing.T) {
	const deals = 12000
	seen := map[string]float64{}
	tally := func(name string, happened bool) {
		if happened {
			seen[name]++
		}
	}
	for seed := range game.Seed(deals) {
		s := deal(t, 2, seed)
		tally("a1 is gear", s.faces[0] == GearTile)
		tally("e5 is the pad", s.faces[NumCells-1] == Pad)
		tally("top card is a sun", s.pile[0] == Sun)
		tally("bottom card is north3", s.pile[StormCards-1] == Wind(North, 3))
		tally("top gear is a jet pack", s.gear[GearCards-1] == JetPack)
		tally("seat 2 climbs", s.Players[1].Role == Climber)
		sample := s.Deal(uint64(seed) + deals)
		tally("a sample's a1 is a tunnel", sample.faces[0] == Tunnel)
		s.dealPile()
		tally("a reshuffle's top card picks up", s.pile[0] == PicksUp)
	}
	for name, chance := range map[string]float64{
		"a1 is gear": 8.0 / 24, "e5 is the pad": 1.0 / 24, "top card is a sun": 4.0 / 31, "bottom card is north3": 1.0 / 31,
		"top gear is a jet pack": 3.0 / 12, "seat 2 climbs": 1.0 / 6, "a sample's a1 is a tunnel": 3.0 / 24, "a reshuffle's top card picks up": 3.0 / 31,
	} {
		assert.InDelta(t, chance, seen[name]/deals, 4*math.Sqrt(chance*(1-chance)/deals), name)
	}
}
