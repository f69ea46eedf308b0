package stats_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/stats"
	"caravan/internal/store"
	"caravan/internal/text"
)

func seat(name string, bot game.Level, result game.SeatResult) store.SeatResult {
	return store.SeatResult{Player: game.Player{Name: name, Bot: bot}, SeatResult: result}
}

func expedition(won bool, options map[string]string) store.Result {
	result := store.Result{Game: "desert", Kind: store.Counted, Team: true, Options: options, Seats: []store.SeatResult{
		seat("Mina", game.Person, game.SeatResult{Won: won, Labels: map[string]string{"role": "climber"}}),
		seat("", game.Expert, game.SeatResult{Won: won, Labels: map[string]string{"role": "explorer"}}),
	}}
	if !won {
		result.Cause = "thirst"
	}
	return result
}

func TestATeamsResults(t *testing.T) {
	elite, practice := map[string]string{"difficulty": "Elite"}, expedition(false, nil)
	practice.Kind = store.Practice
	summary := stats.Of(desert.Rules{}, []store.Result{
		expedition(true, map[string]string{"tick": "5"}), expedition(true, elite), expedition(true, nil),
		expedition(false, elite), expedition(true, nil), expedition(true, nil), practice, {Game: "quacks", Kind: store.Counted},
	})
	assert.Equal(t, []string{
		"Forbidden Desert: 6 games, 5 won (83%), streak 2 (best 3).",
		"Last 3 games: 67% won. The 3 before: 100%.",
		"Losses: Thirst 1.",
		"Counted apart: Practice 1.",
		"Difficulty:",
		"  Novice: 3 games, 3 won (100%), streak 3 (best 3).",
		"  Elite: 2 games, 1 won (50%), streak 0 (best 1).",
		"  Starting tick 5: 1 game, 1 won (100%), streak 1 (best 1).",
		"Role:",
		"  Climber: 6 games, 5 won (83%), streak 2 (best 3).",
		"Player:",
		"  Mina: 6 games, 5 won (83%), streak 2 (best 3).",
	}, summary.Lines(text.Printer{}, "desert"))
	assert.False(t, text.Missing(strings.Join(summary.Lines(text.New(text.Korean), "desert"), "")))
}

func TestAGameAmongPeopleIsNobodysWinButTheirOwn(t *testing.T) {
	summary := stats.Of(quacks.Rules{}, []store.Result{
		{Game: "quacks", Kind: store.Counted, Options: map[string]string{"books": "green=2"}, Seats: []store.SeatResult{
			seat("mina", game.Person, game.SeatResult{Won: true, Score: 50}), seat("Joon", game.Person, game.SeatResult{Score: 30}),
		}},
		{Game: "quacks", Kind: store.Counted, Daily: "2027-03-14", Seats: []store.SeatResult{
			seat("Mina", game.Person, game.SeatResult{Score: 41}), seat("", game.Expert, game.SeatResult{Won: true, Score: 60}),
		}},
	})
	assert.Equal(t, []string{
		"The Quacks of Quedlinburg: 2 games, 0 of 1 against bots won (0%), streak 0 (best 0), mean score 45.5 (best 50).",
		"Daily games: 1 played, 0 won.",
		"Books:",
		"  Set 1: 1 game, 0 won (0%), streak 0 (best 0), mean score 41.0 (best 41).",
		"  Mixed: 1 game, mean score 50.0 (best 50).",
		"Player:",
		"  Mina: 2 games, 1 won (50%), streak 0 (best 1), mean score 45.5 (best 50).",
		"  Joon: 1 game, 0 won (0%), streak 0 (best 0), mean score 30.0 (best 30).",
	}, summary.Lines(text.Printer{}, "quacks"))
}

func TestNoResultsGiveEmptyListsRatherThanNull(t *testing.T) {
	object, err := json.Marshal(stats.Of(desert.Rules{}, nil))
	require.NoError(t, err)
	assert.Contains(t, string(object), `{"games":0,`)
	assert.NotContains(t, string(object), "null")
}
