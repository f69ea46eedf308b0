package ui

import (
	"image"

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
		a.typed(msg)
		a.holding = holding{}
	case msg.Alt:
		// Nothing is bound to Alt, which is how Esc looks with a key close behind it.
		a.key(tea.KeyMsg{Type: tea.KeyEsc})
		msg.Alt = false
		a.key(msg)
	case len(msg.Runes) > 1:
		for _, r := range msg.Runes {
			a.key(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}})
			a.holding.heard = a.env.Now()
		}
	case a.typed(msg):
		a.holding = holding{}
	default:
		key := keyOf(msg)
		if binding, _ := a.find(key); !a.holding.repeats(key, a.env.Now(), a.Arrived(), binding.Result) {
			a.press(key)
		}
	}
}

func (a *App) typed(msg tea.KeyMsg) bool {
	typist, types := a.env.Top().(Typist)
	if !types {
		return false
	}
	a.env.notice = ""
	return typist.Type(msg)
}

func (a *App) find(key Key) (Binding, bool) {
	if a.env.Top() == nil {
		return Binding{}, false
	}
	return a.env.Top().Keys().Find(key)
}

func (a *App) press(key Key) {
	a.env.notice = ""
	if a.finish() && key == Enter {
		return
	}
	if binding, bound := a.find(key); bound {
		a.env.Press(binding, key)
	} else if key == "?" && a.env.Top() != nil {
		a.env.Help(a.env.Top().Keys())
	}
}

// finish ends the top screen's animation, and reports whether there was one.
func (a *App) finish() bool {
	if !a.busy() {
		return false
	}
	a.env.Top().(Animated).Finish()
	return true
}

func (a *App) mouse(msg tea.MouseMsg) {
	at := image.Pt(msg.X, msg.Y)
	switch {
	case !a.env.Settings.Mouse || a.env.Top() == nil:
	case msg.Button == tea.MouseButtonWheelUp:
		a.wheel(at, -1)
	case msg.Button == tea.MouseButtonWheelDown:
		a.wheel(at, 1)
	case msg.Button == tea.MouseButtonLeft, msg.Button == tea.MouseButtonRight:
		a.click(at, msg.Button == tea.MouseButtonRight)
	}
}

func (a *App) click(at image.Point, right bool) {
	a.env.notice = ""
	finished := a.finish()
	if finished {
		// The zones belong to a picture that has just changed.
		a.draw()
	}
	for _, zone := range a.frame.Zones() {
		if !at.In(zone.Bounds) {
			continue
		}
		switch value := zone.Value.(type) {
		case Key:
			if !right && (!finished || value != Enter) {
				a.press(value)
			}
			return
		case clickZone:
			within := at.Sub(zone.Bounds.Min)
			value(Click{X: within.X, Y: within.Y, Right: right})
			return
		}
	}
}

func (a *App) wheel(at image.Point, rows int) {
	var scroll wheelZone
	for _, zone := range a.frame.Zones() {
		wheel, scrolls := zone.Value.(wheelZone)
		if scrolls && at.In(zone.Bounds) {
			scroll = wheel
			break
		}
		if scroll == nil {
			scroll = wheel
		}
	}
	if scroll != nil {
		scroll(rows)
	}
}
