package main

import (
	"math"

	"caravan/internal/desert/bot"
)

// vector has a number for each hidden unit.
type vector [bot.Hidden]float32

func (v *vector) add(other *vector) {
	for i := range v {
		v[i] += other[i]
	}
}

// Most of learning is spent in these two, so a processor may bring faster ones.
var gather, scatter = (*vector).gather, (*vector).scatter

// gather adds the chosen rows to v.
func (v *vector) gather(rows []vector, chosen []uint16) {
	for _, row := range chosen {
		v.add(&rows[row])
	}
}

// scatter adds v to the chosen rows.
func (v *vector) scatter(rows []vector, chosen []uint16) {
	for _, row := range chosen {
		rows[row].add(v)
	}
}

// rectify zeroes the negative units, and returns their sum by weight.
func (v *vector) rectify(weights *vector) (sum float32) {
	for i := range v {
		v[i] = max(v[i], 0)
		sum += v[i] * weights[i]
	}
	return sum
}

// blame sets v to each unit's share of a miss, and adds to the output's gradient.
func (v *vector) blame(hidden, output, gradient *vector, miss float32) {
	for i, unit := range hidden {
		v[i] = 0
		if unit > 0 {
			v[i] = miss * output[i]
			gradient[i] += miss * unit
		}
	}
}

// approach moves v a share of the way to another.
func (v *vector) approach(other *vector, share float32) {
	for i := range v {
		v[i] += share * (other[i] - v[i])
	}
}

// follow keeps part of v's difference from a neighbour that has moved from before
// to after, and adds a change. It leaves v's old value in before.
func (v *vector) follow(before, after, change *vector, keep float32) {
	for i, old := range v {
		v[i] = after[i] + keep*(old-before[i]) + change[i]
		before[i] = old
	}
}

const (
	// Adam's memory of the gradient and of its square, and its guard against dividing by 0.
	momentum, steadiness, epsilon = 0.9, 0.995, 2e-5
	// tiny keeps the sums of unused rows from decaying into slow subnormal numbers.
	tiny = 1e-18
)

// adam turns a gradient into a change, in place.
func adam(gradient, mean, square *vector, rate float32) *vector {
	for i, g := range gradient {
		mean[i] = momentum*mean[i] + (1-momentum)*g + tiny
		square[i] = steadiness*square[i] + (1-steadiness)*g*g + tiny
		gradient[i] = -rate * mean[i] / (float32(math.Sqrt(float64(square[i]))) + epsilon)
	}
	return gradient
}
