package stats_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/review"
	"caravan/internal/stats"
	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/titles"
)

// timid plays a game of Quacks in which the person stops as soon as the rules allow.
func timid(t *testing.T, s *store.Store) *match.Match {
	m, err := match.New(titles.All().Engines()[1], game.Setup{Seed: 1}, []game.Player{{Name: "Ann"}, {Bot: game.Easy}})
	require.NoError(t, err)
	kept, err := s.Keep(m, "")
	require.NoError(t, err)
	for !m.Over() {
		if _, err := m.PlayLine("1: stop"); err != nil && len(m.Legal()) > 0 {
			_, err = m.Play(m.Legal()[0])
			require.NoError(t, err)
		}
		_, err = m.RunBots()
		require.NoError(t, err)
	}
	require.NoError(t, kept.Close())
	return m
}

func TestAGameIsGradedOnceWhetherOrNotItWasReviewed(t *testing.T) {
	s, engines := store.At(t.TempDir()), titles.All().Engines()
	m := timid(t, s)
	results, _, err := s.Results()
	require.NoError(t, err)
	backlog := stats.NewBacklog(s, engines, results)
	require.Equal(t, 1, backlog.Left())
	backlog.Next(t.Context())
	assert.Zero(t, stats.NewBacklog(s, engines, results).Left())

	r, err := review.NewTask(m).Run(t.Context())
	require.NoError(t, err)
	play := stats.PlayOf(engines[1], results, s.Grades())
	assert.InDelta(t, r.Total(0).Loss, play.Errors.Mean, 0.001)
	assert.Equal(t, "stopping-early", play.Habits[0].Name)

	elsewhere := store.At(t.TempDir())
	stats.Keep(elsewhere, m, r)
	assert.Empty(t, elsewhere.Grades(), "somebody else's game")
}

func TestHabitsAreFollowedFromGameToGame(t *testing.T) {
	var results []store.Result
	grades := map[string]store.Grades{}
	for i, loss := range []float64{8, 6, 2, 0} {
		id := string(rune('a' + i))
		results = append(results, store.Result{ID: id, Game: "quacks", Kind: store.Counted,
			Seats: []store.SeatResult{{Player: game.Player{Name: "Ann"}}, {Player: game.Player{Name: "Ben"}}}})
		grades[id] = store.Grades{ID: id, Measure: "points", People: []store.Grade{
			{Loss: loss, Habits: []store.Habit{{Name: "stopping-early", Loss: loss}}},
			{Seat: 1, Loss: 2, Habits: []store.Habit{{Name: "gone\x1b", Loss: 2}}},
		}}
	}
	play := stats.PlayOf(titles.All().Engines()[1], results, grades)
	assert.Equal(t, []float64{5, 4, 2, 1}, play.Errors.Losses)
	lines := strings.Join(play.Lines(text.New(text.English)), "\n")
	assert.Contains(t, lines, "Stopping early: 2 points a game. The last 2: 0.5; the 2 before: 3.5.")
	assert.Contains(t, lines, "Ben (gone): 2 points a game.")
	assert.False(t, text.Missing(strings.Join(play.Lines(text.New(text.Korean)), "\n")))
}
