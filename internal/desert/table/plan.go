package table

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/tui/theme"
)

// planStep is one numbered action of a plan, and the tile that it is done to.
type planStep struct {
	number int
	cell   desert.Cell
	// word names the action in the catalogue, and is empty for a plain move.
	word string
}

// stepsOf places a plan's actions on the board, as far as they are legal.
func stepsOf(v *desert.View, plan []game.Move) (steps []planStep) {
	s := v.Deal(0)
	for i, move := range plan {
		a, err := s.Action(move)
		if err != nil {
			break
		}
		step := planStep{i + 1, a.Cell, a.Verb.String()}
		switch a.Verb {
		case desert.Move:
			step.word = ""
		case desert.Play:
			step.word = a.Gear.String()
		}
		if a.Verb == desert.Guide {
			step.cell = s.Players[a.Other].At
		} else if a.Cell == desert.NoCell {
			step.cell = s.Players[a.Seat].At
		}
		if s.Apply(a, nil) != desert.Allowed {
			break
		}
		if a.Verb <= desert.Guide || a.Verb.Free() {
			steps = append(steps, step)
		}
	}
	return steps
}

// drawPlan numbers the steps on their tiles. A tile with several names the last that is no plain move.
func (f *frame) drawPlan(steps []planStep, colour theme.Colour) {
	var numbers [desert.NumCells][]int
	var word [desert.NumCells]string
	for _, step := range steps {
		if numbers[step.cell] = append(numbers[step.cell], step.number); step.word != "" {
			word[step.cell] = f.T("desert-table.step." + step.word)
		}
	}
	for cell, all := range numbers {
		if all == nil {
			continue
		}
		list, room := run(all), f.tagRoom(desert.Cell(cell))
		label := spaced(" ", list, word[cell])
		f.tag(desert.Cell(cell), f.env.Picked(colour).Render(fitting(room, " "+label+" ", label, " "+list+" ", list)))
	}
}

// run lists rising numbers, as a range if there are several without a gap.
func run(numbers []int) string {
	if first, last := numbers[0], numbers[len(numbers)-1]; len(numbers) > 2 && last-first == len(numbers)-1 {
		return fmt.Sprint(first, "-", last)
	}
	texts := make([]string, len(numbers))
	for i, number := range numbers {
		texts[i] = strconv.Itoa(number)
	}
	return strings.Join(texts, ",")
}

// sandCount is a tile's sand where a tag must share its row.
func (f *frame) sandCount(cell desert.Cell) string {
	switch sand := f.now.Board[cell].Sand; {
	case f.env.Fills() || sand == 0:
		return ""
	case sand >= desert.BlockingSand:
		return f.env.G(glyphBlocked) + strconv.Itoa(int(sand))
	default:
		return " " + strconv.Itoa(int(sand))
	}
}

func (f *frame) tagRoom(cell desert.Cell) int {
	return f.pitchX - 1 - lipgloss.Width(f.sandCount(cell))
}

// tag labels a tile on its lower edge. Without fills that is a line shared with the
// tile below, so the label goes inside, beside the sand.
func (f *frame) tag(cell desert.Cell, label string) {
	at := f.corner(cell)
	if f.env.Fills() {
		f.board.Sub(at.X, at.Y+f.pitchY-1, f.pitchX-1, 1).Centre(0, label)
		return
	}
	row := f.board.Sub(at.X, at.Y+f.pitchY-2, f.pitchX-1, 1)
	row.Tile(" ", theme.Plain)
	row.Right(0, theme.Sand.Bold().Render(f.sandCount(cell)))
	row.Text(0, 0, label)
}

// drawTags lays what is to come, or else what has been, over the tiles.
func (f *frame) drawTags() {
	steps, colour := f.speech().steps, theme.Lit
	if f.scene.Plan != nil && !f.now.playing {
		steps, colour = stepsOf(f.v, f.scene.Plan), theme.Good
	}
	switch preview := f.previewed(); {
	case f.now.playing || f.v.Over():
	case preview != nil:
		f.drawPreview(preview)
	case f.forecast == forecastOdds:
		f.drawDrifts()
	case steps == nil && f.recapping():
		f.drawChanges()
	}
	if !f.v.Over() {
		f.drawPlan(steps, colour)
	}
}

// drawClueLines marks the row or column of each part that has only one clue yet: in
// the margin, and between the tiles along it.
func (f *frame) drawClueLines() {
	// Lines along one row or column lie side by side.
	var inRow, inColumn [desert.Side]int
	for _, part := range desert.Parts() {
		row, column := part.Clues()
		for _, clue := range []desert.Tile{row, column} {
			cell := f.now.Find(clue)
			if f.now.Parts[part] != desert.NoCell || !cell.OnBoard() || !f.now.Board[cell].Excavated {
				continue
			}
			at, ink, glyph := f.corner(cell), partColours[part].Bold(), f.env.G(partGlyphs[part])
			if clue == column {
				x := at.X + f.pitchX/2 - 1 + []int{-3, 3, -2, 2}[inColumn[cell.Column()]]
				inColumn[cell.Column()]++
				f.board.Put(x, 0, glyph, ink)
				for y := f.pitchY; y < f.board.H-1; y += f.pitchY {
					f.board.Put(x, y, "┃", ink)
				}
				continue
			}
			y := at.Y + []int{1, 0, 2, 3}[inRow[cell.Row()]] + (f.pitchY-4)/2
			inRow[cell.Row()]++
			f.board.Put(f.margin-1, y, glyph, ink)
			for x := f.margin - 1 + f.pitchX; x < f.board.W-1; x += f.pitchX {
				f.board.Put(x, y, "━", ink)
			}
		}
	}
}
