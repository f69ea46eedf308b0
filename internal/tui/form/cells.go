package form

import "caravan/internal/tui/ui"

// Toggle is a cell that is off or on.
func Toggle(env *ui.Env, on bool, set func(bool)) Cell {
	cell := Cell{Choices: []Choice{{Label: env.T("form.off")}, {Label: env.T("form.on")}}, Choose: func(i int) { set(i == 1) }}
	if on {
		cell.Chosen = 1
	}
	return cell
}

// Among is a cell that picks one of some values, which word puts into words.
func Among[T comparable](values []T, chosen T, word func(T) Choice, set func(T)) Cell {
	cell := Cell{Choose: func(i int) { set(values[i]) }}
	for i, value := range values {
		if cell.Choices = append(cell.Choices, word(value)); value == chosen {
			cell.Chosen = i
		}
	}
	return cell
}

// Ask is a row with one cell.
func Ask(label, help string, cell Cell) Row {
	return Row{Label: label, Help: help, Cells: []Cell{cell}}
}
