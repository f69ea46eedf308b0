package review

import (
	"fmt"
	"hash/fnv"
	"reflect"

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
	seeds := game.NewStream(salt(t.steps[:from]), uint64(i))
	rated := map[any][]float64{}
	luck := make([]float64, len(after))
	deals := 0
	for ; deals < mostDeals; deals++ {
		result, err := replay(view.Sample(seeds.Uint64()), t.steps[from:i+1])
		if err != nil {
			return nil, fmt.Errorf("review of move %d: %w", i+1, err)
		}
		outcome := reflect.Indirect(reflect.ValueOf(result)).Interface()
		chances, known := rated[outcome]
		if !known {
			// Leaving out the deal that ends the run keeps the average unbiased.
			if len(rated) == mostOutcomes {
				break
			}
			chances = t.bots.Chances(result)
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

// salt differs from game to game. Were the deals the same in all, so would their
// error be, and luck would not average zero.
func salt(steps []match.Step) uint64 {
	hash := fnv.New64a()
	for _, step := range steps {
		hash.Write([]byte(step.Move.Action))
	}
	return hash.Sum64()
}

// replay plays the steps' moves on another deal.
func replay(position game.Position, steps []match.Step) (game.View, error) {
	for _, step := range steps {
		var err error
		if position, _, err = position.Apply(step.Move); err != nil {
			return nil, err
		}
	}
	return position.View(), nil
}
