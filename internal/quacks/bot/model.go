package bot

import (
	_ "embed"
	"encoding/json"
	"sync"

	"caravan/internal/quacks"
)

// WeightUnit is the weight of a feature that is worth one point.
const WeightUnit = int64(point) * weightScale

// weightScale gives weights finer steps than points, since some features run into thousands.
const weightScale = 16

// Stages is how many parts a round's brewing is cut into, by how far the table has got.
const Stages = 6

// Model is what self-play has taught the expert. cmd/tune-quacks fits it.
type Model struct {
	// Weights gives, for each round, the points still to come as a sum over the
	// features of a holding.
	Weights [quacks.Rounds][Features]int32 `json:"weights"`
	// Sharpness is how far one point of expected score moves the log odds of
	// winning, in each stage of each round.
	Sharpness [quacks.Rounds][Stages]float64 `json:"sharpness"`
}

//go:embed model.json
var modelJSON []byte

// Fitted is the model that the expert plays by. It must not be changed.
var Fitted = sync.OnceValue(func() *Model {
	var model Model
	if err := json.Unmarshal(modelJSON, &model); err != nil {
		panic("the embedded model is broken: " + err.Error())
	}
	return &model
})

func (m *Model) value(config *quacks.Config, round int, h *holding) points {
	t := tally{weights: &m.Weights[round-1]}
	t.holding(config, h)
	return points(t.sum/weightScale) + spareRubies(config, h)
}

// spareRubies values the rubies beyond those that the features count, at what they pay in the end.
func spareRubies(config *quacks.Config, h *holding) points {
	return point.times(max(h.rubies-mostRubies, 0)) / points(config.RubiesPerVP())
}
