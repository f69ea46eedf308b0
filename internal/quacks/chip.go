package quacks

import (
	"encoding/binary"
	"iter"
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

var colourNames = []string{"white", "orange", "green", "blue", "red", "yellow", "purple", "black"}

func (c Colour) String() string { return colourNames[c] }

// FirstRound is the round from which the colour can be gained (Q5).
func (c Colour) FirstRound() int { return 1 + int(lockedRounds[c]) }

var lockedRounds = [NumColours + 1]uint8{Yellow: 1, Purple: 2}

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

var chipNames = []string{
	"", "white1", "white2", "white3", "orange1", "green1", "green2", "green4", "blue1", "blue2", "blue4",
	"red1", "red2", "red4", "yellow1", "yellow2", "yellow4", "purple1", "black1",
}

var chipFacts = [NumChips]struct {
	colour Colour
	value  uint8
}{
	NoChip: {NumColours, 0},
	White1: {White, 1}, White2: {White, 2}, White3: {White, 3},
	Orange1: {Orange, 1},
	Green1:  {Green, 1}, Green2: {Green, 2}, Green4: {Green, 4},
	Blue1: {Blue, 1}, Blue2: {Blue, 2}, Blue4: {Blue, 4},
	Red1: {Red, 1}, Red2: {Red, 2}, Red4: {Red, 4},
	Yellow1: {Yellow, 1}, Yellow2: {Yellow, 2}, Yellow4: {Yellow, 4},
	Purple1: {Purple, 1},
	Black1:  {Black, 1},
}

// ChipOf is the chip of that colour and value, or NoChip if the box has none.
func ChipOf(colour Colour, value int) Chip {
	for chip := White1; chip < NumChips; chip++ {
		if chip.Colour() == colour && chip.Value() == value {
			return chip
		}
	}
	return NoChip
}

// Colour is the chip's colour, and NumColours for NoChip.
func (c Chip) Colour() Colour { return chipFacts[c].colour }

// Value is the number on the chip.
func (c Chip) Value() int { return int(chipFacts[c].value) }

// String is the chip in the notation, such as "green2".
func (c Chip) String() string { return chipNames[c] }

// Bag counts chips by kind. It serves for any heap whose order does not matter.
type Bag [NumChips]uint8

// Box is every chip in the game (Q3).
func Box() Bag {
	return Bag{
		White1: 20, White2: 8, White3: 4, Orange1: 20, Green1: 15, Green2: 10, Green4: 13,
		Blue1: 14, Blue2: 10, Blue4: 10, Red1: 12, Red2: 8, Red4: 10,
		Yellow1: 13, Yellow2: 6, Yellow4: 10, Purple1: 15, Black1: 18,
	}
}

// StartingBag is what each player begins with (Q8).
func StartingBag() Bag { return Bag{White1: 4, White2: 2, White3: 1, Orange1: 1, Green1: 1} }

// Len is the number of chips.
func (b *Bag) Len() int {
	// The box holds fewer than 256 chips, so eight counts add up in one multiplication.
	pairs := binary.LittleEndian.Uint64(b[0:]) + binary.LittleEndian.Uint64(b[8:])
	return int(pairs*0x0101010101010101>>56) + int(b[16]+b[17]+b[18])
}

// Kinds yields each kind of chip that is present, with its count.
func (b *Bag) Kinds() iter.Seq2[Chip, int] {
	return func(yield func(Chip, int) bool) {
		for chip := White1; chip < NumChips; chip++ {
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
