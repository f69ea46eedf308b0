package quacks

import (
	"cmp"
	"encoding/binary"
	"iter"
	"slices"

	"caravan/internal/game"
)

// Colour is a kind of ingredient.
type Colour uint8

// The colours, in the order of Q3.
const (
	White Colour = iota
	Orange
	Green
	Blue
	Red
	Yellow
	Purple
	Black
	// NumColours is one past the last colour.
	NumColours
)

func (c Colour) String() string { return colours[c].name }

var colours = [NumColours + 1]struct {
	name, letter string
	// locked is how many rounds pass before the colour can be gained (Q5).
	locked int
}{
	White: {"white", "W", 0}, Orange: {"orange", "O", 0}, Green: {"green", "G", 0}, Blue: {"blue", "B", 0},
	Red: {"red", "R", 0}, Yellow: {"yellow", "Y", 1}, Purple: {"purple", "P", 2}, Black: {"black", "K", 0},
}

// Letter stands for the colour on a chip, so that nothing is told by colour alone.
func (c Colour) Letter() string { return colours[c].letter }

// FirstRound is the round from which the colour can be gained (Q5).
func (c Colour) FirstRound() int { return 1 + colours[c].locked }

// Chip is a kind of chip: a colour and a value.
type Chip uint8

// The chips, in the order of Q3.
const (
	NoChip Chip = iota
	White1
	White2
	White3
	Orange1
	Green1
	Green2
	Green4
	Blue1
	Blue2
	Blue4
	Red1
	Red2
	Red4
	Yellow1
	Yellow2
	Yellow4
	Purple1
	Black1
	// NumChips is one past the last chip.
	NumChips
)

// stock is how many of a chip each edition's box holds.
type stock [NumEditions]uint8

var chips = [NumChips]struct {
	name   string
	colour Colour
	value  uint8
	// dealt is how many each player begins with (Q8).
	dealt uint8
	stock stock
}{
	NoChip:  {colour: NumColours},
	White1:  {"white1", White, 1, 4, stock{20}},
	White2:  {"white2", White, 2, 2, stock{8}},
	White3:  {"white3", White, 3, 1, stock{4}},
	Orange1: {"orange1", Orange, 1, 1, stock{20}},
	Green1:  {"green1", Green, 1, 1, stock{15}},
	Green2:  {"green2", Green, 2, 0, stock{10}},
	Green4:  {"green4", Green, 4, 0, stock{13}},
	Blue1:   {"blue1", Blue, 1, 0, stock{14}},
	Blue2:   {"blue2", Blue, 2, 0, stock{10}},
	Blue4:   {"blue4", Blue, 4, 0, stock{10}},
	Red1:    {"red1", Red, 1, 0, stock{12}},
	Red2:    {"red2", Red, 2, 0, stock{8}},
	Red4:    {"red4", Red, 4, 0, stock{10}},
	Yellow1: {"yellow1", Yellow, 1, 0, stock{13}},
	Yellow2: {"yellow2", Yellow, 2, 0, stock{6}},
	Yellow4: {"yellow4", Yellow, 4, 0, stock{10}},
	Purple1: {"purple1", Purple, 1, 0, stock{15}},
	Black1:  {"black1", Black, 1, 0, stock{18}},
}

var (
	chipNames = game.Names(game.Span(0, NumChips))
	// Coloured lists the kinds of chip that are not white.
	Coloured = chipsWhere(func(chip Chip) bool { return chip.Colour() != White })
)

// chipsWhere lists the kinds of chip that pass a test, by colour and then by value.
func chipsWhere(keep func(Chip) bool) (kinds []Chip) {
	for chip := NoChip + 1; chip < NumChips; chip++ {
		if keep(chip) {
			kinds = append(kinds, chip)
		}
	}
	slices.SortFunc(kinds, func(a, b Chip) int { return cmp.Or(int(a.Colour())-int(b.Colour()), a.Value()-b.Value()) })
	return kinds
}

// ChipOf is the chip of that colour and value, or NoChip if the box has none.
func ChipOf(colour Colour, value int) Chip {
	for chip := NoChip + 1; chip < NumChips; chip++ {
		if chip.Colour() == colour && chip.Value() == value {
			return chip
		}
	}
	return NoChip
}

// Colour is the chip's colour, and NumColours for NoChip.
func (c Chip) Colour() Colour { return chips[c].colour }

// Value is the number on the chip.
func (c Chip) Value() int { return int(chips[c].value) }

// String is the chip in the notation, such as "green2".
func (c Chip) String() string { return chips[c].name }

// Bag counts chips by kind. It serves for any heap whose order does not matter.
type Bag [NumChips]uint8

// StartingBag is what each player begins with (Q8).
func StartingBag() (bag Bag) {
	for chip := range chips {
		bag[chip] = chips[chip].dealt
	}
	return bag
}

// Len is the number of chips.
func (b *Bag) Len() (count int) {
	// No eight kinds have 256 chips between them, so they add up in one multiplication.
	i := 0
	for ; i+8 <= len(b); i += 8 {
		count += int(binary.LittleEndian.Uint64(b[i:]) * 0x0101010101010101 >> 56)
	}
	for _, n := range b[i:] {
		count += int(n)
	}
	return count
}

// Kinds yields each kind of chip that is present, with its count.
func (b *Bag) Kinds() iter.Seq2[Chip, int] {
	return func(yield func(Chip, int) bool) {
		for chip := NoChip + 1; chip < NumChips; chip++ {
			if b[chip] > 0 && !yield(chip, int(b[chip])) {
				return
			}
		}
	}
}

// Chips lists the chips one by one, in the order of Q3.
func (b *Bag) Chips() []Chip {
	chips := make([]Chip, 0, b.Len())
	for chip, count := range b.Kinds() {
		for range count {
			chips = append(chips, chip)
		}
	}
	return chips
}

// Add puts all of other's chips in.
func (b *Bag) Add(other *Bag) {
	for chip, count := range other {
		b[chip] += count
	}
}
