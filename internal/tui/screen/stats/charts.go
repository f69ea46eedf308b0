package stats

import (
	"math"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"caravan/internal/stats"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

// drawTrend draws a bar for each of the latest games that fit, as tall as its
// score, over a mark that tells a win from a loss.
func drawTrend(c canvas.Canvas, summary stats.Summary) {
	const eighths, axis = 8, 4
	width := min(max((c.W-axis)/len(summary.Trend), 2), 4)
	points := summary.Trend[max(len(summary.Trend)-(c.W-axis)/width, 0):]
	best, rows := 1, c.H-1
	for _, point := range points {
		best = max(best, point.Score)
	}
	if !summary.Team {
		c.Text(0, 0, theme.Quiet.Paint(lipgloss.PlaceHorizontal(axis-1, lipgloss.Right, strconv.Itoa(best))))
		c.Text(0, rows-1, theme.Quiet.Paint(lipgloss.PlaceHorizontal(axis-1, lipgloss.Right, "0")))
	}
	for i, point := range points {
		ink, mark := theme.Copper, theme.GlyphTimes
		if point.Won {
			ink, mark = theme.Good, theme.GlyphDone
		}
		x, height := axis+i*width, max(point.Score*rows*eighths/best, 1)
		for row := range rows {
			c.Sub(x, rows-1-row, width-1, 1).Tile(c.Theme.G(theme.Rise(height-row*eighths)), ink.Style())
		}
		c.Text(x+(width-2)/2, rows, ink.Paint(c.Theme.G(mark)))
	}
}

// lines lays the groups out as tables with a bar for each win rate.
func (s *screen) lines(summary stats.Summary, title string, width int) []string {
	const nameWidth, figureWidth = 20, 8
	env := s.env
	headings := []string{"games", "won", "streak", "best-streak"}
	if !summary.Team {
		headings = []string{"games", "won", "streak", "mean", "best-score"}
	}
	barWidth := width - nameWidth - len(headings)*figureWidth
	line := func(name, bar string, figures []string) string {
		text := lipgloss.PlaceHorizontal(nameWidth, lipgloss.Left, ansi.Truncate(name, nameWidth-1, env.G(theme.GlyphMore))) + lipgloss.PlaceHorizontal(barWidth, lipgloss.Left, bar)
		for _, figure := range figures {
			text += lipgloss.PlaceHorizontal(figureWidth, lipgloss.Right, figure)
		}
		return text
	}
	for i, heading := range headings {
		headings[i] = env.T("stats.screen.column." + heading)
	}
	var lines []string
	if headline := summary.Play.Headline(env.Printer); headline != "" {
		lines = append(lines, env.Fit(theme.Lit.Paint(headline), width))
	}
	for _, group := range summary.Groups(env.Printer, title) {
		lines = append(lines, theme.Quiet.Paint(line(theme.Strong(group.Heading), "", headings)))
		for _, row := range group.Rows {
			figures := []string{strconv.Itoa(row.Games), row.Percent(), strconv.Itoa(row.Streak), strconv.Itoa(row.BestStreak)}
			if row.Contested == 0 {
				figures[1] = "-"
			}
			if !summary.Team {
				figures = append(figures[:3], row.Mean(), strconv.Itoa(row.BestScore))
			}
			lines = append(lines, line("  "+row.Name, s.bar(row.WinRate, barWidth), figures))
		}
		lines = append(lines, "")
	}
	lines = append(lines, s.playLines(summary.Play, width)...)
	for _, note := range summary.Notes(env.Printer, title) {
		lines = append(lines, theme.Wrap(theme.Quiet.Paint(note), width)...)
	}
	return lines
}

func (s *screen) bar(share float64, width int) string {
	full := int(math.Round(share * float64(width)))
	return theme.Good.Paint(strings.Repeat(s.env.G(theme.GlyphSquare), full)) + theme.Disabled.Paint(strings.Repeat(s.env.G(theme.GlyphDot), width-full))
}
