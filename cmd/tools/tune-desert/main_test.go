package main

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	"caravan/internal/game"
)

func TestLearningLowersTheError(t *testing.T) {
	stream := game.NewStream(1, 0)
	m := newModel(&stream)
	o := options{games: 20, headStarts: 100, practice: bot.Practice{Network: m.weights().Network(), Trust: 1}}
	examples, _, err := playRound(o, 1)
	require.NoError(t, err)
	before, average := m.miss(examples), newLayers()
	m.learn([][]bot.Example{examples}, &average, schedule{steps: 20, rate: 0.02}, &stream)
	assert.Less(t, m.miss(examples), before*0.9)
}

func TestCalibratingAloneLeavesTheNetworkAsItWas(t *testing.T) {
	o := options{from: "../../../internal/desert/bot/weights.json.gz", to: filepath.Join(t.TempDir(), "weights.gz"), watched: 1, command: "tune-desert -seed 0"}
	require.NoError(t, tune(o, io.Discard))
	before, err := readWeights(o.from)
	require.NoError(t, err)
	after, err := readWeights(o.to)
	require.NoError(t, err)
	assert.NotEqual(t, before.Calibration, after.Calibration)
	assert.Equal(t, append(before.MadeBy, o.command), after.MadeBy)
	after.Calibration, after.MadeBy = before.Calibration, before.MadeBy
	assert.Equal(t, before, after)
}

func TestCalibrationMatchesTheShareOfWins(t *testing.T) {
	even := bot.Sighting{0, 1}
	games := make([]watched, 1000)
	for i := range games {
		games[i] = watched{Record: bot.Record{Sightings: []bot.Sighting{even}, Deserved: []float64{float64(1 - i/700)}}}
	}
	assert.InDelta(t, 0.7, calibrate(games).Chance(even), 0.005)
}

func TestTheFastSumsAgreeWithThePlainOnes(t *testing.T) {
	stream := game.NewStream(1, 0)
	fast, chosen := randomLayers(&stream), []uint16{3, 700, 41}
	plain := newLayers()
	plain.approach(&fast, 1)
	gather(&fast.bias, fast.rows, chosen)
	plain.bias.gather(plain.rows, chosen)
	scatter(&fast.bias, fast.rows, chosen)
	plain.bias.scatter(plain.rows, chosen)
	for _, row := range append(chosen, 4) {
		assert.InDeltaSlice(t, plain.rows[row][:], fast.rows[row][:], 1e-6)
	}
}

func TestWatchingGoesOnFromItsJournal(t *testing.T) {
	o := options{seed: 5, watched: 1, journal: filepath.Join(t.TempDir(), "games.jsonl")}
	var lines bytes.Buffer
	for _, f := range fixtures(o.seed, o.watched) {
		require.NoError(t, json.NewEncoder(&lines).Encode(watched{f, bot.Record{Outcome: desert.LostToSand}}))
	}
	require.NoError(t, os.WriteFile(o.journal, lines.Bytes(), 0o600))
	games, err := watch(o, nil)
	require.NoError(t, err, "with no network, nothing can have been played")
	require.Len(t, games, 2)
	assert.Equal(t, desert.LostToSand, games[1].Outcome)

	require.NoError(t, os.WriteFile(o.journal, []byte("{"), 0o600))
	_, err = watch(o, nil)
	assert.ErrorContains(t, err, o.journal)
}
