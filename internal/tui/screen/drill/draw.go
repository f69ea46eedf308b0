package drill

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/drill"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

func (s *summary) View() string {
	env, run := s.env, s.run
	tiles := s.viewTiles()
	w, h := env.W-2, env.Rows()-lipgloss.Height(tiles)
	body := s.viewStanding(w, h)
	if len(run.Results) > 0 {
		const gap = 3
		left := (w - gap) * 9 / 20
		body = lipgloss.JoinHorizontal(lipgloss.Top, theme.Block(left+gap, h, s.viewResults(left, h)), s.viewStanding(w-left-gap, h))
	}
	status := drill.Sentences(env.Printer, run.Advice()...)
	if status == "" {
		status = env.T("drill.summary.about")
	}
	return env.Frame(ui.Chrome{
		Left:  env.Join(ui.Heading(env.T("drill.title")), env.T(s.title.Name()+".title")),
		Right: env.Fit(run.Player, env.W/4), Status: status,
	}, tiles+"\n"+theme.Indent(1, body), s.Keys())
}

func (s *summary) viewTiles() string {
	env, run := s.env, s.run
	share := func(solved, tried int) string { return env.T("drill.summary.share", "Solved", solved, "Tried", tried) }
	figure := theme.Lit.Bold().Render
	tiles := [][2]string{
		{figure(strconv.Itoa(run.Progress.Rating())) + change(run.Change()), env.T("drill.summary.rating")},
		{figure(share(run.Progress.Solved, run.Progress.Tried)), env.T("drill.summary.ever")},
	}
	if len(run.Results) > 0 {
		tiles = slices.Insert(tiles, 0, [2]string{figure(share(run.Solved(), len(run.Results))), env.T("drill.summary.run")})
	}
	cards, width := make([]string, len(tiles)), env.W/len(tiles)-2
	for i, tile := range tiles {
		cards[i] = env.Card(theme.Centred(width, 1, tile[0]) + "\n" + theme.Centred(width, 1, theme.Quiet.Paint(tile[1])))
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, cards...)
}

func (s *summary) mark(solved bool) string {
	if solved {
		return theme.Good.Paint(s.env.G(theme.GlyphDone))
	}
	return theme.Danger.Paint(s.env.G(theme.GlyphTimes))
}

func (s *summary) viewResults(w, h int) string {
	env, results := s.env, s.run.Results
	row := func(i int) (text, note string) {
		r := results[i]
		if r.Theme != drill.Own {
			note = theme.Quiet.Paint(fmt.Sprintf("%s %4d", r.ID, r.Difficulty))
		}
		return s.mark(r.Solved) + " " + env.Say(s.run.Title.ThemeName(r.Theme)), note
	}
	return env.Section(w, env.T("drill.summary.drills"), theme.Quiet.Paint(env.T("drill.summary.estimate"))) + "\n" +
		s.list.View(env, w, h-2, len(results), row, s.look)
}

// viewStanding is the rating over time, above each theme's latest answers.
func (s *summary) viewStanding(w, h int) string {
	const countWidth, latestWidth = 8, 10
	env, themes := s.env, s.run.Themes()
	lines := []string{env.Section(w, env.T("drill.summary.themes"), theme.Quiet.Paint(env.T("drill.summary.latest")))}
	for _, name := range themes {
		var record drill.Record
		if r := s.run.Progress.Themes[name]; r != nil {
			record = *r
		}
		latest := theme.Disabled.Paint(strings.Repeat(env.G(theme.GlyphDot), latestWidth-len(record.Latest)))
		for _, solved := range record.Latest {
			latest += s.mark(solved)
		}
		count := fmt.Sprintf("%*s  ", countWidth, fmt.Sprint(record.Solved, "/", record.Tried))
		lines = append(lines, env.Ends(w, env.Say(s.run.Title.ThemeName(name)), count+latest))
	}
	const tallest = 12
	return env.Section(w, env.T("drill.summary.trend"), "") + "\n" + s.viewTrend(w, min(h-len(lines)-3, tallest)) + "\n\n" + strings.Join(lines, "\n")
}

// viewTrend draws the whole history of the rating, squeezed to fit.
func (s *summary) viewTrend(w, h int) string {
	const eighths, axis, step = 8, 5, 100
	ratings := s.run.Progress.Ratings
	if len(ratings) == 0 {
		return theme.Centred(w, h, theme.Quiet.Paint(s.env.T("drill.summary.empty")))
	}
	low, high := ratings[0].Rating, ratings[0].Rating
	for _, r := range ratings {
		low, high = min(low, r.Rating), max(high, r.Rating)
	}
	low, high = (low-1)/step*step, (high+step-1)/step*step
	rows, columns := make([]string, h), min(w-axis, 3*len(ratings))
	for row := range rows {
		var bars strings.Builder
		for x := range columns {
			r := ratings[((x+1)*len(ratings)-1)/columns]
			bars.WriteString(s.env.G(theme.Rise(max((r.Rating-low)*h*eighths/max(high-low, 1), 1) - (h-1-row)*eighths)))
		}
		label := map[int]string{0: strconv.Itoa(high)}
		label[h-1] = strconv.Itoa(low)
		rows[row] = theme.Quiet.Paint(fmt.Sprintf("%*s ", axis-1, label[row])) + theme.Copper.Paint(bars.String())
	}
	return strings.Join(rows, "\n")
}
