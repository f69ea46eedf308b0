package ui

import (
	"cmp"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"caravan/internal/tui/theme"
)

// choice is a list of bindings in a Box.
type choice struct {
	env     *Env
	title   string
	entries Keys
	list    List
}

// Choose opens a list of bindings. The arrows and Enter, a click or an entry's
// own key closes the list and runs that entry.
func (e *Env) Choose(title string, entries Keys) { e.ChooseFrom(title, entries, 0) }

// ChooseFrom is Choose with the cursor on one of the entries.
func (e *Env) ChooseFrom(title string, entries Keys, cursor int) {
	e.Open(&choice{env: e, title: title, entries: entries, list: List{Cursor: cursor}})
}

func (m *choice) Keys() Keys {
	keys := Keys{
		m.list.Keys(m.env, len(m.entries)),
		{Keys: On(Enter), Label: m.env.T("ui.select"), Lit: true, Do: func(Key) { m.choose() }},
		{Keys: On(Esc), Label: m.env.T("ui.back"), Right: true, Do: func(Key) { m.env.Back() }},
	}
	for _, entry := range m.entries {
		hidden := entry
		hidden.Hidden, hidden.Do = true, func(key Key) { m.run(entry, key) }
		keys = append(keys, hidden)
	}
	return keys
}

func (m *choice) choose() {
	if m.list.Cursor >= len(m.entries) {
		return
	}
	entry, key := m.entries[m.list.Cursor], Enter
	if len(entry.Keys) > 0 {
		key = entry.Keys[0]
	}
	m.run(entry, key)
}

func (m *choice) run(entry Binding, key Key) {
	if entry.Why == "" {
		m.env.Back()
	}
	m.env.Press(entry, key)
}

func (m *choice) Init() tea.Cmd                           { return nil }
func (m *choice) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return m.env.Handle(m, msg), nil }

func (m *choice) View() string {
	e := m.env
	caps, capWidth := e.caps(m.entries)
	texts, notes, width := make([]string, len(caps)), make([]string, len(caps)), lipgloss.Width(m.title)+2
	for i, entry := range m.entries {
		entry.Lit = false
		texts[i] = lipgloss.PlaceHorizontal(capWidth+2*min(capWidth, 1), lipgloss.Left, caps[i]) + entry.label()
		notes[i] = theme.Quiet.Paint(strings.Join(e.capParts(entry.Also), ""))
		width = max(width, lipgloss.Width(texts[i]+notes[i])+6)
	}
	row := func(i int) (string, string) { return texts[i], notes[i] }
	return e.Box(m.title, m.list.View(e, min(width, e.W-4), e.BoxRows(len(texts)), len(texts), row, m.choose))
}

func (m *choice) Status() string {
	if len(m.entries) == 0 {
		return ""
	}
	entry := m.entries[m.list.Cursor]
	return cmp.Or(theme.Quiet.Paint(entry.Why), entry.Help)
}
