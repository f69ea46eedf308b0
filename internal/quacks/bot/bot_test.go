package bot

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/game/gametest"
	"caravan/internal/quacks"
)

func table(level game.Level, seats int) []game.Level {
	return slices.Repeat([]game.Level{level}, seats)
}

func dealt(t testing.TB, setup game.Setup) *quacks.Position {
	position, _, err := quacks.Rules{}.New(setup)
	require.NoError(t, err)
	return position.(*quacks.Position)
}

// anyGame has a table size and options that follow from the seed. Odd seeds have The Herb Witches.
func anyGame(t testing.TB, seed game.Seed) *quacks.Position {
	if seed%2 == 1 {
		return dealt(t, gametest.ExpandedSetup(quacks.Rules{}, quacks.MinSeats+int(seed/2%4), seed))
	}
	return dealt(t, gametest.RandomSetup(quacks.Rules{}, quacks.MinSeats+int(seed%3), seed))
}

// plainGame is four seats with set 1 under the rulebook.
func plainGame(t testing.TB, seed game.Seed) *quacks.Position {
	return dealt(t, game.Setup{Seats: quacks.BaseSeats, Seed: seed, Rules: game.Rulebook, First: game.Seat(seed % quacks.BaseSeats)})
}

// witchGame is five seats with one set of The Herb Witches under the rulebook.
func witchGame(t testing.TB, set string, seed game.Seed) *quacks.Position {
	return dealt(t, game.Setup{
		Seats: quacks.MaxSeats, Seed: seed, Rules: game.Rulebook, First: game.Seat(seed % quacks.MaxSeats),
		Options: map[string]string{quacks.OptionWitches: "true", quacks.OptionBooks: set},
	})
}

// open starts a scenario whose keys are parted by semicolons, and plays its actions.
func open(t testing.TB, keys string, seats ...string) *quacks.State {
	file := `rules = "rulebook";` + keys + ";[[players]];" + strings.Join(seats, ";[[players]];")
	var scenario quacks.Scenario
	require.NoError(t, toml.Unmarshal([]byte(strings.ReplaceAll(file, ";", "\n")), &scenario))
	if scenario.Fortunes == nil {
		scenario.Fortunes = []string{"none"}
	}
	state, err := scenario.Start(nil)
	require.NoError(t, err)
	for _, line := range scenario.Actions {
		move, err := state.Parse(line)
		require.NoError(t, err)
		play(t, &state, move)
	}
	return &state
}

func play(t testing.TB, state *quacks.State, move game.Move) {
	action, err := quacks.ActionOf(move)
	require.NoError(t, err)
	require.Zero(t, state.Apply(action, nil), "%v", move)
}

// follow plays a game by Move, and shows each position and its move to visit.
func follow(t testing.TB, start *quacks.Position, levels []game.Level, visit func(*quacks.State, game.Move)) *quacks.View {
	state := start.State()
	for played := 0; !state.Over; played++ {
		move, ok := Bots{}.Move(&state.View, levels, played)
		require.True(t, ok)
		visit(&state, move)
		play(t, &state, move)
	}
	return &state.View
}

func TestEveryLevelFinishesEveryKindOfGame(t *testing.T) {
	for level, games := range map[game.Level]game.Seed{game.Random: 200, game.Easy: 200, game.Fair: 120, game.Steady: 120, game.Expert: 30} {
		for seed := range games {
			start := anyGame(t, seed)
			end := Bots{}.Play(start, table(level, start.View().Seats()))
			require.True(t, end.Result().Over, "%v, seed %d", level, seed)
		}
	}
}

func TestBotsCopeWithTheOddestScenarios(t *testing.T) {
	box := plainGame(t, 1).View().(*quacks.View).Box()
	var names []string
	for _, chip := range box.Chips() {
		names = append(names, `"`+chip.String()+`"`)
	}
	for _, keys := range []string{
		"round = 8", "round = 8; tubes = true; books = {red = 2, yellow = 3, blue = 2, green = 3, purple = 2}",
		`round = 8; fortunes = ["restart", "last-pick"]; books = {green = 4, purple = 4, yellow = 2}`,
	} {
		start := open(t, keys, "bag = ["+strings.Join(names, ",")+"]; score = 9999", "bag = []; rubies = 120; droplet = 51").Position()
		for level := game.Random; level <= game.Expert; level++ {
			require.True(t, Bots{}.Play(start, table(level, 2)).Result().Over, "%v: %s", level, keys)
		}
		assert.InDelta(t, 1, Bots{}.Chances(start.View())[0], 0.01)
	}
}

func TestPlayIsRepeatedMove(t *testing.T) {
	levels := []game.Level{game.Expert, game.Steady, game.Random, game.Easy, game.Fair}
	for seed := range game.Seed(12) {
		start := anyGame(t, seed)
		levels := levels[:start.View().Seats()]
		// A mind that has never thought shows that what one remembers changes nothing.
		played := 0
		end := follow(t, start, levels, func(s *quacks.State, move game.Move) {
			require.Equal(t, move, new(mind).decide(&s.View, move.Seat, levels[move.Seat], played).Move())
			played++
		})
		assert.Equal(t, end, Bots{}.Play(start, levels))
	}
}

func TestBotsDecideTheSameWhateverIsHidden(t *testing.T) {
	for level := game.Random; level <= game.Expert; level++ {
		levels := []game.Level{game.Person, level}
		const played = `round = 9; actions = ["1: draw", "2: draw", "1: draw", "2: draw", `
		one := open(t, played+`"1: draw"]; seed = 1`, `draws = ["white1", "white2"]`, `draws = ["white3", "white2", "white3"]`)
		other := open(t, played+`"1: stop"]; seed = 2`, `draws = ["white1", "white2"]`, `draws = ["white3", "white2", "green1"]`)
		move, ok := Bots{}.Move(one.Position().View(), levels, 5)
		require.True(t, ok)
		again, _ := Bots{}.Move(other.Position().View(), levels, 5)
		assert.Equal(t, move, again)
		assert.Equal(t, Bots{}.Chances(&one.View), Bots{}.Chances(&other.View))
	}
}

