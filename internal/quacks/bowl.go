package quacks

import "caravan/internal/game"

// bowlSize is every chip of the largest box, since a scenario may put them all in one bag.
const bowlSize = 370

// Bowl is the chips that came after the pot was full, the earliest first (Q50).
type Bowl struct {
	size  uint16
	chips [bowlSize]Chip
}

// Chips lists the bowl's chips. The slice is the bowl's own, for reading only.
func (b *Bowl) Chips() []Chip { return b.chips[:b.size] }

// Len is the number of chips.
func (b *Bowl) Len() int { return int(b.size) }

// VP is half the sum of the chips' values, rounded down (Q53).
func (b *Bowl) VP() int {
	sum := 0
	for _, chip := range b.Chips() {
		sum += chip.Value()
	}
	return sum / 2
}

// Add puts a chip in.
func (b *Bowl) Add(chip Chip) {
	b.chips[b.size] = chip
	b.size++
}

// Remove takes out the chip at a place, counted from 0.
func (b *Bowl) Remove(i int) Chip {
	chip := b.chips[i]
	copy(b.chips[i:], b.chips[i+1:b.size])
	b.size--
	b.chips[b.size] = NoChip
	return chip
}

// HasBowl reports whether a full pot overflows into a bowl, instead of ending the brew.
func (c *Config) HasBowl() bool { return c.Edition == HerbWitches }

// hasRoom reports whether a further chip has anywhere to go (Q21, Q52).
func (v *View) hasRoom(p *Player) bool { return !p.Full() || v.HasBowl() }

func (r run) overflow(seat game.Seat, chip Chip, cause Cause) {
	p := &r.Players[seat]
	p.Bowl.Add(chip)
	r.tell(Event{Kind: Overflowed, Seat: seat, Cause: cause, Chip: chip, White: p.White, Limit: p.Limit})
}

// laid counts the chips in the pot and the bowl, which laidAt numbers from 0 in that order.
func (p *Player) laid() int { return p.Pot.Len() + p.Bowl.Len() }

func (p *Player) laidAt(i int) Chip {
	switch {
	case i < 0:
		return NoChip
	case i < p.Pot.Len():
		return p.Pot.chips[i].Chip
	}
	return p.Bowl.chips[i-p.Pot.Len()]
}

// LastPlaced is the latest chip in the pot or the bowl, which the flask would take, or NoChip.
func (p *Player) LastPlaced() Chip { return p.laidAt(p.laid() - 1) }

// whiteBefore is the place of the latest white before a place, or -1. One on
// the last space stays there while the bowl holds anything (Q60).
func (p *Player) whiteBefore(i int) int {
	for i--; i >= 0; i-- {
		if p.laidAt(i).Colour() == White && (i != p.Pot.Len()-1 || p.Bowl.Len() == 0) {
			return i
		}
	}
	return -1
}

func (p *Player) latestWhites() (last, earlier int) {
	last = p.whiteBefore(p.laid())
	return last, p.whiteBefore(last)
}

// LatestWhites is the two latest whites that could go back in the bag. Either may be NoChip.
func (p *Player) LatestWhites() (last, earlier Chip) {
	i, j := p.latestWhites()
	return p.laidAt(i), p.laidAt(j)
}
