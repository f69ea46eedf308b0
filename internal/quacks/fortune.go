package quacks

import (
	"math/bits"

	"caravan/internal/game"
)

// Fortune is a fortune card.
type Fortune uint8

// The cards. A seed deals from them in this order.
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

// RaisedLimit is the highest that a card or a book makes the limit.
const RaisedLimit = 9

// card is all that there is to say of a fortune card. fortune_purple.go and
// fortune_blue.go carry it out.
type card struct {
	// id is the card's in the rules, and emblem names its picture.
	id, name, emblem string
	edition          Edition
	// purple cards resolve at once. The others, blue, last for the round.
	purple bool

	// gift goes to everyone, and rolls has everyone roll the die.
	gift  Reward
	rolls bool
	// compares pays lowest to the lowest seats and others to the rest. A seat
	// with nothing to upgrade gets others too.
	compares       measure
	lowest, others Reward
	// countsRats has the tails counted before the card resolves.
	countsRats, doublesRats bool

	// shows is how many chips the card draws to be looked at.
	shows int
	asks  asking
	offer offer
	rule  Rule
}

// offer is what AskOffer chooses between. Each field that is set is an answer.
type offer struct {
	moves, rubies, vp, vpPerTail int
	// One of chips costs price in rubies.
	chips []Chip
	price int
	// purge leaves the bag for good.
	purge Chip
}

// Rule is what a blue card changes for the round. The zero Rule changes nothing.
type Rule struct {
	// Limit replaces the white limit, and OrangeExtra adds to each orange's move.
	Limit, OrangeExtra int
	// Protects is how many chips cannot explode a pot before its restart is offered (Q36).
	Protects int
	// ExtraRolls are for whoever rolls the bonus die.
	ExtraRolls int
	// ExactBonus is for whites of exactly BaseLimit, and RubyBonus for a ruby space.
	ExactBonus, RubyBonus Reward
	// Refills fills every flask in step F.
	Refills bool
}

var cards = [NumFortunes]card{
	NoFortune:   {name: "none"},
	DropletStep: {id: "F1", name: "droplet-step", emblem: "droplet", purple: true, gift: Reward{Moves: 1}},
	DropletOrPurple: {
		id: "F2", name: "droplet-or-purple", emblem: "purple", purple: true,
		asks: must(AskOffer, taskFortune), offer: offer{moves: 2, chips: []Chip{Purple1}},
	},
	ThreeWayGift: {
		id: "F3", name: "three-way-gift", emblem: "black", purple: true,
		asks: must(AskOffer, taskFortune), offer: offer{chips: []Chip{Black1, Green2, Blue2, Red2, Yellow2}, rubies: 3},
	},
	RubyForAChip: {
		id: "F4", name: "ruby-for-a-chip", emblem: "ruby", purple: true,
		asks: may(AskOffer, taskFortune), offer: offer{chips: []Chip{Orange1, Green1, Blue1, Red1, Yellow1}, price: 1},
	},
	PointsOrPurge: {
		id: "F5", name: "points-or-purge", emblem: "star", purple: true,
		asks: must(AskOffer, taskFortune), offer: offer{vp: 4, purge: White1},
	},
	FreeRoll:     {id: "F6", name: "free-roll", emblem: "die", purple: true, rolls: true},
	FewestRubies: {id: "F7", name: "fewest-rubies", emblem: "ruby", purple: true, compares: byRubies, lowest: Reward{Rubies: 1}},
	LastPlace: {
		id: "F8", name: "last-place", emblem: "green", purple: true,
		compares: byScore, lowest: Reward{Chips: [2]Chip{Green1}},
	},
	LowestFive: {
		id: "F9", name: "lowest-five", emblem: "blue", purple: true,
		compares: byChipsShown, shows: 5, lowest: Reward{Chips: [2]Chip{Blue2}}, others: Reward{Rubies: 1},
	},
	UpgradeDraw: {
		id: "F10", name: "upgrade-draw", emblem: "red", purple: true,
		asks: may(AskUpgrade, taskFortune), shows: 4, others: Reward{Chips: [2]Chip{Green1}},
	},
	DoubleRats: {id: "F11", name: "double-rats", emblem: "rat", purple: true, countsRats: true, doublesRats: true},
	RatsForRubies: {
		id: "F12", name: "rats-for-rubies", emblem: "rat", purple: true,
		countsRats: true, asks: may(AskTails, taskFortune),
	},
	BigChipOrRatPoints: {
		id: "F13", name: "big-chip-or-rat-points", emblem: "rat", purple: true,
		countsRats: true, asks: must(AskOffer, taskFortune), offer: offer{chips: []Chip{Green4, Blue4, Red4, Yellow4}, vpPerTail: 1},
	},
	LimitNine:      {id: "F14", name: "limit-nine", emblem: "white", rule: Rule{Limit: RaisedLimit}},
	LongPumpkins:   {id: "F15", name: "long-pumpkins", emblem: "orange", rule: Rule{OrangeExtra: 1}},
	FirstWhiteBack: {id: "F16", name: "first-white-back", emblem: "white", asks: may(AskWhiteBack, taskBrew)},
	Restart:        {id: "F17", name: "restart", emblem: "flask", asks: may(AskRestart, taskBrew), rule: Rule{Protects: 5}},
	LastPick:       {id: "F18", name: "last-pick", emblem: "yellow", asks: may(AskPlace, taskLastChips), shows: 5},
	NeighboursGain: {
		id: "F19", name: "neighbours-gain", emblem: "red",
		asks: must(AskOffer, taskLastChips), offer: offer{chips: []Chip{Green2, Blue2, Red2, Yellow2}},
	},
	DoubleRoll: {id: "F20", name: "double-roll", emblem: "die", rule: Rule{ExtraRolls: 1}},
	ExactSeven: {id: "F21", name: "exact-seven", emblem: "droplet", rule: Rule{ExactBonus: Reward{Moves: 1}}},
	RubyPoints: {id: "F22", name: "ruby-points", emblem: "star", rule: Rule{RubyBonus: Reward{VP: 2}}},
	ExtraRuby:  {id: "F23", name: "extra-ruby", emblem: "ruby", rule: Rule{RubyBonus: Reward{Rubies: 1}}},
	FreeRefill: {id: "F24", name: "free-refill", emblem: "flask", rule: Rule{Refills: true}},
}

var fortuneNames = game.Names(game.Span(0, NumFortunes))

// String is the card's name in the notation, such as "limit-nine".
func (f Fortune) String() string { return cards[f].name }

// Purple reports whether the card resolves at once. The others, blue, last for the round.
func (f Fortune) Purple() bool { return cards[f].purple }

// Emblem names the card's picture, and is empty for NoFortune.
func (f Fortune) Emblem() string { return cards[f].emblem }

// Rule is what the card changes for the round, for reading only.
func (f Fortune) Rule() *Rule { return &cards[f].rule }

// Asks is the card's question, or NoQuestion.
func (f Fortune) Asks() Question { return cards[f].asks.question }

// FortuneSet is a set of cards.
type FortuneSet uint64

// Has reports whether the card is in the set.
func (s FortuneSet) Has(card Fortune) bool { return s&(1<<card) != 0 }

// Len counts the cards.
func (s FortuneSet) Len() int { return bits.OnesCount64(uint64(s)) }

func (s *FortuneSet) add(card Fortune) {
	if card != NoFortune {
		*s |= 1 << card
	}
}

// CountsRats reports whether the tails are counted before the card resolves, and not after.
func (f Fortune) CountsRats() bool { return cards[f].countsRats }
