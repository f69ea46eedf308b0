// Package storetest fills a store with played games, for tests of what reads them.
package storetest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/store"
)

// ToTheEnd is more moves than any game has.
const ToTheEnd = 1 << 20

// Deal starts a game of Mina and 파랑.
func Deal(t testing.TB, engine game.Engine, seed game.Seed) *match.Match {
	t.Helper()
	m, err := match.New(engine, game.Setup{Seed: seed, Rules: game.Casual}, []game.Player{{Name: "Mina"}, {Name: "파랑"}})
	require.NoError(t, err)
	return m
}

// Play makes up to that many random moves, for bots' seats too. The same
// position after the same number of steps always gets the same move.
func Play(t testing.TB, m *match.Match, moves int) {
	t.Helper()
	for ; moves > 0 && !m.Over(); moves-- {
		legal, chance := m.View().Moves(), game.NewStream(1, uint64(len(m.Steps())))
		_, err := m.Play(legal[chance.IntN(len(legal))])
		require.NoError(t, err)
	}
}

// Save plays some moves, keeps the match in the store, and returns the save's path.
func Save(t testing.TB, st *store.Store, m *match.Match, moves int) string {
	t.Helper()
	// Saving each move is slow, but what a retry or a scenario starts from is not play.
	ahead := max(moves-1, 0)
	if m.Retry || m.Origin.Setup == nil {
		ahead = 0
	}
	Play(t, m, ahead)
	kept, err := st.Keep(m, "")
	require.NoError(t, err)
	Play(t, m, moves-ahead)
	require.NoError(t, kept.Close())
	return kept.Path()
}

// Crowd fills an empty store with that many results and finished saves of one game.
func Crowd(t testing.TB, st *store.Store, engine game.Engine, games int) {
	t.Helper()
	m := Deal(t, engine, 1)
	path := Save(t, st, m, ToTheEnd)
	var results bytes.Buffer
	result := store.ResultOf(m, st.Now())
	for i := range games {
		result.ID = fmt.Sprintf("%016x", i)
		require.NoError(t, json.NewEncoder(&results).Encode(result))
		if i > 0 {
			require.NoError(t, os.Link(path, filepath.Join(filepath.Dir(path), result.ID+".json")))
		}
	}
	require.NoError(t, os.WriteFile(filepath.Join(filepath.Dir(path), "..", "results.jsonl"), results.Bytes(), 0o600))
}
