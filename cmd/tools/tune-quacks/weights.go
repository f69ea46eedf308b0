package main

import (
	"math"

	"caravan/internal/quacks"
	"caravan/internal/quacks/bot"
)

// ridge pulls each weight towards its prior with the force of this many careers, so
// that a book seldom seen falls back on the features that all books share.
const ridge = 5

// The fit has a column for each feature, and then one for each card that this
// round or the next may turn. A card's luck would otherwise be noise.
const (
	thisCard = bot.Features
	nextCard = thisCard + int(quacks.NumFortunes)
	columns  = nextCard + int(quacks.NumFortunes)
)

// fitWeights fits the rounds from the last to the first. Each learns to predict
// the points of its own turn, plus what the next round's new fit expects. It
// returns the typical error of a prediction.
func fitWeights(model, prior *bot.Model, careers []career) float64 {
	squares := 0.0
	for round := quacks.Rounds; round >= 1; round-- {
		squares += fitRound(model, prior, careers, round)
	}
	return math.Sqrt(squares / float64(quacks.Rounds*len(careers)))
}

func fitRound(model, prior *bot.Model, careers []career, round int) (squaredError float64) {
	var terms []bot.Term
	sums := new(normalSums)
	for i := range careers {
		turn := &careers[i][round-1]
		target := turn.Gain - prior.Expects(round, turn)
		terms = append(turn.Terms(terms[:0]), bot.Term{Index: int32(thisCard) + int32(turn.Fortune), Value: 1})
		if round < quacks.Rounds {
			next := &careers[i][round]
			target += model.Expects(round+1, next)
			terms = append(terms, bot.Term{Index: int32(nextCard) + int32(next.Fortune), Value: 1})
		}
		sums.add(terms, target)
		squaredError += target * target
	}
	weights := sums.solve()
	squaredError -= dot(weights[:], sums.targets[:])
	// The model knows no cards, so it takes their average into its constant.
	for card := thisCard; card < columns; card++ {
		weights[bot.Constant] += weights[card] * sums.present[card] / float64(len(careers))
	}
	for i, weight := range weights[:bot.Features] {
		model.Weights[round-1][i] = prior.Weights[round-1][i] + int32(math.Round(weight*float64(bot.WeightUnit)))
	}
	return squaredError
}

// normalSums are the normal equations of a least-squares fit. Each product of
// two features is added on one side of the diagonal only.
type normalSums struct {
	products [columns][columns]float64
	targets  [columns]float64
	// present counts the rows that have each feature.
	present [columns]float64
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
// Columns that no row has, such as another edition's, are left out and stay 0.
func (s *normalSums) solve() (weights [columns]float64) {
	var (
		used []int
		x    []float64
	)
	l := &s.products
	for i := range l {
		if s.present[i] == 0 {
			continue
		}
		for j := range i {
			l[i][j] += l[j][i]
		}
		// The ridge goes by the feature's usual size, which products make large.
		l[i][i] += ridge * max(l[i][i]/s.present[i], 1)
		used, x = append(used, i), append(x, s.targets[i])
	}
	for i, row := range used {
		for j, column := range used[:i+1] {
			rest := l[row][column] - dot(l[i][:j], l[j][:j])
			if j < i {
				l[i][j] = rest / l[j][j]
			} else {
				l[i][i] = math.Sqrt(rest)
			}
		}
		x[i] = (x[i] - dot(l[i][:i], x[:i])) / l[i][i]
	}
	for i := len(used) - 1; i >= 0; i-- {
		x[i] /= l[i][i]
		for j := range i {
			x[j] -= l[i][j] * x[i]
		}
		weights[used[i]] = x[i]
	}
	return weights
}

// dot keeps two sums, since one would have each addition wait for the last.
func dot(a, b []float64) float64 {
	var even, odd float64
	for b = b[:len(a)]; len(a) > 1; a, b = a[2:], b[2:] {
		even, odd = even+a[0]*b[0], odd+a[1]*b[1]
	}
	if len(a) == 1 {
		even += a[0] * b[0]
	}
	return even + odd
}
