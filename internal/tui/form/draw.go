package form

import (
	"cmp"

	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

const labelWidth = 19

// Draw paints the rows, with as much space between them as there is room for.
func (f *Form) Draw(c canvas.Canvas) {
	rows := f.rows()
	f.current()
	tops, height := place(rows, 1, 1)
	if height > c.H {
		tops, height = place(rows, 1, 0)
	}
	if height > c.H {
		tops, height = place(rows, 0, 0)
	}
	f.top = max(min(f.top, tops[f.row]-1, height-c.H), tops[f.row]-c.H+1, 0)
	ui.OnWheel(c, func(step int) {
		f.commit()
		f.row = max(min(f.row+step, len(rows)-1), 0)
	})
	for i, row := range rows {
		y := tops[i] - f.top
		if row.Section != "" {
			ui.Section(c, y-1, row.Section, "")
		}
		f.drawRow(c.Row(y), i, row)
		c.Text(4, y+1, theme.Quiet.Paint(row.Note))
	}
}

// place gives each row's line, with gaps above each section and each other row.
func place(rows []Row, sectionGap, rowGap int) (tops []int, height int) {
	for i, row := range rows {
		switch {
		case row.Section != "":
			height += 1 + min(i, 1)*sectionGap
		case i > 0:
			height += rowGap
		}
		tops = append(tops, height)
		if height++; row.Note != "" {
			height++
		}
	}
	return tops, height
}

// goTo moves the cursor for a click.
func (f *Form) goTo(row, column int) {
	f.commit()
	f.row, f.column = row, column
}

func (f *Form) drawRow(line canvas.Canvas, i int, row Row) {
	here := i == f.row
	if len(row.Cells) == 0 {
		f.drawButton(line, i, row)
		return
	}
	if here {
		line.Fill(theme.Panel)
	}
	ui.OnClick(line, func(ui.Click) { f.goTo(i, 0) })
	label, answers := line.Sub(0, 0, labelWidth-1, 1), line.Sub(labelWidth, 0, line.W-labelWidth, 1)
	label.Text(2, 0, row.Label)
	if len(row.Cells) == 1 {
		f.drawChoices(answers, i, row.Cells[0])
		if here {
			ui.Select(label)
		}
		return
	}
	width := answers.W / len(row.Cells)
	for column, cell := range row.Cells {
		box := answers.Sub(column*width, 0, width-1, 1)
		f.drawCell(box, cell, here && column == f.column)
		ui.OnClick(box, func(ui.Click) {
			f.goTo(i, column)
			f.open()
		})
	}
}

func (f *Form) drawButton(line canvas.Canvas, i int, row Row) {
	line.Fill(theme.Raised)
	line.Text(2, 0, theme.Lit.Bold().Paint(row.Label))
	if i == f.row {
		line.Inset(2, 0).Right(0, theme.Strong(f.env.KeyName(ui.Enter)))
		ui.Select(line)
	}
	ui.OnClick(line, func(ui.Click) {
		f.goTo(i, 0)
		f.env.Press(f.Submit, ui.Enter)
	})
}

// drawChoices lays every choice out if they fit, and else the chosen one between arrows.
func (f *Form) drawChoices(line canvas.Canvas, i int, cell Cell) {
	choose := func(choice int) {
		f.goTo(i, 0)
		cell.Choose((choice + len(cell.Choices)) % len(cell.Choices))
	}
	fill := theme.Rule
	if i == f.row {
		fill = theme.Lit
	}
	labels, width := make([]string, len(cell.Choices)), 0
	for n, choice := range cell.Choices {
		labels[n] = choice.Label
		width += canvas.Width(choice.Label) + 2
	}
	if width <= line.W {
		ui.Tabs(line, labels, cell.Chosen, fill, choose)
		return
	}
	arrows := []string{f.env.G(theme.GlyphLeft), line.Fit(labels[cell.Chosen], line.W-8), f.env.G(theme.GlyphRight)}
	ui.Tabs(line, arrows, 1, fill, func(part int) { choose(cell.Chosen + cmp.Or(part-1, 1)) })
}

func (f *Form) drawCell(box canvas.Canvas, cell Cell, here bool) {
	if here && f.field != nil {
		box.Text(0, 0, theme.Cursor.Paint(f.env.G(theme.GlyphRight)))
		f.field.Draw(box.Sub(1, 0, box.W-1, 1))
		return
	}
	text := cmp.Or(cell.Shown, cell.Text, theme.Quiet.Paint(cell.Placeholder))
	if text == "" && len(cell.Choices) > 0 {
		text = cell.Choices[cell.Chosen].Label
	}
	box.Fill(theme.Raised)
	box.Text(1, 0, text)
	if here {
		ui.Select(box)
	}
}
