// Package tuitest drives screens as a player would, by keys, clicks and resizes,
// on a clock that moves only when told. Every frame is checked for missing
// messages and, in ASCII mode, for glyphs.
package tuitest

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/stretchr/testify/require"

	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/ui"
)

// Player sits at one screen after another.
type Player struct {
	// Env is for making screens. Its store is in a folder of the test's own.
	Env *ui.Env
	// Routes lists the routes asked for, unless the test sets Env.Router.
	Routes []ui.Route
	// Done is true once the program has asked to end.
	Done bool

	t      testing.TB
	app    *ui.App
	now    time.Time
	timers []timer
}

type timer struct {
	at   time.Time
	ring func(time.Time) tea.Msg
}

// Option changes the settings that a Player starts with.
type Option func(*store.Settings)

// In chooses the language.
func In(lang text.Lang) Option { return func(s *store.Settings) { s.Language = lang } }

// Colour chooses the colours.
func Colour(colour store.Colour) Option { return func(s *store.Settings) { s.Colour = colour } }

// ASCII turns glyphs off.
func ASCII(s *store.Settings) { s.ASCII = true }

// Animated turns animation on, and gives bots their usual pace.
func Animated(s *store.Settings) { s.Animation, s.Pace = true, store.PaceNormal }

// Paced gives bots their usual pace, without animation.
func Paced(s *store.Settings) { s.Pace = store.PaceNormal }

// New returns a player at an 80x24 window, in English and full colour, without
// animation and with instant bots. Call Open next.
func New(t testing.TB, options ...Option) *Player {
	settings := store.DefaultSettings()
	settings.Language, settings.Colour = text.English, store.ColourFull
	settings.Animation, settings.Pace = false, store.PaceInstant
	for _, option := range options {
		option(&settings)
	}
	p := &Player{t: t, now: time.Date(2026, time.March, 14, 12, 0, 0, 0, time.UTC)}
	p.Env = ui.NewEnv(store.At(t.TempDir()), settings, nil)
	p.Env.Now = func() time.Time { return p.now }
	p.Env.Store.Now = p.Env.Now
	p.Env.Router = func(route ui.Route) (ui.Screen, error) {
		p.Routes = append(p.Routes, route)
		return elsewhere{p.Env}, nil
	}
	p.app = ui.NewApp(p.Env)
	p.Env.Timer = func(after time.Duration, ring func(time.Time) tea.Msg) tea.Cmd {
		p.timers = append(p.timers, timer{p.now.Add(after), ring})
		return nil
	}
	p.Resize(ui.MinWidth, ui.MinHeight)
	t.Cleanup(p.Env.Quit)
	return p
}

// elsewhere stands for any screen that a route leads to. Esc leaves it.
type elsewhere struct{ env *ui.Env }

func (e elsewhere) Keys() ui.Keys                           { return ui.Keys{e.env.BackKey()} }
func (e elsewhere) Init() tea.Cmd                           { return nil }
func (e elsewhere) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return e.env.Handle(e, msg), nil }
func (e elsewhere) View() string                            { return e.env.Frame(ui.Chrome{}, "", e.Keys()) }

// Open shows a screen over those already open.
func (p *Player) Open(screen ui.Screen) *Player {
	p.t.Helper()
	p.Env.Open(screen)
	p.Done = false
	return p.Send(nil)
}

// Send gives the program any message, and runs the work that it starts. A nil
// message only redraws.
func (p *Player) Send(msg tea.Msg) *Player {
	p.t.Helper()
	for queue := []tea.Msg{msg}; len(queue) > 0; queue = queue[1:] {
		switch msg := queue[0].(type) {
		case tea.QuitMsg:
			p.Done = true
		case tea.BatchMsg:
			for _, cmd := range msg {
				queue = append(queue, cmd())
			}
		default:
			if _, cmd := p.app.Update(msg); cmd != nil {
				queue = append(queue, cmd())
			}
		}
	}
	p.check()
	return p
}

func (p *Player) check() {
	p.t.Helper()
	frame := p.Text()
	if text.Missing(frame) {
		require.Fail(p.t, "a message is missing", frame)
	}
	// Letters are exempt, since they may be a name's or the Korean language's.
	if p.Env.ASCII && strings.ContainsFunc(frame, func(r rune) bool { return r > '~' && !unicode.IsLetter(r) }) {
		require.Fail(p.t, "a glyph shows in ASCII mode", frame)
	}
}

// Wait moves the clock on, ringing the timers that fall due.
func (p *Player) Wait(d time.Duration) *Player {
	p.t.Helper()
	until := p.now.Add(d)
	for len(p.timers) > 0 {
		slices.SortStableFunc(p.timers, func(a, b timer) int { return a.at.Compare(b.at) })
		next := p.timers[0]
		if next.at.After(until) {
			break
		}
		if p.timers = p.timers[1:]; next.at.After(p.now) {
			p.now = next.at
		}
		p.Send(next.ring(p.now))
	}
	p.now = until
	return p
}

// Idle reports whether no timer is running.
func (p *Player) Idle() bool { return len(p.timers) == 0 }

// Settle waits until nothing moves, and fails if that takes an hour.
func (p *Player) Settle() *Player {
	p.t.Helper()
	for limit := p.now.Add(time.Hour); !p.Idle(); p.Wait(time.Second) {
		require.True(p.t, p.now.Before(limit), "the screen never comes to rest")
	}
	return p
}

// Frame is the window as last drawn, for its styles and zones.
func (p *Player) Frame() canvas.Canvas { return p.app.Frame() }

// Text is the window's text.
func (p *Player) Text() string { return p.Frame().String() }

// View is the window as the terminal gets it.
func (p *Player) View() string { return p.app.View() }

// Sees fails the test unless the window holds each text on one line.
func (p *Player) Sees(texts ...string) *Player {
	p.t.Helper()
	for _, want := range texts {
		if frame := p.Text(); !strings.Contains(frame, want) {
			require.Fail(p.t, "not on the screen: "+want, frame)
		}
	}
	return p
}

// Lacks fails the test if the window holds any of the texts.
func (p *Player) Lacks(texts ...string) *Player {
	p.t.Helper()
	for _, unwanted := range texts {
		if frame := p.Text(); strings.Contains(frame, unwanted) {
			require.Fail(p.t, "on the screen: "+unwanted, frame)
		}
	}
	return p
}
