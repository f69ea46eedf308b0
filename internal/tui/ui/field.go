package ui

import (
	"slices"

	"github.com/charmbracelet/bubbles/cursor"
	keys "github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/game"
	"caravan/internal/tui/theme"
)

// Field is one line of text being typed.
type Field struct {
	textinput.Model
	env *Env
}

// NewField returns a field that holds value, and at most limit characters.
func NewField(env *Env, value string, limit int) *Field {
	f := &Field{textinput.New(), env}
	f.CharLimit, f.Prompt, f.PlaceholderStyle = limit, "", theme.Quiet.Style()
	f.KeyMap.Paste.SetEnabled(false)
	f.Cursor.SetMode(cursor.CursorStatic)
	f.Focus()
	f.SetValue(value)
	return f
}

// Type edits the text, and reports whether it used the message. It leaves Enter,
// Esc, Tab and the keys that move up and down to the screen.
func (f *Field) Type(msg tea.Msg) bool {
	key, typed := msg.(tea.KeyMsg)
	if !typed || slices.Contains(On(Enter, Esc, Tab, ShiftTab, Up, Down, PageUp, PageDown), keyOf(key)) {
		return false
	}
	if key.Alt && !keys.Matches(key, f.KeyMap.WordForward, f.KeyMap.WordBackward, f.KeyMap.DeleteWordForward) {
		key.Runes = nil
	}
	key.Runes = []rune(game.Printable(string(key.Runes)))
	f.Model, _ = f.Update(key)
	f.compose()
	f.env.holding.strokes, f.env.notice = nil, ""
	return true
}

// compose joins the parts of a letter that came as separate keys.
func (f *Field) compose() {
	text := []rune(f.Value())
	before, after := string(text[:f.Position()]), string(text[f.Position():])
	if whole := game.Typed(before); whole != before {
		f.SetValue(whole + after)
		f.SetCursor(len([]rune(whole)))
	}
}

// View shows the text on a row, scrolled so that its cursor is in sight.
func (f *Field) View(width int) string {
	f.Width = width - 2
	f.SetCursor(f.Position())
	return f.env.Fill(theme.Raised, theme.Block(width, 1, f.Model.View()))
}
