package drill

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/game"
	"caravan/internal/tui/ui"
)

// summary shows how the run went, if there was one, and how the player stands.
type summary struct {
	*session
	list ui.List
}

func (s *summary) Init() tea.Cmd { return nil }

func (s *summary) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	s.hear(msg)
	return s.env.Handle(s, msg), nil
}

func (s *summary) Keys() ui.Keys {
	env := s.env
	key := func(name string, pressed ui.Key, do func()) ui.Binding {
		return ui.Binding{Keys: ui.On(pressed), Label: env.T("drill.key." + name), Help: env.T("drill.help." + name), Do: func(ui.Key) { do() }}
	}
	again := key("run", ui.Enter, func() { s.start(s.run.Theme, false) })
	again.Lit, again.Result = true, true
	keys := ui.Keys{again, key("survival", "1", func() { s.start("", true) }), key("theme", "2", s.chooseTheme), key("player", "3", s.askName)}
	if len(s.run.Results) > 0 {
		choose := s.list.Keys(env, len(s.run.Results))
		choose.Hidden = true
		keys = append(keys, choose, key("look", "4", s.look))
	}
	other := key("game", ui.Tab, s.turn)
	other.Spare = 1
	return append(keys, other, env.BackKey())
}

func (s *summary) start(theme string, survival bool) {
	route := s.route()
	route.Theme, route.Survival = theme, survival
	s.env.Switch(route)
}

func (s *summary) chooseTheme() {
	entries := ui.Keys{{Label: s.env.T("drill.all-themes"), Do: func(ui.Key) { s.start("", false) }}}
	for i, theme := range s.run.Themes() {
		entries = append(entries, ui.Binding{
			Keys: ui.On(ui.Digit(i + 1)), Label: s.env.Say(s.run.Title.ThemeName(theme)), Do: func(ui.Key) { s.start(theme, false) },
		})
	}
	s.env.Choose(s.env.T("drill.key.theme"), entries)
}

// look opens one of the run's drills again, without counting.
func (s *summary) look() {
	attempt, err := s.run.Title.Attempt(s.run.Results[s.list.Cursor].Drill)
	if err != nil {
		s.env.Warn(s.env.Error(err))
		return
	}
	s.env.Open(s.sit(attempt, false))
}

func (s *summary) turn() {
	names, route := s.titles.Names(), s.route()
	route.Title, route.Standing = names[(slices.Index(names, route.Title)+1)%len(names)], true
	s.env.Switch(route)
}

func (s *summary) askName() {
	s.env.Open(&namer{session: s.session, field: ui.NewField(s.env, s.run.Player, game.LongestName)})
}

// namer asks whose drills these are.
type namer struct {
	*session
	field *ui.Field
}

func (n *namer) Init() tea.Cmd  { return nil }
func (n *namer) Status() string { return n.env.T("drill.help.player") }

func (n *namer) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if n.field.Type(msg) {
		return n, nil
	}
	return n.env.Handle(n, msg), nil
}

func (n *namer) Keys() ui.Keys {
	return ui.Keys{
		{Keys: ui.On(ui.Enter), Label: n.env.T("ui.select"), Lit: true, Do: func(ui.Key) {
			route := n.route()
			route.Player, route.Standing = new(game.CleanName(n.field.Value())), true
			n.env.Back()
			n.env.Switch(route)
		}},
		{Keys: ui.On(ui.Esc), Label: n.env.T("ui.cancel"), Right: true, Do: func(ui.Key) { n.env.Back() }},
	}
}

func (n *namer) View() string {
	const width = 32
	return n.env.Box(n.env.T("drill.key.player"), n.field.View(width))
}
