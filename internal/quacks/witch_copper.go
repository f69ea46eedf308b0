package quacks

import "caravan/internal/game"

// W8Coins is what W8 gives for each ruby.
const W8Coins = 2

// copperCoins is the coins that W6 or W8 would add.
func (v *View) copperCoins(seat game.Seat, witch Witch) int {
	switch p := &v.Players[seat]; {
	case witch == RubyCoins:
		return W8Coins * p.Rubies
	case witch == DoubleCoins && v.task < taskShop:
		return track[p.Space].Coins
	case witch == DoubleCoins:
		return p.Coins
	}
	return 0
}

// copperWilling leaves it to the answers of W5 and W7 whether there is a chip to give.
func (v *View) copperWilling(seat game.Seat, witch Witch) bool {
	return witches[witch].givesChips || v.copperCoins(seat, witch) > 0
}

// coinsMayPay reports whether a witch could make the last round's coins worth more than its VP (Q66).
func (v *View) coinsMayPay(seat game.Seat) bool {
	return v.Affords(seat, DoubleCoins) || v.Affords(seat, RubyCoins)
}

// Upgraded is the chip of the next value, from 1 to 2 or from 2 to 4, or NoChip.
func (c Chip) Upgraded() Chip {
	for _, to := range Coloured {
		if tier := swapTier(c, to); tier > 0 && tier <= upgradeTier {
			return to
		}
	}
	return NoChip
}

func (v *View) appendW5(actions []Action, seat game.Seat) []Action {
	pot := &v.Players[seat].Pot
	held := pot.Bag()
	actions = v.appendSwaps(actions, seat, &held, upgradeTier)
	if two := pot.LastTwo(); len(two) == 2 {
		first, second := two[0].Chip.Upgraded(), two[1].Chip.Upgraded()
		if v.Available(first) && v.Available(second) && (first != second || v.Supply[first] > 1) {
			actions = append(actions, Action{Seat: seat, Verb: ChooseBoth})
		}
	}
	return actions
}

func (v *View) w5Terms(action Action) Terms {
	if action.Verb != ChooseBoth {
		return Terms{Gain: Reward{Chips: [2]Chip{action.Other}}, Chip: action.Chip, Chips: 1, Penny: true}
	}
	two := v.Players[action.Seat].Pot.LastTwo()
	gain := Reward{Chips: [2]Chip{two[0].Chip.Upgraded(), two[1].Chip.Upgraded()}}
	return Terms{Gain: gain, Chip: two[0].Chip, Chips: 1, Other: two[1].Chip, Penny: true}
}

func (r run) answerW5(action Action, terms *Terms) {
	seat, cause := action.Seat, Upgrade.cause()
	switch pot := &r.Players[seat].Pot; action.Verb {
	case ChooseBoth:
		r.giveUpAt(seat, pot.Len()-2, cause)
		r.giveUpAt(seat, pot.Len()-1, cause)
	case ChooseSwap:
		r.giveUpFromPot(seat, action.Chip, cause)
	}
	r.pay(seat, terms.Gain, cause)
}
