package main

import "caravan/internal/desert/bot"

// openingWeight is how many later positions an opening counts for. A game has some
// forty, and its opening is the one that every review begins from.
const openingWeight = 10

// calibrate finds the calibration under which the games' results were likeliest,
// by Newton's method on one term at a time.
func calibrate(games []watched) (c bot.Calibration) {
	const sweeps = 100
	for step := range sweeps * len(c) {
		// The curvature starts at 1, which keeps a few games from giving wild numbers.
		term, slope, curvature := step%len(c), -c[step%len(c)], 1.0
		for _, g := range games {
			weight := float64(openingWeight)
			for i, s := range g.Sightings {
				if s[term] != 0 {
					chance := c.Chance(s)
					slope += weight * (g.Deserved[i] - chance) * s[term]
					curvature += weight * chance * (1 - chance) * s[term] * s[term]
				}
				weight = 1
			}
		}
		c[term] += slope / curvature
	}
	return c
}
