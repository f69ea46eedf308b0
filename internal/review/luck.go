package review

import (
	"encoding/json"
	"fmt"

	"caravan/internal/game"
	"caravan/internal/match"
)

// A move is dealt again up to mostDeals times, or until it has had mostOutcomes
// different results, each of which costs a rating.
const (
	mostDeals    = 128
	mostOutcomes = 32
)

// luck is the chances after step i, less their average over other deals.
//
// Secret choices are dealt again together, from the table before the first of
// them. Dealing from a later table would guess the earlier choices afresh, and
// call them luck.
func (t *Task) luck(i int, after []float64) ([]float64, error) {
	from := t.chosenFrom[i]
	view := t.view(from)
	seeds := game.NewStream(uint64(i), 0)
	rated := map[string][]float64{}
	luck := make([]float64, len(after))
	deals := 0
	for ; deals < mostDeals; deals++ {
		position, outcome, err := replay(view.Sample(seeds.Uint64()), t.steps[from:i+1])
		if err != nil {
			return nil, fmt.Errorf("review of move %d: %w", i+1, err)
		}
		chances, known := rated[outcome]
		if !known {
			// Leaving out the deal that ends the run keeps the average unbiased.
			if len(rated) == mostOutcomes {
				break
			}
			chances = t.bots.Chances(position.View())
			rated[outcome] = chances
		}
		for seat := range luck {
			luck[seat] += after[seat] - chances[seat]
		}
	}
	for seat := range luck {
		luck[seat] /= float64(deals)
	}
	return luck, nil
}

// replay plays the steps' moves on another deal. The outcome is the last move's
// events, which tell one result from another.
func replay(position game.Position, steps []match.Step) (game.Position, string, error) {
	var events []game.Event
	for _, step := range steps {
		var err error
		if position, events, err = position.Apply(step.Move); err != nil {
			return nil, "", err
		}
	}
	outcome, err := json.Marshal(events)
	return position, string(outcome), err
}
