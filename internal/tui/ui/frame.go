package ui

import (
	"slices"
	"strings"

	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

// Chrome is the painted text round a screen's body.
type Chrome struct {
	// Left and Right share the top bar. Left starts in the first column, so a
	// title wants Heading.
	Left, Right string
	// Status is the line above the keys, which says what the lit key will do.
	Status string
}

// Heading paints a screen's title for the top bar.
func Heading(title string) string { return " " + theme.Lit.Bold().Paint(title) }

// Body is the part of a screen that Frame leaves free.
func Body(c canvas.Canvas) canvas.Canvas { return c.Sub(0, 1, c.W, c.H-3) }

// Frame draws the top bar, the status line and the key bar, and returns the Body.
func (e *Env) Frame(c canvas.Canvas, chrome Chrome, keys Keys) canvas.Canvas {
	top := c.Row(0)
	top.Fill(theme.Raised)
	top = top.Sub(0, 0, c.W-1, 1)
	// The right end keeps at least a third of the bar, and the left has the rest.
	room := max(top.W-canvas.Width(chrome.Left)-2, top.W/3)
	top.Ends(0, chrome.Left, theme.Quiet.Paint(c.Fit(e.thin(chrome.Right, room), room)))
	e.Footer(c, chrome.Status, keys)
	return Body(c)
}

// thin drops items from a heading made by Join until it fits: the longest first,
// but never the first or the last.
func (e *Env) thin(heading string, width int) string {
	items := strings.Split(heading, e.between())
	for len(items) > 2 && canvas.Width(e.Join(items...)) > width {
		longest := slices.MaxFunc(items[1:len(items)-1], func(a, b string) int { return canvas.Width(a) - canvas.Width(b) })
		at := slices.Index(items, longest)
		items = slices.Delete(items, at, at+1)
	}
	return e.Join(items...)
}

// Footer draws the status line and the key bar on the last two rows.
func (e *Env) Footer(c canvas.Canvas, status string, keys Keys) {
	line := c.Row(c.H - 2)
	line.Fill(theme.Raised)
	line.Text(1, 0, status)
	e.KeyBar(c.Row(c.H-1), keys)
}

// LongStatus draws text in the status line's place, growing upwards if it is long.
func LongStatus(c canvas.Canvas, text string) {
	const mostLines = 4
	lines := canvas.Wrap(text, c.W-2)
	lines = lines[:min(len(lines), mostLines)]
	strip := c.Sub(0, c.H-1-len(lines), c.W, len(lines))
	strip.Fill(theme.Raised)
	for y, line := range lines {
		strip.Text(1, y, line)
	}
}

// Section draws a title, a rule and an optional note across row y:
// "STORM ────── 3 cards a turn".
func Section(c canvas.Canvas, y int, title, note string) {
	from, to := c.Text(0, y, theme.Quiet.Bold().Paint(title))+1, c.W
	if note != "" {
		to = c.Right(y, c.Fit(note, c.W-from)) - 1
	}
	c.Sub(from, y, to-from, 1).Tile(c.Theme.G(theme.GlyphLine), theme.Rule.Style())
}
