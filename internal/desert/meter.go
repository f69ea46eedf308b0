package desert

import (
	"slices"

	"caravan/internal/game"
)

// The sizes of a table.
const (
	MinSeats = 2
	MaxSeats = 5
)

// HighestLevel is the most cards that a turn can draw.
const HighestLevel = 6

var meters = [MaxSeats + 1][]int{
	2: {2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6},
	3: {2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6},
	4: {2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6},
	5: {2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6},
}

// Meter lists the storm level at each tick from 1, up to the skull (D9).
func Meter(seats int) []int { return slices.Clone(meters[seats]) }

// Skull is the tick at which a table of that size loses.
func Skull(seats int) int { return len(meters[seats]) + 1 }

// LevelAt is the storm level at a tick; at the skull it stays at its highest.
func LevelAt(seats, tick int) int {
	meter := meters[seats]
	return meter[min(tick, len(meter))-1]
}

// Difficulty is a named starting tick (D10).
type Difficulty uint8

// The difficulties.
const (
	Novice Difficulty = iota
	Normal
	Elite
	Legendary
)

var difficultyNames = []string{"novice", "normal", "elite", "legendary"}

// Difficulties lists the difficulties, easiest first.
func Difficulties() []Difficulty { return game.Span(Novice, Legendary+1) }

// Tick is where the meter starts.
func (d Difficulty) Tick() int { return int(d) + 1 }

func (d Difficulty) String() string { return difficultyNames[d] }
