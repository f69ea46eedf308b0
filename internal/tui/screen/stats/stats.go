// Package stats is the screen of past results.
package stats

import (
	"cmp"
	"strconv"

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
}

// New returns the screen, which reads the results meanwhile.
func New(env *ui.Env, titles table.Titles) ui.Screen {
	s, st := &screen{env: env, titles: titles}, env.Store
	env.Work(func() func() {
		results, spoilt, err := st.Results()
		summaries := make([]stats.Summary, len(titles))
		for i, title := range titles {
			summaries[i] = stats.Of(title.Rules, results)
		}
		return func() { s.show(summaries, spoilt, err) }
	})
	return s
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

func (s *screen) turnTo(title int) { s.shown, s.scroll.Top = (title+len(s.titles))%len(s.titles), 0 }

func (s *screen) Keys() ui.Keys {
	return ui.Keys{
		{Keys: ui.On(ui.Left, ui.Right), Also: ui.On(ui.Tab), Label: s.env.T("stats.screen.game"), Do: func(key ui.Key) {
			step, _ := key.Delta()
			s.turnTo(s.shown + cmp.Or(step, 1))
		}},
		s.scroll.Keys(s.env),
		s.env.BackKey(),
	}
}

func (s *screen) Draw(c canvas.Canvas) {
	env := s.env
	chrome := ui.Chrome{Left: ui.Heading(env.T("stats.screen.title")), Status: env.T("stats.screen.help")}
	body := ui.Body(c).Inset(1, 0)
	defer func() { env.Frame(c, chrome, s.Keys()) }() // the keys depend on whether the rows scroll
	var tabs []string
	for _, title := range s.titles {
		tabs = append(tabs, env.T(title.Name()+".title"))
	}
	ui.Tabs(body.Row(1), tabs, s.shown, theme.Lit, s.turnTo)
	if s.summaries == nil {
		return
	}
	summary, name := s.summaries[s.shown], s.titles[s.shown].Rules.Name()
	body = body.Below(2)
	if summary.Games == 0 {
		s.scroll.Draw(body, nil)
		for y, line := range append([]string{env.T("stats.screen.empty"), ""}, summary.Notes(env.Printer, name)...) {
			body.Centre(body.H/3+y, theme.Quiet.Paint(line))
		}
		return
	}
	const tileRows = 4
	chartRows, gap := 3, 0
	if env.Large() {
		chartRows, gap = 7, 1
	}
	s.drawTiles(ui.Body(c).Sub(0, 2, c.W, tileRows), summary)
	body = body.Below(tileRows)
	ui.Section(body, 0, env.T("stats.screen.trend"), summary.TrendNote(env.Printer))
	drawTrend(body.Sub(0, 1+gap, body.W, chartRows), summary)
	body = body.Below(1 + chartRows + 2*gap)
	s.scroll.Draw(body, s.lines(summary, name, body.W-2))
}

func (s *screen) drawTiles(c canvas.Canvas, summary stats.Summary) {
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
	width := c.W / len(tiles)
	for i, tile := range tiles {
		inside := ui.Card(c.Sub(i*width, 0, width, c.H))
		inside.Centre(0, theme.Lit.Bold().Paint(tile.figure))
		inside.Centre(1, theme.Quiet.Paint(tile.caption))
	}
}
