package ui

import (
	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/progress"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"caravan/internal/game"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

// Field is one line of text being typed. Its screen is a Typist that passes keys
// on to it.
type Field struct {
	// Placeholder is shown while the field is empty.
	Placeholder string

	input textinput.Model
}

// NewField returns a field that holds value, and at most limit characters.
func NewField(value string, limit int) *Field {
	input := textinput.New()
	input.CharLimit = limit
	input.KeyMap.Paste.SetEnabled(false)
	input.Cursor.SetMode(cursor.CursorStatic)
	input.Focus()
	input.SetValue(value)
	return &Field{input: input}
}

// Value is the text so far.
func (f *Field) Value() string { return f.input.Value() }

// Type edits the text. It leaves Enter, Esc, Tab and the keys that move up and
// down to the screen.
func (f *Field) Type(msg tea.KeyMsg) bool {
	switch keyOf(msg) {
	case Enter, Esc, Tab, ShiftTab, Up, Down, PageUp, PageDown:
		return false
	}
	msg.Runes = []rune(game.Printable(string(msg.Runes)))
	f.input, _ = f.input.Update(msg)
	return true
}

// Draw shows the text on a row, scrolled so that its cursor is in sight.
func (f *Field) Draw(row canvas.Canvas) {
	row.Fill(theme.Raised)
	value := []rune(f.Value())
	at := canvas.Width(string(value[:f.input.Position()]))
	shift := max(at-row.W+2, 0)
	row.Put(-shift, 0, string(value), theme.Style{})
	if len(value) == 0 {
		row.Text(0, 0, theme.Quiet.Paint(f.Placeholder))
	}
	row.Sub(at-shift, 0, 1, 1).Restyle(func(s theme.Style) theme.Style { return s.With(theme.Reverse) })
}

// Progress draws a bar across a row, filled by a share from 0 to 1.
func Progress(row canvas.Canvas, share float64) {
	bar := progress.New(progress.WithWidth(row.W), progress.WithColorProfile(termenv.TrueColor),
		progress.WithGradient(theme.Copper.Hex(), theme.Lit.Hex()))
	bar.EmptyColor = theme.Rule.Hex()
	row.Blit(0, 0, bar.ViewAs(share))
}
