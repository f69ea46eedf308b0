package main

import (
	"math"

	"caravan/internal/desert/bot"
	"caravan/internal/game"
)

// layers is bot.Weights in floating point. The offset is the first number of its vector.
type layers struct {
	rows                 []vector
	bias, output, offset vector
}

func newLayers() layers {
	last := bot.Gauges()[len(bot.Gauges())-1]
	return layers{rows: make([]vector, last.First+last.Rows())}
}

// forward returns the chance of escape, and leaves the units in hidden.
func (l *layers) forward(rows []uint16, hidden *vector) float32 {
	*hidden = l.bias
	gather(hidden, l.rows, rows)
	logit := l.offset[0] + hidden.rectify(&l.output)
	return float32(1 / (1 + math.Exp(-float64(logit))))
}

// miss is the root mean square error on a tenth of the examples.
func (l *layers) miss(examples []bot.Example) float64 {
	var hidden vector
	squares, n := 0.0, 0.0
	for i := 0; i < len(examples); i += 10 {
		miss := float64(l.forward(examples[i].Rows, &hidden) - examples[i].Target)
		squares, n = squares+miss*miss, n+1
	}
	return math.Sqrt(squares / n)
}

// approach moves every weight a share of the way to the other's.
func (l *layers) approach(other *layers, share float32) {
	for row := range l.rows {
		l.rows[row].approach(&other.rows[row], share)
	}
	l.bias.approach(&other.bias, share)
	l.output.approach(&other.output, share)
	l.offset.approach(&other.offset, share)
}

func (l *layers) weights() *bot.Weights {
	w := &bot.Weights{Rows: map[string][][bot.Hidden]int16{}, Bias: round(l.bias), Output: round(l.output), Offset: round(l.offset)[0]}
	for _, g := range bot.Gauges() {
		for _, row := range l.rows[g.First:][:g.Rows()] {
			w.Rows[g.Name] = append(w.Rows[g.Name], round(row))
		}
	}
	return w
}

// load takes over the weights. A gauge that they lack starts at 0, and a unit
// that they leave unused keeps its random start.
func (l *layers) load(w *bot.Weights) {
	l.offset[0] = float32(w.Offset) / bot.WeightOne
	for unit, output := range w.Output {
		if output == 0 {
			l.output[unit] /= 16
			continue
		}
		l.bias[unit], l.output[unit] = float32(w.Bias[unit])/bot.WeightOne, float32(output)/bot.WeightOne
		for _, g := range bot.Gauges() {
			for i := range g.Rows() {
				l.rows[g.First+i][unit] = 0
				if rows := w.Rows[g.Name]; len(rows) == g.Rows() {
					l.rows[g.First+i][unit] = float32(rows[i][unit]) / bot.WeightOne
				}
			}
		}
	}
}

func round(v vector) (whole [bot.Hidden]int16) {
	for i, weight := range v {
		whole[i] = int16(min(max(math.Round(float64(weight)*bot.WeightOne), math.MinInt16), math.MaxInt16))
	}
	return whole
}

// randomLayers gives each unit a small slope of its own along every scale.
func randomLayers(stream *game.Stream) layers {
	l := newLayers()
	between := func(size float32) float32 { return size * (float32(stream.IntN(2001))/1000 - 1) }
	for unit := range bot.Hidden {
		l.bias[unit], l.output[unit] = 0.2, 0.25*float32(1-unit%2*2)
		for _, g := range bot.Gauges() {
			slope := between(0.15)
			for i := range g.Rows() {
				l.rows[g.First+i][unit] = slope * (float32(i%g.Levels)/float32(g.Levels) - 0.4)
			}
		}
	}
	return l
}
