package desert

import "caravan/internal/game"

// Gear is a gear card.
type Gear uint8

// The gear cards.
const (
	DuneBlaster Gear = iota
	JetPack
	SolarShield
	Terrascope
	WaterReserve
	TimeThrottle
	NumGear
)

const (
	// GearCards is the size of the gear deck (D12).
	GearCards = 12
	// ThrottleActions is what the Time Throttle adds to a turn (D66).
	ThrottleActions = 2
)

var gearNames = []string{"dune-blaster", "jet-pack", "solar-shield", "terrascope", "water-reserve", "time-throttle"}

var boxGear = Hand{DuneBlaster: 3, JetPack: 3, SolarShield: 2, Terrascope: 2, WaterReserve: 1, TimeThrottle: 1}

// Gears lists the kinds of gear card.
func Gears() []Gear { return game.Span(DuneBlaster, NumGear) }

func (g Gear) String() string { return gearNames[g] }

// Copies is how many such cards the box holds.
func (g Gear) Copies() int { return int(boxGear[g]) }

// Aimed reports whether the card is played on a cell.
func (g Gear) Aimed() bool { return g == DuneBlaster || g == JetPack || g == Terrascope }

// Hand counts gear cards by kind.
type Hand [NumGear]int8

// Len is the number of cards.
func (h Hand) Len() int {
	total := 0
	for _, copies := range h {
		total += int(copies)
	}
	return total
}

// Cards lists each card, in the order of the kinds.
func (h Hand) Cards() []Gear { return appendCopies[Gear](nil, h[:]) }

// appendCopies appends counts[i] copies of each value i.
func appendCopies[T ~uint8](values []T, counts []int8) []T {
	for value, copies := range counts {
		for range copies {
			values = append(values, T(value))
		}
	}
	return values
}
