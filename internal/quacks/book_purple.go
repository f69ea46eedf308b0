package quacks

import "caravan/internal/game"

// Tiers is the most purples that count for P1, P2 and P4.
const Tiers = 3

var (
	p1Tiers = [Tiers + 1]Reward{1: {VP: 1}, 2: {VP: 1, Rubies: 1}, 3: {VP: 2, Moves: 1}}
	p2Tiers = [Tiers + 1]Reward{
		1: {Chips: [2]Chip{Black1}, VP: 1, Rubies: 1},
		2: {Chips: [2]Chip{Green1, Blue2}, VP: 3, Moves: 1},
		3: {Chips: [2]Chip{Yellow4}, VP: 6, Rubies: 1, Moves: 2},
	}
	p4Tiers = [Tiers + 1][2]int{1: {1, 2}, 2: {2, 4}, 3: {1, 4}}
)

// P1Tier is what a tier from 1 to Tiers pays.
func P1Tier(tier int) Reward { return p1Tiers[tier] }

// P2Tier is what giving up 1 to Tiers purples pays.
func P2Tier(tier int) Reward { return p2Tiers[tier] }

// P3Points is what a purple scores at an index of the pot.
func P3Points(index int) int { return track[index].Coins / 10 }

// P4Tier gives the values that a tier from 1 to Tiers swaps.
func P4Tier(tier int) (from, to int) { return p4Tiers[tier][0], p4Tiers[tier][1] }

// swapTier is the P4 tier that swaps the one chip for the other, or 0 if none does.
func swapTier(from, to Chip) int {
	if from.Colour() != to.Colour() || from.Colour() == White {
		return 0
	}
	for tier := 1; tier <= Tiers; tier++ {
		if p4Tiers[tier] == [2]int{from.Value(), to.Value()} {
			return tier
		}
	}
	return 0
}

func (p *Pot) p3Points() int {
	points := 0
	for _, placed := range p.Chips() {
		if placed.Is(Purple) {
			points += P3Points(int(placed.At))
		}
	}
	return points
}

func (r run) purpleAction(seat game.Seat) {
	switch book, pot := r.Books[Purple], &r.Players[seat].Pot; {
	case pot.Count(Purple) == 0:
	case book == P3:
		r.pay(seat, Reward{VP: pot.p3Points()}, P3.cause())
	default:
		r.ask(seat, book.Prompt())
	}
}

func (v *View) appendTiers(actions []Action, seat game.Seat) []Action {
	return appendNumbers(actions, seat, min(v.Players[seat].Pot.Count(Purple), Tiers))
}

func (v *View) appendP4(actions []Action, seat game.Seat) []Action {
	pot := &v.Players[seat].Pot
	var held Bag
	for _, placed := range pot.Chips() {
		held[placed.Chip]++
	}
	return v.appendSwaps(actions, seat, &held, pot.Count(Purple))
}

// appendSwaps lists the swaps of held chips for available ones, up to a P4 tier.
func (v *View) appendSwaps(actions []Action, seat game.Seat, held *Bag, topTier int) []Action {
	for _, from := range Coloured {
		for i := 0; i < len(Coloured) && held[from] > 0; i++ {
			if to := Coloured[i]; swapTier(from, to) > 0 && swapTier(from, to) <= topTier && v.Available(to) {
				actions = append(actions, Action{Seat: seat, Verb: ChooseSwap, Chip: from, Other: to})
			}
		}
	}
	return actions
}
