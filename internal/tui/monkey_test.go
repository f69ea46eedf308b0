package tui_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

var (
	monkeySeed   = flag.Uint64("monkey.seed", 1, "seed of the random input")
	monkeyEvents = flag.Int("monkey.events", 150, "random events for each screen in each language")
)

var (
	anyKey = ui.On(
		ui.Up, ui.Down, ui.Left, ui.Right, ui.Enter, ui.Esc, ui.Space, ui.Tab, ui.ShiftTab, ui.Backspace, ui.Delete,
		ui.PageUp, ui.PageDown, ui.Home, ui.End, "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "?", "/", "ㅂ", "x",
	)
	anySize = [][2]int{{80, 24}, {80, 24}, {80, 24}, {120, 40}, {81, 25}, {100, 30}, {119, 45}, {131, 24}, {190, 52}}
	tooTiny = [][2]int{{1, 1}, {80, 12}, {79, 24}, {20, 60}}
	anyText = []string{"000", "파랑", "\x1b[2J", "11\n22", strings.Repeat("long ", 60)}
	colours = []store.Colour{store.ColourFull, store.Colour256, store.Colour16, store.ColourNone}
)

// TestMonkey sends random input to every screen. The player checks each frame for
// missing messages, and for glyphs in ASCII mode.
func TestMonkey(t *testing.T) {
	t.Chdir(t.TempDir()) // the review writes positions into the working folder
	for i, place := range places("파랑", strings.Repeat("Long name ", 20), "Zoë") {
		for j, lang := range text.Langs() {
			t.Run(place.name+" "+string(lang), func(t *testing.T) {
				t.Parallel()
				m := monkey{t: t, Rand: rand.New(rand.NewPCG(*monkeySeed, uint64(2*i+j)))}
				m.p = sitDown(t, place.route(t), tuitest.In(lang), tuitest.Animated)
				for range *monkeyEvents {
					if m.p.Done {
						visit(t, m.p, place.route(t))
					}
					m.act()
				}
				m.findsTheWayOut()
			})
		}
	}
}

type monkey struct {
	*rand.Rand
	t *testing.T
	p *tuitest.Player
}

func pick[T any](m monkey, items []T) T { return items[m.IntN(len(items))] }

func (m monkey) act() {
	p := m.p
	switch roll := m.IntN(100); {
	case roll < 45:
		// A key that means something here gets further into a game.
		if b := pick(m, p.Env.Top().Keys()); len(b.Keys) > 0 && !b.Right {
			p.Press(pick(m, slices.Concat(b.Keys, b.Also)))
		}
	case roll < 65:
		p.Press(pick(m, anyKey))
	case roll < 80:
		buttons := []tea.MouseButton{tea.MouseButtonLeft, tea.MouseButtonLeft, tea.MouseButtonRight, tea.MouseButtonWheelUp, tea.MouseButtonWheelDown}
		p.Mouse(pick(m, buttons), m.IntN(p.Frame().W+2)-1, m.IntN(p.Frame().H+2)-1)
	case roll < 88:
		p.Wait(time.Duration(m.IntN(150)) * time.Millisecond)
	case roll < 90:
		p.Paste(pick(m, anyText))
	case roll < 93:
		settings := p.Env.Settings
		settings.Colour, settings.ASCII = pick(m, colours), m.IntN(2) == 0
		p.Env.Apply(settings)
		p.Send(nil)
	case roll < 94:
		m.resize(pick(m, tooTiny))
		p.Press(pick(m, anyKey))
		fallthrough
	default:
		m.resize(pick(m, anySize))
		m.canPlayOn()
	}
}

func (m monkey) resize(size [2]int) {
	if m.p.Resize(size[0], size[1]); m.p.Done {
		return
	}
	lines := strings.Split(m.p.View(), "\n")
	require.Len(m.t, lines, size[1])
	for _, line := range lines {
		require.Equal(m.t, size[0], ansi.StringWidth(line), line)
	}
}

// hosted is a table.Host, or a screen that embeds one.
type hosted interface {
	ui.Animated
	Holding() bool
	Match() *match.Match
	KeysFor(game.Move) []ui.Key
}

// canPlayOn fails at a table where people have moves that no keys make.
func (m monkey) canPlayOn() {
	host, atTable := m.p.Env.Top().(hosted)
	if !atTable || host.Busy() || host.Holding() {
		return
	}
	legal := host.Match().Legal()
	for _, move := range legal {
		if host.KeysFor(move) != nil {
			return
		}
	}
	require.Empty(m.t, legal, m.p.Text())
}

// findsTheWayOut fails unless Esc, with Quit at a table, ends the program.
func (m monkey) findsTheWayOut() {
	const mostSteps = 40
	for range mostSteps {
		if _, atTable := m.p.Env.Top().(hosted); atTable {
			// Where seats have keys of their own, q is one of them, and Quit is in the menu.
			if quit := m.p.Env.T("table.quit"); strings.Contains(m.p.Wait(time.Second).Press(ui.Esc).Text(), quit) {
				m.p.ClickOn(quit).Press("y")
			} else {
				m.p.Press(ui.Esc, "q", "y")
			}
		} else {
			m.p.Press(ui.Esc)
		}
		if m.p.Done {
			return
		}
	}
	require.Fail(m.t, "a dead end", m.p.Text())
}
