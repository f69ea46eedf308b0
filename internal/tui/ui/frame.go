package ui

import (
	"regexp"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"caravan/internal/tui/theme"
)

// Chrome is the painted text round a screen's body.
type Chrome struct {
	// Left and Right share the top bar. Left starts in the first column, so a
	// title wants Heading.
	Left, Right string
	// Status is the line above the keys, which says what the lit key will do.
	Status string
	// Wraps lets a long Status grow upwards over the body.
	Wraps bool
}

// Heading paints a screen's title for the top bar.
func Heading(title string) string { return " " + theme.Lit.Bold().Render(title) }

// Frame is a whole screen: the top bar, a body of Rows rows, the status line and the key bar.
func (e *Env) Frame(chrome Chrome, body string, keys Keys) string {
	// The right end keeps at least a third of the bar, and the left has the rest.
	room := max(e.W-lipgloss.Width(chrome.Left)-3, (e.W-1)/3)
	top := e.Ends(e.W-1, chrome.Left, theme.Quiet.Paint(e.Fit(e.thin(chrome.Right, room), room))) + " "
	status := e.Status(chrome.Status)
	if chrome.Wraps {
		status = e.statusLines(chrome.Status)
	}
	rows := make([]string, e.Rows()+1-lipgloss.Height(status))
	copy(rows, strings.Split(body, "\n"))
	return strings.Join([]string{e.Fill(theme.Raised, top), strings.Join(rows, "\n"), status, e.KeyBar(e.W, keys)}, "\n")
}

// thin drops items from a heading made by Join until it fits: the longest first,
// but never the first or the last.
func (e *Env) thin(heading string, width int) string {
	items := strings.Split(heading, e.between())
	for len(items) > 2 && lipgloss.Width(e.Join(items...)) > width {
		longest := slices.MaxFunc(items[1:len(items)-1], func(a, b string) int { return lipgloss.Width(a) - lipgloss.Width(b) })
		at := slices.Index(items, longest)
		items = slices.Delete(items, at, at+1)
	}
	return e.Join(items...)
}

// Status is the line above the keys.
func (e *Env) Status(text string) string {
	return e.Fill(theme.Raised, e.Ends(e.W, " "+strings.ReplaceAll(text, "\n", " "), ""))
}

func (e *Env) statusLines(text string) string {
	const mostLines = 4
	lines := theme.Indent(1, theme.Para(text, e.W-2))
	return e.Fill(theme.Raised, theme.Block(e.W, min(lipgloss.Height(lines), mostLines), lines))
}

// Tabs is a row of labels, the chosen one on a fill. A click on one calls choose.
func (e *Env) Tabs(labels []string, chosen int, fill theme.Colour, choose func(int)) (row string) {
	for i, label := range labels {
		text := theme.Quiet.Paint(" " + label + " ")
		switch {
		case i == chosen && e.Fills():
			text = theme.Around(fill.Badge(), " "+label+" ")
		case i == chosen:
			text = theme.Around(theme.Lit.Bold(), "["+label+"]")
		}
		row += e.Clickable(text, func(Click) { choose(i) })
	}
	return row
}

// Select puts the cursor on a row, whose first column is free.
func (e *Env) Select(row string) string {
	style := theme.OnLight.Style().Background(theme.Cursor.Ink()).Reverse(e.Mode == theme.NoColour)
	return theme.Around(style, e.G(theme.GlyphRight)+colours.ReplaceAllString(ansi.TruncateLeft(row, 1, ""), "${1}10"))
}

// colours matches a colour among the codes of a style. Code 10 in its place changes nothing.
var colours = regexp.MustCompile(`([[;])[34]8;2;\d+;\d+;\d+`)

// Entry is a row with a key and its label. The cursor takes the cap's first cell.
func (e *Env) Entry(width int, key Key, label string, selected bool) string {
	if key == "" {
		key = "-"
	}
	if selected {
		return e.Select(e.Ends(width, " "+e.KeyName(key)+" "+label, ""))
	}
	return e.Ends(width, e.KeyButton(Binding{Keys: On(key), Label: label}), "")
}
