package bot

import "caravan/internal/quacks"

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
	// bonus is what chips have earned by where they landed.
	bonus points
}

// potOf is the player's brew with only the first chips of the pot.
func (s *search) potOf(p *quacks.Player, chips int) pot {
	n := pot{
		at: int16(p.Start), limit: int16(max(quacks.BaseLimit, s.fortune.Rule().Limit)), aside: int16(valueOf(&p.Aside)), flask: p.Flask,
		freeReturn: s.fortune.Asks() == quacks.AskWhiteBack && !p.Offered,
	}

	for _, placed := range p.Pot.Chips()[:chips] {
		s.lay(&n, placed)
	}
	if !p.Offered {
		n.shield = int8(max(s.fortune.Rule().Protects-p.Placements, 0))
	}
	return n
}

// lay notes a chip that lies in the pot.
func (s *search) lay(n *pot, placed quacks.PotChip) {
	chip, colour := placed.Chip, placed.Chip.Colour()
	n.at, n.previous, n.last = int16(placed.At), n.last, chip
	n.cover = max(n.cover-1, 0)
	if placed.Idle && colour != quacks.White {
		n.last = quacks.NoChip
		return
	}
	n.counts[colour]++
	switch book := s.books[colour]; {
	case colour == quacks.White:
		n.white += int16(chip.Value())
	case colour == quacks.Green:
		n.greens += int16(chip.Value())
	case book == quacks.B2:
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
	if s.books[quacks.Yellow] == quacks.Y2 && n.last.Colour() == quacks.Yellow {
		move *= 2
	}
	switch book := s.books[colour]; {
	case chip == quacks.White1 && s.books[quacks.Red] == quacks.R4 && n.counts[quacks.Red] > 0:
		move++
	case colour == quacks.Orange:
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
	at := min(int(n.at)+s.move(n, chip), quacks.LastSpace)
	s.lay(n, quacks.PotChip{Chip: chip, At: uint8(at)})
	n.shield = max(n.shield-1, 0)
	switch book := s.books[chip.Colour()]; {
	case book == quacks.B3 && quacks.SpaceAt(at).Ruby:
		n.rubies++
	case book == quacks.B4 && quacks.SpaceAt(at).Ruby:
		n.bonus += s.worth.vp.times(chip.Value())
	default:
		return false
	}
	return true
}

// ending is how a brew ends.
type ending uint8

const (
	stopped ending = iota
	covered
	exploded
)

// end is the seat's expected final score if the brew ends here.
func (s *search) end(n *pot, how ending) points {
	space, last, previous := int(n.at)+1, n.last, n.previous
	if how == stopped && s.lastPick > 0 && s.left > 0 {
		space, last, previous = min(space+s.lastPick, quacks.Spoon), quacks.NoChip, last
	}
	rubies, total := int(n.rubies), s.kept(n)+s.worth.greens[last]+s.worth.greens[previous]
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

// kept is the part of the final score that further chips can only add to.
func (s *search) kept(n *pot) points {
	return s.base + n.bonus + s.worth.purples[min(n.counts[quacks.Purple], quacks.Tiers)] +
		s.blacks[min(n.counts[quacks.Black], mostCounted)]
}

// score is what the scoring space brings, with the die and any advance by G3.
func (s *search) score(n *pot, space, rubies int, how ending) points {
	best := s.payout(n.flask, space, rubies, how)
	if n.white == quacks.BaseLimit && s.books[quacks.Green] == quacks.G3 {
		best = max(best, s.payout(n.flask, min(space+int(n.greens), quacks.Spoon), rubies, how))
	}
	if how == stopped {
		best += s.die[space]
	}
	return best
}

func (s *search) payout(flask bool, index, rubies int, how ending) points {
	space := quacks.SpaceAt(index)
	vp, coins := s.worth.vp.times(space.VP), s.worth.coins[space.Coins]
	total := vp + coins
	if how == exploded {
		total = max(vp, coins)
	}
	if space.Ruby {
		rubies += 1 + s.rubyBonus.Rubies
		total += s.worth.vp.times(s.rubyBonus.VP)
	}
	return total + s.worth.found(flask, rubies)
}
