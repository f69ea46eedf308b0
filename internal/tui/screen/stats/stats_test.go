package stats_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/store"
	"caravan/internal/store/storetest"
	"caravan/internal/text"
	"caravan/internal/titles"
	"caravan/internal/tui/screen/stats"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

func open(p *tuitest.Player) *tuitest.Player { return p.Open(stats.New(p.Env, titles.All())) }

func TestItOpensOnAGameThatHasResults(t *testing.T) {
	p := tuitest.New(t)
	practice := storetest.Deal(t, titles.All().Engines()[0], 1)
	practice.Practice = true
	storetest.Save(t, p.Env.Store, practice, storetest.ToTheEnd)
	storetest.Save(t, p.Env.Store, storetest.Deal(t, titles.All().Engines()[1], 1), storetest.ToTheEnd)
	open(p).Sees("best score", "Set 1", "Mina", "파랑").Press(ui.Left).Sees("No finished games yet", "Counted apart: Practice 1.")
}

func TestEveryRowCanBeReached(t *testing.T) {
	for _, lang := range text.Langs() {
		p := tuitest.New(t, tuitest.In(lang))
		for seed := range game.Seed(8) {
			storetest.Save(t, p.Env.Store, storetest.Deal(t, titles.All().Engines()[0], seed), storetest.ToTheEnd)
		}
		// Without their saves, the games cannot be graded.
		for _, path := range p.Env.Store.Finished() {
			require.NoError(t, store.Delete(path))
		}
		open(p).Sees(p.Env.T("desert.choice.difficulty.novice")).Lacks("파랑").Press(ui.End).Sees("파랑")
		p.Resize(120, 40).Sees(p.Env.T("desert.choice.difficulty.novice"), p.Env.T("stats.role"), "파랑")
	}
}

func TestAGameThatWasNeverReviewedShowsItsHabits(t *testing.T) {
	p := tuitest.New(t)
	storetest.Save(t, p.Env.Store, storetest.Deal(t, titles.All().Engines()[1], 1), storetest.ToTheEnd)
	open(p).Sees("Costliest habit: ").Press(ui.End).Sees("Cost of errors in points", "All errors").Lacks("Going through")
}
