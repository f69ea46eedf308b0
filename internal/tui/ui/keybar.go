package ui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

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
		return theme.Lit.Bold().Reverse(true).Render("[" + name + "]")
	case !e.Fills():
		return theme.Strong("[" + name + "]")
	}
	ink, fill := theme.White, theme.Rule
	if b.Why != "" {
		ink, fill = theme.Disabled, theme.Panel
	} else if b.Lit {
		ink, fill = theme.OnLight, theme.Lit
	}
	style := ink.Bold().Background(fill.Ink())
	if b.Label == "" || !e.Pictures() {
		return style.Render(" " + name + " ")
	}
	// Half cells keep the cap clear of its label.
	return fill.Paint("▐") + style.Render(name) + fill.Paint("▌")
}

func (b Binding) label() string {
	switch {
	case b.Why != "":
		return theme.Disabled.Paint(b.Label)
	case b.Lit:
		return theme.Around(theme.Lit.Bold(), b.Label)
	}
	return b.Label
}

// KeyButton is a binding's cap and label. A click on it presses the key that it lands on, or the first.
func (e *Env) KeyButton(b Binding) string {
	return e.Clickable(e.cap(b)+b.label(), func(click Click) {
		key, x := b.Keys[0], 1
		for i, part := range e.capParts(b.Keys) {
			if end := x + lipgloss.Width(part); click.X >= x && click.X < end {
				key = b.Keys[i]
			}
			x += lipgloss.Width(part)
		}
		if now, _ := e.Top().Keys().Find(key); !click.Right && (!click.hurried || !now.skips(key)) {
			e.send(e.Top(), key)
		}
	})
}

// KeyButtons is several side by side.
func (e *Env) KeyButtons(keys Keys) string {
	buttons := make([]string, len(keys))
	for i, b := range keys {
		buttons[i] = e.KeyButton(b)
	}
	return strings.Join(buttons, " ")
}

// KeyBar is the keys along one row. Where they do not fit, spare ones leave, and
// then the longest labels are cut.
func (e *Env) KeyBar(width int, keys Keys) string {
	keys = e.fitKeys(width, keys)
	end := func(right bool) string {
		return e.KeyButtons(slices.DeleteFunc(slices.Clone(keys), func(b Binding) bool { return b.Right != right }))
	}
	return e.Ends(width, end(false), end(true))
}

func (e *Env) fitKeys(width int, all Keys) Keys {
	var keys Keys
	for i, b := range all {
		if b.Hidden || len(b.Keys) == 0 {
			continue
		}
		if _, shadowed := all[:i].Find(b.Keys[0]); !shadowed {
			keys = append(keys, b)
		}
	}
	for e.barWidth(keys) > width {
		spare, longest := 0, 0
		for i, b := range keys {
			if b.Spare > keys[spare].Spare {
				spare = i
			}
			if lipgloss.Width(b.Label) > lipgloss.Width(keys[longest].Label) {
				longest = i
			}
		}
		switch label := keys[longest].Label; {
		case keys[spare].Spare > 0:
			keys = slices.Delete(keys, spare, spare+1)
		case label == "":
			return keys
		default:
			keys[longest].Label = ansi.Truncate(label, lipgloss.Width(label)-1, "")
		}
	}
	return keys
}

func (e *Env) barWidth(keys Keys) int {
	width := -1
	for _, b := range keys {
		width += lipgloss.Width(strings.Join(e.capParts(b.Keys), "")+b.Label) + len("[] ")
	}
	return width
}
