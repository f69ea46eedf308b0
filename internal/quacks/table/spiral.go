package table

import (
	"image"
	"slices"

	"caravan/internal/quacks"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

// The track winds outwards from the middle of a grid of this size.
const columns, rows = 9, 6

// spiral holds each space's column and row.
var spiral = func() []image.Point {
	headings := []image.Point{{X: -1}, {Y: -1}, {X: 1}, {Y: 1}}
	places := []image.Point{{X: 6, Y: 3}}
	for leg, length := range []int{4, 1, 5, 2, 6, 3, 7, 4, 8, 5, 8} {
		for range length {
			places = append(places, places[len(places)-1].Add(headings[leg%len(headings)]))
		}
	}
	return places
}()

// indexAt is the space at a column and row, or -1 outside the pot.
func indexAt(place image.Point) int { return slices.Index(spiral, place) }

// walled reports whether a wall parts two neighbouring places.
func walled(a, b image.Point) bool {
	first, second := indexAt(a), indexAt(b)
	if first < 0 || second < 0 {
		return first != second
	}
	return first-second != 1 && second-first != 1
}

// The directions in which a wall can leave a corner of the grid.
const (
	wallUp = 1 << iota
	wallDown
	wallLeft
	wallRight
)

// corners holds the walls that meet at each corner.
var corners = func() (all [rows + 1][columns + 1]int) {
	for y := range all {
		for x := range all[y] {
			for direction, sides := range map[int][2]image.Point{
				wallUp: {{x - 1, y - 1}, {x, y - 1}}, wallDown: {{x - 1, y}, {x, y}},
				wallLeft: {{x - 1, y - 1}, {x - 1, y}}, wallRight: {{x, y - 1}, {x, y}},
			} {
				if walled(sides[0], sides[1]) {
					all[y][x] |= direction
				}
			}
		}
	}
	return all
}()

// joints draws a corner from its walls.
var joints = []rune(" ╵╷│╴╯╮┤╶╰╭├─┴┬┼")

// scale is a size at which a pot is drawn.
type scale struct {
	// pitch is how far apart the spaces are, with the line between them.
	pitch image.Point
	// size is the whole cauldron, within which the grid starts at origin.
	size, origin image.Point
	chip         shape
}

var (
	tinyPot  = &scale{pitch: image.Pt(4, 2), size: image.Pt(37, 13)}
	smallPot = &scale{pitch: image.Pt(5, 3), size: image.Pt(50, 20), origin: image.Pt(2, 1), chip: smallDisc}
	largePot = &scale{pitch: image.Pt(7, 4), size: image.Pt(74, 33), origin: image.Pt(5, 3), chip: largeDisc}
)

// grid is the part of a cauldron's canvas that holds the track and its walls.
func (s *scale) grid(c canvas.Canvas) canvas.Canvas {
	return c.Sub(s.origin.X, s.origin.Y, columns*s.pitch.X+1, rows*s.pitch.Y+1)
}

// space is the inside of a space on the grid.
func (s *scale) space(grid canvas.Canvas, index int) canvas.Canvas {
	at := spiral[index]
	return grid.Sub(at.X*s.pitch.X+1, at.Y*s.pitch.Y+1, s.pitch.X-1, s.pitch.Y-1)
}

// labelAt is where on the screen the middle row of a chip on a space begins.
func (s *scale) labelAt(grid canvas.Canvas, index int) image.Point {
	return s.space(grid, min(index, quacks.Spoon)).Bounds().Min.Add(image.Pt(0, (s.pitch.Y-2)/2))
}

func (s *scale) drawWalls(grid canvas.Canvas) {
	line, wall := theme.Copper.Style(), inkPotWall
	if grid.Theme.Mode == theme.Colours256 {
		// The wall's own colour would come out as the grey of the spaces.
		wall = inkCopperDark
	}
	for row := range corners {
		for column, walls := range corners[row] {
			x, y := column*s.pitch.X, row*s.pitch.Y
			across, down := 0, 0
			if walls&wallRight != 0 {
				across = s.pitch.X
			}
			if walls&wallDown != 0 {
				down = s.pitch.Y
			}
			if grid.Theme.Pictures() && walls != 0 {
				grid.Pixels(x, 2*y, across+1, 1, wall)
				grid.Pixels(x, 2*y, 1, 2*down+1, wall)
			} else if walls != 0 {
				grid.Sub(x, y, across, 1).Tile(grid.Theme.G(theme.GlyphLine), line)
				grid.Sub(x, y, 1, down).Tile(grid.Theme.G(theme.GlyphUpright), line)
				grid.Put(x, y, string(joints[walls]), line)
			}
		}
	}
}

// drawHeading points from a space to the next, on the line between them.
func (s *scale) drawHeading(grid canvas.Canvas, index int) {
	if index >= quacks.Spoon {
		return
	}
	at, inside := spiral[index], s.pitch.Sub(image.Pt(1, 1))
	x, y, glyph := inside.X/2, (inside.Y-1)/2, theme.GlyphRight
	switch heading := spiral[index+1].Sub(at); {
	case heading.X > 0:
		x = inside.X
	case heading.X < 0:
		x, glyph = -1, theme.GlyphLeft
	case heading.Y > 0:
		y, glyph = inside.Y, theme.GlyphDown
	default:
		y, glyph = -1, theme.GlyphUp
	}
	grid.Put(at.X*s.pitch.X+1+x, at.Y*s.pitch.Y+1+y, grid.Theme.G(glyph), theme.Lit.Style())
}
