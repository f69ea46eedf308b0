package main

import (
	"fmt"
	"io"
	"math"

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
	var seen [quacks.Rounds][bot.Stages][]sighting
	chance := game.NewStream(p.seed, 0)
	for range p.watched {
		state, err := deal(&chance, false)
		if err != nil {
			return err
		}
		standings, won := model.Watch(state, watchEvery)
		for _, s := range standings {
			seen[s.Round-1][s.Stage] = append(seen[s.Round-1][s.Stage], sighting{s, won})
		}
	}
	for round := range seen {
		for stage, sightings := range seen[round] {
			model.Sharpness[round][stage] = likeliest(sightings)
		}
		fmt.Fprintf(log, "round %d: sharpness %v\n", round+1, model.Sharpness[round])
	}
	return nil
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
