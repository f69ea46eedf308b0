package bot

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/tomlfile"
)

// open sets up a scenario under the rulebook, and plays its actions.
func open(t testing.TB, scenario string) desert.State {
	t.Helper()
	document, err := tomlfile.Parse([]byte("rules = 'rulebook'\n" + scenario))
	require.NoError(t, err)
	var sc desert.Scenario
	require.NoError(t, document.Decode(&sc))
	s, err := sc.Start(nil)
	require.NoError(t, err)
	for _, line := range sc.Actions {
		require.Equal(t, desert.Allowed, s.Apply(action(t, &s.View, line), nil), line)
	}
	return s
}

// board is the board key for some first rows, with the hole at e5.
func board(rows ...string) string {
	tokens := append(slices.Repeat([]string{"."}, desert.NumCells-1), "storm")
	for row, line := range rows {
		copy(tokens[row*desert.Side:], strings.Fields(line))
	}
	text := "board = '''\n"
	for row := range slices.Chunk(tokens, desert.Side) {
		text += strings.Join(row, " ") + "\n"
	}
	return text + "'''\n"
}

// discardsBut is the discards key that leaves only the given cards in the pile.
func discardsBut(pile ...string) string {
	var discards []string
	for _, card := range desert.Cards() {
		discards = append(discards, slices.Repeat([]string{card.String()}, card.Copies())...)
	}
	for _, card := range pile {
		at := slices.Index(discards, card)
		discards = slices.Delete(discards, at, at+1)
	}
	return "discards = ['" + strings.Join(discards, "', '") + "']\n"
}

const allCollected = "parts = {propeller = 'collected', engine = 'collected', crystal = 'collected', navigation = 'collected'}\n"

func action(t testing.TB, v *desert.View, line string) desert.Action {
	t.Helper()
	move, err := v.Parse(line)
	require.NoError(t, err)
	a, err := v.Action(move)
	require.NoError(t, err)
	return a
}

func deal(t testing.TB, seats, seed int) desert.State {
	t.Helper()
	position, _, err := desert.Rules{}.New(game.Setup{Seats: seats, Seed: game.Seed(seed), Rules: game.Rulebook})
	require.NoError(t, err)
	return position.(desert.Position).State()
}

func all(level game.Level, seats int) []game.Level { return slices.Repeat([]game.Level{level}, seats) }

// follow plays bots move by move until they stop, showing each move to visit first.
func follow(t testing.TB, s *desert.State, levels []game.Level, visit func(played int, move game.Move)) {
	t.Helper()
	for played := 0; ; played++ {
		move, found := Bots{}.Move(&s.View, levels, played)
		if !found {
			return
		}
		require.Less(t, played, 2000, "the bots never stop")
		if visit != nil {
			visit(played, move)
		}
		require.Equal(t, desert.Allowed, s.Apply(action(t, &s.View, move.String()), nil), move.String())
	}
}

// lines lists what the bots play until they stop.
func lines(t testing.TB, s *desert.State, levels ...game.Level) (played []string) {
	t.Helper()
	follow(t, s, levels, func(_ int, move game.Move) { played = append(played, move.String()) })
	return played
}
