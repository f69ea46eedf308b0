package ui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

// Modal makes the struct that embeds it an Overlay.
type Modal struct{}

// Overlay marks the screen as drawn over the one beneath.
func (Modal) Overlay() {}

// Window draws a titled box in the middle of a screen, and returns its inside:
// w by h, or less if the screen has no room. A click outside it presses Esc.
func Window(c canvas.Canvas, title string, w, h int) canvas.Canvas {
	Button(c, Esc)
	box := Body(c).Middle(w+4, h+2)
	OnClick(box, func(Click) {})
	box.Fill(theme.Panel)
	inside := box.Box(lipgloss.RoundedBorder(), theme.Lit.Style())
	if title != "" {
		box.Text(2, 0, theme.Lit.Bold().Paint(" "+box.Fit(title, box.W-6)+" "))
	}
	return inside.Inset(1, 0)
}

// dialog is text in a Window, which scrolls if it is long.
type dialog struct {
	Modal
	env         *Env
	title, text string
	keys        Keys
	scroll      Scroll
}

// Dialog opens painted text over the screen, until Enter or Esc.
func (e *Env) Dialog(title, text string) {
	e.Open(&dialog{env: e, title: title, text: text, keys: Keys{
		{Keys: On(Enter), Also: On(Esc, "q", "?"), Label: e.T("ui.close"), Lit: true, Do: func(Key) { e.Back() }},
	}})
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

func (d *dialog) Draw(c canvas.Canvas) {
	lines := canvas.Wrap(d.text, min(c.W-10, 84))
	width := max(canvas.Width(d.title)+2, d.env.barWidth(d.keys))
	for _, line := range lines {
		width = max(width, canvas.Width(line))
	}
	inside := Window(c, d.title, width+2, len(lines)+2)
	d.scroll.Draw(inside.Sub(0, 0, inside.W, inside.H-2), lines)
	x := 0
	for _, b := range d.keys {
		x = d.env.DrawKey(inside, x, inside.H-1, b) + 1
	}
	d.env.Footer(c, "", d.Keys())
}

// Help opens a list of the keys, with their shortcuts and what they do.
func (e *Env) Help(keys Keys) {
	keys = slices.DeleteFunc(keys.Reachable(), func(b Binding) bool { return len(b.Keys) == 0 || b.about() == "" })
	caps, width := e.caps(keys)
	var lines []string
	for i, b := range keys {
		about := b.about()
		if len(b.Also) > 0 {
			about += theme.Quiet.Paint(" (" + strings.Join(e.capParts(b.Also), "") + ")")
		}
		for _, line := range canvas.Wrap(about, MinWidth-12-width) {
			lines, caps[i] = append(lines, canvas.Pad(caps[i], width+2)+line), ""
		}
	}
	e.Dialog(e.T("ui.keys"), strings.Join(lines, "\n"))
}

func (b Binding) about() string { return cmp.Or(b.Help, b.Label) }

// Reachable returns the bindings without any key that an earlier one takes.
func (k Keys) Reachable() Keys {
	reachable := slices.Clone(k)
	for i := range reachable {
		taken := func(key Key) bool {
			_, found := k[:i].Find(key)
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
		caps[i] = ink.Bold().Paint(strings.Join(e.capParts(b.Keys), ""))
		width = max(width, canvas.Width(caps[i]))
	}
	return caps, width
}
