package ui

import (
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

// Card is a canvas.Panel with a slim edge, so that cards can lie side by side.
// It returns the inside.
func Card(c canvas.Canvas) canvas.Canvas {
	if !c.Theme.Fills() {
		return c.Panel(theme.Panel)
	}
	inside := c.Inset(1, 1)
	inside.Fill(theme.Panel)
	return inside
}

// Tabs draws labels along a row, the chosen one on a fill. A click on one calls choose.
func Tabs(row canvas.Canvas, labels []string, chosen int, fill theme.Colour, choose func(int)) {
	x := 0
	for i, label := range labels {
		text := theme.Quiet.Paint(" " + label + " ")
		switch {
		case i == chosen && row.Theme.Fills():
			text = fill.Badge().Paint(" " + label + " ")
		case i == chosen:
			text = theme.Lit.Bold().Paint("[" + label + "]")
		}
		end := row.Text(x, 0, text)
		OnClick(row.Sub(x, 0, end-x, 1), func(Click) { choose(i) })
		x = end
	}
}

// DrawEntry draws a key and its label on a row. The cursor takes the cap's first cell.
func (e *Env) DrawEntry(row canvas.Canvas, key Key, label string, selected bool) {
	if !selected {
		e.DrawKey(row, 0, 0, Binding{Keys: On(key), Label: row.Fit(label, row.W-canvas.Width(e.Cap(key)))})
		return
	}
	row.Text(0, 0, " "+e.KeyName(key)+" "+label)
	Select(row)
}
