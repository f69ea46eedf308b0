package store_test

import (
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/store"
	"caravan/internal/store/storetest"
)

func TestEveryMoveUndoAndRedoIsOnDiskWhenItReturns(t *testing.T) {
	for _, title := range games {
		st, _ := newStore(t)
		m := storetest.Deal(t, title, math.MaxUint64)
		m.Practice = true
		kept := keep(t, st, m, "")
		storetest.Play(t, m, 1)
		requireOnDisk(t, m, kept.Path())
		assert.Contains(t, read(t, kept.Path()), `"seed": "18446744073709551615"`)
		for range 6 {
			storetest.Play(t, m, 3)
			requireOnDisk(t, m, kept.Path())
			require.NoError(t, m.Undo())
			require.NoError(t, m.Undo())
			requireOnDisk(t, m, kept.Path())
			_, err := m.Redo()
			require.NoError(t, err)
			requireOnDisk(t, m, kept.Path())
		}
		assert.Empty(t, notices(kept))
	}
}

func TestAResumedGameHasTheSameCardsAndChipsToCome(t *testing.T) {
	for _, title := range games {
		st, _ := newStore(t)
		whole := storetest.Deal(t, title, 7)
		storetest.Play(t, whole, 40)
		kept, err := st.Resume(games, storetest.Save(t, st, storetest.Deal(t, title, 7), 11))
		require.NoError(t, err)
		storetest.Play(t, kept.Match, 29)
		require.NoError(t, kept.Close())
		assert.Equal(t, whole.Position(), kept.Match.Position())
		requireOnDisk(t, kept.Match, kept.Path())
	}
}

func TestTwoCopiesNeverHaveOneSave(t *testing.T) {
	st, home := newStore(t)
	m := storetest.Deal(t, desertTitle, 1)
	first := keep(t, st, m, filepath.Join(home, "game.json"))
	paths := []string{first.Path()}
	if link := filepath.Join(home, "link.json"); os.Symlink(first.Path(), link) == nil {
		paths = append(paths, link)
	}
	elsewhere, _ := newStore(t)
	for _, path := range paths {
		_, err := elsewhere.Resume(games, path)
		requireCause(t, "store.locked", err)
		copied, err := store.Read(games, path)
		require.NoError(t, err)
		_, err = elsewhere.Keep(copied, path)
		requireCause(t, "store.locked", err)
	}
	requireCause(t, "store.locked", store.Delete(first.Path()))

	require.NoError(t, first.Close())
	second, err := elsewhere.Resume(games, first.Path())
	require.NoError(t, err)
	require.NoError(t, second.Close())
	left, _ := filepath.Glob(filepath.Join(home, ".*"))
	assert.Empty(t, left, "no lock or draft is left behind")
}

func TestAChosenPathIsNeverAnotherFile(t *testing.T) {
	st, home := newStore(t)
	m := storetest.Deal(t, desertTitle, 1)
	own := read(t, storetest.Save(t, st, m, 2))
	for name, content := range map[string]string{
		"notes":        "milk, eggs",
		"a scenario":   `game = "desert"`,
		"other JSON":   `{"id": "` + m.ID + `"}`,
		"another game": read(t, storetest.Save(t, st, storetest.Deal(t, desertTitle, 1), 2)),
		"cut short":    own[:len(own)/2],
	} {
		path := write(t, filepath.Join(home, name), content)
		_, err := st.Keep(m, path)
		requireCause(t, "store.taken", err)
		assert.Equal(t, content, read(t, path), name)
	}
	_, err := st.Keep(m, home)
	requireCause(t, "store.taken", err)

	for name, content := range map[string]string{"its own save": own, "empty": ""} {
		kept := keep(t, st, m, write(t, filepath.Join(home, name), content))
		storetest.Play(t, m, 1)
		requireOnDisk(t, m, kept.Path())
		require.NoError(t, kept.Close())
	}
}

