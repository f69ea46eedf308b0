package drill_test

import (
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/drill"
	"caravan/internal/game"
	"caravan/internal/store"
	"caravan/internal/store/storetest"
	"caravan/internal/titles"
	"caravan/internal/tui/table"
)

const day = 24 * time.Hour

// home is a store whose clock the test moves.
type home struct {
	*store.Store
	folder string
	now    time.Time
}

func newHome(t *testing.T) *home {
	h := &home{folder: t.TempDir(), now: time.Date(2026, time.March, 14, 12, 0, 0, 0, time.UTC)}
	h.Store = store.At(h.folder)
	h.Now = func() time.Time { return h.now }
	return h
}

func (h *home) start(t *testing.T, title table.Title, plan drill.Plan) *drill.Run {
	t.Helper()
	run, err := title.Drills().Start(h.Store, plan)
	require.NoError(t, err)
	return run
}

// next solves the run's next drill, or asks to be shown it.
func next(t *testing.T, run *drill.Run, solves func(*drill.Drill) bool) *drill.Attempt {
	t.Helper()
	a, err := run.Next()
	require.NoError(t, err)
	if !solves(a.Drill) {
		a.Show()
		return a
	}
	for i := 0; !a.Decided(); i++ {
		answer(t, a, a.Line[i])
	}
	return a
}

func always(solved bool) func(*drill.Drill) bool { return func(*drill.Drill) bool { return solved } }

// The simulated players are no mirror of the rating: their curve is steeper, they
// can guess and they can slip.
func TestAWeakPlayerAndAStrongOneSettleApartAndEachSolveAboutThreeInFour(t *testing.T) {
	eachTitle(t, func(t *testing.T, title table.Title, _ []*drill.Drill) {
		const settling, measured = 3, 15
		var ratings []int
		for _, skill := range []float64{800, 1800} {
			h, luck, solved := newHome(t), game.NewStream(1, uint64(skill)), 0
			solves := func(d *drill.Drill) bool {
				return float64(luck.IntN(1000))/1000 < 0.15+0.82/(1+math.Exp((float64(d.Difficulty)-skill)/120))
			}
			var run *drill.Run
			for i := range settling + measured {
				for run = h.start(t, title, drill.Plan{Seed: game.Seed(i)}); !run.Over(); {
					next(t, run, solves)
				}
				if i >= settling {
					solved += run.Solved()
				}
			}
			percent := 100 * solved / (measured * drill.RunLength)
			t.Logf("skill %.0f: rating %d, %d %% solved", skill, run.Progress.Rating(), percent)
			assert.InDelta(t, 75, percent, 10)
			ratings = append(ratings, run.Progress.Rating())
		}
		assert.Greater(t, ratings[1], ratings[0]+700)
	})
}

func TestAWeakThemeComesUpMore(t *testing.T) {
	title, h, counts := titles.All()[1], newHome(t), map[string]int{}
	weak := title.Coach.Themes()[0]
	var run *drill.Run
	for i := range 10 {
		for run = h.start(t, title, drill.Plan{Seed: game.Seed(i)}); !run.Over(); {
			counts[next(t, run, func(d *drill.Drill) bool { return d.Theme != weak }).Theme]++
		}
	}
	assert.Equal(t, weak, run.Progress.Weakest(title.Coach.Themes()))
	assert.Greater(t, counts[weak], 25, "an even share would be 17 of the 100")
}

func TestAMissComesBackAtGrowingIntervalsAndIsRatedOnce(t *testing.T) {
	title, h := titles.All()[1], newHome(t)
	run := h.start(t, title, drill.Plan{})
	missed := next(t, run, always(false)).Drill
	var waits []int
	for range 4 {
		days := 0
		for ; len(run.Due(h.now)) == 0; days++ {
			h.now = h.now.Add(day)
		}
		waits, run = append(waits, days), h.start(t, title, drill.Plan{Seed: game.Seed(days)})
		next(t, run, always(true))
		a := next(t, run, always(true))
		require.Equal(t, missed.ID, a.ID)
		assert.True(t, a.Again)
		assert.Zero(t, run.Results[1].Change)
	}
	assert.Equal(t, 1, waits[0])
	assert.IsIncreasing(t, waits)
}

