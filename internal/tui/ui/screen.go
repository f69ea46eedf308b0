// Package ui is what every screen is built from: the Env that it lives in, keys,
// navigation, the common frame, and widgets. App is the root model.
//
// A screen is a Bubble Tea model that keeps its *Env, and is updated in place:
//
//	func (s *screen) Keys() ui.Keys {
//		open := func(ui.Key) { s.env.Go(ui.Stats{}) }
//		return ui.Keys{{Keys: ui.On(ui.Enter), Label: s.env.T("menu.open"), Lit: true, Do: open}, s.env.BackKey()}
//	}
//
//	func (s *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return s.env.Handle(s, msg), nil }
//
//	func (s *screen) View() string {
//		return s.env.Frame(ui.Chrome{Left: title}, s.env.Button(body, ui.Enter), s.Keys())
//	}
//
// Keys and changes of screen take effect at once, so keys typed ahead reach the
// screen that they were meant for. Slow work is a tea.Cmd, and its message goes
// to every open screen.
package ui

import tea "github.com/charmbracelet/bubbletea"

// The window sizes that layouts are made for. A screen is never drawn on less
// than the smallest, nor on more than the large one unless it is Roomy.
const (
	MinWidth    = 80
	MinHeight   = 24
	LargeWidth  = 120
	LargeHeight = 40
	// FrameRows is how many of them lie outside a screen's body.
	FrameRows = 3
)

// Screen is one page of the program. Its View is Env.W by Env.H, and is worded
// afresh each time, since the language can change.
type Screen interface {
	tea.Model
	// Keys lists what can be pressed now. The first binding for a key gets it.
	Keys() Keys
}

// The messages that a screen gets besides keys.
type (
	// Tick goes to the top screen after every event. Env.After asks for another.
	Tick struct{}
	// Resumed tells a screen that it is on top again.
	Resumed struct{}
	// Closed tells a screen that it was left, or that the program is ending.
	Closed struct{}
)

// Animated is a screen with moving pictures. While it is Busy it is redrawn 30
// times a second, and a key or click calls Finish before it acts, unless its
// binding is Alongside.
type Animated interface {
	Busy() bool
	Finish()
}

// Roomy is a screen that can use more than the large size. Given the window, it
// returns the size to be drawn at, which is centred.
type Roomy interface {
	Room(w, h int) (width, height int)
}

// Overlay is a screen whose View is a box. It is centred over the screen beneath,
// which is dimmed, with its Status and Keys below. A click outside it presses Esc.
type Overlay interface {
	Screen
	Status() string
}
