package bot

// Gauge is one measure of a position, such as the sand in the supply. It has one
// or more scales, of which the circumstances pick one, and each scale runs over
// Levels readings from 0. The network holds a row of weights for each reading.
type Gauge struct {
	Name           string
	Scales, Levels int
	// First is the row of the first scale's reading 0.
	First int
}

// Rows is how many rows of weights the gauge has.
func (g *Gauge) Rows() int { return g.Scales * g.Levels }

var gauges []*Gauge

// Gauges lists the gauges in the order of their rows.
func Gauges() []*Gauge { return gauges }

func newGauge(name string, scales, levels int) *Gauge {
	g := &Gauge{Name: name, Scales: scales, Levels: levels}
	if len(gauges) > 0 {
		last := gauges[len(gauges)-1]
		g.First = last.First + last.Rows()
	}
	gauges = append(gauges, g)
	return g
}

// mostReadings is a power of two above what a position can give, which spares a bounds check.
const mostReadings = 1 << 9

// readings lists the rows that a position's gauges point to.
type readings struct {
	rows [mostReadings]uint16
	size uint
}

func (r *readings) taken() []uint16 { return r.rows[:r.size] }

// on takes a reading on one of a gauge's scales, stopping at either end.
func (r *readings) on(g *Gauge, scale, level int) {
	r.rows[r.size%mostReadings] = uint16(g.First + scale*g.Levels + min(max(level, 0), g.Levels-1))
	r.size++
}

// of takes a reading of a gauge that has one scale.
func (r *readings) of(g *Gauge, level int) { r.on(g, 0, level) }
