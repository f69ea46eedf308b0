package main

import (
	"math"

	"caravan/internal/desert/bot"
	"caravan/internal/game"
)

const (
	batchSize    = 4096
	entropyShare = 0.15
	// averaging is how far the weights that play move towards the model's every tenth step.
	averaging = 0.04
)

// schedule is one round of learning.
type schedule struct {
	steps       int
	rate, decay float32
}

// model is a network that learns, by Adam.
//
// What it learns is not each row, but the difference between neighbouring rows
// of a scale, outwards from the scale's usual reading. A lesson about one
// reading thus carries over to those beyond it, and rare readings follow their
// neighbours.
type model struct {
	layers
	gradient, mean, square layers
	steps                  int
	// hidden and blame are scratch space for one example.
	hidden, blame vector
}

func newModel(stream *game.Stream) *model {
	return &model{layers: randomLayers(stream), gradient: newLayers(), mean: newLayers(), square: newLayers()}
}

// scale is a run of rows, and its median reading.
type scale struct{ first, usual, last int }

func scalesOf(examples []bot.Example, rows int) (scales []scale) {
	seen := make([]int, rows)
	for _, example := range examples {
		for _, row := range example.Rows {
			seen[row]++
		}
	}
	for _, g := range bot.Gauges() {
		for first := g.First; first < g.First+g.Rows(); first += g.Levels {
			s, above := scale{first, first, first + g.Levels - 1}, 0
			for _, times := range seen[first : s.last+1] {
				above += times
			}
			for above -= 2 * seen[first]; above > 0; above -= 2 * seen[s.usual] {
				s.usual++
			}
			scales = append(scales, s)
		}
	}
	return scales
}

// learn takes steps on batches drawn from memory, and keeps a running average.
func (m *model) learn(memory [][]bot.Example, average *layers, plan schedule, stream *game.Stream) {
	scales := scalesOf(memory[len(memory)-1], len(m.rows))
	for step := range plan.steps {
		for range batchSize {
			round := memory[stream.IntN(len(memory))]
			m.backward(&round[stream.IntN(len(round))])
		}
		m.step(scales, plan)
		if step%10 == 9 {
			average.approach(&m.layers, averaging)
		}
	}
}

func (m *model) backward(example *bot.Example) {
	hidden, blame := &m.hidden, &m.blame
	rating := m.forward(example.Rows, hidden)
	// A target may stray past 0 or 1, which the squared error bears. A little
	// cross-entropy keeps nearly lost and nearly won positions in order.
	squared := (rating - example.Target) * 4 * rating * (1 - rating)
	miss := (squared + entropyShare*(rating-min(max(example.Target, 0), 1))) / batchSize
	m.gradient.offset[0] += miss
	blame.blame(hidden, &m.output, &m.gradient.output, miss)
	m.gradient.bias.add(blame)
	scatter(blame, m.gradient.rows, example.Rows)
}

// step applies the gradient and clears it.
func (m *model) step(scales []scale, plan schedule) {
	m.steps++
	// Adam's estimates are poor at first, so the rate eases in.
	plan.rate *= min(float32(m.steps)/200, 1) * float32(math.Sqrt(1-math.Pow(steadiness, float64(m.steps))))
	for _, s := range scales {
		m.stepScale(s, plan)
	}
	g := &m.gradient
	m.bias.add(adam(&g.bias, &m.mean.bias, &m.square.bias, plan.rate))
	m.output.approach(&vector{}, plan.rate*plan.decay)
	m.output.add(adam(&g.output, &m.mean.output, &m.square.output, plan.rate))
	m.offset.add(adam(&g.offset, &m.mean.offset, &m.square.offset, plan.rate))
	g.bias, g.output, g.offset = vector{}, vector{}, vector{}
	clear(g.rows)
}

func (m *model) stepScale(s scale, plan schedule) {
	g := m.gradient.rows
	// A row's difference from its inner neighbour moves every row beyond it too.
	for row := s.first; row < s.usual; row++ {
		g[row+1].add(&g[row])
	}
	for row := s.last; row > s.usual; row-- {
		g[row-1].add(&g[row])
	}
	var before vector
	m.stepRow(s.usual, &before, &vector{}, plan)
	inner := before
	for row := s.usual + 1; row <= s.last; row++ {
		m.stepRow(row, &inner, &m.rows[row-1], plan)
	}
	inner = before
	for row := s.usual - 1; row >= s.first; row-- {
		m.stepRow(row, &inner, &m.rows[row+1], plan)
	}
}

// stepRow changes a row's difference from its inner neighbour, whose weights were
// before and are now after. It leaves the row's own old weights in before.
func (m *model) stepRow(row int, before, after *vector, plan schedule) {
	change := adam(&m.gradient.rows[row], &m.mean.rows[row], &m.square.rows[row], plan.rate)
	m.rows[row].follow(before, after, change, 1-plan.rate*plan.decay)
}
