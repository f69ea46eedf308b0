package stats

import (
	"fmt"
	"math"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"caravan/internal/stats"
	"caravan/internal/store"
	"caravan/internal/tui/theme"
)

// graded is each title's play as far as it is known, and the work that is left.
type graded struct {
	by    *screen
	plays []stats.Play
	left  int
	next  tea.Cmd
}

// grade sums up what has been graded, and goes on to the games that have not, one at a time.
func (s *screen) grade(backlog *stats.Backlog, results []store.Result) graded {
	msg := graded{by: s, left: backlog.Left()}
	for _, title := range s.titles {
		msg.plays = append(msg.plays, stats.PlayOf(title.Engine, results, backlog.Grades))
	}
	if msg.left > 0 {
		msg.next = func() tea.Msg {
			backlog.Next(s.open)
			return s.grade(backlog, results)
		}
	}
	return msg
}

// playLines is a table of what errors cost, with a bar for each game.
func (s *screen) playLines(play stats.Play, width int) (lines []string) {
	const figureWidth, eighths, barsWidth = 8, 8, 21
	env := s.env
	if s.ungraded > 0 {
		lines = append(lines, theme.Quiet.Paint(env.T("stats.play.grading", "Count", s.ungraded)))
	}
	if play.Games() == 0 {
		return lines
	}
	right := func(figures ...string) (text string) {
		for _, figure := range figures {
			text += lipgloss.PlaceHorizontal(figureWidth, lipgloss.Right, figure)
		}
		return text
	}
	lines = append(lines, env.Ends(width, theme.Strong(play.Heading(env.Printer)),
		theme.Quiet.Paint(right(env.T("stats.screen.column.mean"), env.T("stats.play.before"), env.T("stats.play.lately")))))
	for _, row := range play.Rows(env.Printer) {
		var bars strings.Builder
		for _, loss := range row.Losses {
			glyph := theme.Rise(int(math.Ceil(loss / max(slices.Max(row.Losses), 0.1) * eighths)))
			if loss <= 0 {
				glyph = theme.GlyphDot
			}
			bars.WriteString(env.G(glyph))
		}
		earlier, later := "-", "-"
		if games, latest, before := row.Halves(); games > 0 {
			ink := theme.Good
			if latest > before {
				ink = theme.Danger
			}
			earlier, later = fmt.Sprintf("%.1f", before), ink.Paint(fmt.Sprintf("%.1f", latest))
		}
		lines = append(lines, env.Ends(width, "  "+row.Name, theme.Block(barsWidth, 1, theme.Copper.Paint(bars.String()))+right(fmt.Sprintf("%.1f", row.Mean), earlier, later)))
	}
	return append(lines, "")
}