func TestOnlyTheFirstVerdictCountsAndOnlyForItsPlayer(t *testing.T) {
	title, h := titles.All()[1], newHome(t)
	run := h.start(t, title, drill.Plan{Player: "Mina"})
	a := next(t, run, always(false))
	a.Retry()
	answer(t, a, a.Line[0])
	require.Equal(t, drill.Right, a.Mark.Outcome)

	again := h.start(t, title, drill.Plan{Player: "mina"}).Progress
	assert.Equal(t, drill.Record{Tried: 1, Latest: []bool{false}}, again.Record)
	assert.Equal(t, run.Progress.Rating(), again.Rating())
	assert.Less(t, again.Rating(), drill.FirstRating)
	assert.Zero(t, h.start(t, title, drill.Plan{Player: "Jo"}).Progress.Tried)
	assert.Zero(t, h.start(t, titles.All()[0], drill.Plan{Player: "Mina"}).Progress.Tried)
}

func TestSurvivalLastsUntilTheThirdMiss(t *testing.T) {
	run := newHome(t).start(t, titles.All()[1], drill.Plan{Survival: true})
	for !run.Over() {
		next(t, run, always(len(run.Results)%5 != 4))
	}
	assert.Len(t, run.Results, 15)
}

func TestASpoiltLineIsToldAndHidesNoOther(t *testing.T) {
	title, h := titles.All()[1], newHome(t)
	require.NoError(t, os.WriteFile(filepath.Join(h.folder, "drills.jsonl"), []byte(`{"version":1,"game":"qua`), 0o644))
	next(t, h.start(t, title, drill.Plan{}), always(true))
	run := h.start(t, title, drill.Plan{})
	assert.ErrorContains(t, run.Trouble, "drill.spoilt")
	assert.Equal(t, 1, run.Progress.Solved)
}

func TestAnExpansionsDrillsWaitUntilThePlayerHasMetIt(t *testing.T) {
	title, h := titles.All()[1], newHome(t)
	needs := func(plan drill.Plan) (count int) {
		plan.Survival = true
		run := h.start(t, title, plan)
		for range 60 {
			a, err := run.Next()
			require.NoError(t, err)
			if a.Needs != "" {
				count++
			}
		}
		return count
	}
	assert.Zero(t, needs(drill.Plan{}))
	next(t, h.start(t, title, drill.Plan{Theme: "witch"}), always(true))
	assert.Positive(t, needs(drill.Plan{}))
}

func TestOwnMistakesBecomeDrillsThatOutlastTheSave(t *testing.T) {
	eachTitle(t, func(t *testing.T, title table.Title, _ []*drill.Drill) {
		h, drills := newHome(t), title.Drills()
		_, err := drills.Start(h.Store, drill.Plan{Player: "Mina", Theme: drill.Own})
		require.ErrorContains(t, err, "drill.no-own")

		path := storetest.Save(t, h.Store, storetest.Deal(t, title.Engine, 3), storetest.ToTheEnd)
		require.NoError(t, drills.Harvest(h.Store, drills.Unharvested(h.Store)))
		assert.Empty(t, drills.Unharvested(h.Store))
		require.NoError(t, store.Delete(path))
		assert.Empty(t, h.start(t, title, drill.Plan{Player: "Jo"}).Due(h.now))

		run := h.start(t, title, drill.Plan{Player: "Mina", Theme: drill.Own})
		a, err := run.Next()
		require.NoError(t, err)
		answer(t, a, a.Options[0].Move)
		assert.Equal(t, drill.Wrong, a.Mark.Outcome, "the move that was played")
		for !run.Over() {
			assert.Equal(t, drill.Right, next(t, run, always(true)).Mark.Outcome)
		}
		assert.Len(t, run.Results, 3)
		assert.Equal(t, drill.FirstRating, run.Progress.Rating())
		assert.Empty(t, run.Due(h.now))
		assert.Equal(t, []*drill.Drill{a.Drill}, run.Due(h.now.Add(day)))
	})
}

func TestANewPlayerMeetsEveryBaseTheme(t *testing.T) {
	eachTitle(t, func(t *testing.T, title table.Title, drills []*drill.Drill) {
		run, met := newHome(t).start(t, title, drill.Plan{}), map[string]int{}
		for range 100 {
			a, err := run.Next()
			require.NoError(t, err)
			met[a.Theme]++
		}
		for _, d := range drills {
			require.True(t, d.Needs != "" || met[d.Theme] >= 5, "%s of %v", d.Theme, met)
		}
	})
}
