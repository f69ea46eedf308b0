package theme

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/cellbuf"
)

// Block pads or crops a view to a size, from its top left. A style would do the
// same, but measures each line three times, and a frame has only 8 ms.
func Block(w, h int, view string) string {
	lines := make([]string, max(h, 0))
	copy(lines, strings.Split(view, "\n"))
	for i, line := range lines {
		if gap := w - ansi.StringWidth(line); gap >= 0 {
			lines[i] += strings.Repeat(" ", gap)
		} else {
			lines[i] = ansi.Truncate(line, max(w, 0), "")
		}
	}
	return strings.Join(lines, "\n")
}

// Indent moves a view to the right.
func Indent(columns int, view string) string {
	margin := strings.Repeat(" ", columns)
	return margin + strings.ReplaceAll(view, "\n", "\n"+margin)
}

// Centred is Block with the view in the middle.
func Centred(w, h int, view string) string {
	return Block(w, h, lipgloss.Place(w, h, lipgloss.Center, lipgloss.Center, view))
}

// Wrap breaks text into lines as Lip Gloss does, but never after a hyphen or a minus.
func Wrap(text string, width int) []string {
	const hardHyphen = "\u2011"
	if text == "" {
		return nil
	}
	wrapped := cellbuf.Wrap(strings.ReplaceAll(text, "-", hardHyphen), max(width, 2), "")
	return strings.Split(strings.ReplaceAll(wrapped, hardHyphen, "-"), "\n")
}

// Para is text wrapped to a width.
func Para(text string, width int) string { return strings.Join(Wrap(text, width), "\n") }

// Glue keeps a phrase on one line when it is wrapped.
func Glue(text string) string { return strings.ReplaceAll(text, " ", "\u00a0") }

// Fit shortens a line to a width, with the theme's ellipsis.
func (t Theme) Fit(text string, width int) string {
	tail := t.G(GlyphMore)
	if lipgloss.Width(tail) >= width {
		tail = ""
	}
	return ansi.Truncate(text, max(width, 0), tail)
}

// Ends is a row with text at both ends. The left one gives way.
func (t Theme) Ends(width int, left, right string) string {
	right = t.Fit(right, width)
	room := width - lipgloss.Width(right)
	return lipgloss.PlaceHorizontal(room, lipgloss.Left, t.Fit(left, room-min(len(right), 1))) + right
}

// Section is a title, a rule and an optional note: "STORM ────── 3 cards a turn".
func (t Theme) Section(width int, title, note string) string {
	title = Around(Quiet.Bold(), t.Fit(title, width)) + " "
	room := width - lipgloss.Width(title)
	if note != "" {
		note = " " + t.Fit(note, room-1)
	}
	return title + Rule.Paint(strings.Repeat(t.G(GlyphLine), max(room-lipgloss.Width(note), 0))) + note
}

// Fill puts a view on a background, where the theme has fills.
func (t Theme) Fill(bg Colour, view string) string {
	if !t.Fills() {
		return view
	}
	return Around(Plain.Background(bg.Ink()), view)
}

// Panel sets a view apart, one cell all round: by a fill, or else by a rounded box.
func (t Theme) Panel(bg Colour, view string) string {
	if !t.Fills() {
		return Plain.Border(lipgloss.RoundedBorder()).BorderForeground(Quiet.Ink()).Render(view)
	}
	return t.Fill(bg, Plain.Padding(1).Render(view))
}

// Card is a Panel whose outermost cells stay clear, so that cards can lie side by side.
func (t Theme) Card(view string) string {
	if !t.Fills() {
		return t.Panel(Panel, view)
	}
	return Plain.Margin(1).Render(t.Fill(Panel, view))
}

// Window is a view in a lit box, with a title on its top line.
func (t Theme) Window(title, view string) string {
	border, width := lipgloss.RoundedBorder(), lipgloss.Width(view)
	if title != "" {
		title = border.Top + Strong(" "+t.Fit(title, width-4)+" ")
	}
	top := Lit.Paint(border.TopLeft + title + strings.Repeat(border.Top, max(width-lipgloss.Width(title), 0)) + border.TopRight)
	return t.Fill(Panel, top+"\n"+Plain.Border(border, false, true, true).BorderForeground(Lit.Ink()).Render(view))
}
