package bot

import "sync"

// chance is a chance of escaping, out of certain. Bots reckon in whole numbers,
// so that they decide alike on every platform.
type chance int64

const (
	certain chance = 1 << 30
	percent        = certain / 100
)

func (c chance) float() float64 { return float64(min(c, certain)) / float64(certain) }

// A logit is the logarithm of the odds, in units of 1/logitOne.
const (
	logitOne   = 1 << 16
	logitLimit = 14 * logitOne
	// logitStep is the spacing of the logistic table, and stepGrowth is e to its power.
	logitStep  = logitOne / 16
	stepGrowth = 1.0644944589178593
)

// logistics is built by multiplying, since math.Exp differs between platforms.
var logistics = sync.OnceValue(func() *[logitLimit/logitStep + 2]chance {
	var table [logitLimit/logitStep + 2]chance
	odds := 1.0
	for i := range table {
		table[i] = certain - chance(float64(certain)/(odds+1))
		odds = float64(odds * stepGrowth)
	}
	return &table
})

// logistic turns a logit into a chance, which is never quite 0 or certain.
func logistic(logit int64) chance {
	size := min(max(logit, -logit), logitLimit)
	table, i := logistics(), size/logitStep
	c := table[i] + (table[i+1]-table[i])*chance(size%logitStep)/logitStep
	if logit < 0 {
		return certain - c
	}
	return c
}

// mean averages chances by weight.
type mean struct{ sum, weight chance }

func (m *mean) add(c chance, weight int) {
	m.sum += c * chance(weight)
	m.weight += chance(weight)
}

func (m *mean) value() chance { return m.sum / m.weight }