func TestAFileChangedDuringPlayIsLeftAlone(t *testing.T) {
	st, home := newStore(t)
	m := storetest.Deal(t, quacksTitle, 1)
	kept := keep(t, st, m, filepath.Join(home, "game.json"))
	write(t, kept.Path(), strings.ReplaceAll(read(t, kept.Path()), "\n", "\r\n"))
	storetest.Play(t, m, 1)
	assert.Empty(t, notices(kept), "it was still the same save")

	write(t, kept.Path(), "milk, eggs")
	storetest.Play(t, m, 1)
	assert.Equal(t, []string{"store.cannot-save"}, notices(kept))
	requireCause(t, "store.changed", kept.Close())
	assert.Equal(t, "milk, eggs", read(t, kept.Path()))
}

func TestPlayGoesOnWhileNothingCanBeWritten(t *testing.T) {
	readOnly := func(t *testing.T, path string) func() {
		if os.Getuid() == 0 || runtime.GOOS == "windows" {
			t.Skip("permissions do not bind this user")
		}
		require.NoError(t, os.Chmod(filepath.Dir(path), 0o500))
		return func() { require.NoError(t, os.Chmod(filepath.Dir(path), 0o700)) }
	}
	draftInTheWay := func(t *testing.T, path string) func() {
		draft := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".new")
		write(t, filepath.Join(draft, "file"), "")
		return func() { require.NoError(t, os.RemoveAll(draft)) }
	}
	for name, fault := range map[string]func(*testing.T, string) func(){"read-only folder": readOnly, "failing write": draftInTheWay} {
		t.Run(name, func(t *testing.T) {
			st, _ := newStore(t)
			m := storetest.Deal(t, quacksTitle, 1)
			kept := keep(t, st, m, "")
			storetest.Play(t, m, 1)
			good, mend := read(t, kept.Path()), fault(t, kept.Path())
			storetest.Play(t, m, 5)
			assert.Equal(t, []string{"store.cannot-save"}, notices(kept))
			assert.Equal(t, good, read(t, kept.Path()))
			assert.Len(t, st.Unsaved(), 1)

			mend()
			storetest.Play(t, m, 1)
			assert.Empty(t, st.Unsaved())
			assert.Equal(t, []string{"store.saving-again"}, notices(kept))
			requireOnDisk(t, m, kept.Path())
		})
	}
}

func TestClosingTriesOnceMore(t *testing.T) {
	_, folder := newStore(t)
	home := write(t, filepath.Join(folder, "home"), "a file where the folder should be")
	st, m := store.At(home), storetest.Deal(t, desertTitle, 1)
	kept := keep(t, st, m, "")
	storetest.Play(t, m, storetest.ToTheEnd)
	assert.Equal(t, []string{"store.cannot-save"}, notices(kept))

	require.NoError(t, os.Remove(home))
	require.NoError(t, kept.Close())
	require.Len(t, st.Finished(), 1)
	requireOnDisk(t, m, st.Finished()[0])
	_, recorded := st.Result(m.ID)
	assert.True(t, recorded)
}

func TestAClearedFolderIsMadeAgain(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an open lock file cannot be removed")
	}
	st, home := newStore(t)
	m := storetest.Deal(t, desertTitle, 1)
	kept := keep(t, st, m, "")
	require.NoError(t, os.RemoveAll(home))
	storetest.Play(t, m, 1)
	requireOnDisk(t, m, kept.Path())
	_, err := st.Resume(games, kept.Path())
	requireCause(t, "store.locked", err)
}

func TestALogThatNoLongerReplaysCostsOnlyUndoAndReplay(t *testing.T) {
	st, _ := newStore(t)
	m := storetest.Deal(t, desertTitle, 3)
	path := storetest.Save(t, st, m, 9)
	write(t, path, strings.Replace(read(t, path), `"`+m.Log()[0]+`"`, `"1: fly"`, 1))

	kept, err := st.Resume(games, path)
	require.NoError(t, err)
	defer kept.Close()
	assert.Equal(t, []string{"store.history-lost"}, notices(kept))
	assert.Equal(t, m.Position(), kept.Match.Position())
	requireCause(t, "match.history-lost", kept.Match.Undo())

	storetest.Play(t, kept.Match, 2)
	requireOnDisk(t, kept.Match, path)
	assert.Len(t, kept.Match.Log(), 11, "the old log is kept for a version that can replay it")
}
