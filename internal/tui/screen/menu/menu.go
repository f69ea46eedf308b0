// Package menu is the first screen: Continue, the games, and the way to
// everything else.
package menu

import (
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/tui/screen/saved"
	"caravan/internal/tui/screen/settings"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

// The menu's rows, top first.
const (
	rowOffer = iota
	rowGames
	rowSolo
	rowDrills
	rowLinks
	rowCount
)

// entry is one thing that the menu opens.
type entry struct {
	// key is empty for the offer, which the cursor starts on.
	key                 ui.Key
	label, detail, help string
	open                func()
}

type screen struct {
	env    *ui.Env
	titles table.Titles

	// latest is the game to continue; its Path is empty when there is none.
	latest   store.Entry
	firstRun bool
	cursor   image.Point
}

// New returns the menu.
func New(env *ui.Env, titles table.Titles) ui.Screen {
	s := &screen{env: env, titles: titles}

	if s.refresh(); s.latest.Path == "" && !s.firstRun {
		s.cursor.Y = rowGames
	}
	return s
}

func (s *screen) Init() tea.Cmd { return nil }

func (s *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, resumed := msg.(ui.Resumed); resumed {
		s.refresh()
	}
	return s.env.Handle(s, msg), nil
}

// refresh looks again for a game to continue, and goes to it if it has just been played.
func (s *screen) refresh() {
	before := s.latest
	s.latest, _ = s.env.Store.Latest(s.titles.Engines())
	s.firstRun = s.env.Store.FirstRun()
	if s.latest.Path != "" && (s.latest.Path != before.Path || !s.latest.Saved.Equal(before.Saved)) {
		s.cursor = image.Pt(0, rowOffer)
	}
}

func (s *screen) entries() [rowCount][]entry {
	env, digit := s.env, 0
	// The games share the digits below the links'. Any more are reached by the arrows.
	const firstLink = 5
	nextKey := func() ui.Key {
		if digit++; digit >= firstLink {
			return ""
		}
		return ui.Digit(digit)
	}
	var rows [rowCount][]entry
	rows[rowOffer] = []entry{s.offer()}
	for _, title := range s.titles {
		name := title.Name()
		rows[rowGames] = append(rows[rowGames], entry{
			key: nextKey(), label: env.T(name + ".title"), detail: env.T(name + ".blurb"),
			help: env.T("menu.help.game"), open: s.opens(ui.Setup{Title: name}),
		})
	}
	for i, title := range s.titles {
		rows[rowSolo] = append(rows[rowSolo], entry{
			key: nextKey(), label: env.T("menu.solo"), detail: env.T("menu.alone." + s.side(i)),
			help: env.T("menu.help.solo-" + s.side(i)), open: s.opens(ui.Setup{Title: title.Name(), Solo: true}),
		})
	}
	for i, title := range s.titles {
		drills := entry{
			label: env.T("drill.menu.label"), detail: env.T("drill.menu.detail"),
			help: env.T("menu.help.drill"), open: s.opens(ui.Drill{Title: title.Name()}),
		}
		if keys := ui.On("d", "f"); i < len(keys) {
			drills.key = keys[i]
		}
		rows[rowDrills] = append(rows[rowDrills], drills)
	}
	link := func(key ui.Key, name string, open func()) entry {
		return entry{key: key, label: env.T("menu.link." + name), help: env.T("menu.help." + name), open: open}
	}
	language := entry{key: "l", help: env.T("menu.help.language"), open: s.switchLanguage}
	language.label = settings.LanguageName(env, s.nextLanguage())
	rows[rowLinks] = []entry{
		link("5", "learn", s.opens(ui.Learn{})),
		link("6", "daily", s.opens(ui.Daily{})),
		link("7", "saved", s.opens(ui.Saved{})),
		link("8", "stats", s.opens(ui.Stats{})),
		link("9", "rules", s.opens(ui.Rules{})),
		link("0", "settings", s.opens(ui.Settings{})),
		language,
	}
	return rows
}

// offer is what the person most likely came for.
func (s *screen) offer() entry {
	env := s.env
	switch {
	case s.latest.Path != "":
		return entry{
			label: env.T("menu.continue"), detail: saved.GameOf(s.titles, s.latest).Summary(env),
			help: env.T("menu.help.continue", "When", saved.When(env, s.latest.Saved)),
			open: func() { saved.Continue(env, s.titles, s.latest.Path) },
		}
	case s.firstRun:
		return entry{label: env.T("menu.link.learn"), detail: env.T("menu.newcomer"), help: env.T("menu.help.learn"), open: s.opens(ui.Learn{})}
	}
	return entry{label: env.T("menu.daily"), detail: env.T("menu.same-deal"), help: env.T("menu.help.daily"), open: s.opens(ui.Daily{})}
}

func (s *screen) side(title int) string {
	if s.titles[title].Rules.Cooperative() {
		return "team"
	}
	return "rivals"
}

func (s *screen) opens(route ui.Route) func() { return func() { s.env.Go(route) } }

func (s *screen) nextLanguage() text.Lang {
	langs := text.Langs()
	return langs[(slices.Index(langs, s.env.Lang())+1)%len(langs)]
}

func (s *screen) switchLanguage() {
	changed := s.env.Settings
	changed.Language = s.nextLanguage()
	settings.Change(s.env, changed)
}

func (s *screen) Keys() ui.Keys {
	rows := s.entries()
	keys := ui.Keys{
		{Keys: ui.Arrows(), Label: s.env.T("ui.choose"), Do: func(key ui.Key) { s.move(key, rows) }},
		{Keys: ui.On(ui.Enter), Label: s.env.T("menu.open"), Lit: true, Do: func(ui.Key) { rows[s.cursor.Y][s.cursor.X].open() }},
		s.env.BackKey(),
	}
	for y, row := range rows {
		for x, entry := range row {
			if entry.key != "" {
				keys = append(keys, ui.Binding{
					Keys: ui.On(entry.key), Label: entry.label, Hidden: true,
					Do: func(ui.Key) { s.choose(image.Pt(x, y), entry) },
				})
			}
		}
	}
	return keys
}

func (s *screen) choose(at image.Point, chosen entry) {
	s.cursor = at
	chosen.open()
}

// move keeps the cursor in about the same column as it changes row.
func (s *screen) move(key ui.Key, rows [rowCount][]entry) {
	dx, dy := key.Delta()
	from := len(rows[s.cursor.Y])
	s.cursor.Y = (s.cursor.Y + dy + rowCount) % rowCount
	s.cursor.X = (s.cursor.X + dx + from) % from * len(rows[s.cursor.Y]) / from
}
