package bot

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"

	"caravan/internal/quacks"
)

// WeightUnit is the weight of a feature that is worth one point.
const WeightUnit = int64(point) * weightScale

// weightScale gives weights finer steps than points, since some features run into thousands.
const weightScale = 16

// Stages is how many parts a round's brewing is cut into, by how far the table has got.
const Stages = 6

// Model is what self-play has taught the expert. cmd/tools/tune-quacks fits it.
type Model struct {
	// Weights gives, for each round, the points still to come as a sum over the
	// features of a holding.
	Weights [quacks.Rounds][Features]int32
	// Sharpness is how far one point of expected score moves the log odds of
	// winning, in each stage of each round. In the last round it divides the
	// deviations of the scores instead.
	Sharpness [quacks.Rounds][Stages]float64
	// MadeBy lists the commands, with their seeds, that fitted the model, oldest first.
	MadeBy []string
}

// modelFile is a Model as JSON. A feature that it lacks weighs nothing.
type modelFile struct {
	MadeBy    []string                        `json:"made_by"`
	Sharpness [quacks.Rounds][Stages]float64  `json:"sharpness"`
	Weights   map[string][quacks.Rounds]int32 `json:"weights"`
}

// MarshalJSON writes each feature's weights under its name.
func (m *Model) MarshalJSON() ([]byte, error) {
	file := modelFile{m.MadeBy, m.Sharpness, map[string][quacks.Rounds]int32{}}
	for feature, name := range featureNames() {
		var weights [quacks.Rounds]int32
		for round := range weights {
			weights[round] = m.Weights[round][feature]
		}
		if weights != [quacks.Rounds]int32{} {
			file.Weights[name] = weights
		}
	}
	return json.Marshal(file)
}

// UnmarshalJSON refuses weights for a feature that there is not.
func (m *Model) UnmarshalJSON(data []byte) error {
	var file modelFile
	if err := json.Unmarshal(data, &file); err != nil {
		return err
	}
	m.MadeBy, m.Sharpness = file.MadeBy, file.Sharpness
	for feature, name := range featureNames() {
		for round, weight := range file.Weights[name] {
			m.Weights[round][feature] = weight
		}
		delete(file.Weights, name)
	}
	if len(file.Weights) > 0 {
		return fmt.Errorf("weights for unknown features: %q", slices.Sorted(maps.Keys(file.Weights)))
	}
	return nil
}

//go:embed model.json
var modelJSON []byte

//go:embed witches.json
var witchesJSON []byte

var fitted = [quacks.NumEditions]func() *Model{quacks.Base: embedded(modelJSON), quacks.HerbWitches: embedded(witchesJSON)}

func embedded(data []byte) func() *Model {
	return sync.OnceValue(func() *Model {
		var model Model
		if err := json.Unmarshal(data, &model); err != nil {
			panic("the embedded model is broken: " + err.Error())
		}
		return &model
	})
}

// Fitted is the model that the expert plays an edition by. It must not be changed.
func Fitted(edition quacks.Edition) *Model { return fitted[edition]() }

func (m *Model) value(config *quacks.Config, round int, h *holding) points {
	t := tally{weights: &m.Weights[round-1]}
	t.holding(config, h)
	return points(t.sum/weightScale) + spare(config, h)
}

// weighedRubies is how many of the rubies the features count. Under full-rubies, with
// no tubes or G4 to spend them on, they are mostly kept for their point. A fit
// would take the hoard for a sign of a good bag, and price each far above that.
func weighedRubies(config *quacks.Config, h *holding) int {
	if config.FullRubies && !config.Tubes && config.Books[quacks.Green] != quacks.G4 {
		return 0
	}
	return min(h.rubies, mostRubies)
}

// spare values the other rubies, and the pennies, at what they pay in the end.
func spare(config *quacks.Config, h *holding) points {
	return point.times(h.rubies-weighedRubies(config, h))/points(config.RubiesPerVP()) + point.times(quacks.PennyVP*h.pennies.Len())
}
