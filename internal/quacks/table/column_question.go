package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/quacks"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// answerLines words each answer for a column: its chip alone where it has one to place.
func (f *column) answerLines(width int) [][]string {
	answers := make([][]string, len(f.choices))
	for i, action := range f.choices {
		text, note := f.label(action), f.worth(action)
		if _, lands := landingOf(&f.pic.View, action); lands && lipgloss.Width(text+note) >= width {
			text = f.Chip(action.Chip)
		}
		if f.t.hinted(action) {
			note = f.Picked(theme.Good).Render(f.G(theme.GlyphLeft)) + note
		}
		lines := theme.Wrap(text, width)
		if last := len(lines) - 1; lipgloss.Width(lines[last]+note) < width {
			lines[last] = f.Ends(width, lines[last], note)
		} else if action.Verb != quacks.Pass && note != "" {
			lines = append(lines, f.Ends(width, "", note))
		}
		answers[i] = lines
	}
	return answers
}

func (f *column) questionRows(width int) int {
	return len(theme.Wrap(f.topic(f.seat), width)) + len(slices.Concat(f.answerLines(width-1)...))
}

// drawQuestion draws a prompt's answers, scrolled so that the cursor is in sight.
func (f *column) drawQuestion(c canvas.Canvas) {
	c.Fill(theme.Raised)
	table.Part(c, "prompt")
	topic := theme.Wrap(f.topic(f.seat), c.W)
	for y, line := range topic {
		c.Put(0, y, f.Ends(c.W, line, ""), f.Picked(theme.Lit))
	}
	c = c.Below(len(topic) - 1)
	answers, cursor := f.answerLines(c.W-1), f.t.answers[f.seat].Cursor
	first := 0
	for first < cursor && len(slices.Concat(answers[first:cursor+1]...)) >= c.H {
		first++
	}
	y := 1
	for i := first; i < len(answers); i++ {
		rows := c.Sub(0, y, c.W, len(answers[i]))
		rows.Draw(1, 0, strings.Join(answers[i], "\n"))
		if i == cursor {
			rows.Draw(0, 0, f.t.env.Select(f.Ends(c.W, " "+answers[i][0], "")))
		}
		ui.OnClick(rows, func(ui.Click) { f.t.answer(f.choices[i]) })
		y += rows.H
	}
	if y > c.H || first > 0 {
		c.Right(0, f.Picked(theme.Lit).Render(" "+strconv.Itoa(cursor+1)+"/"+strconv.Itoa(len(answers))))
	}
}
