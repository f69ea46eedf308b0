package quacks

// mostL5Move bounds a locoweed's move under L5.
const mostL5Move = 4

// L5Move is how far a locoweed moves for a player with that many rat tails.
func L5Move(tails int) int { return min(tails+1, mostL5Move) }

// Imitated is the chip that a locoweed placed next would stand for under L6, or NoChip (Q57).
func (p *Pot) Imitated() Chip {
	for i := p.Len() - 1; i >= 0; i-- {
		switch placed := p.chips[i]; placed.Chip.Colour() {
		case White:
		case Locoweed:
			return placed.As
		default:
			return placed.Chip
		}
	}
	return NoChip
}
