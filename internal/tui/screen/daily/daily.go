// Package daily is the screen of the day's games: their set-up, par, and the
// result to share.
package daily

import (
	"cmp"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"caravan/internal/daily"
	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/text"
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
		s.deals = append(s.deals, &deal{title: title, fresh: fresh})
	}
	s.refresh()
	return s, nil
}

// parFound is the expert's result on a deal.
type parFound struct {
	deal *deal
	par  daily.Score
}

func (s *screen) Init() tea.Cmd {
	var cmds []tea.Cmd
	for _, d := range s.deals {
		task := daily.ParTask(d.fresh)
		cmds = append(cmds, func() tea.Msg { return parFound{d, task()} })
	}
	return tea.Batch(cmds...)
}

func (s *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case parFound:
		msg.deal.par = &msg.par
	case ui.Resumed:
		s.refresh()
	}
	return s.env.Handle(s, msg), nil
}

// refresh looks again at what has been played.
func (s *screen) refresh() {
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

func (s *screen) View() string {
	env := s.env
	emblemW, emblemH, w, h := 12, 5, env.W, env.Rows()
	if env.Large() {
		emblemW, emblemH, w, h = 20, 8, 108, 26
	}
	cards, width := make([]string, len(s.deals)), w/len(s.deals)-2
	for i, d := range s.deals {
		card := lipgloss.JoinVertical(lipgloss.Left,
			env.Entry(width, ui.Digit(i+1), " "+theme.Lit.Bold().Render(env.T(d.title.Name()+".title")), i == s.cursor), "",
			lipgloss.PlaceHorizontal(width, lipgloss.Center, env.Picture(emblemW, emblemH, theme.Panel, d.title.Look.Emblem)), "",
			theme.Plain.Padding(0, 1).Render(s.viewDeal(width-2, h-emblemH-5, d)),
		)
		cards[i] = env.Card(env.Clickable(card, func(ui.Click) {
			if i == s.cursor {
				s.play(i)
			}
			s.cursor = i
		}))
	}
	return env.Frame(ui.Chrome{
		Left:   env.Join(ui.Heading(env.T("menu.daily")), daily.Day(s.day)),
		Right:  env.T("daily.next"),
		Status: env.T("daily.help." + s.deals[s.cursor].state()),
	}, theme.Centred(env.W, env.Rows(), lipgloss.JoinHorizontal(lipgloss.Top, cards...)), s.Keys())
}

func (s *screen) viewDeal(w, h int, d *deal) string {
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
	about := theme.Para(theme.Strong(env.Join(text.SetupWords(env.Printer, m.Engine.Rules, *m.Origin.Setup)...))+"\n"+theme.Quiet.Paint(who), w)

	const resultRows = 6
	lines := s.share(d)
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
	return lipgloss.JoinVertical(lipgloss.Left, theme.Block(w, h-resultRows, about),
		env.Section(w, env.T("daily.state."+d.state()), ""), theme.Block(w, resultRows-1, theme.Para(strings.Join(lines, "\n"), w)))
}
