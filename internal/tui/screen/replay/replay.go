// Package replay is the screen that steps through a match on its real table. It
// shows only views and events, so whatever is still hidden stays hidden.
package replay

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// speeds multiply the pace at which the replay plays by itself.
var speeds = []int{1, 2, 4, 8}

const (
	// pause is the rest after each action at the lowest speed.
	pause = 800 * time.Millisecond
	// hurried is the speed from which animations are skipped.
	hurried = 4
)

type screen struct {
	*table.Board
	env   *ui.Env
	match *match.Match

	// faced is the seat whose things the table shows, as far as is known here.
	faced   game.Seat
	playing bool
	speed   int
	// still is when the table last moved.
	still time.Time
}

// New returns a replay at the position after that many steps.
func New(env *ui.Env, title table.Title, m *match.Match, step int) ui.Screen {
	if m.HistoryLost() {
		env.Warn(env.T("store.history-lost"))
	}
	return &screen{Board: table.NewBoard(env, title, m, step), env: env, match: m}
}

func (s *screen) last() int { return len(s.match.Steps()) }

// jump goes to a step by hand, which stops the playing.
func (s *screen) jump(step int) {
	if s.playing = false; step == s.Step()+1 {
		s.Forward()
	} else {
		s.Jump(step)
	}
	if s.Step() > 0 {
		s.faced = s.match.Steps()[s.Step()-1].Move.Seat
	}
}

func (s *screen) Keys() ui.Keys {
	env, play := s.env, "replay.play"
	if s.playing {
		play = "replay.pause"
	}
	stage := env.T(s.match.Engine.Rules.Name()+".stage", "Number", "")
	review := ui.Binding{Keys: ui.On("5"), Also: ui.On("r"), Label: env.T("saved.review"), Spare: 2, Do: func(ui.Key) { env.Go(ui.Review{Match: s.match}) }}
	keys := ui.Keys{
		{Keys: ui.On(ui.Left, ui.Right), Label: env.T("replay.action"), Help: env.T("replay.help.action"), Do: func(key ui.Key) {
			by, _ := key.Delta()
			s.jump(s.Step() + by)
		}},
		{Keys: ui.On(ui.Up, ui.Down), Label: strings.TrimSpace(stage), Help: env.T("replay.help.stage"), Do: func(key ui.Key) {
			_, by := key.Delta()
			s.jump(s.match.StageStart(s.Step(), by))
		}},
		{Keys: ui.On("1"), Also: ui.On(ui.Enter, ui.Space), Label: env.T(play), Lit: true, Do: func(ui.Key) { s.togglePlay() }},
		{Keys: ui.On("2"), Label: env.T("replay.speed", "Times", speeds[s.speed]), Help: env.T("replay.help.speed"), Do: func(ui.Key) { s.speed = (s.speed + 1) % len(speeds) }},
		{Keys: ui.On("3"), Also: ui.On(ui.Home), Label: env.T("replay.start"), Spare: 1, Do: func(ui.Key) { s.jump(0) }},
		{Keys: ui.On("4"), Also: ui.On(ui.End), Label: env.T("replay.end"), Spare: 1, Do: func(ui.Key) { s.jump(s.last()) }},
		review,
	}
	if s.Turns() {
		keys = append(keys, ui.Binding{Keys: ui.On("8"), Also: ui.On(ui.Tab), Label: env.T("replay.seat"), Help: env.T("replay.help.seat"), Do: func(ui.Key) {
			s.faced = (s.faced + 1) % game.Seat(len(s.match.Players))
			s.Face(s.faced)
		}})
	}
	return append(keys, s.LogKey(), s.OddsKey(), s.RulesKey(), env.BackKey())
}

func (s *screen) togglePlay() {
	if s.playing = !s.playing; s.playing && s.Step() == s.last() {
		s.Jump(0)
	}
	s.still = s.env.Now().Add(-pause)
}

func (s *screen) Init() tea.Cmd { return nil }

func (s *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, ticked := msg.(ui.Tick); ticked {
		return s, s.env.After(s.tick())
	}
	return s.env.Handle(s, msg), nil
}

// tick plays the next action once the last has been seen.
func (s *screen) tick() time.Duration {
	if s.playing = s.playing && s.Step() < s.last(); !s.playing {
		return 0
	}
	now, rest := s.env.Now(), pause/time.Duration(speeds[s.speed])
	if s.Busy() {
		s.still = now
	}
	if left := rest - now.Sub(s.still); left > 0 {
		return left
	}
	s.Forward()
	if s.still = now; speeds[s.speed] >= hurried {
		s.Finish()
	}
	return rest
}

func (s *screen) View() string {
	env, count, track := s.env, strconv.Itoa(s.last()), s.viewTrack(s.env.W/5)
	body, chrome := s.Body()
	counter := fmt.Sprintf("%*d", len(count), s.Step()) + theme.Quiet.Paint("/"+count)
	chrome.Right = env.Join(theme.Lit.Bold().Render(env.T("replay.title")), chrome.Right)
	chrome.Status = env.Ends(env.W-2, s.caption(), counter+" "+track)
	return env.Frame(chrome, body, s.Keys())
}

// caption tells the action that led here, or how the game stands at its last.
func (s *screen) caption() string {
	n := s.Narrator()
	switch view := s.Shown(); {
	case s.Step() == s.last() && !s.Busy() && view.Result().Over:
		return theme.Strong(n.Words.Outcome(n.Printer, view)[0])
	case s.Step() == 0:
		return s.env.T("replay.opening")
	}
	return n.Played(s.match.At(s.Step()-1).View(), s.match.Steps()[s.Step()-1].Move)
}

// viewTrack shows how far into the game this is. A click on it goes there.
func (s *screen) viewTrack(w int) string {
	env, at := s.env, s.Step()*(w-1)/max(s.last(), 1)
	track := theme.Lit.Paint(strings.Repeat(env.G(theme.GlyphLine), at)+theme.Strong(env.G(theme.GlyphFull))) +
		theme.Disabled.Paint(strings.Repeat(env.G(theme.GlyphLine), w-1-at))
	return env.Clickable(track, func(click ui.Click) { s.jump(click.X * s.last() / (w - 1)) })
}
