package bot

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// priceExpansion prices the pennies, the copper witch's help with coins, and the new books that look at the last two chips.
func (w *worth) priceExpansion(a *appraiser, h holding) {
	v, now := a.view, a.value(&h)
	for metal := range quacks.NumMetals {
		spent := h
		spent.pennies = h.pennies.Without(metal)
		w.pennies[metal] = now - a.value(&spent)
	}
	if h.pennies.Has(quacks.Copper) {
		w.priceCopper(v, h.rubies)
	}
	if v.Books[quacks.Black] == quacks.K5 {
		w.closing[quacks.Black1] = w.ruby
	}
	for _, green := range [...]quacks.Chip{quacks.Green1, quacks.Green2, quacks.Green4} {
		switch v.Books[quacks.Green] {
		case quacks.G5:
			// The green can always pick itself, and often something better.
			picked := h
			picked.starters = quacks.Pair{green}
			w.closing[green] = max(a.value(&picked)-now, 0).percent(130)
		case quacks.G6:
			w.closing[green] = w.die
		}
	}
}

func (w *worth) priceCopper(v *quacks.View, rubies int) {
	var copies [dearestBasket + 1]points
	if v.Witches[quacks.Copper] == quacks.FreeCopy {
		// A second chip of a kind is worth less than the first.
		w.fillBaskets(v, &copies, func(one, other points) points { return one + other + max(one, other).percent(75) })
	}
	for coins := range w.coins {
		helped := copies[coins]
		switch v.Witches[quacks.Copper] {
		case quacks.DoubleCoins:
			helped = w.spend(2 * coins)
		case quacks.RubyCoins:
			helped = w.spend(coins + quacks.W8Coins*rubies)
		}
		w.coins[coins] = max(w.coins[coins], helped-w.pennies[quacks.Copper])
	}
}

// withPoints is what the witches add for an exploded pot only if it takes its points.
func (w *worth) withPoints(v *quacks.View, seat game.Seat) points {
	// Without coins of its own, the pot shops with W8's alone.
	extra := w.coins[0]
	if v.Affords(seat, quacks.ColourPoints) {
		extra += max(w.vp.times(v.Gives(seat, quacks.ColourPoints).Gain.VP)-w.pennies[quacks.Gold], 0)
	}
	return extra
}

// weighWitch values a call of W4, W6 or W8, who change what the scoring space brings.
func (m *mind) weighWitch(v *quacks.View, seat game.Seat, how style, options []option) {
	p := &v.Players[seat]
	w, witch := m.worth(v, seat, how.model), p.Prompt.Witch()
	gain := w.spend(p.Coins+v.Gives(seat, witch).Coins) - w.spend(p.Coins)
	if witch == quacks.NoPenalty {
		s, space := search{worth: w}, p.Space+2*p.Bowl.VP()
		gain = s.payout(p.Flask, space, 0, pardoned) - s.payout(p.Flask, space, 0, endingOf(p))
		gain += w.die.times(one(wouldRoll(v, seat)))
	}
	options[0].value = gain - w.pennies[witch.Metal()]
}

// wouldRoll reports whether the seat's pot is the furthest, if it counts as safe.
func wouldRoll(v *quacks.View, seat game.Seat) bool {
	for other := range game.Seat(v.Seats()) {
		if q := &v.Players[other]; q.Safe() && q.Space > v.Players[seat].Space {
			return false
		}
	}
	return true
}

// afterExtras is the part of an answer that only the expansion's prompts have.
func (a *appraiser) afterExtras(h *holding, p *quacks.Player, action quacks.Action, terms *quacks.Terms) {
	witch := p.Prompt.Witch()
	if terms.Penny {
		h.pennies, h.cheap = h.pennies.Without(witch.Metal()), witch == quacks.CheapRubies
	}
	switch {
	case terms.Other != quacks.NoChip:
		h.chips[terms.Other]--
	case witch == quacks.RubyHaul && action.Verb == quacks.Pass:
		h.rubies += 1 + a.view.Fortune.Rule().RubyBonus.Rubies
	case p.Prompt.Asks() == quacks.AskStarter && action.Verb != quacks.Pass:
		h.starters.Add(action.Chip)
	}
}

// copied is the value of a holding that has just made a purchase, once W7 has copied the better chip.
func (a *appraiser) copied(h holding, purchase quacks.Action) points {
	value := worst
	h.pennies = h.pennies.Without(quacks.Copper)
	for _, chip := range [...]quacks.Chip{purchase.Chip, purchase.Other} {
		if a.view.Supply[chip] > 1 {
			more := a.gain(h, quacks.Reward{Chips: [2]quacks.Chip{chip}})
			value = max(value, a.value(&more))
		}
	}
	return value
}
