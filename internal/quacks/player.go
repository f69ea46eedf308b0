package quacks

// PotChip is a chip lying in a pot.
type PotChip struct {
	Chip Chip
	// At is the index of its space.
	At uint8
	// Idle marks the chip placed by F18, which has no action (Q37).
	Idle bool
	// As is the chip that a locoweed stands for, or NoChip (Q57).
	As Chip
}

// Acts is the chip whose value and action this one has.
func (c PotChip) Acts() Chip {
	if c.As != NoChip {
		return c.As
	}
	return c.Chip
}

// Is reports whether the chip counts for the book of that colour.
func (c PotChip) Is(colour Colour) bool { return c.countsAs() == colour }

func (c PotChip) countsAs() Colour {
	switch {
	case c.Idle:
		return NumColours
	case c.As == NoChip || c.As.Colour() == Orange:
		// Oranges are counted only by other colours' books, to which a copy is a locoweed.
		return c.Chip.Colour()
	}
	return c.As.Colour()
}

// Pot is the chips in a pot, nearest the start first.
type Pot struct {
	chips [LastSpace]PotChip
	size  uint8
	// counts follows from chips. Its last place takes the idle chip.
	counts [NumColours + 1]uint8
}

// Chips lists the pot's chips. The slice is the pot's own, for reading only.
func (p *Pot) Chips() []PotChip { return p.chips[:p.size] }

// Len is the number of chips.
func (p *Pot) Len() int { return int(p.size) }

// Last is the chip furthest along, or the zero PotChip in an empty pot.
func (p *Pot) Last() PotChip {
	if p.size == 0 {
		return PotChip{}
	}
	return p.chips[p.size-1]
}

// LastTwo lists the last two chips, or as many as there are.
func (p *Pot) LastTwo() []PotChip { return p.chips[max(p.size, 2)-2 : p.size] }

// LatestWhite is the place in the pot of its last white, or -1.
func (p *Pot) LatestWhite() int {
	i := p.Len() - 1
	for i >= 0 && !p.chips[i].Is(White) {
		i--
	}
	return i
}

// Bag counts the pot's chips by kind.
func (p *Pot) Bag() (bag Bag) {
	for _, placed := range p.Chips() {
		bag[placed.Chip]++
	}
	return bag
}

func (p *Pot) amongLastTwo(colour Colour) (count int) {
	for _, placed := range p.LastTwo() {
		if placed.Is(colour) {
			count++
		}
	}
	return count
}

// Count is the number of chips that count for a colour's book.
func (p *Pot) Count(colour Colour) int { return int(p.counts[colour]) }

// find is the place in the pot of the first such chip, or -1.
func (p *Pot) find(chip Chip) int {
	for i, placed := range p.Chips() {
		if placed.Chip == chip {
			return i
		}
	}
	return -1
}

func (p *Pot) push(placed PotChip) {
	p.chips[p.size] = placed
	p.size++
	p.counts[placed.countsAs()]++
}

func (p *Pot) remove(i int) PotChip {
	placed := p.chips[i]
	copy(p.chips[i:], p.chips[i+1:p.size])
	p.size--
	p.counts[placed.countsAs()]--
	p.chips[p.size] = PotChip{}
	return placed
}

// Player is everything public about one seat.
type Player struct {
	Score, Rubies int
	// Droplet is an index of the pot, and Tube a test tube.
	Droplet, Tube int
	// Flask is true when it is full.
	Flask bool
	// Explosions counts the rounds in which the pot has exploded.
	Explosions int
	Bag        Bag
	// Aside holds R2's reds, or R6's chips.
	Aside Bag
	// Starters are out of the bag, and wait to open this round (Q58).
	Starters Pair
	Pennies  Pennies
	Brew
}

// Brew is the part of a Player that lasts for one round.
type Brew struct {
	Pot Pot
	// Showing holds the chips that are out of the bag for a B1, F10 or F18 prompt.
	Showing Bag
	// Offer holds W2's chips, which are out of the bag until she is done.
	Offer Bag
	// Picked holds G5's picks, which are still in the pot, and Bought the chips that W7 may copy.
	Picked, Bought Pair
	Called         Called
	Prompt         Prompt
	// Rat is this round's tails, and Start the start space that they give (Q12).
	Rat, Start int
	// Space is the scoring index of the pot as it stands (Q25).
	Space int
	// White is the white total, which is safe up to Limit (Q16).
	White, Limit int
	// Coins is what the seat has to spend, from step D until it has shopped, or at P5's prompt.
	Coins int
	// Owed counts droplet moves that wait behind the one being asked about.
	Owed int
	// Placements counts the chips placed, even those that went back (Q36).
	Placements int
	// Drawn is true once the compulsory first draw is made.
	Drawn bool
	// Fresh is true while the last chip has done nothing that the flask could not undo.
	Fresh bool
	// Offered is true once F16 or F17 has made its one offer.
	Offered bool
	// Chosen is true while the seat's secret choice waits for the others (Q24).
	Chosen            bool
	Exploded, Stopped bool
	// Covered is true if B2 covers the explosion.
	Covered bool

	ranked ranking
	before Checkpoint
	// Bowl comes last, to keep its bulk from between the fields in daily use.
	Bowl Bowl
}

// Checkpoint is what a restart restores (Q36). The bag follows from the rest.
type Checkpoint struct {
	Score, Rubies int
	Flask         bool
	Aside         Bag
	Starters      Pair
	Pennies       Pennies
}

// Full reports whether a chip lies on the last space (Q21).
func (p *Player) Full() bool { return p.Space == Spoon }

// Owned is all the seat's chips: in the bag, the pot and the bowl, and those that wait outside them.
func (p *Player) Owned() Bag {
	owned := p.Bag
	owned.Add(&p.Aside)
	owned.Add(&p.Showing)
	for _, placed := range p.Pot.Chips() {
		owned[placed.Chip]++
	}
	if p.Called[Silver] == SixChips {
		owned.Add(&p.Offer)
	}
	for _, chip := range p.Bowl.Chips() {
		owned[chip]++
	}
	for _, chip := range p.Starters.Chips() {
		owned[chip]++
	}
	return owned
}

// Either reports whether the pot pays only one of VP and coins (Q29).
func (p *Player) Either() bool { return !p.Safe() && !p.Covered }
