package daily

import (
	"strings"

	"caravan/internal/game"
	"caravan/internal/store"
)

// Attempt is what has become of the first go at a day's deal.
type Attempt struct {
	// Made is true once a person has moved in the deal.
	Made bool
	// Path is its save while it is unfinished.
	Path string
	// Score is set once it is finished, and Counts unless it was a practice game.
	Score  *Score
	Counts bool
}

// FirstAttempt looks up the attempt that counts for a title's deal of a day.
func FirstAttempt(st *store.Store, title game.Title, day string) Attempt {
	id := st.FirstAttempt(title.Rules.Name(), day)
	if id == "" {
		return Attempt{}
	}
	if result, finished := st.Result(id); finished {
		return Attempt{Made: true, Score: new(ScoreOf(result)), Counts: result.Kind == store.Counted}
	}
	for _, path := range st.Unfinished() {
		if strings.Contains(path, id) {
			return Attempt{Made: true, Path: path}
		}
	}
	return Attempt{Made: true}
}
