package cli

import (
	"context"
	"time"

	"caravan/internal/game"
	"caravan/internal/stats"
	"caravan/internal/store"
)

// gradingTime is how long "stats" goes on starting to grade games that were never reviewed.
const gradingTime = time.Second

// summarise sums up each title's results and play, by its name.
func (a *app) summarise(results []store.Result) map[string]stats.Summary {
	backlog := stats.NewBacklog(a.store, a.titles.Engines(), results)
	for start := time.Now(); backlog.Left() > 0 && time.Since(start) < gradingTime; {
		backlog.Next(context.Background())
	}
	if backlog.Left() > 0 && !a.json {
		a.warn(game.Fail("stats.play.left", "Count", backlog.Left()))
	}
	summaries := map[string]stats.Summary{}
	for _, title := range a.titles {
		summary := stats.Of(title.Rules, results)
		summary.Play = stats.PlayOf(title.Engine, results, backlog.Grades)
		summaries[title.Name()] = summary
	}
	return summaries
}
