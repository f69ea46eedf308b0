// Package setup is the screen that asks how to start a game. It is built from
// the title's options, and every answer has a default, so Enter alone starts.
package setup

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/game"
	"caravan/internal/match"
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
	inTurns               bool
	savePath              string
}

// New returns the setup screen of a title, filled in from the route.
func New(env *ui.Env, title table.Title, route ui.Setup) ui.Screen {
	fewest, most := title.Rules.Seats()
	habits := env.Store.Habits(title.Name())
	route = recalled(title, route, habits)
	s := &screen{
		env: env, title: title, name: title.Name(), team: title.Rules.Cooperative(),
		players: make([]game.Player, game.MostSeats(title.Rules, game.Expansions(title.Rules))), setup: game.Setup{Seed: match.RandomSeed()},
		solo: route.Solo, practice: route.Practice, coach: env.Settings.Coach, savePath: route.SavePath, inTurns: habits.InTurns,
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
	s.setSeats(min(seats, len(s.players)))
	s.form = form.New(env, s.rows)
	s.form.Submit = ui.Binding{Keys: ui.On(ui.Enter), Label: env.T("setup.start"), Lit: true, Do: func(ui.Key) { s.start() }}
	return s
}

func (s *screen) rows() []form.Row {
	start := form.Row{Label: s.env.T("setup.start-game"), Help: s.env.T("setup.help.start")}
	return slices.Concat([]form.Row{start}, s.seatRows(), s.turnsRows(), s.optionRows(), s.ruleRows())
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
	s.remember(setup, m.Players)
	s.env.Switch(ui.Play{Match: m, SavePath: s.savePath})
}

func (s *screen) Init() tea.Cmd { return nil }

func (s *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if s.form.Type(msg) {
		return s, nil
	}
	return s.env.Handle(s, msg), nil
}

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

func (s *screen) View() string {
	const formWidth = 78
	env, kind := s.env, "setup.title"
	if s.solo {
		kind = "setup.title-solo"
	}
	chrome := ui.Chrome{Left: env.Join(ui.Heading(env.T(s.name+".title")), env.T(kind)), Status: s.form.Help(), Wraps: !env.Large()}
	if !env.Large() {
		return env.Frame(chrome, "\n"+theme.Centred(env.W, env.Rows()-1, s.form.View(formWidth, env.Rows()-1)), s.Keys())
	}
	form := theme.Plain.Padding(1, 2).Render(s.form.View(formWidth, env.Rows()-2))
	return env.Frame(chrome, lipgloss.JoinHorizontal(lipgloss.Top, form, s.viewLid(env.W-formWidth-11, env.Rows()-4, chrome.Status)), s.Keys())
}

// viewLid shows the game's box: its picture, and what the cursor is on in full.
func (s *screen) viewLid(w, h int, help string) string {
	const emblemW, emblemH = 20, 8
	env := s.env
	head := lipgloss.JoinVertical(lipgloss.Center, env.Picture(emblemW, emblemH, theme.Panel, s.title.Look.Emblem), "", theme.Lit.Bold().Render(env.T(s.name+".title")))
	lid := lipgloss.JoinVertical(lipgloss.Left, lipgloss.PlaceHorizontal(w, lipgloss.Center, head), "", theme.Para(env.T(s.name+".blurb"), w), "",
		theme.Rule.Paint(strings.Repeat(env.G(theme.GlyphLine), w)), "", theme.Quiet.Paint(theme.Para(help, w)))
	return env.Card(theme.Plain.Padding(1, 2).Render(theme.Block(w, h, lid)))
}
