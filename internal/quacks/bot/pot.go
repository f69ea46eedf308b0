package bot

import (
	"math/bits"
	"slices"

	"caravan/internal/quacks"
)

// pot is a brew boiled down to what its future depends on.
type pot struct {
	// at is the index of the last chip, or the start space.
	at, white, limit int16
	// counts is the chips in the pot by colour, and greens the sum of the greens' values.
	counts [quacks.NumColours]int8
	greens int16
	// aside is the sum of the values of the reds beside the pot.
	aside int16
	// cover is how many more chips B2 covers, and shield how many the card protects.
	cover, shield  int8
	rubies         int16
	last, previous quacks.Chip
	flask          bool
	// freeReturn is true until the card has made its offer.
	freeReturn bool
	extras
	// bonus is what chips have earned by where they landed.
	bonus points
}

// potOf is the player's brew, less the chips at some places. The bowl's places follow the pot's.
func (s *search) potOf(p *quacks.Player, without ...int) pot {
	n := pot{
		at: int16(p.Start), limit: int16(max(quacks.BaseLimit, s.fortune.Rule().Limit)), flask: p.Flask,
		freeReturn: s.fortune.Asks() == quacks.AskWhiteBack && !p.Offered,
	}
	if s.books[quacks.Red] == quacks.R2 {
		n.aside = int16(valueOf(&p.Aside))
	}
	n.penny, n.floor = p.Pennies.Has(quacks.Silver), int8(p.Start)
	for i, placed := range p.Pot.Chips() {
		if !slices.Contains(without, i) {
			s.lay(&n, placed)
		}
	}
	for i, chip := range p.Bowl.Chips() {
		if !slices.Contains(without, p.Pot.Len()+i) {
			n.spill(chip)
		}
	}
	if !p.Offered {
		n.shield = int8(max(s.fortune.Rule().Protects-p.Placements, 0))
	}
	return n
}

// lay notes a chip that lies in the pot.
func (s *search) lay(n *pot, placed quacks.PotChip) {
	chip := placed.Acts()
	colour := chip.Colour()
	if s.expanded {
		s.layExtras(n, placed)
	}
	n.at, n.previous, n.last = int16(placed.At), n.last, chip
	n.cover = max(n.cover-1, 0)
	if placed.Idle && colour != quacks.White {
		n.last = quacks.NoChip
		return
	}
	// A copy of an orange is no orange to the books that count them.
	n.counts[colour] += int8(one(colour != quacks.Orange || chip == placed.Chip))
	switch book := s.books[colour]; {
	case colour == quacks.White:
		n.white += int16(chip.Value())
	case colour == quacks.Green:
		n.greens += int16(chip.Value())
	case book == quacks.B2 && n.at < quacks.LastSpace:
		n.cover = max(n.cover, int8(chip.Value()))
	case book == quacks.Y3:
		n.limit = max(n.limit, int16(quacks.Y3Limit(int(n.counts[quacks.Yellow]))))
	case book == quacks.P3:
		n.bonus += s.worth.vp.times(quacks.P3Points(int(n.at)))
	}
}

// move is how far the chip would go. It mirrors the engine's Landing, and a test holds it to that.
func (s *search) move(n *pot, chip quacks.Chip) int {
	move, colour := chip.Value(), chip.Colour()
	if s.expanded {
		move, colour = s.standIn(n, chip)
	}
	if s.books[quacks.Yellow] == quacks.Y2 && n.last.Colour() == quacks.Yellow {
		move *= 2
	}
	switch book := s.books[colour]; {
	case chip == quacks.White1 && s.books[quacks.Red] == quacks.R4 && n.counts[quacks.Red] > 0:
		move++
	case colour == quacks.Orange && chip != quacks.Locoweed1:
		move += s.fortune.Rule().OrangeExtra
	case book == quacks.R1:
		move += quacks.R1Extra(int(n.counts[quacks.Orange]))
	case book == quacks.R3 && n.last.Colour() == quacks.White:
		move += n.last.Value()
	case book == quacks.Y4:
		move += quacks.Y4Extra(int(n.counts[quacks.Yellow]) + 1)
	}
	return move
}

