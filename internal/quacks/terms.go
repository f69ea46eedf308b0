package quacks

// Terms is what an answer gains and costs, besides anything that it does to the
// pot, a droplet that it moves and the coins that it spends. Under K5 a
// black that is gained goes to the Receiver.
type Terms struct {
	Gain          Reward
	Rubies, Tails int
	// Chips is how many of Chip go back to the supply.
	Chip  Chip
	Chips int
	// Other is one more chip that goes back.
	Other Chip
	// Coins is added to what the seat has to spend.
	Coins int
	// Penny is true if the answer pays a witch.
	Penny bool
}

// Terms tells the terms of a legal answer to its seat's prompt.
func (v *View) Terms(action Action) Terms {
	p, n := &v.Players[action.Seat], int(action.N)
	chips := Reward{Chips: [2]Chip{action.Chip, action.Other}}
	if action.Verb == Pass {
		return Terms{}
	}
	switch p.Prompt.Asks() {
	case AskOffer:
		return cards[v.Fortune].offer.terms(action, p.Rat)
	case AskUpgrade, AskSwap:
		return Terms{Gain: Reward{Chips: [2]Chip{action.Other}}, Chip: action.Chip, Chips: 1}
	case AskTails:
		return Terms{Gain: Reward{Rubies: n}, Tails: n}
	case AskGift, AskShop:
		return Terms{Gain: chips}
	case AskMove:
		return Terms{Rubies: G4Price}
	case AskRubies:
		return Terms{Rubies: p.RubyCost()}
	case AskPush:
		return Terms{Rubies: Y6Price}
	case AskWitch:
		return v.Gives(action.Seat, p.Prompt.Witch())
	case AskRaise:
		return v.w5Terms(action)
	case AskCopy:
		return Terms{Gain: chips, Penny: true}
	case AskTier:
		return Terms{Gain: P1Tier(n)}
	case AskTrade:
		return Terms{Gain: P2Tier(n), Chip: Purple1, Chips: n}
	case AskExploded:
		if action.Verb == ChooseVP {
			return Terms{Gain: Reward{VP: track[p.Space].VP + p.Bowl.VP()}}
		}
	}
	return Terms{}
}

func (o *offer) terms(action Action, tails int) Terms {
	switch {
	case action.Verb == ChooseDroplet:
		return Terms{Gain: Reward{Moves: o.moves}}
	case action.Verb == ChooseRubies:
		return Terms{Gain: Reward{Rubies: o.rubies}}
	case action.Verb == ChooseVP:
		return Terms{Gain: Reward{VP: o.vp + tails*o.vpPerTail}}
	case action.Chip == o.purge:
		return Terms{Chip: o.purge, Chips: 1}
	}
	return Terms{Gain: Reward{Chips: [2]Chip{action.Chip}}, Rubies: o.price}
}
