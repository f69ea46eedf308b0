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

func TestAFinishedGameStaysFinishedAndPlayingOnIsPractice(t *testing.T) {
	for _, own := range []string{"", filepath.Join(t.TempDir(), "mine.json")} {
		st, _ := newStore(t)
		m, err := match.OpenScenario(games, []byte(read(t, "testdata/one-step.toml")))
		require.NoError(t, err)
		m.Origin = match.Origin{Setup: &game.Setup{}}
		kept := keep(t, st, m, own)
		_, err = m.PlayLine("move b5")
		require.NoError(t, err)
		id, path, finished := m.ID, kept.Path(), read(t, kept.Path())

		require.NoError(t, m.Undo())
		assert.True(t, m.Practice)
		assert.Equal(t, []string{"store.stays-finished"}, notices(kept))
		assert.Empty(t, st.Unfinished())

		storetest.Play(t, m, storetest.ToTheEnd)
		assert.Equal(t, finished, read(t, path))
		all := results(t, st)
		require.Len(t, all, 2)
		assert.Equal(t, [2]any{id, store.Counted}, [2]any{all[0].ID, all[0].Kind})
		assert.Equal(t, store.Retry, all[1].Kind)
	}
}

func TestACopyOfAGameThatHasEndedIsPractice(t *testing.T) {
	st, home := newStore(t)
	path := storetest.Save(t, st, storetest.Deal(t, desertTitle, 1), 5)
	var copies []*store.Autosave
	for _, path := range []string{path, write(t, filepath.Join(home, "a.json"), read(t, path))} {
		kept, err := st.Resume(games, path)
		require.NoError(t, err)
		copies = append(copies, kept)
	}
	late := write(t, filepath.Join(home, "b.json"), read(t, path))
	for _, kept := range copies {
		storetest.Play(t, kept.Match, storetest.ToTheEnd)
		require.NoError(t, kept.Close())
	}
	all := results(t, st)
	require.Len(t, all, 2)
	assert.Equal(t, []store.Kind{store.Counted, store.Practice}, []store.Kind{all[0].Kind, all[1].Kind})

	kept, err := st.Resume(games, late)
	require.NoError(t, err)
	defer kept.Close()
	assert.Equal(t, []string{"store.ended-elsewhere"}, notices(kept))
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

func TestTheLatestGameIsTheOnePlayedLastWhateverTheClockSays(t *testing.T) {
	st, _ := newStore(t)
	now := time.Now()
	st.Now = func() time.Time { return now }
	play := func(m *match.Match, moves int) string {
		now = now.Add(-time.Hour)
		path := storetest.Save(t, st, m, moves)
		require.NoError(t, os.Chtimes(path, now, now))
		return path
	}
	path := func(entry store.Entry, _ bool) string { return entry.Path }
	first := play(storetest.Deal(t, desertTitle, 1), 2)
	m := storetest.Deal(t, quacksTitle, 1)
	second := play(m, 2)
	play(storetest.Deal(t, desertTitle, 1), storetest.ToTheEnd)
	finished := play(storetest.Deal(t, desertTitle, 2), storetest.ToTheEnd)
	play(m.TryAgain(1), 1)
	assert.Equal(t, second, path(st.Latest(games)), "a retry does not take over")
	assert.Equal(t, finished, path(st.LatestFinished(games)))
	assert.Equal(t, finished, path(st.LatestPlayed(games)))

	kept, err := st.Resume(games, first)
	require.NoError(t, err)
	defer kept.Close()
	assert.Equal(t, second, path(st.Latest(games)), "looking changes nothing")
	storetest.Play(t, kept.Match, 1)
	assert.Equal(t, first, path(st.LatestPlayed(games)))
}
