package match

import (
	"iter"
	"slices"

	"caravan/internal/game"
)

// StageStart finds the first step of a turn or round: the next one if by is
// positive, and otherwise the last that began before this step. Past either end
// it gives that end.
func (m *Match) StageStart(step, by int) int {
	stage := func(step int) int { return m.At(step).View().Stage() }
	if by > 0 {
		for from := stage(step); step < len(m.steps) && stage(step) == from; {
			step++
		}
		return step
	}
	step = max(step-1, 0)
	for step > 0 && stage(step-1) == stage(step) {
		step--
	}
	return step
}

// Past yields the events of that many steps and of the deal, newest first.
func (m *Match) Past(steps int) iter.Seq[game.Event] {
	return func(yield func(game.Event) bool) {
		for step := steps; step >= 0; step-- {
			events := m.opening
			if step > 0 {
				events = m.steps[step-1].Events
			}
			for _, event := range slices.Backward(events) {
				if !yield(event) {
					return
				}
			}
		}
	}
}
