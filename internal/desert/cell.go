package desert

import (
	"iter"
	"math/bits"
	"strings"

	"caravan/internal/game"
)

// The board's size.
const (
	Side     = 5
	NumCells = Side * Side
)

// Cell is a place on the board, counted from a1 along each row.
type Cell int8

// Places that are not on the board.
const (
	// NoCell is nowhere; a part is there until its clues locate it.
	NoCell Cell = -1
	// Collected is where a part is once the team has picked it up.
	Collected Cell = -2
)

// CellAt is the cell in a column and row counted from 0, or NoCell past an edge.
func CellAt(column, row int) Cell {
	if column < 0 || column >= Side || row < 0 || row >= Side {
		return NoCell
	}
	return Cell(row*Side + column)
}

// ParseCell reads a cell such as "c3", in either letter case.
func ParseCell(word string) (Cell, error) {
	if name := strings.ToLower(strings.TrimSpace(word)); len(name) == 2 {
		if cell := CellAt(int(name[0])-'a', int(name[1])-'1'); cell.OnBoard() {
			return cell, nil
		}
	}
	return NoCell, game.FailOn(word, "desert.input.not-a-cell")
}

// OnBoard reports whether c is one of the 25 cells.
func (c Cell) OnBoard() bool { return uint8(c) < NumCells }

// Column counts from 0 in the west.
func (c Cell) Column() int { return int(c) % Side }

// Row counts from 0 in the north.
func (c Cell) Row() int { return int(c) / Side }

// Toward is the next cell in a direction, or NoCell past the edge.
func (c Cell) Toward(d Direction) Cell { return nextCell[c][d] }

// String is the cell's name, "collected", or empty for NoCell.
func (c Cell) String() string {
	switch {
	case c.OnBoard():
		return string([]byte{byte('a' + c.Column()), byte('1' + c.Row())})
	case c == Collected:
		return "collected"
	}
	return ""
}

// Direction is a point of the compass.
type Direction uint8

// The directions, clockwise.
const (
	North Direction = iota
	East
	South
	West
)

// Opposite is the other way.
func (d Direction) Opposite() Direction { return (d + 2) % 4 }

func (d Direction) String() string { return [...]string{"north", "east", "south", "west"}[d] }

var nextCell = func() (next [NumCells][4]Cell) {
	for c := range Cell(NumCells) {
		x, y := c.Column(), c.Row()
		next[c] = [4]Cell{CellAt(x, y-1), CellAt(x+1, y), CellAt(x, y+1), CellAt(x-1, y)}
	}
	return next
}()

// Cells is a set of cells.
type Cells uint32

// AllCells is the whole board.
const AllCells Cells = 1<<NumCells - 1

const (
	westEdge Cells = 0b00001_00001_00001_00001_00001
	eastEdge       = westEdge << (Side - 1)
)

// Set is the set of this cell alone, and empty for a place off the board.
func (c Cell) Set() Cells { return 1 << (uint8(c) & 31) & AllCells }

// Has reports whether the set holds a cell.
func (s Cells) Has(c Cell) bool { return s&c.Set() != 0 }

// Len is the number of cells in the set.
func (s Cells) Len() int { return bits.OnesCount32(uint32(s)) }

// First is the set's first cell in reading order. The set must not be empty.
func (s Cells) First() Cell { return Cell(bits.TrailingZeros32(uint32(s))) }

// All yields the cells in reading order.
func (s Cells) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for rest := s; rest != 0 && yield(rest.First()); rest &= rest - 1 {
			continue
		}
	}
}

// Grown is the set together with every cell adjacent to it (D2).
func (s Cells) Grown(diagonals bool) Cells {
	wide := s | s&^westEdge>>1 | s&^eastEdge<<1
	if diagonals {
		s = wide
	}
	return (wide | s<<Side | s>>Side) & AllCells
}
