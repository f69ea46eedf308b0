package bot

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// mostFound is the most rubies from one pot that are priced one by one.
const mostFound = 4

// dearestBasket is what the two dearest chips cost.
const dearestBasket = 43

// worth is what each thing that a pot can win adds to the seat's final score.
type worth struct {
	basis worthBasis
	// base is the points to come if the pot wins nothing and the flask ends up empty.
	base                points
	vp, ruby, move, die points
	// aside is for each unit of value in reds that are kept beside the pot.
	aside points
	// rubies is by whether the flask is still full, and by the rubies won.
	rubies [2][mostFound + 1]points
	chips  [quacks.NumChips]points
	// baskets is the best purchase by the number of coins, and coins the same with the copper witch's help.
	baskets [dearestBasket + 1]points
	coins   [36]points
	// closing is for a chip among the last two, under the books that look there but G1.
	closing [quacks.NumChips]points
	// pennies is what is lost by spending each.
	pennies [quacks.NumMetals]points
	track   track
	// purples is by the number in the pot, under P1, P2 and P4.
	purples [quacks.Tiers + 1]points
}

// worthBasis is everything that a worth depends on.
type worthBasis struct {
	holding
	config  quacks.Config
	supply  quacks.Bag
	model   *Model
	round   int
	fortune quacks.Fortune
}

// worth prices the gains of the seat's pot. A whole brew mostly needs it once.
func (m *mind) worth(v *quacks.View, seat game.Seat, model *Model) *worth {
	a, h := appraise(v, seat, model)
	h.flask, h.aside = v.Fortune.Rule().Refills, 0
	w := &m.worths[seat]
	if basis := (worthBasis{h, v.Config, v.Supply, model, v.Round, v.Fortune}); w.basis != basis {
		a.priceVP(&h)
		*w = worth{basis: basis, base: a.settled(h), vp: a.vp}
		w.priceRubies(&a, h)
		w.priceChips(&a, h)
		w.priceBooks(&a, h)
		if v.Edition != quacks.Base {
			w.priceExpansion(&a, h)
		}
	}
	return w
}

func (w *worth) priceRubies(a *appraiser, h holding) {
	for full := range w.rubies {
		for found := range w.rubies[full] {
			after := h
			after.flask, after.rubies = h.flask || full == 1, h.rubies+found
			w.rubies[full][found] = a.settled(after) - w.base
		}
	}
	w.ruby = (w.rubies[1][mostFound] - w.rubies[1][0]) / mostFound
	moved, kept := a.gain(h, quacks.Reward{Moves: 1}), h
	kept.aside = 4
	now := a.value(&h)
	w.move, w.aside = max(a.value(&moved)-now, 0), max(a.value(&kept)-now, 0)/4
}

func (w *worth) priceChips(a *appraiser, h holding) {
	v := a.view
	if a.round <= quacks.Rounds {
		now := a.value(&h)
		for _, chip := range quacks.Coloured {
			switch {
			case !v.Available(chip):
			case a.givesAway(chip):
				more := a.gain(h, quacks.Reward{Chips: [2]quacks.Chip{chip}})
				w.chips[chip] = max(a.value(&more)-now, 0)
			default:
				h.chips[chip]++
				w.chips[chip] = max(a.value(&h)-now, 0)
				h.chips[chip]--
			}
		}
		w.fillBaskets(v, &w.baskets, func(one, other points) points { return one + other })
	}
	for coins := range w.coins {
		w.coins[coins] = w.spend(coins)
	}
}

// fillBaskets finds the most that each number of coins buys, where two chips are worth their sum.
func (w *worth) fillBaskets(v *quacks.View, baskets *[dearestBasket + 1]points, sum func(one, other points) points) {
	var prices [quacks.NumChips]int
	for chip := quacks.NoChip + 1; chip < quacks.NumChips; chip++ {
		if w.chips[chip] == 0 {
			continue
		}
		prices[chip] = v.Price(chip)
		for other := quacks.NoChip; other < chip; other++ {
			if cost := prices[chip] + prices[other]; other.Colour() != chip.Colour() {
				baskets[cost] = max(baskets[cost], sum(w.chips[chip], w.chips[other]))
			}
		}
	}
	for coins := 1; coins < len(baskets); coins++ {
		baskets[coins] = max(baskets[coins], baskets[coins-1])
	}
}

// spend is what so many coins add, with no witch.
func (w *worth) spend(coins int) points {
	if w.basis.round == quacks.Rounds {
		return point.times(coins / quacks.CoinsPerVP)
	}
	return w.baskets[min(coins, dearestBasket)]
}

func (w *worth) priceBooks(a *appraiser, h holding) {
	v, sides := a.view, quacks.Die()
	for _, face := range sides {
		w.die += w.reward(face.Reward()).times(1+v.Fortune.Rule().ExtraRolls) / points(len(sides))
	}
	for _, green := range quacks.Coloured {
		switch gifts := quacks.G2Gifts(green); {
		case green.Colour() != quacks.Green:
		case v.Books[quacks.Green] == quacks.G2:
			w.closing[green] = max(w.chips[gifts[0]], w.chips[gifts[1]])
		case v.Books[quacks.Green] == quacks.G4 && h.rubies >= quacks.G4Price:
			w.closing[green] = max(w.move-w.ruby.times(quacks.G4Price), 0)
		}
	}
	for tier := 1; tier <= min(quacks.Tiers, int(h.chips[quacks.Purple1])); tier++ {
		w.purples[tier] = w.purpleTier(a, h, tier)
	}
	for tier := 1; tier <= quacks.Tiers; tier++ {
		w.purples[tier] = max(w.purples[tier], w.purples[tier-1])
	}
}

func (w *worth) purpleTier(a *appraiser, h holding, tier int) points {
	switch a.view.Books[quacks.Purple] {
	case quacks.P1:
		return w.reward(quacks.P1Tier(tier))
	case quacks.P2:
		traded := h
		traded.chips[quacks.Purple1] -= uint8(tier)
		return w.reward(quacks.P2Tier(tier)) + a.value(&traded) - a.value(&h)
	case quacks.P4:
		var best points
		from, to := quacks.P4Tier(tier)
		for _, old := range quacks.Coloured {
			if old.Value() == from && h.chips[old] > 0 {
				best = max(best, w.chips[quacks.ChipOf(old.Colour(), to)]-w.chips[old])
			}
		}
		// The best chip to swap may still be in the bag.
		return best.percent(70)
	}
	return 0
}

func (w *worth) reward(reward quacks.Reward) points {
	return w.vp.times(reward.VP) + w.ruby.times(reward.Rubies) + w.move.times(reward.Moves) +
		w.chips[reward.Chips[0]] + w.chips[reward.Chips[1]]
}

// found is the worth of the flask and of the rubies won.
func (w *worth) found(flask bool, rubies int) points {
	listed := min(max(rubies, 0), mostFound)
	return w.rubies[one(flask)][listed] + w.ruby.times(rubies-listed)
}