// place puts the chip in the pot, and reports whether it has paid something at once.
func (s *search) place(n *pot, chip quacks.Chip) (paid bool) {
	n.shield = max(n.shield-1, 0)
	if s.expanded && n.at == quacks.LastSpace {
		n.spill(chip)
		return false
	}
	at, ones := min(int(n.at)+s.move(n, chip), quacks.LastSpace), n.ones
	s.lay(n, quacks.PotChip{Chip: chip, At: uint8(at), As: s.copied(n, chip)})
	switch book, value := s.books[n.last.Colour()], n.last.Value(); {
	case book == quacks.B3 && quacks.SpaceAt(at).Ruby:
		n.rubies++
	case book == quacks.B4 && quacks.SpaceAt(at).Ruby, book == quacks.B5 && int(n.counts[quacks.Orange]) >= value:
		n.bonus += s.worth.vp.times(value)
	case book == quacks.B6 && ones&(1<<value-1) != 0:
		n.rubies += int16(bits.OnesCount8(ones & (1<<value - 1)))
	default:
		return false
	}
	return true
}

// ending is how a brew ends.
type ending uint8

const (
	stopped ending = iota
	// pardoned is an explosion that W4 has overlooked.
	pardoned
	covered
	exploded
)

// end is the seat's expected final score if the brew ends here.
func (s *search) end(n *pot, how ending) points {
	if how > pardoned && n.penny && s.witches[quacks.Silver] == quacks.NoPenalty {
		return s.pardoned(n, how)
	}
	space, last, previous := int(n.at)+1, n.last, n.previous
	if how == stopped && s.lastPick > 0 && s.left > 0 {
		space, last, previous = min(space+s.lastPick, quacks.Spoon), quacks.NoChip, last
	}
	rubies, total := int(n.rubies), s.kept(n)+s.worth.closing[last]+s.worth.closing[previous]
	if s.books[quacks.Green] == quacks.G1 {
		rubies += one(last.Colour() == quacks.Green) + one(previous.Colour() == quacks.Green)
	}
	if n.white == quacks.BaseLimit {
		total += s.worth.reward(s.fortune.Rule().ExactBonus)
	}
	best := s.score(n, space, rubies, how)
	if n.aside > 0 {
		placed := s.score(n, min(space+int(n.aside), quacks.Spoon), int(n.rubies), how)
		best = max(best+s.worth.aside.times(int(n.aside)), placed)
	}
	return total + best
}

// kept is the part of the final score that does not depend on the scoring space.
func (s *search) kept(n *pot) points {
	total := s.base + n.bonus + s.worth.purples[min(n.counts[quacks.Purple], quacks.Tiers)] +
		s.blacks[min(n.counts[quacks.Black], mostCounted)]
	if s.expanded {
		total += s.keptExtras(n)
	}
	return total
}

// score is what the scoring space brings, with the die and any advance by G3.
func (s *search) score(n *pot, space, rubies int, how ending) points {
	best := s.payout(n.flask, space+int(n.bowl), rubies, how)
	if n.white == quacks.BaseLimit && s.books[quacks.Green] == quacks.G3 && n.bowl == 0 {
		best = max(best, s.payout(n.flask, min(space+int(n.greens), quacks.Spoon), rubies, how))
	}
	if how <= pardoned {
		best += s.die[space]
	}
	return best
}

// payout is what a scoring space pays. An index past the spoon counts the value in the bowl.
func (s *search) payout(flask bool, index, rubies int, how ending) points {
	space := quacks.SpaceAt(min(index, quacks.Spoon))
	vp, coins := s.worth.vp.times(space.VP+max(index-quacks.Spoon, 0)/2), s.worth.coins[space.Coins]
	total := vp + coins
	if how == exploded {
		total = max(vp, coins)
	}
	if !space.Ruby {
		return total + s.worth.found(flask, rubies)
	}
	found := s.worth.found(flask, rubies+1+s.rubyBonus.Rubies)
	if s.witches[quacks.Gold] == quacks.RubyHaul {
		found = max(found, s.worth.found(flask, rubies+space.VP)-s.worth.pennies[quacks.Gold])
	}
	return total + s.worth.vp.times(s.rubyBonus.VP) + found
}
