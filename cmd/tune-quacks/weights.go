package main

import (
	"math"

	"caravan/internal/quacks"
	"caravan/internal/quacks/bot"
)

// ridge pulls each weight towards 0 with the force of this many careers, so
// that a book seldom seen falls back on the features that all books share.
const ridge = 30

// fitWeights fits the rounds from the last to the first. Each learns to predict
// the points of its own turn, plus what the next round's new fit expects.
func fitWeights(model *bot.Model, careers []career) {
	var terms []bot.Term
	for round := quacks.Rounds; round >= 1; round-- {
		sums := new(normalSums)
		for i := range careers {
			turn := &careers[i][round-1]
			target := turn.Gain
			if round < quacks.Rounds {
				target += model.Expects(round+1, &careers[i][round])
			}
			terms = turn.Terms(terms[:0])
			sums.add(terms, target)
		}
		for i, weight := range sums.solve() {
			model.Weights[round-1][i] = int32(math.Round(weight * float64(bot.WeightUnit)))
		}
	}
}

// normalSums are the normal equations of a least-squares fit. Each product of
// two features is added on one side of the diagonal only.
type normalSums struct {
	products [bot.Features][bot.Features]float64
	targets  [bot.Features]float64
	// present counts the rows that have each feature.
	present [bot.Features]float64
}

func (s *normalSums) add(terms []bot.Term, target float64) {
	for i, term := range terms {
		value, row := float64(term.Value), &s.products[term.Index]
		s.targets[term.Index] += value * target
		s.present[term.Index]++
		for _, other := range terms[:i+1] {
			row[other.Index] += value * float64(other.Value)
		}
	}
}

// solve finds the weights by Cholesky's method, in the room of the products.
func (s *normalSums) solve() [bot.Features]float64 {
	l, x := &s.products, s.targets
	for i := range l {
		for j := range i {
			l[i][j] += l[j][i]
		}
		// The ridge goes by the feature's usual size, which products make large.
		l[i][i] += ridge * max(l[i][i]/max(s.present[i], 1), 1) / 10
	}
	for i := range l {
		for j := range i + 1 {
			rest := l[i][j] - dot(l[i][:j], l[j][:j])
			if j < i {
				l[i][j] = rest / l[j][j]
			} else {
				l[i][i] = math.Sqrt(rest)
			}
		}
		x[i] = (x[i] - dot(l[i][:i], x[:i])) / l[i][i]
	}
	for i := len(l) - 1; i >= 0; i-- {
		x[i] /= l[i][i]
		for j := range i {
			x[j] -= l[i][j] * x[i]
		}
	}
	return x
}

func dot(a, b []float64) float64 {
	sum := 0.0
	for i, value := range a {
		sum += value * b[i]
	}
	return sum
}
