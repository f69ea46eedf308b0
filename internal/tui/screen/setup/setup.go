// Package setup is the screen that asks how to start a game. It is built from
// the title's options, and every answer has a default, so Enter alone starts.
package setup

import (
	"cmp"
	"maps"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/form"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

type screen struct {
	env   *ui.Env
	title table.Title
	name  string
	team  bool
	form  *form.Form

	// players has an entry for every seat that the title could have, so that a
	// name outlives a change of the count. setup.Seats of them play.
	players               []game.Player
	setup                 game.Setup
	solo, practice, coach bool
	savePath              string
}

// New returns the setup screen of a title, filled in from the route.
func New(env *ui.Env, title table.Title, route ui.Setup) ui.Screen {
	fewest, most := title.Rules.Seats()
	s := &screen{
		env: env, title: title, name: title.Name(), team: title.Rules.Cooperative(),
		players: make([]game.Player, most), setup: game.Setup{Seed: match.RandomSeed()},
		solo: route.Solo, practice: route.Practice, coach: env.Settings.Coach, savePath: route.SavePath,
	}
	if route.Setup != nil {
		s.setup = *route.Setup
	}
	s.setup.Rules, s.setup.Options = cmp.Or(s.setup.Rules, game.Casual), map[string]string{}
	if route.Setup != nil {
		maps.Copy(s.setup.Options, route.Setup.Options)
	}
	seats := fewest
	if s.solo && !s.team {
		seats = most
		s.setOthers(game.Steady)
	}
	copy(s.players, route.Players)
	seats = max(cmp.Or(len(route.Players), seats), s.setup.Seats, s.setup.First.Number(), fewest)
	s.setSeats(min(seats, most))
	s.form = form.New(env, s.rows)
	s.form.Submit = ui.Binding{Keys: ui.On(ui.Enter), Label: env.T("setup.start"), Lit: true, Do: func(ui.Key) { s.start() }}
	return s
}

func (s *screen) rows() []form.Row {
	start := form.Row{Label: s.env.T("setup.start-game"), Help: s.env.T("setup.help.start")}
	return slices.Concat([]form.Row{start}, s.seatRows(), s.optionRows(), s.ruleRows())
}

func (s *screen) start() {
	setup := s.setup
	setup.Options = maps.Clone(setup.Options)
	for _, option := range s.options(game.EachSeat) {
		if picks := s.picks(option)[:setup.Seats]; len(setup.Options[option.Key]) > 0 {
			setup.Options[option.Key] = joinPicks(picks)
		}
	}
	m, err := match.New(s.title.Engine, setup, s.players[:setup.Seats])
	if err != nil {
		s.env.Warn(s.env.Error(err))
		return
	}
	m.Practice, m.Coach, m.Solo = s.practice, s.coach, s.solo && m.People() > 1
	s.env.Switch(ui.Play{Match: m, SavePath: s.savePath})
}

// Type passes text on to a name.
func (s *screen) Type(msg tea.KeyMsg) bool { return s.form.Type(msg) }

func (s *screen) Keys() ui.Keys {
	keys := s.form.Keys()
	if s.form.Typing() {
		return keys
	}
	counts := ui.Binding{Label: s.env.T("setup.players"), Spare: 1, Do: func(key ui.Key) { s.setSeats(int(key[0] - '0')) }}
	for _, count := range s.counts() {
		counts.Keys = append(counts.Keys, ui.Digit(count))
	}
	return append(keys, counts, s.env.BackKey())
}

func (s *screen) Draw(c canvas.Canvas) {
	const formWidth = 78
	env, kind := s.env, "setup.title"
	if s.solo {
		kind = "setup.title-solo"
	}
	body := env.Frame(c, ui.Chrome{Left: env.Join(ui.Heading(env.T(s.name+".title")), env.T(kind)), Status: s.form.Help()}, s.Keys())
	if !env.Large() {
		s.form.Draw(body.Below(1).Middle(formWidth, body.H))
		ui.LongStatus(c, s.form.Help())
		return
	}
	body = body.Inset(2, 1)
	s.form.Draw(body.Sub(0, 0, formWidth, body.H))
	s.drawBox(ui.Card(body.Sub(formWidth+2, -1, body.W-formWidth-1, body.H+2)).Inset(2, 1))
}

// drawBox shows the game's lid: its picture, and what the cursor is on in full.
func (s *screen) drawBox(c canvas.Canvas) {
	const emblemW, emblemH = 20, 8
	s.title.Look.Emblem(c.Sub((c.W-emblemW)/2, 0, emblemW, emblemH))
	c.Centre(emblemH+1, theme.Lit.Bold().Paint(s.env.T(s.name+".title")))
	y := c.Para(emblemH+3, s.env.T(s.name+".blurb")) + 1
	c.Row(y).Tile(s.env.G(theme.GlyphLine), theme.Rule.Style())
	c.Para(y+2, theme.Quiet.Paint(s.form.Help()))
}
