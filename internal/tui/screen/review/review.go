// Package review is the screen that shows where a game was won or lost.
package review

import (
	"context"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/review"
	"caravan/internal/stats"
	"caravan/internal/text"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

// progressEvery is how often the bar is redrawn while the review is worked out.
const progressEvery = time.Second / 10

// Screen reviews one match.
type Screen struct {
	env    *ui.Env
	title  table.Title
	match  *match.Match
	n      text.Narrator
	task   *review.Task
	work   tea.Cmd
	cancel context.CancelFunc
	// fault is why there is no review, and r is nil until there is one.
	fault  error
	r      *review.Review
	stages []review.Stage

	// step is the moment in view, and seat the player whose side is plotted.
	step int
	seat game.Seat
	// answered holds the steps of the mistakes whose better move is on show.
	answered map[int]bool
	// habits is true while the takeaways are shown in place of the mistakes.
	habits bool
}

// New starts the review of a match, and shows its progress until it is done.
func New(env *ui.Env, title table.Title, m *match.Match) *Screen {
	ctx, cancel := context.WithCancel(context.Background())
	s := &Screen{
		env: env, title: title, match: m, task: review.NewTask(m), cancel: cancel, answered: map[int]bool{},
		seat: game.Seat(max(slices.Index(m.Levels(), game.Person), 0)),
	}
	s.rename()
	if m.HistoryLost() {
		env.Tell(env.T("review.partial"))
	}
	s.work = func() tea.Msg {
		r, err := s.task.Run(ctx)
		if err == nil {
			stats.Keep(env.Store, m, r)
		}
		return reviewed{s, r, err}
	}
	return s
}

func (s *Screen) show(r *review.Review) {
	s.r, s.stages, s.step = r, r.Stages(), len(r.Swings)
	if len(r.Mistakes) > 0 {
		s.choose(0)
	}
	s.habits = s.hasTakeaways()
	for tried := 0; s.habits && len(r.Takeaways(s.seat)) == 0 && tried < r.Seats(); tried++ {
		s.nextPlayer()
	}
}

// rename takes up the language, which a practice game's settings can change.
func (s *Screen) rename() {
	s.n = text.NewNarrator(s.env.Lang(), s.title.Words, s.match.Players, s.match.At(0).View())
}

type reviewed struct {
	by  *Screen
	r   *review.Review
	err error
}

// Init starts the review.
func (s *Screen) Init() tea.Cmd { return s.work }

// Update takes the review, and keeps the progress bar moving until it comes.
func (s *Screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case reviewed:
		if msg.by == s && msg.err == nil {
			s.show(msg.r)
		} else if msg.by == s {
			s.fault = msg.err
		}
	case ui.Tick:
		if s.r == nil && s.fault == nil {
			return s, s.env.After(progressEvery)
		}
	case ui.Resumed:
		s.rename()
	case ui.Closed:
		s.cancel()
	}
	return s.env.Handle(s, msg), nil
}

// chosen is the place in the list of the mistake in view, or -1.
func (s *Screen) chosen() int {
	return slices.IndexFunc(s.r.Mistakes, func(m review.Decision) bool { return m.Step == s.step })
}

func (s *Screen) choose(i int) {
	mistake := s.r.Mistakes[i]
	s.step, s.seat, s.habits = mistake.Step, mistake.By, false
}

func (s *Screen) seek(step int) { s.step = max(min(step, len(s.r.Swings)), 0) }

// seekStage goes to the start of the next stage, or of the last one begun.
func (s *Screen) seekStage(direction int) {
	switch {
	case len(s.stages) == 0:
	case direction > 0:
		s.seek(s.stages[s.stageOf(s.step)].To)
	default:
		s.seek(s.stages[s.stageOf(s.step-1)].From)
	}
}

// stageOf is the index of the stage that holds a moment. The end is in the last.
func (s *Screen) stageOf(step int) int {
	i, _ := slices.BinarySearchFunc(s.stages, step+1, func(stage review.Stage, to int) int { return stage.To - to })
	return min(i, len(s.stages)-1)
}

func (s *Screen) moment() review.Moment { return s.r.Moments[s.step] }

// stageName words the turn or round of a moment.
func (s *Screen) stageName(step int) string {
	return s.n.Say(review.StageName(s.title.Name(), s.r.Moments[step].View.Stage()))
}

func (s *Screen) badge(seat game.Seat) string {
	return s.title.Look.Badge(s.env, s.n, s.moment().View, seat)
}
