package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/store"
	"caravan/internal/store/storetest"
)

func results(t *testing.T, st *store.Store) []store.Result {
	t.Helper()
	all, _, err := st.Results()
	require.NoError(t, err)
	return all
}

func TestAFinishedGameCountsOnceHoweverOftenItIsReopened(t *testing.T) {
	st, home := newStore(t)
	m := storetest.Deal(t, desertTitle, 1)
	path := storetest.Save(t, st, m, storetest.ToTheEnd)
	assert.Equal(t, []string{path}, st.Finished())
	assert.Empty(t, st.Unfinished())
	for _, path := range []string{path, path, write(t, filepath.Join(home, "copy.json"), read(t, path))} {
		kept, err := st.Resume(games, path)
		require.NoError(t, err)
		require.NoError(t, kept.Close())
		assert.FileExists(t, path)
	}
	require.NoError(t, store.Delete(path))
	all := results(t, st)
	require.Len(t, all, 1)
	assert.Equal(t, store.Counted, all[0].Kind)
	assert.Equal(t, m.View().Result().Cause, all[0].Cause)
	assert.Equal(t, "파랑", all[0].Seats[1].Name)
}

func TestPracticeRetriesScenariosAndBotsAreCountedApart(t *testing.T) {
	practice, bots := storetest.Deal(t, desertTitle, 1), storetest.Deal(t, desertTitle, 1)
	practice.Practice, bots.Players = true, []game.Player{{Bot: game.Random}, {Bot: game.Random}}
	scenario, err := match.OpenScenario(games, []byte(`game = "desert"`))
	require.NoError(t, err)
	st, _ := newStore(t)
	for kind, m := range map[store.Kind]*match.Match{
		store.Practice: practice, store.Retry: practice.Fork(0), store.Scenario: scenario, store.BotsOnly: bots,
	} {
		storetest.Save(t, st, m, storetest.ToTheEnd)
		result, _ := st.Result(m.ID)
		assert.Equal(t, kind, result.Kind)
	}
}

func TestUndoingTheLastMoveMakesAGameUnfinishedAgain(t *testing.T) {
	st, _ := newStore(t)
	m := storetest.Deal(t, desertTitle, 1)
	m.Practice = true
	kept, err := st.Resume(games, storetest.Save(t, st, m, storetest.ToTheEnd))
	require.NoError(t, err)
	defer kept.Close()
	require.NoError(t, kept.Match.Undo())
	assert.Equal(t, []string{kept.Path()}, st.Unfinished())
	storetest.Play(t, kept.Match, storetest.ToTheEnd)
	assert.Equal(t, []string{kept.Path()}, st.Finished())
	assert.Len(t, results(t, st), 1)
}

func TestAResultThatACrashKeptBackIsRecordedLater(t *testing.T) {
	before, _ := newStore(t)
	finished := read(t, storetest.Save(t, before, storetest.Deal(t, desertTitle, 1), storetest.ToTheEnd))
	st, home := newStore(t)
	write(t, filepath.Join(home, "saves", "game.json"), finished)

	_, found := st.Latest(games)
	assert.False(t, found)
	assert.Len(t, results(t, st), 1)
	assert.Len(t, st.Finished(), 1)
}

func TestATornLineCostsNoOtherResult(t *testing.T) {
	st, home := newStore(t)
	storetest.Save(t, st, storetest.Deal(t, desertTitle, 1), storetest.ToTheEnd)
	path := filepath.Join(home, "results.jsonl")
	whole := read(t, path)
	write(t, path, whole+whole+`{"version": 2}`+"\n"+whole[:40])
	storetest.Save(t, st, storetest.Deal(t, desertTitle, 2), storetest.ToTheEnd)

	all, spoilt, err := st.Results()
	require.NoError(t, err)
	assert.Len(t, all, 2)
	assert.Equal(t, 2, spoilt)
}

func TestCopiesThatFinishTogetherLoseNothing(t *testing.T) {
	const copies = 6
	st, home := newStore(t)
	assert.True(t, st.FirstRun())
	var all sync.WaitGroup
	for i := range copies {
		m := storetest.Deal(t, desertTitle, game.Seed(i))
		storetest.Play(t, m, storetest.ToTheEnd)
		all.Go(func() {
			kept, err := store.At(home).Keep(m, "")
			if assert.NoError(t, err) {
				assert.NoError(t, kept.Close())
			}
			assert.NoError(t, store.At(home).FinishLesson(fmt.Sprint("lesson-", i%3)))
		})
	}
	all.Wait()
	assert.Len(t, results(t, st), copies)
	assert.Equal(t, map[string]bool{"lesson-0": true, "lesson-1": true, "lesson-2": true}, st.FinishedLessons())
	assert.False(t, st.FirstRun())
}

func TestTheLatestGameIsTheOnePlayedLast(t *testing.T) {
	st, _ := newStore(t)
	age := func(path string, hours time.Duration) string {
		then := time.Now().Add(-hours * time.Hour)
		require.NoError(t, os.Chtimes(path, then, then))
		return path
	}
	resumed := age(storetest.Save(t, st, storetest.Deal(t, desertTitle, 1), 2), 2)
	age(storetest.Save(t, st, storetest.Deal(t, quacksTitle, 1), 2), 3)
	finished := age(storetest.Save(t, st, storetest.Deal(t, desertTitle, 1), storetest.ToTheEnd), 1)

	latest, _ := st.Latest(games)
	assert.Equal(t, resumed, latest.Path)
	latest, _ = st.LatestPlayed(games)
	assert.Equal(t, finished, latest.Path)
	age(finished, 4)
	latest, _ = st.LatestPlayed(games)
	assert.Equal(t, resumed, latest.Path)
}