func TestBotsBrewSideBySideWithoutWaitingForPeople(t *testing.T) {
	state, levels := open(t, "", "", "", ""), []game.Level{game.Easy, game.Person, game.Expert}
	var seats []game.Seat
	for move, ok := (Bots{}).Move(&state.View, levels, 0); ok; move, ok = (Bots{}).Move(&state.View, levels, len(seats)) {
		seats = append(seats, move.Seat)
		play(t, state, move)
	}
	assert.Equal(t, []game.Seat{0, 2, 0, 2}, seats[:4])
	assert.Equal(t, []game.Move{{Seat: 1, Action: "draw"}}, state.Moves())
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	const games = 120
	for level := game.Easy; level <= game.Expert; level++ {
		levels, wins := append(table(level-1, 3), level), 0
		for seed := range game.Seed(games) {
			wins += one(Bots{}.Play(plainGame(t, seed), levels).Result().Seats[3].Won)
		}
		assert.Greater(t, wins, games*35/100, "%v", level)
	}
}

func TestTheExpertsPlainChoices(t *testing.T) {
	const seven = `actions = ["1: draw", "1: draw", "1: draw"];`
	const drawn = `draws = ["white3", "white2", "white2"];`
	const spent = drawn + "flask = false; droplet = 9;"
	for name, c := range map[string]struct{ keys, seat, rival, want string }{
		"stops when every chip explodes": {seven + "round = 7", spent + `bag = ["white3", "white2", "white2", "white1"]`, "", "stop"},
		"draws when none does":           {seven + "round = 7", spent + `bag = ["white3", "white2", "white2", "red4"]`, "", "draw"},
		"uses a flask that refills free": {seven + `fortunes = ["free-refill"]`, drawn, "", "flask"},
		"holds on to a winning score": {
			`round = 9; actions = ["draw", "draw", "draw"]`,
			spent + `score = 40; bag = ["white3", "white2", "white2", "white1", "red4", "red4", "red4"]`, "bag = []; score = 46", "stop",
		},
		"gambles when stopping loses": {
			`round = 9; actions = ["draw", "draw", "draw"]`,
			spent + `score = 40; bag = ["white3", "white2", "white2", "white1", "white1", "red4"]`, "bag = []; score = 51", "draw",
		},
		"takes a coloured chip through B1": {
			`actions = ["1: draw"]`, `bag = ["blue2", "white3", "red4", "white2", "white2", "white1"]; draws = ["blue2", "white3", "red4"]`, "", "choose red4",
		},
		"places its reds in the last round": {`round = 9; books.red = 2; actions = ["draw"]`, `bag = ["red4"]; droplet = 9`, "bag = []", "choose red4"},
	} {
		move, _ := Bots{}.Move(&open(t, c.keys, c.seat, c.rival).View, []game.Level{game.Expert, game.Person}, 0)
		assert.Equal(t, c.want, move.Action, name)
	}
}

func BenchmarkPlay(b *testing.B) {
	for level := game.Random; level <= game.Expert; level++ {
		b.Run(level.String(), func(b *testing.B) {
			levels := table(level, quacks.BaseSeats)
			for seed := game.Seed(0); b.Loop(); seed++ {
				Bots{}.Play(plainGame(b, seed), levels)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}

// BenchmarkAdvice times one call, averaged over the positions of a game.
func BenchmarkAdvice(b *testing.B) {
	var (
		views []quacks.View
		moves []game.Move
	)
	follow(b, plainGame(b, 1), table(game.Steady, quacks.BaseSeats), func(s *quacks.State, move game.Move) {
		views, moves = append(views, s.View), append(moves, move)
	})
	people := table(game.Person, quacks.BaseSeats)
	for name, call := range map[string]func(i int){
		"hint":    func(i int) { Bots{}.Hint(&views[i], people, moves[i].Seat) },
		"chances": func(i int) { Bots{}.Chances(&views[i]) },
		"judge":   func(i int) { Bots{}.Judge(&views[i], moves[i]) },
	} {
		b.Run(name, func(b *testing.B) { gametest.Slowest(b, len(views), call) })
	}
}

func TestWeightsAreKnownByName(t *testing.T) {
	names := featureNames()
	require.Len(t, slices.Compact(slices.Sorted(slices.Values(names))), Features)
	var model Model
	require.NoError(t, json.Unmarshal([]byte(`{"weights": {"chip red2": [7]}}`), &model))
	assert.EqualValues(t, 7, model.Weights[0][fChips+int(quacks.Red2)])
	assert.ErrorContains(t, json.Unmarshal([]byte(`{"weights": {"chip red9": [7]}}`), &model), "chip red9")
	assert.NotEmpty(t, Fitted(quacks.Base).MadeBy)
}

// The fit adds each pair of terms once, which is right only if no feature comes twice.
func TestATurnListsEachFeatureOnce(t *testing.T) {
	turn := Turn{config: witchGame(t, "5", 1).State().Config, holding: holding{starters: quacks.Pair{quacks.Green1, quacks.Green2}, pennies: quacks.AllPennies}}
	seen := map[int32]bool{}
	for _, term := range turn.Terms(nil) {
		require.False(t, seen[term.Index], featureNames()[term.Index])
		seen[term.Index] = true
	}
	assert.True(t, seen[fStarterValue])
}
