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
	// mostTries allows for the deals that guess the secret choices of five seats wrong.
	mostTries = 32 * mostDeals
)

// luck is the chances after step i, less their average over other deals.
//
// A deal guesses the secret choices that wait. Only those that guess right count,
// or the choices would be called luck.
func (t *Task) luck(i int, after []float64) ([]float64, error) {
	view, chosen := t.view(i), disclosed(t.steps[i].Events)
	seeds := game.NewStream(salt(t.steps[:i]), uint64(i))
	rated := map[any][]float64{}
	luck := make([]float64, len(after))
	deals := 0
	for tries := 0; deals < mostDeals && tries < mostTries; tries++ {
		position, events, err := view.Sample(seeds.Uint64()).Apply(t.steps[i].Move)
		if err != nil {
			return nil, fmt.Errorf("review of move %d: %w", i+1, err)
		}
		if chosen != nil && !reflect.DeepEqual(disclosed(events), chosen) {
			continue
		}
		result := position.View()
		outcome := reflect.Indirect(reflect.ValueOf(result)).Interface()
		chances, known := rated[outcome]
		// Leaving out the deal that ends the run keeps the average unbiased.
		if !known && len(rated) == mostOutcomes {
			break
		}
		if !known {
			chances = t.bots.Chances(result)
			rated[outcome] = chances
		}
		for seat := range luck {
			luck[seat] += after[seat] - chances[seat]
		}
		deals++
	}
	for seat := range luck {
		luck[seat] /= float64(max(deals, 1))
	}
	return luck, nil
}

// disclosed lists the events that show secret choices.
func disclosed(events []game.Event) (choices []game.Event) {
	for _, event := range events {
		if disclosure, ok := event.(game.Disclosure); ok && disclosure.Discloses() {
			choices = append(choices, event)
		}
	}
	return choices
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
