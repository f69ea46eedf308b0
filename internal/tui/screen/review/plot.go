package review

import (
	"image"
	"maps"
	"slices"
	"strconv"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/review"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// axisWidth is the room left of the plot, for "100%" and the names of rows.
const axisWidth = 6

// drawPlot draws the chances through the game, with the stages' numbers on the
// last row. Every stage is equally wide.
func (s *Screen) drawPlot(c canvas.Canvas) {
	plot := c.Sub(axisWidth, 0, c.W-axisWidth, c.H-1)
	parts := 2
	if plot.H >= 10 {
		parts = 4
	}
	for i := range parts + 1 {
		share := float64(i) / float64(parts)
		c.Sub(0, 0, axisWidth-1, plot.H).Right(rowOf(share, plot.H), theme.Quiet.Paint(review.Percent(share)))
	}
	steps := s.columns(plot.W)
	for x, step := range steps {
		s.drawColumn(plot.Sub(x, 0, 1, plot.H), s.r.Moments[step].Chances)
	}
	s.drawStageNumbers(c.Sub(axisWidth, c.H-1, plot.W, 1))
	s.drawCursor(plot.Sub(s.columnOf(s.step, plot.W), 0, 1, plot.H))
	ui.OnClick(c.Sub(axisWidth, 0, plot.W, c.H), func(click ui.Click) { s.seek(steps[click.X]) })

	s.drawMarkers(plot)
}

// rowOf is the row, of so many, in which a chance lies.
func rowOf(share float64, rows int) int {
	return rows - 1 - max(min(int(share*float64(rows)), rows-1), 0)
}

// columnOf is where a moment lies on a plot of that width.
func (s *Screen) columnOf(step, width int) int {
	if len(s.stages) == 0 {
		return 0
	}
	i := s.stageOf(step)
	moves := s.stages[i].To - s.stages[i].From
	return min((i*moves+step-s.stages[i].From)*width/(len(s.stages)*moves), width-1)
}

// columns gives the moment that each column shows: the last that lies in or before it.
func (s *Screen) columns(width int) []int {
	steps := make([]int, width)
	for step := range s.r.Moments {
		steps[s.columnOf(step, width)] = step
	}
	for x := 1; x < width; x++ {
		steps[x] = max(steps[x], steps[x-1])
	}
	return steps
}

func (s *Screen) drawCursor(column canvas.Canvas) {
	for y := range column.H {
		glyph, style := column.Cell(0, y)
		beneath := style.Bg
		if s.banded() && glyph >= s.env.G(theme.Rise(eighths/2)) {
			beneath = style.Fg
		}
		column.Put(0, y, s.env.G(theme.GlyphUpright), theme.Cursor.Bold().Background(beneath.Ink()))
	}
}

// drawMarkers shows each listed mistake as a fall from the chance that it gave
// up, and tags it in the nearest free place above or below.
func (s *Screen) drawMarkers(plot canvas.Canvas) {
	const tagWidth = 3
	falls := map[int]canvas.Canvas{}
	var taken []image.Rectangle
	for i, mistake := range s.r.Mistakes {
		if s.r.Team || mistake.By == s.seat {
			from, to := s.r.Drop(mistake)
			top := rowOf(from, plot.H)
			falls[i] = plot.Sub(s.columnOf(mistake.Step, plot.W), top, 1, rowOf(to, plot.H)-top+1)
			falls[i].Tile(s.env.G(theme.GlyphDown), theme.Danger.Badge())
			taken = append(taken, falls[i].Bounds())
		}
	}
	for _, i := range slices.Sorted(maps.Keys(falls)) {
		at := falls[i].Bounds().Min.Sub(plot.Bounds().Min)
		for tried := range plot.H {
			y := at.Y - 1 - tried
			if y < 0 {
				y = tried
			}
			tag := plot.Sub(max(min(at.X-1, plot.W-tagWidth), 0), y, tagWidth, 1)
			if !slices.ContainsFunc(taken, tag.Bounds().Overlaps) {
				taken = append(taken, tag.Bounds())
				tag.Text(0, 0, s.number(i))
				ui.OnClick(tag, func(ui.Click) { s.choose(i) })
				break
			}
		}
	}
}

// number is a listed mistake's tag, three cells wide.
func (s *Screen) number(i int) string {
	colour := theme.Danger
	if i == s.chosen() {
		colour = theme.Cursor
	}
	if s.env.Fills() {
		return colour.Badge().Render(" " + strconv.Itoa(i+1) + " ")
	}
	return colour.Bold().Render("[" + strconv.Itoa(i+1) + "]")
}

// drawStageNumbers numbers as many stages as have room.
func (s *Screen) drawStageNumbers(row canvas.Canvas) {
	if len(s.stages) == 0 {
		return
	}
	room := len(strconv.Itoa(s.stages[len(s.stages)-1].Number)) + 1
	every := (room*len(s.stages) + row.W - 1) / row.W
	for i := 0; i < len(s.stages); i += every {
		label := s.stageNumber(i)
		middle := (2*i + 1) * row.W / (2 * len(s.stages))
		row.Put(max(min(middle-lipgloss.Width(label)/2, row.W-lipgloss.Width(label)), 0), 0, label, theme.Plain)
	}
}

func (s *Screen) stageNumber(i int) string {
	if i == s.stageOf(s.step) {
		return theme.Cursor.Bold().Underline(true).Render(strconv.Itoa(s.stages[i].Number))
	}
	return theme.Quiet.Paint(strconv.Itoa(s.stages[i].Number))
}
