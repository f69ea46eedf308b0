package main

import (
	"fmt"
	"io"
	"math"
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/bot"
)

// watchEvery is how many moves lie between two positions that are rated.
const watchEvery = 7

// sighting is a position, and each seat's share of the win that came of it.
type sighting struct {
	bot.Standing
	won []float64
}

// fitSharpness finds, for each stage of each round, the sharpness under which
// the winners of expert games were likeliest.
func fitSharpness(model *bot.Model, p plan, log io.Writer) error {
	var seen [quacks.Rounds * bot.Stages][]sighting
	chance := game.NewStream(p.seed, 0)
	for range p.watched {
		state, err := deal(&chance, p.edition, false)
		if err != nil {
			return err
		}
		standings, won := model.Watch(state, watchEvery)
		for _, s := range standings {
			stage := (s.Round-1)*bot.Stages + s.Stage
			seen[stage] = append(seen[stage], sighting{s, won})
		}
	}
	// The last round's sharpness is on another scale, and need not rise.
	last := len(seen) - bot.Stages
	rising := pooled(seen[:last])
	for _, stage := range seen[last:] {
		rising = append(rising, likeliest(stage))
	}
	for round := range model.Sharpness {
		copy(model.Sharpness[round][:], rising[round*bot.Stages:])
		fmt.Fprintf(log, "round %d: sharpness %v\n", round+1, model.Sharpness[round])
	}
	return nil
}

// pooled gives each stage's sharpness. A game only grows more certain, so a
// stage that comes out blunter than the one before is fitted together with it.
func pooled(stages [][]sighting) []float64 {
	var sharpness []float64
	for last := range stages {
		first, value := last, likeliest(stages[last])
		for first > 0 && sharpness[first-1] > value {
			first = slices.Index(sharpness, sharpness[first-1])
			value = likeliest(slices.Concat(stages[first : last+1]...))
		}
		sharpness = append(sharpness[:first], slices.Repeat([]float64{value}, last+1-first)...)
	}
	return sharpness
}

// likeliest bisects for the sharpness at which the winners' expected scores
// are, on average, just what the chances predict.
func likeliest(sightings []sighting) float64 {
	low, high := 0.02, 3.0
	for range 16 {
		middle, excess := (low+high)/2, 0.0
		for _, s := range sightings {
			for seat, chance := range s.Chances(middle) {
				excess += (s.won[seat] - chance) * s.Scores[seat]
			}
		}
		if excess > 0 {
			low = middle
		} else {
			high = middle
		}
	}
	return math.Round(low*1000) / 1000
}
