package bot

import (
	"math"
	"slices"
)

// Standing is how a game stands, short of its end.
type Standing struct {
	// Round counts from 1, and Stage from 0 to Stages-1.
	Round, Stage int
	// Scores is each seat's expected final score.
	Scores []float64
	// Deviations is how far each score may still stray, in the last round only.
	// There a pot that has stopped is all but certain, and one that brews is not.
	Deviations []float64
}

// Chances turns the expected scores into chances of winning.
func (s Standing) Chances(sharpness float64) []float64 {
	chances, top, sum := make([]float64, len(s.Scores)), slices.Max(s.Scores), 0.0
	for seat := range chances {
		if s.Deviations == nil {
			chances[seat] = math.Exp(sharpness * (s.Scores[seat] - top))
		} else {
			chances[seat] = s.ahead(seat, sharpness)
		}
		sum += chances[seat]
	}
	for seat := range chances {
		chances[seat] /= sum
	}
	return chances
}

// ahead is in proportion to the chance that a seat beats every other, if each
// score follows a bell curve of its deviation over the sharpness.
func (s Standing) ahead(seat int, sharpness float64) (sum float64) {
	const reach, step = 3.5, 0.125
	for z := -reach; z <= reach; z += step {
		score, chance := s.Scores[seat]+z*s.Deviations[seat]/sharpness, math.Exp(-z*z/2)
		for other, rival := range s.Scores {
			if other != seat {
				chance *= math.Erfc((rival-score)*sharpness/(s.Deviations[other]*math.Sqrt2)) / 2
			}
		}
		sum += chance
	}
	return sum
}
