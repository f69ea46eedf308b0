package ui

import (
	"image"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/tui/canvas"
)

// Click is a press of a mouse button, at a place counted from the zone's corner.
type Click struct {
	X, Y  int
	Right bool
	// hurried is true if the click ended an animation.
	hurried bool
}

type (
	clickZone func(Click)
	wheelZone func(rows int)
)

// Clickable makes a view clickable, beneath whatever is clickable inside it.
func (e *Env) Clickable(view string, do func(Click)) string { return e.Marks.Mark(view, clickZone(do)) }

// Button makes a click on a view press a key.
func (e *Env) Button(view string, key Key) string { return e.Marks.Mark(view, key) }

// Wheeled gives the wheel a meaning over a view: rows is 1 down, or -1 up.
// Anywhere else the wheel goes to the topmost such zone.
func (e *Env) Wheeled(view string, do func(rows int)) string {
	return e.Marks.Mark(view, wheelZone(do))
}

// OnClick is Clickable for a canvas. What is marked last is on top.
func OnClick(c canvas.Canvas, do func(Click)) { c.Mark(clickZone(do)) }

// Button is Env.Button for a canvas.
func Button(c canvas.Canvas, key Key) { c.Mark(key) }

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
	if a.env.trust(func(doubt) bool { return true }) {
		if a.env.Top() == nil {
			return
		}
		a.draw()
	}
	key, button := a.zoneAt(at).Value.(Key)
	finished := (!button || !alongside(a.env.Top(), key)) && finish(a.env.Top())
	if finished {
		// The zones belong to a picture that has just changed.
		a.draw()
	}
	zone := a.zoneAt(at)
	switch value := zone.Value.(type) {
	case Key:
		if binding, _ := a.env.Top().Keys().Find(value); !right && (!finished || !binding.skips(value)) {
			a.env.send(a.env.Top(), value)
		}
	case clickZone:
		within := at.Sub(zone.Bounds.Min)
		value(Click{X: within.X, Y: within.Y, Right: right, hurried: finished})
	}
}

// zoneAt is the topmost zone that takes a click there, if any does.
func (a *App) zoneAt(at image.Point) canvas.Zone {
	for _, zone := range a.frame.Zones() {
		switch zone.Value.(type) {
		case Key, clickZone:
			if at.In(zone.Bounds) {
				return zone
			}
		}
	}
	return canvas.Zone{}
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
