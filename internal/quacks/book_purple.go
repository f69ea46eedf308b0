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

// PurplePoints is what the seat's purples score by themselves, as they lie (P3, P6).
func (v *View) PurplePoints(seat game.Seat) (points int) {
	book, chips := v.Books[Purple], v.Players[seat].Pot.Chips()
	for i := 0; i < len(chips) && (book == P3 || book == P6); i++ {
		switch {
		case !chips[i].Is(Purple):
		case book == P3:
			points += P3Points(int(chips[i].At))
		case i+1 < len(chips):
			points += chips[i+1].Chip.Value()
		}
	}
	return points
}

// PurpleCoins is what the seat's purples have to spend, as they lie (P5).
func (v *View) PurpleCoins(seat game.Seat) (coins int) {
	if v.Books[Purple] != P5 {
		return 0
	}
	for _, placed := range v.Players[seat].Pot.Chips() {
		if placed.Is(Purple) {
			coins += track[placed.At].VP
		}
	}
	return coins
}

func (r run) purpleAction(seat game.Seat) {
	switch book := r.Books[Purple]; {
	case r.Players[seat].Pot.Count(Purple) == 0:
	case book == P3, book == P6:
		r.pay(seat, Reward{VP: r.PurplePoints(seat)}, book.cause())
	case book == P5:
		r.purpleShop(seat)
	default:
		r.ask(seat, book.Prompt())
	}
}

func (r run) purpleShop(seat game.Seat) {
	switch p, coins := &r.Players[seat], r.PurpleCoins(seat); {
	case r.Round < Rounds && r.canShop(coins):
		p.Coins, p.Prompt = coins, P5.Prompt()
		r.tell(Event{Kind: GainedCoins, Seat: seat, Cause: P5.cause(), N: coins})
	case r.Round == Rounds && coins >= CoinsPerVP:
		r.gainVP(seat, coins/CoinsPerVP, coins, P5.cause())
	}
}

// purples counts those that raise the seat's tier. A locoweed cannot be given up (Q57).
func (v *View) purples(seat game.Seat) int {
	pot := &v.Players[seat].Pot
	purples := pot.Count(Purple)
	for _, placed := range pot.Chips() {
		if placed.As == Purple1 && v.Books[Purple] == P2 {
			purples--
		}
	}
	return purples
}

func (v *View) appendTiers(actions []Action, seat game.Seat) []Action {
	return appendNumbers(actions, seat, min(v.purples(seat), Tiers))
}

func (v *View) appendP4(actions []Action, seat game.Seat) []Action {
	held := v.Players[seat].Pot.Bag()
	return v.appendSwaps(actions, seat, &held, v.purples(seat))
}

// appendSwaps lists the swaps of held chips for available ones, up to a P4 tier.
func (v *View) appendSwaps(actions []Action, seat game.Seat, held *Bag, topTier int) []Action {
	for _, from := range Coloured {
		// A colour's chips follow one another, smallest first.
		for to := from + 1; held[from] > 0 && to < NumChips && to.Colour() == from.Colour(); to++ {
			if tier := swapTier(from, to); tier > 0 && tier <= topTier && v.Available(to) {
				actions = append(actions, Action{Seat: seat, Verb: ChooseSwap, Chip: from, Other: to})
			}
		}
	}
	return actions
}
