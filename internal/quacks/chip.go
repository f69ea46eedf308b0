package quacks

import (
	"cmp"
	"encoding/binary"
	"iter"
	"math/bits"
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
	Locoweed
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
	Locoweed: {"locoweed", "L", 0},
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
	Orange6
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
	// Locoweed1 has no printed number, and is worth 1 to any rule that reads its value (Q49).
	Locoweed1
	// NumChips is one past the last chip.
	NumChips
)

// stock is how many of a chip each edition's box holds (Q3, Q44).
type stock [NumEditions]uint8

var chips = [NumChips]struct {
	name   string
	colour Colour
	value  uint8
	// dealt is how many each player begins with (Q8).
	dealt uint8
	stock stock
}{
	NoChip:    {colour: NumColours},
	White1:    {"white1", White, 1, 4, stock{20, 26}},
	White2:    {"white2", White, 2, 2, stock{8, 11}},
	White3:    {"white3", White, 3, 1, stock{4, 6}},
	Orange1:   {"orange1", Orange, 1, 1, stock{20, 32}},
	Orange6:   {"orange6", Orange, 6, 0, stock{0, 20}},
	Green1:    {"green1", Green, 1, 1, stock{15, 25}},
	Green2:    {"green2", Green, 2, 0, stock{10, 15}},
	Green4:    {"green4", Green, 4, 0, stock{13, 18}},
	Blue1:     {"blue1", Blue, 1, 0, stock{14, 22}},
	Blue2:     {"blue2", Blue, 2, 0, stock{10, 15}},
	Blue4:     {"blue4", Blue, 4, 0, stock{10, 15}},
	Red1:      {"red1", Red, 1, 0, stock{12, 18}},
	Red2:      {"red2", Red, 2, 0, stock{8, 13}},
	Red4:      {"red4", Red, 4, 0, stock{10, 15}},
	Yellow1:   {"yellow1", Yellow, 1, 0, stock{13, 19}},
	Yellow2:   {"yellow2", Yellow, 2, 0, stock{6, 11}},
	Yellow4:   {"yellow4", Yellow, 4, 0, stock{10, 15}},
	Purple1:   {"purple1", Purple, 1, 0, stock{15, 23}},
	Black1:    {"black1", Black, 1, 0, stock{18, 26}},
	Locoweed1: {"locoweed1", Locoweed, 1, 0, stock{0, 25}},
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

// Drawing is most of what a simulation does, so a bag is counted eight kinds at a
// time. No eight kinds have 256 chips between them.
const (
	bagWords = (len(Bag{}) + 7) / 8
	eachByte = 0x0101010101010101
)

func (b *Bag) words() [bagWords]uint64 {
	const spare = 8 * (8*bagWords - len(Bag{}))
	return [...]uint64{binary.LittleEndian.Uint64(b[:]), binary.LittleEndian.Uint64(b[8:]), binary.LittleEndian.Uint64(b[len(b)-8:]) >> spare}
}

// Len is the number of chips.
func (b *Bag) Len() int {
	w := b.words()
	return int(w[0]*eachByte>>56 + w[1]*eachByte>>56 + w[2]*eachByte>>56)
}

// Empty reports whether there is no chip.
func (b *Bag) Empty() bool {
	w := b.words()
	return w[0]|w[1]|w[2] == 0
}

// nth is the chip at a place in Chips, counted from 0.
func (b *Bag) nth(n int) (chip Chip) {
	const high = 0x80
	for _, word := range b.words() {
		// Each byte of sums counts the chips up to its kind.
		sums := word * eachByte
		total := int(sums >> 56)
		if total >= high {
			break
		}
		if n < total {
			return chip + Chip(bits.OnesCount64((uint64(n|high)*eachByte-sums)&(high*eachByte)))
		}
		chip, n = chip+8, n-total
	}
	for ; n >= int(b[chip]); chip++ {
		n -= int(b[chip])
	}
	return chip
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

// Pair is up to two chips in order. Unused places come last, and hold NoChip.
type Pair [2]Chip

// Len is the number of chips.
func (p Pair) Len() int { return int(min(p[0], 1) + min(p[1], 1)) }

// Count is how many of the chip there are.
func (p Pair) Count(chip Chip) (count int) {
	for _, held := range p {
		if held == chip {
			count++
		}
	}
	return count
}

// Chips lists the chips. The slice is the pair's own, for reading only.
func (p *Pair) Chips() []Chip { return p[:p.Len()] }

// Add puts a chip in the first unused place.
func (p *Pair) Add(chip Chip) { p[p.Len()] = chip }

// Remove takes out one such chip, and reports whether there was one.
func (p *Pair) Remove(chip Chip) bool {
	switch chip {
	case p[1]:
		p[1] = NoChip
	case p[0]:
		*p = Pair{p[1]}
	default:
		return false
	}
	return true
}

// pairOf keeps the first two chips.
func pairOf(chips []Chip) (pair Pair) {
	copy(pair[:], chips)
	return pair
}
