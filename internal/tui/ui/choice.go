package ui

import (
	"strings"

	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

// choice is a list of bindings in a Window.
type choice struct {
	Modal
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

func (m *choice) Draw(c canvas.Canvas) {
	caps, capWidth := m.env.caps(m.entries)
	texts, notes, width := make([]string, len(caps)), make([]string, len(caps)), canvas.Width(m.title)
	for i, entry := range m.entries {
		ink := theme.Text
		if entry.Why != "" {
			ink = theme.Disabled
		}
		texts[i] = canvas.Pad(caps[i], capWidth+2*min(capWidth, 1)) + ink.Paint(entry.Label)
		notes[i] = theme.Quiet.Paint(strings.Join(m.env.capParts(entry.Also), ""))
		width = max(width, canvas.Width(texts[i])+canvas.Width(notes[i])+6)
	}
	inside := Window(c, m.title, width, len(m.entries))
	m.list.Draw(inside, len(m.entries), func(i int) (string, string) { return texts[i], notes[i] }, m.choose)
	status := ""
	if len(m.entries) > 0 {
		if status = m.entries[m.list.Cursor].Help; m.entries[m.list.Cursor].Why != "" {
			status = theme.Quiet.Paint(m.entries[m.list.Cursor].Why)
		}
	}
	m.env.Footer(c, "", m.Keys())
	LongStatus(c, status)
}
