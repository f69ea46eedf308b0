package canvas

import (
	"fmt"
	"maps"
	"strconv"
	"strings"
	"sync"

	"caravan/assets"
	"caravan/internal/tui/theme"
)

const upperHalf, lowerHalf = "▀", "▄"

// Pixel colours half a cell: y counts half rows. It does nothing where the theme
// has no pictures. Text drawn over it later keeps the lower half's colour.
func (c Canvas) Pixel(x, y int, colour theme.Colour) {
	i, inside := c.index(x, y>>1)
	if !inside || colour == 0 || !c.Theme.Pictures() {
		return
	}
	old := c.grid.cells[i]
	halves := [2]theme.Colour{old.pen.Bg, old.pen.Bg}
	switch old.text {
	case upperHalf:
		halves[0] = old.pen.Fg
	case lowerHalf:
		halves[1] = old.pen.Fg
	}
	halves[y&1] = colour
	if halves[0] == halves[1] {
		c.grid.put(i, cell{" ", theme.Pen{Fg: theme.Text, Bg: colour}})
		return
	}
	c.grid.put(i, cell{upperHalf, theme.Pen{Fg: halves[0], Bg: halves[1]}})
}

// Pixels colours a rectangle of half cells: y and h count half rows.
func (c Canvas) Pixels(x, y, w, h int, colour theme.Colour) {
	for row := range h {
		for column := range w {
			c.Pixel(x+column, y+row, colour)
		}
	}
}

// Sprite is a picture of W by H pixels, each one column wide and half a row high.
type Sprite struct {
	W, H int
	rows []string
	inks map[byte]theme.Colour
}

// Sprite draws a picture with its top left at column x and half row y.
func (c Canvas) Sprite(x, y int, sprite Sprite) {
	for row, pixels := range sprite.rows {
		for column := range len(pixels) {
			c.Pixel(x+column, y+row, sprite.inks[pixels[column]])
		}
	}
}

// Inked returns the sprite with a letter in another colour.
func (s Sprite) Inked(letter byte, colour theme.Colour) Sprite {
	return s.recoloured(func(inks map[byte]theme.Colour) { inks[letter] = colour })
}

// Tinted returns the sprite blended towards a colour, by a share from 0 to 1.
func (s Sprite) Tinted(towards theme.Colour, share float64) Sprite {
	return s.recoloured(func(inks map[byte]theme.Colour) {
		for letter, ink := range inks {
			inks[letter] = ink.Mix(towards, share)
		}
	})
}

func (s Sprite) recoloured(change func(map[byte]theme.Colour)) Sprite {
	s.inks = maps.Clone(s.inks)
	change(s.inks)
	return s
}

var sprites sync.Map

// LoadSprite reads "FOLDER/NAME" from assets/FOLDER/sprites/NAME.txt, once. A line such as "g = #45c063"
// gives a letter its colour, and every other line is a row of pixels, in which a
// character without a colour is clear. It panics on a missing or broken file:
// they are embedded, and tests draw them all.
func LoadSprite(name string) Sprite {
	if sprite, loaded := sprites.Load(name); loaded {
		return sprite.(Sprite)
	}
	source, err := assets.Files.ReadFile(strings.Replace(name, "/", "/sprites/", 1) + ".txt")
	if err != nil {
		panic(err)
	}
	sprite, err := parseSprite(string(source))
	if err != nil {
		panic(fmt.Errorf("sprite %s: %w", name, err))
	}
	sprites.Store(name, sprite)
	return sprite
}

func parseSprite(source string) (Sprite, error) {
	sprite := Sprite{inks: map[byte]theme.Colour{}}
	for line := range strings.Lines(source) {
		line = strings.TrimRight(line, "\r\n")
		if letter, hex, isInk := strings.Cut(line, " = #"); isInk && len(letter) == 1 {
			rgb, err := strconv.ParseUint(hex, 16, 24)
			if err != nil {
				return Sprite{}, err
			}
			sprite.inks[letter[0]] = theme.RGB(uint32(rgb))
		} else if line != "" {
			sprite.rows = append(sprite.rows, line)
			sprite.W, sprite.H = max(sprite.W, len(line)), sprite.H+1
		}
	}
	return sprite, nil
}
