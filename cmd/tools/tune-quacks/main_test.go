package main

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/quacks"
	"caravan/internal/quacks/bot"
)

func TestLeastSquaresFindsKnownWeights(t *testing.T) {
	sums := new(normalSums)
	for i := range int32(20000) {
		x, y := i%7, i%5
		sums.add([]bot.Term{{Index: 9, Value: y}, {Index: 0, Value: 1}, {Index: 4, Value: x}}, float64(3+2*x-y))
	}
	weights := sums.solve()
	assert.InDeltaSlice(t, []float64{3, 2, -1, 0}, []float64{weights[0], weights[4], weights[9], weights[5]}, 0.01)
}

func TestAShortRunWritesAModelThatExpectsRealScores(t *testing.T) {
	for edition := range quacks.NumEditions {
		shortRun(t, plan{generations: 1, games: 60, window: 1, watched: 3, daring: 1, fresh: true, edition: edition})
	}
}

func shortRun(t *testing.T, p plan) {
	path := filepath.Join(t.TempDir(), "model.json")
	require.NoError(t, run(p, path, io.Discard))
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	var model bot.Model
	require.NoError(t, json.Unmarshal(data, &model))

	careers, err := practise(p, 0, nil)
	require.NoError(t, err)
	expected := 0.0
	for i := range careers {
		expected += model.Expects(1, &careers[i][0]) / float64(len(careers))
	}
	assert.InDelta(t, meanGain(careers), expected, 3)
	assert.GreaterOrEqual(t, model.Sharpness[quacks.Rounds-2][bot.Stages-1], model.Sharpness[0][0])
}
