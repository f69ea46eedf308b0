// Package saved is the screen that lists saved games, to resume, replay, review
// or delete them.
package saved

import (
	"path/filepath"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/store"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

// The shelves.
const (
	unfinished = iota
	finished
)

type shelf struct {
	paths []string
	list  ui.List
}

type screen struct {
	env     *ui.Env
	titles  table.Titles
	shelves [2]shelf
	shown   int
	// entries holds the saves read so far. Only those in sight are ever read.
	entries map[string]Game
}

// New returns the list of saved games.
func New(env *ui.Env, titles table.Titles) ui.Screen {
	s := &screen{env: env, titles: titles}
	if s.refresh(); len(s.shelves[unfinished].paths) == 0 && len(s.shelves[finished].paths) > 0 {
		s.shown = finished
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

// refresh lists the saves afresh, keeping the cursor on its game.
func (s *screen) refresh() {
	chosen, _ := s.chosen()
	s.shelves[unfinished].paths, s.shelves[finished].paths = s.env.Store.Unfinished(), s.env.Store.Finished()
	s.entries = map[string]Game{}
	if i := slices.Index(s.shelves[s.shown].paths, chosen.Path); i >= 0 {
		s.shelves[s.shown].list.Cursor = i
	}
}

func (s *screen) entry(path string) Game {
	entry, read := s.entries[path]
	if !read {
		entry = GameOf(s.titles, store.Describe(s.titles.Engines(), path))
		s.entries[path] = entry
	}
	return entry
}

func (s *screen) chosen() (Game, bool) {
	shelf := &s.shelves[s.shown]
	if len(shelf.paths) == 0 {
		return Game{}, false
	}
	return s.entry(shelf.paths[min(shelf.list.Cursor, len(shelf.paths)-1)]), true
}

func (s *screen) Keys() ui.Keys {
	env, shelf := s.env, &s.shelves[s.shown]
	tabs := ui.Binding{Keys: ui.On(ui.Left, ui.Right), Also: ui.On(ui.Tab), Label: env.T("saved.shelf"), Spare: 1, Do: func(ui.Key) { s.shown = 1 - s.shown }}
	entry, found := s.chosen()
	if !found {
		return ui.Keys{tabs, env.BackKey()}
	}
	damage, open := "", "saved.resume"
	if entry.Err != nil {
		damage = env.Error(entry.Err)
	}
	if s.shown == finished {
		open = "saved.open"
	}
	rows := shelf.list.Keys(env, len(shelf.paths))
	rows.Spare = 2
	return ui.Keys{
		rows, tabs,
		{Keys: ui.On(ui.Enter), Label: env.T(open), Lit: true, Why: damage, Do: func(ui.Key) { Continue(env, s.titles, entry.Path) }},
		{Keys: ui.On("1"), Also: ui.On("p"), Label: env.T("saved.replay"), Why: damage, Do: func(ui.Key) {
			s.study(entry, func(m *match.Match) ui.Route { return ui.Replay{Match: m} })
		}},
		{Keys: ui.On("2"), Also: ui.On("r"), Label: env.T("saved.review"), Why: damage, Do: func(ui.Key) {
			s.study(entry, func(m *match.Match) ui.Route { return ui.Review{Match: m} })
		}},
		{Keys: ui.On("3"), Also: ui.On(ui.Delete, "d"), Label: env.T("saved.delete"), Do: func(ui.Key) { s.askToDelete(entry) }},
		env.BackKey(),
	}
}

// study opens a save to be looked at, which leaves it free for another copy to play.
func (s *screen) study(entry Game, route func(*match.Match) ui.Route) {
	m, err := store.Read(s.titles.Engines(), entry.Path)
	if err != nil {
		s.env.Warn(s.env.Error(store.Cause(err)))
		return
	}
	s.env.Go(route(m))
}

func (s *screen) askToDelete(entry Game) {
	env, what, question := s.env, fileName(entry), "saved.delete-unfinished"
	if entry.Err == nil {
		what = entry.Summary(env)
	}
	if s.shown == finished {
		question = "saved.delete-finished"
	}
	env.Confirm(env.T(question)+"\n\n"+what, env.T("saved.delete"), func() {
		if err := store.Delete(entry.Path); err != nil {
			env.Warn(env.Error(err))
		}
		s.refresh()
	})
}

func fileName(entry Game) string { return game.Printable(filepath.Base(entry.Path)) }
