package ui

import (
	tea "github.com/charmbracelet/bubbletea"
)

func (a *App) key(msg tea.KeyMsg) {
	switch {
	case msg.Type == tea.KeyCtrlC:
		a.env.Quit()
	case msg.Type == tea.KeyCtrlZ:
		a.env.pending = append(a.env.pending, tea.Suspend)
	case !a.fits():
		// Nobody can see what a key would do.
	case msg.Paste:
		a.env.send(a.env.Top(), msg)
		a.env.holding = holding{}
	case msg.Alt:
		// Nothing is bound to Alt, which is how Esc looks with a key close behind it.
		a.key(tea.KeyMsg{Type: tea.KeyEsc})
		msg.Alt = false
		a.key(msg)
	case len(msg.Runes) > 1:
		for _, r := range msg.Runes {
			a.key(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}})
			a.env.holding.heard = a.env.Now()
		}
	default:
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
		key := keyOf(msg)
		if binding, _ := screen.Keys().Find(key); !msg.Paste && !e.holding.repeats(key, e.Now(), e.Arrived(), binding.Result) {
			e.press(screen, key)
		}
	}
	return screen
}

func (e *Env) press(screen Screen, key Key) {
	e.notice = ""
	if finish(screen) && key == Enter {
		return
	}
	if binding, bound := screen.Keys().Find(key); bound {
		e.Press(binding, key)
	} else if key == "?" {
		e.Help(screen.Keys())
	}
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
