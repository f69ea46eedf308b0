package bot

import (
	"bytes"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/game"
)

func builtInWeights(t *testing.T) *Weights {
	t.Helper()
	weights, err := ReadWeights(bytes.NewReader(fittedWeights))
	require.NoError(t, err)
	return weights
}

func TestTheWeightsWereFittedToTheseGauges(t *testing.T) {
	weights, rows := builtInWeights(t), 0
	for _, g := range Gauges() {
		assert.Len(t, weights.Rows[g.Name], g.Rows(), g.Name)
		rows += g.Rows()
	}
	assert.Len(t, weights.Rows, len(Gauges()))
	assert.LessOrEqual(t, rows, mostRows)
}

func TestPackedSumsAgreeWithPlainArithmetic(t *testing.T) {
	weights := builtInWeights(t)
	var rows [][Hidden]int16
	for _, g := range Gauges() {
		rows = append(rows, weights.Rows[g.Name]...)
	}
	r, s := rater{network: fitted()}, deal(t, 5, 3)
	follow(t, &s, all(game.Easy, 5), func(int, game.Move) {
		got := r.rate(&s.View).float()
		require.Equal(t, fitted().weighByWords(r.taken()), fitted().weigh(r.taken()), "on every processor")
		logit := float64(weights.Offset) / WeightOne
		for unit, output := range weights.Output {
			sum := float64(weights.Bias[unit])
			for _, row := range r.taken() {
				sum += float64(rows[row][unit])
			}
			logit += max(sum, 0) * float64(output) / (WeightOne * WeightOne)
		}
		require.InDelta(t, 1/(1+math.Exp(-logit)), got, 1e-4)
	})
}

func TestWalksCountMovesAndDigs(t *testing.T) {
	s := open(t, board("tunnel* .+3 . . tunnel*", ".+3 .+3 .+3")+`players = [
		{role = 'navigator', at = 'a1'}, {role = 'archeologist', at = 'a1'}, {role = 'climber', at = 'a1'}, {role = 'explorer', at = 'b2'}]`)
	var sv survey
	sv.look(&s.View)
	sv.pace(&s.View)
	for name, want := range map[string][4]int{"b1": {3, 2, 1, 5}, "c1": {3, 3, 2, 3}, "e5": {far, far, far, far}} {
		cell, err := desert.ParseCell(name)
		require.NoError(t, err)
		for seat, cost := range want {
			assert.Equal(t, cost, sv.walks[seat].to(cell.Set()), "seat %d to %s", seat+1, name)
		}
	}
}

func TestPracticeTargetsEndAtTheResult(t *testing.T) {
	practice := Practice{Network: fitted(), Trust: 0.8}
	for seed := range 12 {
		examples, outcome := practice.Play(deal(t, 2, seed), game.Stream(seed))
		again, _ := practice.Play(deal(t, 2, seed), game.Stream(seed))
		require.Equal(t, examples, again)
		if last := examples[len(examples)-1].Target; outcome.Lost() {
			assert.Less(t, last, float32(0.99))
		} else {
			assert.Greater(t, last, float32(0.9))
		}
	}
}

func BenchmarkRate(b *testing.B) {
	r, s := rater{network: fitted()}, deal(b, 4, 1)
	for b.Loop() {
		r.rate(&s.View)
	}
}

func BenchmarkPractice(b *testing.B) {
	practice := Practice{Network: fitted(), Trust: 0.9, Whims: 8}
	for seed := 0; b.Loop(); seed++ {
		practice.Play(deal(b, 2+seed%4, seed), game.Stream(seed))
	}
}
