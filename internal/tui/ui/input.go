package ui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/game"
)

// Input is a key or a click, and when it came. It may have waited since.
type Input struct {
	Msg tea.Msg
	At  time.Time
}

func (a *App) key(msg tea.KeyMsg) {
	if msg.Type == tea.KeyRunes {
		msg.Runes = []rune(game.Typed(string(msg.Runes)))
	}
	switch {
	case msg.Type == tea.KeyCtrlC:
		a.env.trustBefore("")
		a.env.Quit()
	case msg.Type == tea.KeyCtrlZ:
		a.env.pending = append(a.env.pending, a.env.Suspend)
	case msg.Type == tea.KeyCtrlL:
		a.env.pending = append(a.env.pending, tea.ClearScreen, tea.WindowSize())
	case !a.fits():
		// Nobody can see what a key would do.
	case len(msg.Runes) > 1 && !msg.Paste:
		for _, r := range msg.Runes {
			a.key(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}, Alt: msg.Alt})
		}
	default:
		a.env.trustBefore(keyOf(msg))
		a.env.send(a.env.Top(), msg)
	}
}

// Handle runs the binding of a key message, and ignores any other. It returns
// the screen, for Update to pass on.
func (e *Env) Handle(screen Screen, msg tea.Msg) tea.Model {
	switch msg := msg.(type) {
	case Key:
		e.press(screen, msg)
	case tea.KeyMsg:
		if !msg.Paste && !msg.Alt {
			e.strike(screen, keyOf(msg))
		}
	}
	return screen
}

func (e *Env) press(screen Screen, key Key) {
	e.notice = ""
	hurried := !alongside(screen, key) && finish(screen)
	switch binding, bound := screen.Keys().Find(key); {
	case hurried && binding.skips(key):
	case bound:
		e.Press(binding, key)
	case key == "?":
		e.Help(screen.Keys())
	}
}

// skips reports whether a key that has ended an animation does no more: it is
// Enter, and would dismiss a result that nobody has seen, or only be refused.
func (b Binding) skips(key Key) bool { return key == Enter && (b.Result || b.Why != "") }

// alongside reports whether a key leaves the screen's animation running.
func alongside(screen Screen, key Key) bool {
	if !busy(screen) {
		return false
	}
	binding, _ := screen.Keys().Find(key)
	return binding.Alongside
}

// finish ends a screen's animation, and reports whether there was one.
func finish(screen Screen) bool {
	if !busy(screen) {
		return false
	}
	screen.(Animated).Finish()
	return true
}

func busy(screen Screen) bool {
	animated, moves := screen.(Animated)
	return moves && animated.Busy()
}
