package ui

import (
	"slices"
	"strings"

	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

var (
	arrowGlyphs = map[Key]theme.Glyph{
		Left: theme.GlyphArrowLeft, Up: theme.GlyphArrowUp, Down: theme.GlyphArrowDown, Right: theme.GlyphArrowRight,
	}
	// Keyboards print these in English in every language.
	keyNames = map[Key]string{
		Enter: "Enter", Esc: "Esc", Space: "Space", Tab: "Tab", ShiftTab: "Shift+Tab", Backspace: "Backspace",
		Delete: "Del", PageUp: "PgUp", PageDown: "PgDn", Home: "Home", End: "End",
		Left: "Left", Up: "Up", Down: "Down", Right: "Right",
	}
)

// KeyName is what a key's cap says.
func (e *Env) KeyName(key Key) string {
	if glyph, isArrow := arrowGlyphs[key]; isArrow {
		return e.G(glyph)
	}
	if name, named := keyNames[key]; named {
		return name
	}
	return string(key)
}

// capParts names each key of a cap. Arrows run together; slashes part the rest.
func (e *Env) capParts(keys []Key) []string {
	// Alone and in ASCII, the down arrow would read as the letter v.
	if len(keys) == 1 && e.G(arrowGlyphs[keys[0]]) != arrowGlyphs[keys[0]].Fancy {
		return []string{keyNames[keys[0]]}
	}
	parts := make([]string, len(keys))
	for i, key := range keys {
		parts[i] = e.KeyName(key)
		if i+1 < len(keys) && (arrowGlyphs[key] == theme.Glyph{} || arrowGlyphs[keys[i+1]] == theme.Glyph{}) {
			parts[i] += "/"
		}
	}
	return parts
}

// Cap paints a key cap, for use in a sentence or a list.
func (e *Env) Cap(keys ...Key) string { return e.cap(Binding{Keys: keys}) }

func (e *Env) cap(b Binding) string {
	name := strings.Join(e.capParts(b.Keys), "")
	switch {
	case !e.Fills() && b.Why != "":
		return theme.Disabled.Paint("(" + name + ")")
	case !e.Fills() && b.Lit:
		return theme.Lit.Bold().With(theme.Reverse).Paint("[" + name + "]")
	case !e.Fills():
		return theme.Strong("[" + name + "]")
	case b.Why != "":
		return theme.Disabled.Bold().On(theme.Panel).Paint(" " + name + " ")
	case b.Lit:
		return theme.Lit.Badge().Paint(" " + name + " ")
	}
	return theme.White.Bold().On(theme.Rule).Paint(" " + name + " ")
}

func (b Binding) label() string {
	switch {
	case b.Why != "":
		return theme.Disabled.Paint(b.Label)
	case b.Lit:
		return theme.Lit.Bold().Paint(b.Label)
	}
	return b.Label
}

// DrawKey draws a binding's cap and label as a button, and returns the column
// after it.
func (e *Env) DrawKey(c canvas.Canvas, x, y int, b Binding) int {
	edge := c.Put(x, y, e.cap(b), theme.Style{}) - 1
	end := c.Put(edge+1, y, b.label(), theme.Style{})
	if len(b.Keys) == 0 {
		return end
	}
	Button(c.Sub(x, y, end-x, 1), b.Keys[0])
	if _, ground := c.Cell(edge+1, y); b.Label != "" {
		c.Sub(x, y, edge+1-x, 1).Trim(ground.Bg)
	}
	x++
	for i, part := range e.capParts(b.Keys) {
		Button(c.Sub(x, y, canvas.Width(part), 1), b.Keys[i])
		x += canvas.Width(part)
	}
	return end
}

// KeyBar draws the keys along one row. Where they do not fit, spare ones leave,
// and then the longest labels are cut.
func (e *Env) KeyBar(row canvas.Canvas, keys Keys) {
	row.Fill(theme.Table)
	keys = e.fitKeys(row, keys)
	x := 0
	for _, b := range keys {
		if !b.Right {
			x = e.DrawKey(row, x, 0, b) + 1
		}
	}
	keys = slices.DeleteFunc(keys, func(b Binding) bool { return !b.Right })
	x = row.W - e.barWidth(keys)
	for _, b := range keys {
		x = e.DrawKey(row, x, 0, b) + 1
	}
}

func (e *Env) fitKeys(row canvas.Canvas, all Keys) Keys {
	var keys Keys
	for i, b := range all {
		if b.Hidden || len(b.Keys) == 0 {
			continue
		}
		if _, shadowed := all[:i].Find(b.Keys[0]); !shadowed {
			keys = append(keys, b)
		}
	}
	for e.barWidth(keys) > row.W {
		spare, longest := 0, 0
		for i, b := range keys {
			if b.Spare > keys[spare].Spare {
				spare = i
			}
			if canvas.Width(b.Label) > canvas.Width(keys[longest].Label) {
				longest = i
			}
		}
		switch label := keys[longest].Label; {
		case keys[spare].Spare > 0:
			keys = slices.Delete(keys, spare, spare+1)
		case label == "":
			return keys
		default:
			keys[longest].Label = canvas.Truncate(label, canvas.Width(label)-1, "")
		}
	}
	return keys
}

func (e *Env) barWidth(keys Keys) int {
	width := -1
	for _, b := range keys {
		width += canvas.Width(e.cap(b)) + canvas.Width(b.Label) + 1
	}
	return width
}
