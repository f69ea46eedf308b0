// Package stats is the screen of past results.
package stats

import (
	"cmp"
	"context"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"caravan/internal/stats"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

type screen struct {
	env    *ui.Env
	titles table.Titles
	// summaries has one for each title, once they have been read.
	summaries []stats.Summary
	shown     int
	scroll    ui.Scroll
	// ungraded counts the games whose habits are still being worked out, until open is cancelled.
	ungraded int
	open     context.Context
	leave    context.CancelFunc
}

// New returns the screen, which reads the results meanwhile.
func New(env *ui.Env, titles table.Titles) ui.Screen {
	open, leave := context.WithCancel(context.Background())
	return &screen{env: env, titles: titles, open: open, leave: leave}
}

// summed is the results, once they have been read.
type summed struct {
	summaries []stats.Summary
	spoilt    int
	err       error
	graded    graded
}

func (s *screen) Init() tea.Cmd {
	return func() tea.Msg {
		results, spoilt, err := s.env.Store.Results()
		summaries := make([]stats.Summary, len(s.titles))
		for i, title := range s.titles {
			summaries[i] = stats.Of(title.Rules, results)
		}
		return summed{summaries, spoilt, err, s.grade(stats.NewBacklog(s.env.Store, s.titles.Engines(), results), results)}
	}
}

func (s *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case summed:
		s.show(msg.summaries, msg.spoilt, msg.err)
		return s.Update(msg.graded)
	case graded:
		if msg.by != s {
			break
		}
		for i, play := range msg.plays {
			s.summaries[i].Play = play
		}
		s.ungraded = msg.left
		return s, msg.next
	case ui.Closed:
		s.leave()
	}
	return s.env.Handle(s, msg), nil
}

func (s *screen) show(summaries []stats.Summary, spoilt int, err error) {
	s.summaries = summaries
	for i, summary := range summaries {
		if summaries[s.shown].Games == 0 && summary.Games > 0 {
			s.shown = i
		}
	}
	switch {
	case err != nil:
		s.env.Warn(s.env.Error(err))
	case spoilt > 0:
		s.env.Warn(s.env.T("stats.spoilt", "Count", spoilt))
	}
}

func (s *screen) turnTo(title int) {
	s.shown, s.scroll.YOffset = (title+len(s.titles))%len(s.titles), 0
}

func (s *screen) Keys() ui.Keys {
	return ui.Keys{
		{Keys: ui.On(ui.Left, ui.Right), Also: ui.On(ui.Tab), Label: s.env.T("stats.screen.game"), Do: func(key ui.Key) {
			step, _ := key.Delta()
			s.turnTo(s.shown + cmp.Or(step, 1))
		}},
		s.scroll.Keys(s.env),
		{Keys: ui.On("d"), Label: s.env.T("drill.title"), Help: s.env.T("drill.stats.help"), Do: func(ui.Key) {
			s.env.Go(ui.Drill{Title: s.titles[s.shown].Name(), Standing: true})
		}},
		s.env.BackKey(),
	}
}

func (s *screen) View() string {
	env := s.env
	var tabs []string
	for _, title := range s.titles {
		tabs = append(tabs, env.T(title.Name()+".title"))
	}
	body := "\n " + env.Tabs(tabs, s.shown, theme.Lit, s.turnTo)
	if s.summaries != nil {
		body += "\n" + s.viewSummary(s.summaries[s.shown], s.titles[s.shown].Name(), env.Rows()-2)
	}
	return env.Frame(ui.Chrome{Left: ui.Heading(env.T("stats.screen.title")), Status: env.T("stats.screen.help")}, body, s.Keys())
}

func (s *screen) viewSummary(summary stats.Summary, name string, h int) string {
	env, w := s.env, s.env.W-2
	if summary.Games == 0 {
		s.scroll = ui.Scroll{}
		s.scroll.Height = h
		notes := lipgloss.JoinVertical(lipgloss.Center, append([]string{env.T("stats.screen.empty"), ""}, summary.Notes(env.Printer, name)...)...)
		return theme.Plain.PaddingTop(h / 3).Render(lipgloss.PlaceHorizontal(env.W, lipgloss.Center, theme.Quiet.Paint(notes)))
	}
	chartRows, gap := 3, 0
	if env.Large() {
		chartRows, gap = 7, 1
	}
	tiles := s.viewTiles(summary)
	chart := env.Picture(w, chartRows, theme.Table, func(c canvas.Canvas) { drawTrend(c, summary) })
	trend := env.Section(w, env.T("stats.screen.trend"), summary.TrendNote(env.Printer)) + "\n" + theme.Plain.Padding(gap, 0).Render(chart)
	rows := s.scroll.View(env, w, h-lipgloss.Height(tiles)-lipgloss.Height(trend), s.lines(summary, name, w-2))
	return tiles + "\n" + theme.Indent(1, trend+"\n"+rows)
}

func (s *screen) viewTiles(summary stats.Summary) string {
	env := s.env
	type tile struct{ figure, caption string }
	won := tile{"-", env.T("stats.screen.won-against-bots")}
	if summary.Contested > 0 {
		won.figure = env.T("stats.screen.wins", "Wins", summary.Wins, "Percent", summary.Percent())
	}
	if summary.Contested == summary.Games {
		won.caption = env.T("stats.screen.won")
	}
	tiles := []tile{
		{strconv.Itoa(summary.Games), env.T("stats.screen.games")}, won,
		{strconv.Itoa(summary.Streak), env.T("stats.screen.streak")},
		{strconv.Itoa(summary.BestStreak), env.T("stats.screen.best-streak")},
	}
	if !summary.Team {
		tiles = append(tiles, tile{strconv.Itoa(summary.BestScore), env.T("stats.screen.best-score")})
	}
	cards, width := make([]string, len(tiles)), env.W/len(tiles)-2
	for i, tile := range tiles {
		cards[i] = env.Card(theme.Centred(width, 1, theme.Lit.Bold().Render(tile.figure)) + "\n" + theme.Centred(width, 1, theme.Quiet.Paint(env.Fit(tile.caption, width))))
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, cards...)
}
