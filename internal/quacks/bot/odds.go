package bot

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// Odds is what one more chip risks and what stopping pays. It is exact, and
// comes from public information alone.
type Odds struct {
	// Chips is how many chips the next one is drawn from, and Explode how many
	// of those would explode the pot. Fatal holds them by kind.
	Chips, Explode int
	Fatal          quacks.Bag
	// Covered is true if B2 would save both VP and coins from that explosion.
	Covered bool
	// Payout is what stopping now pays.
	Payout quacks.Payout
}

// OddsFor counts the odds of the seat's next draw. Chips showing or on offer count
// as back in the bag. A seat that cannot draw again has none that explode.
func OddsFor(v *quacks.View, seat game.Seat) Odds {
	p := &v.Players[seat]
	bag := p.Bag
	bag.Add(&p.Showing)
	bag.Add(&p.Offer)
	odds := Odds{Chips: bag.Len(), Payout: v.Payout(seat)}
	for chip, count := range bag.Kinds() {
		if !p.Stopped && !p.Exploded && (!p.Full() || v.HasBowl()) && v.Explodes(seat, chip) {
			odds.Explode += count
			odds.Fatal[chip] = uint8(count)
		}
	}
	odds.Covered = odds.Explode > 0 && v.Cover(seat) > 0
	return odds
}

// Percent is the chance that the next chip explodes the pot, to the nearest whole per cent.
func (o Odds) Percent() int { return (200*o.Explode + o.Chips) / max(2*o.Chips, 1) }
