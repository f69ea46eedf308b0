package main

import (
	"caravan/internal/desert"
	"caravan/internal/desert/bot"
)

// watched is an expert game: its rated positions, and whether it was won.
type watched struct {
	sightings []bot.Sighting
	won       bool
}

func watch(o options, network *bot.Network, seed uint64) ([]watched, error) {
	o.games, o.headStarts = o.watched, 0
	starts, err := deals(o, seed)
	if err != nil {
		return nil, err
	}
	games := make([]watched, len(starts))
	onEveryCore(len(starts), func(i int) {
		sightings, outcome := network.Watch(starts[i])
		games[i] = watched{sightings, outcome == desert.Won}
	})
	return games, nil
}

// calibrate finds the calibration under which the games' results were likeliest,
// by Newton's method on one term at a time.
func calibrate(games []watched) (c bot.Calibration) {
	const sweeps = 200
	for step := range sweeps * len(c) {
		// The curvature starts at 1, which keeps a few games from giving wild numbers.
		term, slope, curvature := step%len(c), -c[step%len(c)], 1.0
		for _, g := range games {
			for _, s := range g.sightings {
				chance := c.Chance(s)
				if slope -= chance * s[term]; g.won {
					slope += s[term]
				}
				curvature += chance * (1 - chance) * s[term] * s[term]
			}
		}
		c[term] += slope / curvature
	}
	return c
}
