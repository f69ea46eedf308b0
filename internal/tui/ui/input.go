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
		a.env.trustBefore("")
		a.env.send(a.env.Top(), msg)
	case msg.Alt:
		// Nothing is bound to Alt, which is how Esc looks with a key close behind it.
		a.key(tea.KeyMsg{Type: tea.KeyEsc})
		msg.Alt = false
		a.key(msg)
	case len(msg.Runes) > 1:
		for _, r := range msg.Runes {
			a.key(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}})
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
		if !msg.Paste {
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
