package form

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

const labelWidth = 19

// View shows the rows, with as much space between them as there is room for.
func (f *Form) View(w, h int) string {
	rows := f.rows()
	f.under(rows)
	views := make([]string, len(rows))
	for i, row := range rows {
		views[i] = f.viewRow(w, i, row)
	}
	var lines []string
	var cursor int
	for _, gaps := range [][2]int{{1, 1}, {1, 0}, {0, 0}} {
		if lines, cursor = f.space(w, rows, views, gaps[0], gaps[1]); len(lines) <= h {
			break
		}
	}
	f.scroll.Width, f.scroll.Height = w, h
	f.scroll.SetContent(strings.Join(lines, "\n"))
	f.scroll.SetYOffset(max(min(f.scroll.YOffset, cursor-1), cursor-h+1))
	return f.env.Wheeled(f.scroll.View(), func(step int) { f.goTo(max(min(f.row+step, len(rows)-1), 0), f.column) })
}

// space lays the rows out with gaps above each section and each other row, and
// finds the cursor's line.
func (f *Form) space(w int, rows []Row, views []string, sectionGap, rowGap int) (lines []string, cursor int) {
	for i, row := range rows {
		if row.Section != "" {
			lines = append(append(lines, make([]string, min(i, 1)*sectionGap)...), f.env.Section(w, row.Section, ""))
		} else {
			lines = append(lines, make([]string, min(i, 1)*rowGap)...)
		}
		if i == f.row {
			cursor = len(lines)
		}
		if lines = append(lines, views[i]); row.Note != "" {
			lines = append(lines, "    "+theme.Quiet.Paint(f.env.Fit(row.Note, w-4)))
		}
	}
	return lines, cursor
}

// goTo moves the cursor for a click.
func (f *Form) goTo(row, column int) {
	f.commit()
	f.row, f.column = row, column
}

func (f *Form) viewRow(w, i int, row Row) string {
	if len(row.Cells) == 0 {
		return f.viewButton(w, i, row)
	}
	env, here := f.env, i == f.row
	label, answers := env.Ends(labelWidth-1, "  "+row.Label, ""), ""
	if len(row.Cells) == 1 {
		if answers = f.viewChoices(w-labelWidth, i, row.Cells[0]); here {
			label = env.Select(label)
		}
	}
	for column := 0; len(row.Cells) > 1 && column < len(row.Cells); column++ {
		cell := f.viewCell((w-labelWidth)/len(row.Cells)-1, row.Cells[column], here && column == f.column)
		answers += env.Clickable(cell, func(ui.Click) { f.goTo(i, column); f.open() }) + " "
	}
	line := theme.Block(w, 1, label+" "+answers)
	if here {
		line = env.Fill(theme.Panel, line)
	}
	return env.Clickable(line, func(ui.Click) { f.goTo(i, 0) })
}

func (f *Form) viewButton(w, i int, row Row) string {
	env, label := f.env, "  "+theme.Lit.Bold().Render(row.Label)
	line := env.Fill(theme.Raised, env.Ends(w, label, ""))
	if i == f.row {
		line = env.Select(env.Ends(w, label, theme.Strong(env.KeyName(ui.Enter))+"  "))
	}
	return env.Clickable(line, func(ui.Click) { f.goTo(i, 0); env.Press(f.Submit, ui.Enter) })
}

// viewChoices lays every choice out if they fit, and else the chosen one between arrows.
func (f *Form) viewChoices(w, i int, cell Cell) string {
	choose := func(choice int) {
		f.goTo(i, 0)
		cell.Choose((choice + len(cell.Choices)) % len(cell.Choices))
	}
	fill := theme.Rule
	if i == f.row {
		fill = theme.Lit
	}
	labels := make([]string, len(cell.Choices))
	for n, choice := range cell.Choices {
		labels[n] = choice.Label
	}
	if all := f.env.Tabs(labels, cell.Chosen, fill, choose); lipgloss.Width(all) <= w {
		return all
	}
	arrows := []string{f.env.G(theme.GlyphLeft), f.env.Fit(labels[cell.Chosen], w-8), f.env.G(theme.GlyphRight)}
	return f.env.Tabs(arrows, 1, fill, func(part int) { choose(cell.Chosen + cmp.Or(part-1, 1)) })
}

func (f *Form) viewCell(w int, cell Cell, here bool) string {
	if here && f.field != nil {
		return theme.Cursor.Paint(f.env.G(theme.GlyphRight)) + f.field.View(w-1)
	}
	text := cmp.Or(cell.Shown, cell.Text, theme.Quiet.Paint(cell.Placeholder))
	if text == "" && len(cell.Choices) > 0 {
		text = cell.Choices[cell.Chosen].Label
	}
	if text = f.env.Ends(w, " "+text, ""); here {
		return f.env.Select(text)
	}
	return f.env.Fill(theme.Raised, text)
}
