package ui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"caravan/internal/tui/theme"
)

// Box is an Overlay's window round a view, which has room for BoxRows rows.
func (e *Env) Box(title, view string) string {
	return e.Window(title, theme.Plain.Padding(0, 1).Render(view))
}

// BoxRows is how many of so many rows fit in a Box.
func (e *Env) BoxRows(rows int) int { return min(rows, e.Rows()-2) }

// dialog is text in a Box, which scrolls if it is long.
type dialog struct {
	env         *Env
	title, text string
	keys        Keys
	scroll      Scroll
	// lines, when set, stand in for the text and the buttons, at a width.
	lines []string
	width int
}

// Dialog opens painted text over the screen, until Enter or Esc.
func (e *Env) Dialog(title, text string) {
	e.Open(&dialog{env: e, title: title, text: text, keys: Keys{
		{Keys: On(Enter), Also: On(Esc, "q", "?"), Label: e.T("ui.close"), Lit: true, Do: func(Key) { e.Back() }},
	}})
}

// Scrollback opens lines at their end, to be paged through. The keys close it, as Esc does.
func (e *Env) Scrollback(title string, width int, lines []string, keys ...Key) {
	d := &dialog{env: e, title: title, lines: lines, width: width}
	d.scroll.YOffset, d.keys = len(lines), Keys{
		{Keys: On(Left, Right), Label: e.T("table.log-page"), Do: func(key Key) {
			pages, _ := key.Delta()
			d.scroll.Page(pages)
		}},
		{Keys: On(Esc), Also: append(keys, Enter, "q"), Label: e.T("ui.close"), Right: true, Do: func(Key) { e.Back() }},
	}
	e.Open(d)
}

// Confirm asks a question. Enter, whose label is yes, closes it and calls do;
// Esc only closes it.
func (e *Env) Confirm(question, yes string, do func()) {
	e.Open(&dialog{env: e, text: question, keys: Keys{
		{Keys: On(Enter), Also: On("y"), Label: yes, Lit: true, Result: true, Do: func(Key) { e.Back(); do() }},
		{Keys: On(Esc), Also: On("n"), Label: e.T("ui.cancel"), Do: func(Key) { e.Back() }},
	}})
}

func (d *dialog) Keys() Keys { return append(Keys{d.scroll.Keys(d.env)}, d.keys...) }

func (d *dialog) Init() tea.Cmd                           { return nil }
func (d *dialog) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return d.env.Handle(d, msg), nil }
func (d *dialog) Status() string                          { return "" }

func (d *dialog) View() string {
	if d.lines != nil {
		return d.env.Box(d.title, d.scroll.View(d.env, d.width, d.env.BoxRows(len(d.lines)), d.lines))
	}
	e, lines, buttons := d.env, theme.Wrap(d.text, min(d.env.W-10, 84)), d.env.KeyButtons(d.keys)
	width := max(lipgloss.Width(d.title)+2, lipgloss.Width(buttons), lipgloss.Width(strings.Join(lines, "\n"))) + 2
	return e.Box(d.title, lipgloss.JoinVertical(lipgloss.Left, d.scroll.View(e, width, e.BoxRows(len(lines)+2)-2, lines), "", buttons))
}

// Help opens a list of the keys, with their shortcuts and what they do.
func (e *Env) Help(keys Keys) {
	keys = slices.DeleteFunc(keys.Reachable(), func(b Binding) bool { return len(b.Keys) == 0 || b.about() == "" })
	caps, width := e.caps(keys)
	var rows []key.Binding
	for i, b := range keys {
		about := b.about()
		if len(b.Also) > 0 {
			about += theme.Quiet.Paint(" (" + strings.Join(e.capParts(b.Also), "") + ")")
		}
		for _, line := range theme.Wrap(about, MinWidth-12-width) {
			rows, caps[i] = append(rows, key.NewBinding(key.WithKeys(string(b.Keys[0])), key.WithHelp(caps[i]+" ", line))), ""
		}
	}
	e.Dialog(e.T("ui.keys"), help.Model{}.FullHelpView([][]key.Binding{rows}))
}

func (b Binding) about() string { return cmp.Or(b.Help, b.Label) }

// Reachable returns the bindings without any key that an earlier one takes.
func (k Keys) Reachable() Keys {
	reachable := slices.Clone(k)
	for i := range reachable {
		taken := func(pressed Key) bool {
			_, found := k[:i].Find(pressed)
			return found
		}
		b := &reachable[i]
		b.Keys, b.Also = slices.DeleteFunc(slices.Clone(b.Keys), taken), slices.DeleteFunc(slices.Clone(b.Also), taken)
		if len(b.Keys) == 0 {
			b.Keys, b.Also = b.Also, nil
		}
	}
	return reachable
}

// caps paints each binding's keys for a column, where filled caps would run
// together, and measures the widest.
func (e *Env) caps(keys Keys) (caps []string, width int) {
	caps = make([]string, len(keys))
	for i, b := range keys {
		ink := theme.Lit
		if b.Why != "" {
			ink = theme.Disabled
		}
		caps[i] = ink.Bold().Render(strings.Join(e.capParts(b.Keys), ""))
		width = max(width, lipgloss.Width(caps[i]))
	}
	return caps, width
}
