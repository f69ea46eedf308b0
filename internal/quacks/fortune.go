package quacks

// Fortune is a fortune card. Its number is that of its id in the rules.
type Fortune uint8

// The cards, F1 to F24.
const (
	NoFortune Fortune = iota
	DropletStep
	DropletOrPurple
	ThreeWayGift
	RubyForAChip
	PointsOrPurge
	FreeRoll
	FewestRubies
	LastPlace
	LowestFive
	UpgradeDraw
	DoubleRats
	RatsForRubies
	BigChipOrRatPoints
	LimitNine
	LongPumpkins
	FirstWhiteBack
	Restart
	LastPick
	NeighboursGain
	DoubleRoll
	ExactSeven
	RubyPoints
	ExtraRuby
	FreeRefill
	// NumFortunes is one past the last card.
	NumFortunes
)

// The numbers on the cards.
const (
	DropletOrPurpleMoves = 2
	ThreeWayGiftRubies   = 3
	PointsOrPurgeVP      = 4
	LowestFiveChips      = 5
	UpgradeDrawChips     = 4
	RatsForRubiesMost    = 3
	RaisedLimit          = 9
	RestartChips         = 5
	LastPickChips        = 5
	RubyPointsVP         = 2
)

var fortuneNames = []string{
	"none", "droplet-step", "droplet-or-purple", "three-way-gift", "ruby-for-a-chip", "points-or-purge",
	"free-roll", "fewest-rubies", "last-place", "lowest-five", "upgrade-draw", "double-rats",
	"rats-for-rubies", "big-chip-or-rat-points", "limit-nine", "long-pumpkins", "first-white-back",
	"restart", "last-pick", "neighbours-gain", "double-roll", "exact-seven", "ruby-points", "extra-ruby",
	"free-refill",
}

// String is the card's name in the notation, such as "limit-nine".
func (f Fortune) String() string { return fortuneNames[f] }

// Purple reports whether the card resolves at once. The others, blue, last for the round.
func (f Fortune) Purple() bool { return f >= DropletStep && f <= BigChipOrRatPoints }

// FortuneSet is a set of cards.
type FortuneSet uint32

// Has reports whether the card is in the set.
func (s FortuneSet) Has(card Fortune) bool { return s&(1<<card) != 0 }

func (s *FortuneSet) add(card Fortune) {
	if card != NoFortune {
		*s |= 1 << card
	}
}
