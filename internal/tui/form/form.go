// Package form is a list of questions, as the setup and settings screens ask them.
//
// Up and down choose a row. On a row with one cell, left and right change it. On
// a row with several they choose the cell, and Enter opens it.
package form

import (
	"cmp"

	"github.com/charmbracelet/bubbles/viewport"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/game"
	"caravan/internal/tui/ui"
)

// Row is one line of a form. One without Cells is a button for the Submit action.
type Row struct {
	// Section, if set, is a heading above the row, and Note a line under it.
	Section, Note string
	Label, Help   string
	Cells         []Cell
}

// Cell is one answer: one of Choices or, if there are none, typed text.
type Cell struct {
	// Title heads the list of choices, and Help replaces the row's.
	Title, Help string
	// Shown replaces the chosen label in a row of several cells.
	Shown   string
	Choices []Choice
	Chosen  int
	Choose  func(int)

	Text, Placeholder string
	Write             func(string)
}

// Choice is one possible answer.
type Choice struct{ Label, Help string }

// Form is the cursor on some rows.
type Form struct {
	// Submit, if its Do is set, is what Enter does wherever it opens no cell.
	Submit ui.Binding

	env *ui.Env
	// rows is asked every time, since one answer can change the other rows.
	rows        func() []Row
	row, column int
	scroll      viewport.Model
	// field is the text being typed, or nil.
	field *ui.Field
}

// New returns a form with the cursor on its first row.
func New(env *ui.Env, rows func() []Row) *Form { return &Form{env: env, rows: rows} }

// current returns the row under the cursor and its cell, which a button lacks.
func (f *Form) current() (Row, Cell) { return f.under(f.rows()) }

func (f *Form) under(rows []Row) (Row, Cell) {
	f.row = min(f.row, len(rows)-1)
	row := rows[f.row]
	if len(row.Cells) == 0 {
		return row, Cell{}
	}
	f.column = min(f.column, len(row.Cells)-1)
	return row, row.Cells[f.column]
}

// Help tells about what the cursor is on.
func (f *Form) Help() string {
	row, cell := f.current()
	if len(cell.Choices) > 0 {
		return cmp.Or(cell.Choices[cell.Chosen].Help, cell.Help, row.Help)
	}
	return cmp.Or(cell.Help, row.Help)
}

// Keys lists the form's keys, which come before its screen's.
func (f *Form) Keys() ui.Keys {
	env := f.env
	upDown := ui.Binding{Keys: ui.On(ui.Up, ui.Down), Also: ui.On(ui.Tab, ui.ShiftTab), Label: env.T("ui.choose"), Do: f.moveRow}
	if f.field != nil {
		return ui.Keys{
			upDown,
			{Keys: ui.On(ui.Enter), Label: env.T("form.done"), Lit: true, Do: func(ui.Key) { f.commit() }},
			{Keys: ui.On(ui.Esc), Label: env.T("ui.cancel"), Right: true, Do: func(ui.Key) { f.field = nil }},
		}
	}
	row, cell := f.current()
	across := ui.Binding{Keys: ui.On(ui.Left, ui.Right), Label: env.T("form.change"), Do: func(key ui.Key) {
		step, _ := key.Delta()
		cell.turn(step)
	}}
	open := ui.Binding{Keys: ui.On(ui.Enter), Also: ui.On(ui.Space), Label: env.T("form.change"), Lit: true, Do: func(ui.Key) { f.open() }}
	switch {
	case len(row.Cells) == 0:
		return ui.Keys{upDown, f.Submit}
	case len(row.Cells) > 1:
		across.Label, across.Do = env.T("form.across"), func(key ui.Key) {
			step, _ := key.Delta()
			f.column = (f.column + step + len(row.Cells)) % len(row.Cells)
		}
		return ui.Keys{upDown, across, open}
	}
	open.Do = func(ui.Key) { cell.turn(1) }
	if f.Submit.Do == nil {
		open.Label = env.T("form.next")
		return ui.Keys{upDown, across, open}
	}
	open.Hidden = true
	return ui.Keys{upDown, across, f.Submit, open}
}

// Typing reports whether text is being typed.
func (f *Form) Typing() bool { return f.field != nil }

func (c Cell) turn(step int) { c.Choose((c.Chosen + step + len(c.Choices)) % len(c.Choices)) }

func (f *Form) moveRow(key ui.Key) {
	f.commit()
	step, count := 1, len(f.rows())
	if key == ui.Up || key == ui.ShiftTab {
		step = -1
	}
	f.row = (f.row + step + count) % count
}

func (f *Form) open() {
	_, cell := f.current()
	if cell.Write != nil {
		f.field = ui.NewField(f.env, cell.Text, game.LongestName)
		f.field.Placeholder = cell.Placeholder
		return
	}
	entries := make(ui.Keys, len(cell.Choices))
	for i, choice := range cell.Choices {
		entries[i] = ui.Binding{Keys: ui.On(ui.Digit(i + 1)), Label: choice.Label, Help: choice.Help, Do: func(ui.Key) { cell.Choose(i) }}
	}
	f.env.ChooseFrom(cell.Title, entries, cell.Chosen)
}

func (f *Form) commit() {
	if _, cell := f.current(); f.field != nil && cell.Write != nil {
		cell.Write(f.field.Value())
	}
	f.field = nil
}

// Type takes text for the cell under the cursor. Typing is enough to open it.
func (f *Form) Type(msg tea.Msg) bool {
	key, typed := msg.(tea.KeyMsg)
	if !typed || key.Alt && f.field == nil {
		return false
	}
	if _, cell := f.current(); f.field == nil && cell.Write != nil && (key.Type == tea.KeyRunes || key.Type == tea.KeyBackspace) {
		f.open()
	}
	return f.field != nil && f.field.Type(msg)
}
