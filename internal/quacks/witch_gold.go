package quacks

import "caravan/internal/game"

const (
	// W10Points is what W10 gives for each chip that she counts.
	W10Points = 2
	// W12Price stands in for RubyPrice once W12 is called.
	W12Price = 1
)

var w9Points = [NumColours]int{0, 3, 3, 3, 3, 4, 7, 10, 14}

// W9Points is what W9 gives for that many colours in the pot, white not counted.
func W9Points(colours int) int { return w9Points[colours] }

// W10Counts reports whether W10 pays for such a chip in the bag.
func W10Counts(chip Chip) bool {
	colour := chip.Colour()
	return colour != White && chip.Value() > 1 || colour == Purple || colour == Locoweed
}

// Colours counts the colours in the pot but white. A locoweed is a locoweed, whatever it stands for.
func (p *Pot) Colours() (colours int) {
	seen := [NumColours]bool{White: true}
	for _, placed := range p.Chips() {
		if colour := placed.Chip.Colour(); !seen[colour] {
			seen[colour] = true
			colours++
		}
	}
	return colours
}

// goldGain is what W9, W10 or W11 would give.
func (v *View) goldGain(seat game.Seat, witch Witch) (gain Reward) {
	switch p := &v.Players[seat]; {
	case witch == ColourPoints:
		gain.VP = W9Points(p.Pot.Colours())
	case witch == BagPoints:
		for chip, count := range p.Bag.Kinds() {
			if W10Counts(chip) {
				gain.VP += W10Points * count
			}
		}
	case witch == RubyHaul && track[p.Space].Ruby:
		gain.Rubies = track[p.Space].VP
	}
	return gain
}

func (v *View) goldWilling(seat game.Seat, witch Witch) bool {
	switch p, gain := &v.Players[seat], v.goldGain(seat, witch); witch {
	case ColourPoints:
		tookCoins := p.Either() && p.Coins > 0
		return gain.VP > 0 && !tookCoins
	case BagPoints:
		return gain.VP > 0
	case RubyHaul:
		return gain.Rubies > 1+v.Fortune.Rule().RubyBonus.Rubies
	default:
		return p.Rubies >= W12Price && (v.Round < Rounds || v.TubeOpen(seat))
	}
}

// RubyCost is what a droplet move or a refill costs the player in this round's step F.
func (p *Player) RubyCost() int {
	if p.Called[Gold] == CheapRubies {
		return W12Price
	}
	return RubyPrice
}
