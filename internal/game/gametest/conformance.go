// Package gametest holds the checks that every title must pass: one conformance
// suite over seeded random games, and the player of rule cases.
package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"caravan/internal/game"
)

const (
	// longestGame is far more moves than random play needs to end either title.
	longestGame = 5000
	// wrongTries is how many unlisted moves are tried at each position.
	wrongTries = 6
)

// Conform plays random games at every table size, with random options, without and with
// any expansions, and checks the contract of package game at every position.
func Conform(t *testing.T, rules game.Rules, gamesEach int) {
	fewest, most := rules.Seats()
	referee := referee{rules: rules, known: map[string]bool{}}
	tables := func(name string, most int, deal func(game.Rules, int, game.Seed) game.Setup) {
		for seats := fewest; seats <= most; seats++ {
			for number := range gamesEach {
				setup := deal(rules, seats, game.Seed(seats*1000+number))
				t.Run(fmt.Sprintf("%s%d seats seed %d", name, seats, setup.Seed), func(t *testing.T) { referee.play(t, setup) })
			}
		}
	}
	tables("", most, RandomSetup)
	if expansions := game.Expansions(rules); len(expansions) > 0 {
		tables("expanded ", game.MostSeats(rules, expansions), ExpandedSetup)
	}
}

// referee remembers every action that it has seen, as wrong moves to try elsewhere.
type referee struct {
	rules   game.Rules
	known   map[string]bool
	actions []string
}

func (r *referee) play(t *testing.T, setup game.Setup) {
	position, _, err := r.rules.New(setup)
	require.NoError(t, err, "%+v", setup)
	twin, _, err := r.rules.New(setup)
	require.NoError(t, err)
	chance := game.NewStream(uint64(setup.Seed), 1)
	for played := 0; !position.View().Result().Over; played++ {
		require.Less(t, played, longestGame, "the game does not end")
		before := snapshot(t, position)
		moves := r.checkMoves(t, position)
		r.checkRefusals(t, position, moves, &chance)
		checkHidden(t, position.View(), chance.Uint64())
		require.Equal(t, before, snapshot(t, position), "trying moves changed the position")

		// The twin is saved and reloaded after every move, and must keep in step.
		move := moves[chance.IntN(len(moves))]
		var events, twinEvents []game.Event
		position, events, err = position.Apply(move)
		require.NoError(t, err)
		twin, twinEvents, err = twin.Apply(move)
		require.NoError(t, err)
		require.Equal(t, marshal(t, events), marshal(t, twinEvents), "after %v", move)
		checkEvents(t, events)
		saved := snapshot(t, twin)
		require.Equal(t, snapshot(t, position), saved, "after %v", move)
		twin, err = r.rules.Restore([]byte(saved))
		require.NoError(t, err, "after %v", move)
	}
	require.Empty(t, position.View().Moves(), "moves are listed after the end")
	r.checkRefusals(t, position, nil, &chance)
	require.Len(t, position.View().Result().Seats, setup.Seats)
}

// checkMoves requires each listed move to be listed once, to parse and to apply.
func (r *referee) checkMoves(t *testing.T, position game.Position) []game.Move {
	view := position.View()
	moves := view.Moves()
	require.NotEmpty(t, moves, "nobody can act, yet the game is not over")
	for i, move := range moves {
		require.False(t, slices.Contains(moves[:i], move), "%v is listed twice", move)
		parsed, err := view.Parse(move.String())
		require.NoError(t, err)
		require.Equal(t, move, parsed)
		after, _, err := position.Apply(move)
		require.NoError(t, err, "listed move %v", move)
		require.NoError(t, after.Check(), "after %v", move)
		if !r.known[move.Action] {
			r.known[move.Action] = true
			r.actions = append(r.actions, move.Action)
		}
	}
	return moves
}

func (r *referee) checkRefusals(t *testing.T, position game.Position, legal []game.Move, chance *game.Stream) {
	view := position.View()
	for range wrongTries {
		move := game.Move{Seat: game.Seat(chance.IntN(view.Seats())), Action: r.actions[chance.IntN(len(r.actions))]}
		if _, err := view.Parse(move.String()); err != nil || slices.Contains(legal, move) {
			continue
		}
		_, events, err := position.Apply(move)
		refusal, refused := errors.AsType[game.Refusal](err)
		require.True(t, refused, "unlisted move %v gave %v", move, err)
		require.NotEmpty(t, refusal.Reason())
		require.Empty(t, events)
	}
}

// checkHidden requires the view to be the same whatever the hidden order.
func checkHidden(t *testing.T, view game.View, seed uint64) {
	other := view.Sample(seed)
	require.NoError(t, other.Check())
	require.Equal(t, view, other.View())
	require.NotContains(t, marshal(t, view.Fields()), "null")
}

func checkEvents(t *testing.T, events []game.Event) {
	for _, event := range events {
		var object struct{ Type string }
		require.NoError(t, json.Unmarshal([]byte(marshal(t, event)), &object))
		require.NotEmpty(t, object.Type)
		require.Equal(t, event.Type(), object.Type)
	}
}

func snapshot(t *testing.T, position game.Position) string {
	data, err := position.Snapshot()
	require.NoError(t, err)
	return string(data)
}

func marshal(t *testing.T, value any) string {
	data, err := json.Marshal(value)
	require.NoError(t, err)
	return string(data)
}
