// Package ui is what every screen is built from: the Env that it lives in, keys,
// navigation, the common frame, and widgets. App runs screens under Bubble Tea.
//
// A screen is a plain struct that keeps its *Env. It lists its keys, each with
// the function that it runs, and draws itself, marking what can be clicked:
//
//	func (s *screen) Keys() ui.Keys {
//		return ui.Keys{
//			{Keys: ui.On(ui.Enter), Label: s.env.T("menu.open"), Lit: true, Do: func(ui.Key) { s.env.Go(ui.Stats{}) }},
//			s.env.BackKey(),
//		}
//	}
//
//	func (s *screen) Draw(c canvas.Canvas) {
//		body := s.env.Frame(c, ui.Chrome{Left: title, Status: about}, s.Keys())
//		ui.OnClick(body.Row(0), func(ui.Click) { ... })
//	}
//
// Everything happens at once and on one goroutine, so keys typed ahead reach the
// screen that they were meant for. Slow work goes through Env.Work.
package ui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/tui/canvas"
)

// The window sizes that layouts are made for. A screen is never drawn on less
// than the smallest, nor on more than the large one unless it is Roomy.
const (
	MinWidth    = 80
	MinHeight   = 24
	LargeWidth  = 120
	LargeHeight = 40
)

// Screen is one page of the program. It may also be any of the interfaces below.
type Screen interface {
	// Keys lists what can be pressed now. The first binding for a key gets it.
	Keys() Keys
	// Draw paints the whole screen. Word it here, since the language can change.
	Draw(c canvas.Canvas)
}

// Animated is a screen with moving pictures. While it is Busy it is redrawn 30
// times a second, and any key or click calls Finish first; Enter does only that.
type Animated interface {
	Busy() bool
	Finish()
}

// Ticker is a screen that acts by the clock. While it is on top, Tick runs after
// every event, and again after the time it returns. Zero asks for no timer.
type Ticker interface {
	Tick() time.Duration
}

// Typist is a screen that takes text, usually for a Field. It sees each key and
// paste before the bindings do, and reports whether it used it.
type Typist interface {
	Type(msg tea.KeyMsg) bool
}

// Resumer is a screen that wants to know when it is on top again.
type Resumer interface {
	Resume()
}

// Closer is a screen with something to release when it is left or the program ends.
type Closer interface {
	Close()
}

// Roomy is a screen that can use more than the large size. Given the window, it
// returns the size to be drawn at, which is centred.
type Roomy interface {
	Room(w, h int) (width, height int)
}

// Overlay is a screen that is drawn over the one beneath, which is dimmed.
type Overlay interface {
	Screen
	Overlay()
}

// Click is a press of a mouse button, at a place counted from the zone's corner.
type Click struct {
	X, Y  int
	Right bool
}

type (
	clickZone func(Click)
	wheelZone func(rows int)
)

// OnClick makes the canvas clickable. What is marked last is on top.
func OnClick(c canvas.Canvas, do func(Click)) { c.Mark(clickZone(do)) }

// OnWheel gives the wheel a meaning over the canvas: rows is 1 down, or -1 up.
// Anywhere else the wheel goes to the topmost such zone.
func OnWheel(c canvas.Canvas, do func(rows int)) { c.Mark(wheelZone(do)) }

// Button makes a click on the canvas press a key.
func Button(c canvas.Canvas, key Key) { c.Mark(key) }
