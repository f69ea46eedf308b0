package daily

import (
	"caravan/internal/game"
	"caravan/internal/store"
)

// Attempt is what has become of the first go at a day's deal.
type Attempt struct {
	// Made is true once a person has moved in the deal.
	Made bool
	// Path is its save while it is unfinished, or that of a deal only looked at.
	Path string
	// Score is set once it is finished, and Counts unless it was a practice game.
	Score  *Score
	Counts bool
}

// recentSaves is how far back among the unfinished games a day's is looked for.
const recentSaves = 100

// FirstAttempt looks up the attempt that counts for a title's deal of a day.
func FirstAttempt(st *store.Store, engine game.Engine, day string) Attempt {
	id := st.FirstAttempt(engine.Rules.Name(), day)
	attempt := Attempt{Made: id != ""}
	if attempt.Made {
		if result, finished := st.Result(id); finished {
			attempt.Score, attempt.Counts = new(ScoreOf(result)), result.Kind == store.Counted
			return attempt
		}
	}
	paths := st.Unfinished()
	for _, path := range paths[:min(len(paths), recentSaves)] {
		entry := store.Describe([]game.Engine{engine}, path)
		if entry.Daily == day && (entry.ID == id || !attempt.Made && !entry.Practice) {
			attempt.Path = path
			break
		}
	}
	return attempt
}
