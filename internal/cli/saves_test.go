package cli_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/match"
	"caravan/internal/store"
	"caravan/internal/store/storetest"
	"caravan/internal/titles"
)

func filesIn(t *testing.T, folder string) (paths []string) {
	require.NoError(t, fs.WalkDir(os.DirFS(folder), ".", func(path string, _ fs.DirEntry, err error) error {
		paths = append(paths, path)
		return err
	}))
	return paths[1:]
}

func TestARepeatedCommandNeverGoesBack(t *testing.T) {
	newHome(t)
	mine := filepath.Join(t.TempDir(), "mine.json")
	succeed(t, "end\n", "desert", "--players=2", "--seed=1")
	succeed(t, "storm\n", "resume", "--save", mine)
	assert.Contains(t, run(t, "storm\n", "resume", "--save", mine).stderr, "later moves")
	assert.Len(t, saved(t, mine).Steps(), 3)
	assert.Equal(t, 1, run(t, "", "resume", "--save", mine, "--json").status)
	assert.Len(t, saved(t, mine).Steps(), 3)
}

func TestLookingLeavesNothing(t *testing.T) {
	home := newHome(t)
	for _, title := range titles.All() {
		friends := storetest.Save(t, store.At(t.TempDir()), storetest.Deal(t, title.Engine, 1), storetest.ToTheEnd)
		before, err := os.ReadFile(friends)
		require.NoError(t, err)
		succeed(t, "", "open", friends)
		succeed(t, "", "open", friends, "--save", filepath.Join(t.TempDir(), "copy.json"))
		succeed(t, "", title.Name(), "--players=Ann,bot:easy")
		after, err := os.ReadFile(friends)
		require.NoError(t, err)
		assert.Equal(t, before, after)
	}
	succeed(t, "", "open", writeFile(t, "game = 'desert'\nactions = ['end']"))
	assert.Empty(t, filesIn(t, home))
}

func TestAnInterruptedDailyGameGoesOn(t *testing.T) {
	home := newHome(t)
	succeed(t, "end\n", "desert", "--daily", "--plain")
	succeed(t, "storm\n", "desert", "--daily", "--plain")
	paths := store.At(home).Unfinished()
	require.Len(t, paths, 1)
	assert.False(t, saved(t, paths[0]).Practice)
}

func TestSavingToALinkWritesItsTarget(t *testing.T) {
	home := newHome(t)
	link := filepath.Join(home, "link.json")
	if os.Symlink("target.json", link) != nil {
		t.Skip("this user cannot make links")
	}
	succeed(t, "end\n", "desert", "--json", "--save", link)
	assert.Len(t, saved(t, filepath.Join(home, "target.json")).Steps(), 1)
	_, err := os.Readlink(link)
	require.NoError(t, err)

	circle := filepath.Join(home, "circle")
	require.NoError(t, os.Symlink(filepath.Join("circle", "x"), circle))
	assert.Equal(t, 1, run(t, "", "desert", "--json", "--save", filepath.Join(circle, "game.json")).status)
}

func TestAnUnfinishedGameKeepsItsFuture(t *testing.T) {
	home := newHome(t)
	for _, title := range titles.All() {
		m := storetest.Deal(t, title.Engine, 987654321)
		scenario := succeed(t, "", "review", storetest.Save(t, store.At(home), m, 20), "--position=15")
		assert.NotContains(t, scenario, "987654321")
		opened, err := match.OpenScenario(titles.All().Engines(), []byte(scenario))
		require.NoError(t, err)
		assert.Equal(t, m.At(15).View(), opened.View())
		assert.NotEqual(t, m.At(15), opened.Position())

		retry := m.TryAgain(15)
		assert.Error(t, retry.Undo(), "the real cards lie before it")
		path := storetest.Save(t, store.At(home), retry, 1)
		honest := m.Fork(15)
		storetest.Play(t, honest, 1)
		assert.NotEqual(t, honest.Position(), retry.Position())
		assert.False(t, saved(t, path).HistoryLost())
	}
}
