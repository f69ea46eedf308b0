package bot

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// easyRoom is how far under the limit a beginner's whites must be to draw again.
const easyRoom = 3

// easyAnswer answers a prompt as a beginner would, mostly with the first thing on offer.
func (m *mind) easyAnswer(v *quacks.View, seat game.Seat) quacks.Action {
	p := &v.Players[seat]
	switch {
	case p.Prompt.Asks() == quacks.AskShop:
		return easyShop(v, seat)
	case p.Prompt.Edition() != quacks.Base:
		// The first answer would spend each penny at once, which not even a beginner does.
		return m.choose(v, seat, steadyStyle())
	}
	legal := v.LegalFor(seat, m.legal[:0])
	last := legal[len(legal)-1]
	switch p.Prompt.Asks() {
	case quacks.AskPlace:
		if !v.Brewing() {
			break
		}
		// Whites come first in the list, and pass last.
		if shown := legal[len(legal)-2]; shown.Chip.Colour() != quacks.White {
			return shown
		}
		return last
	case quacks.AskRestart:
		if p.White+easyRoom <= p.Limit {
			return last
		}
	case quacks.AskTier:
		return last
	}
	return legal[0]
}

// plainBrew fits a rule of thumb's verb to the expansion: a chip that waits goes in
// at once, and a witch who waits is thought of only when the pot would otherwise stop.
func (m *mind) plainBrew(v *quacks.View, seat game.Seat, verb quacks.Verb) quacks.Action {
	if v.Edition == quacks.Base {
		return quacks.Action{Seat: seat, Verb: verb}
	}
	if waiting := v.Waiting(seat); verb != quacks.UseFlask && waiting.Len() > 0 {
		return quacks.Action{Seat: seat, Verb: quacks.Place, Chip: waiting.Chips()[0]}
	}
	if verb == quacks.Stop && v.CanCall(seat) && m.choose(v, seat, steadyStyle()).Verb == quacks.CallWitch {
		verb = quacks.CallWitch
	}
	return quacks.Action{Seat: seat, Verb: verb}
}

// easyBrew stops as soon as a white 3 would be too much.
func easyBrew(v *quacks.View, seat game.Seat) quacks.Verb {
	p := &v.Players[seat]
	switch {
	case !p.Drawn, p.White+easyRoom <= p.Limit && v.CanDraw(seat):
		return quacks.Draw
	case v.CanFlask(seat) && p.LastPlaced() == quacks.White3:
		return quacks.UseFlask
	}
	return quacks.Stop
}

// easyShop buys the dearest chip, and then the dearest of another colour that the change pays for.
func easyShop(v *quacks.View, seat game.Seat) quacks.Action {
	coins := v.Players[seat].Coins
	first := dearest(v, coins, quacks.White)
	return quacks.Purchase(seat, first, dearest(v, coins-v.Price(first), first.Colour()))
}

func dearest(v *quacks.View, coins int, except quacks.Colour) quacks.Chip {
	best, most := quacks.NoChip, 0
	for chip := quacks.Orange1; chip < quacks.NumChips && coins > most; chip++ {
		colour := chip.Colour()
		if price := v.Books[colour].Price(chip); price > most && price <= coins && colour != except && v.Available(chip) {
			best, most = chip, price
		}
	}
	return best
}
