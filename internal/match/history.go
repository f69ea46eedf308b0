package match

import (
	"iter"

	"caravan/internal/game"
)

// History yields the events of each of the first steps, with the view before them.
func (m *Match) History(steps int) iter.Seq2[game.View, []game.Event] {
	return func(yield func(game.View, []game.Event) bool) {
		for i, step := range m.steps[:steps] {
			if !yield(m.At(i).View(), step.Events) {
				return
			}
		}
	}
}
