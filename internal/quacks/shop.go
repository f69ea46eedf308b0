package quacks

import "caravan/internal/game"

// shop is step E (Q30). In the last round the coins buy VP instead (Q32).
func (r run) shop(seat game.Seat) {
	p := &r.Players[seat]
	if r.Round < Rounds && r.canShop(p.Coins) {
		p.Prompt = PromptShop
		return
	}
	if r.Round == Rounds && p.Coins > 0 {
		r.gainVP(seat, p.Coins/CoinsPerVP, p.Coins, FromCoins.cause())
	}
	p.Coins = 0
}

func (v *View) canShop(coins int) bool {
	for _, chip := range Coloured {
		if v.affordable(chip, coins) {
			return true
		}
	}
	return false
}

func (v *View) affordable(chip Chip, coins int) bool {
	return v.listPrice(chip) <= coins && v.Available(chip)
}

// Cost is the price in coins of a Buy.
func (v *View) Cost(action Action) int { return v.Price(action.Chip) + v.Price(action.Other) }

// appendPurchases lists the single chips that the seat can afford, then the pairs.
func (v *View) appendPurchases(actions []Action, seat game.Seat) []Action {
	coins, first := v.Players[seat].Coins, len(actions)
	for _, chip := range Coloured {
		if v.affordable(chip, coins) {
			actions = append(actions, Action{Seat: seat, Verb: Buy, Chip: chip})
		}
	}
	singles := actions[first:]
	for i, one := range singles {
		left := coins - v.listPrice(one.Chip)
		for _, other := range singles[i+1:] {
			if v.listPrice(other.Chip) <= left && other.Chip.Colour() != one.Chip.Colour() {
				actions = append(actions, Action{Seat: seat, Verb: Buy, Chip: one.Chip, Other: other.Chip})
			}
		}
	}
	return actions
}

func (v *View) whyNotBuy(action Action) Refusal {
	if action.Chip == NoChip {
		return Refusal{Code: NotAnAnswer, Prompt: v.Players[action.Seat].Prompt}
	}
	for _, chip := range [...]Chip{action.Chip, action.Other} {
		if chip.Colour() == White {
			return Refusal{Code: NotForSale, Chip: chip}
		}
		if chip != NoChip && !v.Available(chip) {
			return v.whyUnavailable(chip)
		}
	}
	if action.Chip.Colour() == action.Other.Colour() {
		return Refusal{Code: SameColour, Chip: action.Chip}
	}
	if cost, coins := v.Cost(action), v.Players[action.Seat].Coins; cost > coins {
		return Refusal{Code: TooDear, Need: int16(cost), Have: int16(coins)}
	}
	return Refusal{}
}

// answerShop buys in step E or, if a book asks, for that book.
func (r run) answerShop(action Action, cause Cause) {
	p, chips := &r.Players[action.Seat], Pair{action.Chip, action.Other}
	p.Coins = 0
	if cause.Source == NoSource {
		cause = FromCoins.cause()
		if r.Affords(action.Seat, FreeCopy) {
			p.Bought = chips
		}
	}
	for _, chip := range chips.Chips() {
		r.receive(Bought, action.Seat, chip, r.Price(chip), cause)
	}
}
