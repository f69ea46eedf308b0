package review

import (
	"strconv"

	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// gaugeColours are those of a title's gauges, in their order.
var gaugeColours = [...]theme.Colour{theme.Copper, theme.Steel}

// viewGauges plots each supply under the chances, on so many rows each.
func (s *Screen) viewGauges(w, rows int) string {
	return s.env.Picture(w, rows*len(s.moment().Gauges), theme.Table, func(c canvas.Canvas) {
		for i := range s.moment().Gauges {
			s.drawGauge(c.Sub(0, i*rows, w, rows), i)
		}
	})
}

func (s *Screen) drawGauge(c canvas.Canvas, i int) {
	const lowShare = 5
	colour, plot := gaugeColours[i%len(gaugeColours)], c.Sub(axisWidth, 0, c.W-axisWidth, c.H)
	c.Sub(0, 0, axisWidth-1, c.H).Right(c.H-1, colour.Paint(s.shortGauge(i)))
	steps := s.columns(plot.W)
	for x, step := range steps {
		gauge, ink := s.r.Moments[step].Gauges[i], colour
		// The top eighth stays clear, to part one plot from the next.
		height := max((gauge.Value*(c.H*eighths-1)+gauge.Most-1)/max(gauge.Most, 1), 0)
		if gauge.Value*lowShare <= gauge.Most {
			ink = theme.Danger
		}
		for row := range c.H {
			plot.Put(x, c.H-1-row, s.env.G(theme.Rise(height-row*eighths)), ink.Style())
		}
		if height == 0 {
			plot.Put(x, c.H-1, "_", ink.Style())
		}
	}
	plot.Sub(s.columnOf(s.step, plot.W), 0, 1, c.H).Tile(s.env.G(theme.GlyphUpright), theme.Cursor.Bold())
	ui.OnClick(plot, func(click ui.Click) { s.seek(steps[click.X]) })
}

func (s *Screen) shortGauge(i int) string {
	return s.env.T(s.r.Title + ".gauge-axis." + s.moment().Gauges[i].Name)
}

// readings is the gauges' values at the moment in view.
func (s *Screen) readings() string {
	var parts []string
	for i, gauge := range s.moment().Gauges {
		parts = append(parts, gaugeColours[i%len(gaugeColours)].Paint(s.shortGauge(i)+" "+strconv.Itoa(gauge.Value)))
	}
	return s.env.Join(parts...)
}
