package desert

import "caravan/internal/game"

// Role is an adventurer (D11).
type Role uint8

// The roles.
const (
	Archeologist Role = iota
	Climber
	Explorer
	Meteorologist
	Navigator
	WaterCarrier
	NumRoles
)

// The numbers on the role cards.
const (
	// ActionsPerTurn is what every adventurer may spend in a turn (D17).
	ActionsPerTurn = 4
	// GuideSteps is how far the Navigator moves another player (D53).
	GuideSteps = 3
	// WaterGain is what a well, a refill or the Water Reserve gives (D24, D56, D65).
	WaterGain = 2
)

var roleNames = []string{"archeologist", "climber", "explorer", "meteorologist", "navigator", "water-carrier"}

var canteens = [NumRoles]int8{Archeologist: 3, Climber: 3, Explorer: 4, Meteorologist: 4, Navigator: 4, WaterCarrier: 5}

// Roles lists the roles.
func Roles() []Role { return game.Span(Archeologist, NumRoles) }

func (r Role) String() string { return roleNames[r] }

// Canteen is the most water the role carries, and what it starts with.
func (r Role) Canteen() int8 { return canteens[r] }

// Shovel is the sand that one dig removes (D21, D45).
func (r Role) Shovel() int8 {
	if r == Archeologist {
		return 2
	}
	return 1
}

// Reach is the cells themselves and those that the role counts as adjacent to
// them for moving, digging and blasting (D49).
func (r Role) Reach(from Cells) Cells { return from.Grown(r == Explorer) }
