package tuitest

import (
	"strings"
	"time"

	"github.com/charmbracelet/lipgloss"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/stretchr/testify/require"

	"caravan/internal/tui/ui"
)

var keyTypes = map[ui.Key]tea.KeyType{
	ui.Up: tea.KeyUp, ui.Down: tea.KeyDown, ui.Left: tea.KeyLeft, ui.Right: tea.KeyRight,
	ui.Enter: tea.KeyEnter, ui.Esc: tea.KeyEsc, ui.Tab: tea.KeyTab, ui.ShiftTab: tea.KeyShiftTab,
	ui.Backspace: tea.KeyBackspace, ui.Delete: tea.KeyDelete, ui.PageUp: tea.KeyPgUp, ui.PageDown: tea.KeyPgDown,
	ui.Home: tea.KeyHome, ui.End: tea.KeyEnd,
}

// KeyMsg is the message that a key arrives as.
func KeyMsg(key ui.Key) tea.KeyMsg {
	if keyType, named := keyTypes[key]; named {
		return tea.KeyMsg{Type: keyType}
	}
	if key == ui.Space {
		return tea.KeyMsg{Type: tea.KeySpace, Runes: []rune{' '}}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(string(key))}
}

// Press presses keys one after another. The clock does not move, so none of
// them counts as held, and the last one's animation is at its start.
func (p *Player) Press(keys ...ui.Key) *Player {
	p.t.Helper()
	for _, key := range keys {
		p.Send(KeyMsg(key))
	}
	return p
}

// Hold keeps a key down for a while, as a keyboard that starts to repeat after
// delay, and then lets it go.
func (p *Player) Hold(key ui.Key, delay, lasts time.Duration) *Player {
	p.t.Helper()
	const repeat = 33 * time.Millisecond
	p.Press(key).Wait(delay)
	for held := delay; held < lasts; held += repeat {
		p.Press(key).Wait(repeat)
	}
	return p.Wait(time.Second)
}

// Type sends text in one write.
func (p *Player) Type(text string) *Player {
	p.t.Helper()
	return p.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text)})
}

// Paste pastes text.
func (p *Player) Paste(text string) *Player {
	p.t.Helper()
	return p.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true})
}

// Resize changes the window's size.
func (p *Player) Resize(w, h int) *Player {
	p.t.Helper()
	return p.Send(tea.WindowSizeMsg{Width: w, Height: h})
}

// Mouse presses a button, or turns the wheel, at a place counted from 0.
func (p *Player) Mouse(button tea.MouseButton, x, y int) *Player {
	p.t.Helper()
	return p.Send(tea.MouseMsg{X: x, Y: y, Action: tea.MouseActionPress, Button: button})
}

// Click clicks a place counted from 0.
func (p *Player) Click(x, y int) *Player {
	p.t.Helper()
	return p.Mouse(tea.MouseButtonLeft, x, y)
}

// ClickOn clicks the first place that shows a text.
func (p *Player) ClickOn(text string) *Player {
	p.t.Helper()
	return p.Click(p.Find(text))
}

// Find returns the first place that shows a text, and fails the test if none does.
func (p *Player) Find(text string) (x, y int) {
	p.t.Helper()
	for y, line := range strings.Split(p.Text(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			return lipgloss.Width(before), y
		}
	}
	require.Fail(p.t, "not on the screen: "+text, p.Text())
	return 0, 0
}
