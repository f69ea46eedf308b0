// Package drill puts drills on the real table, and shows how a run and a player stand.
package drill

import (
	"cmp"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/drill"
	"caravan/internal/match"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

// session is what the screens of one run share.
type session struct {
	env    *ui.Env
	titles table.Titles
	title  table.Title
	run    *drill.Run
}

// New returns the table with a run's first drill, or the player's standing.
func New(env *ui.Env, titles table.Titles, route ui.Drill) (ui.Screen, error) {
	player, last := drill.LastDrilled(env.Store)
	title, err := titles.Find(cmp.Or(route.Title, last, titles[0].Name()))
	if err != nil {
		return nil, err
	}
	if route.Player != nil {
		player = *route.Player
	}
	plan := drill.Plan{Player: player, Theme: route.Theme, Survival: route.Survival, Seed: cmp.Or(route.Seed, match.RandomSeed())}
	if route.ID != "" {
		if plan.First, err = title.Drills().Find(route.ID); err != nil {
			return nil, err
		}
	}
	s := &session{env: env, titles: titles, title: title}
	if s.run, err = title.Drills().Start(env.Store, plan); err != nil {
		return nil, err
	}
	s.tellTrouble()
	if route.Standing {
		return &summary{session: s}, nil
	}
	return s.next()
}

// next is the table with the run's next drill, or the summary once it is over.
func (s *session) next() (ui.Screen, error) {
	if s.run.Over() {
		return &summary{session: s}, nil
	}
	attempt, err := s.run.Next()
	if err != nil {
		return nil, err
	}
	return s.sit(attempt, true), nil
}

func (s *session) tellTrouble() {
	if s.run.Trouble != nil {
		s.env.Warn(s.env.Error(s.run.Trouble))
		s.run.Trouble = nil
	}
}

// route starts another run of the same player and title.
func (s *session) route() ui.Drill { return ui.Drill{Title: s.title.Name(), Player: &s.run.Player} }

// harvested tells that the mistakes of the latest games have been made into drills.
type harvested struct{ err error }

// harvest looks through the latest games while the player is busy with the first drill.
func (s *session) harvest() tea.Cmd {
	drills, st := s.run.Title, s.env.Store
	return func() tea.Msg { return harvested{drills.Harvest(st, drills.Unharvested(st))} }
}

func (s *session) hear(msg tea.Msg) {
	if done, is := msg.(harvested); is {
		s.run.Reload()
		s.run.Trouble = cmp.Or(s.run.Trouble, done.err)
	}
}

// screen is a drill's table.
type screen struct {
	*table.Host
	guide *guide
}

// sit puts an attempt on the table. One that is not inRun is only looked at again.
func (s *session) sit(attempt *drill.Attempt, inRun bool) ui.Screen {
	g := &guide{session: s, attempt: attempt, inRun: inRun, place: len(s.run.Results)}
	g.host = table.NewHost(s.env, s.title, attempt.Match, table.Options{Lesson: g})
	g.host.Face(attempt.Seat)
	return &screen{g.host, g}
}

func (s *screen) Init() tea.Cmd {
	if !s.guide.inRun || s.guide.place > 0 {
		return s.Host.Init()
	}
	return tea.Batch(s.Host.Init(), s.guide.harvest())
}

func (s *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	s.guide.hear(msg)
	_, cmd := s.Host.Update(msg)
	return s, cmd
}
