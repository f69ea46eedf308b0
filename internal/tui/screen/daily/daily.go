// Package daily is the screen of the day's games: their set-up, par, and the
// result to share.
package daily

import (
	"cmp"
	"strings"
	"time"

	"caravan/internal/daily"
	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/text"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/screen/saved"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// deal is one title's game of the day, and what has become of it.
type deal struct {
	title table.Title
	// fresh is the game as dealt, which is never played.
	fresh *match.Match
	daily.Attempt
	// par is nil while the expert is still playing.
	par *daily.Score
}

type screen struct {
	env    *ui.Env
	titles table.Titles
	day    time.Time
	deals  []*deal
	cursor int
}

// New returns the screen, which has the expert play each deal meanwhile.
func New(env *ui.Env, titles table.Titles) (ui.Screen, error) {
	s := &screen{env: env, titles: titles, day: env.Now()}
	for _, title := range titles {
		fresh, err := daily.New(title.Engine, s.day)
		if err != nil {
			return nil, err
		}
		d, task := &deal{title: title, fresh: fresh}, daily.ParTask(fresh)
		s.deals = append(s.deals, d)
		env.Work(func() func() {
			par := task()
			return func() { d.par = &par }
		})
	}
	s.Resume()
	return s, nil
}

// Resume looks again at what has been played.
func (s *screen) Resume() {
	for _, d := range s.deals {
		d.Attempt = daily.FirstAttempt(s.env.Store, d.title.Engine, d.fresh.Daily)
	}
}

func (d *deal) state() string {
	switch {
	case d.Score != nil:
		return "finished"
	case d.Path != "":
		return "started"
	case d.Made:
		return "spent"
	}
	return "new"
}

func (s *screen) play(i int) {
	s.cursor = i
	if path := s.deals[i].Path; path != "" {
		saved.Continue(s.env, s.titles, path)
		return
	}
	m, err := daily.New(s.deals[i].title.Engine, s.day)
	if err != nil {
		s.env.Warn(s.env.Error(err))
		return
	}
	s.env.Go(ui.Play{Match: m})
}

// share is the text to pass on, once there are a result and a par.
func (s *screen) share(d *deal) []string {
	if d.Score == nil || d.par == nil {
		return nil
	}
	return daily.Share(s.env.Printer, d.title.Name(), d.fresh.Daily, *d.Score, *d.par, d.Counts)
}

func (s *screen) Keys() ui.Keys {
	env, chosen := s.env, s.deals[s.cursor]
	keys := ui.Keys{
		{Keys: ui.On(ui.Left, ui.Right), Also: ui.On(ui.Tab, ui.Up, ui.Down), Label: env.T("ui.choose"), Do: func(key ui.Key) {
			step, _ := key.Delta()
			s.cursor = (s.cursor + cmp.Or(step, 1) + len(s.deals)) % len(s.deals)
		}},
		{Keys: ui.On(ui.Enter), Label: env.T("daily.key." + chosen.state()), Lit: true, Do: func(ui.Key) { s.play(s.cursor) }},
	}
	for i, d := range s.deals {
		keys = append(keys, ui.Binding{Keys: ui.On(ui.Digit(i + 1)), Label: env.T(d.title.Name() + ".title"), Hidden: true, Do: func(ui.Key) { s.play(i) }})
	}
	if share := s.share(chosen); share != nil {
		keys = append(keys, ui.Binding{Keys: ui.On(ui.Digit(len(s.deals) + 1)), Also: ui.On("c"), Label: env.T("daily.key.copy"), Do: func(ui.Key) {
			env.Copy(strings.Join(share, "\n"))
		}})
	}
	return append(keys, env.BackKey())
}

func (s *screen) Draw(c canvas.Canvas) {
	env := s.env
	body := env.Frame(c, ui.Chrome{
		Left:   env.Join(ui.Heading(env.T("menu.daily")), daily.Day(s.day)),
		Right:  env.T("daily.next"),
		Status: env.T("daily.help." + s.deals[s.cursor].state()),
	}, s.Keys())
	emblemW, emblemH := 12, 5
	if env.Large() {
		emblemW, emblemH, body = 20, 8, body.Middle(108, 26)
	}
	width := body.W / len(s.deals)
	for i, d := range s.deals {
		card := ui.Card(body.Sub(i*width, 0, width, body.H))
		ui.OnClick(card, func(ui.Click) {
			if i == s.cursor {
				s.play(i)
			}
			s.cursor = i
		})
		env.DrawEntry(card.Row(0), ui.Digit(i+1), " "+theme.Lit.Bold().Paint(env.T(d.title.Name()+".title")), i == s.cursor)
		d.title.Look.Emblem(card.Sub((card.W-emblemW)/2, 2, emblemW, emblemH))
		s.drawDeal(card.Below(emblemH+3).Inset(1, 0), d)
	}
}

func (s *screen) drawDeal(c canvas.Canvas, d *deal) {
	env, m, name := s.env, d.fresh, d.title.Name()
	view := m.View()
	n := text.NewNarrator(env.Lang(), d.title.Words, m.Players, view)
	who := env.T("daily.against-bots", "Count", len(m.Players)-1)
	if view.Result().Team {
		var seats []string
		for seat := range m.Players {
			seats = append(seats, n.Name(game.Seat(seat)))
		}
		who = strings.Join(seats, ", ")
	}
	c.Para(0, theme.Strong(env.Join(text.SetupWords(env.Printer, m.Engine.Rules, *m.Origin.Setup)...))+"\n"+theme.Quiet.Paint(who))

	const resultRows = 6
	result, lines := c.Below(c.H-resultRows), s.share(d)
	ui.Section(result, 0, env.T("daily.state."+d.state()), "")
	if lines == nil {
		par := any(game.Say("daily.thinking"))
		if d.par != nil {
			par = d.par.Say(name)
		}
		if d.Score != nil {
			lines = append(lines, env.T("daily.mine", "Score", d.Score.Say(name)))
		}
		lines = append(lines, env.T("daily.par", "Score", par), theme.Quiet.Paint(env.T("daily.about-par")))
	}
	result.Para(1, strings.Join(lines, "\n"))
}
