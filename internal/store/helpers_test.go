package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	desertbot "caravan/internal/desert/bot"
	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/quacks"
	quacksbot "caravan/internal/quacks/bot"
	"caravan/internal/store"
	"caravan/internal/text"
)

var (
	desertTitle = game.Engine{Rules: desert.Rules{}, Bots: desertbot.Bots{}}
	quacksTitle = game.Engine{Rules: quacks.Rules{}, Bots: quacksbot.Bots{}}
	games       = []game.Engine{desertTitle, quacksTitle}
)

func newStore(t testing.TB) (*store.Store, string) {
	home := t.TempDir()
	return store.At(home), home
}

func keep(t testing.TB, st *store.Store, m *match.Match, path string) *store.Autosave {
	t.Helper()
	kept, err := st.Keep(m, path)
	require.NoError(t, err)
	t.Cleanup(func() { _ = kept.Close() })
	return kept
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func write(t testing.TB, path, content string) string {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// requireCause checks an error's catalogue id, and that every language words it.
func requireCause(t testing.TB, id string, err error) {
	t.Helper()
	fault, ok := errors.AsType[*game.Fault](store.Cause(err))
	require.True(t, ok, "%v", err)
	require.Equal(t, id, fault.ID, text.Printer{}.Error(err))
	for _, lang := range text.Langs() {
		require.False(t, text.Missing(text.New(lang).Error(err)))
	}
}

func requireOnDisk(t testing.TB, want *match.Match, path string) {
	t.Helper()
	got, err := store.Read(games, path)
	require.NoError(t, err)
	require.Equal(t, want.Position(), got.Position())
	require.Equal(t, want.Log(), got.Log())
	require.Equal(t, want.Header, got.Header)
}

func notices(kept *store.Autosave) (ids []string) {
	for notice, due := kept.Notice(); due; notice, due = kept.Notice() {
		ids = append(ids, notice.ID)
	}
	return ids
}
