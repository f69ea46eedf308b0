package bot

import "caravan/internal/quacks"

// thumbValue is the steady bot's value of a holding. A space of the pot is
// worth a fixed amount in each round left, a chip comes out half the time, any
// action is worth a little over half a space, and purples and one black are worth more.
func thumbValue(config *quacks.Config, round int, h *holding) points {
	left := quacks.Rounds + 1 - round
	space := point.percent(42*left + 2*left*left)
	hundredths := 100*h.droplet + thumbChips.sum(&h.chips) - 150*int(h.chips[quacks.White1]) + 50*min(int(h.chips[quacks.Purple1]), quacks.Tiers)
	if config.Books[quacks.Black] == quacks.K5 {
		hundredths += 40 * h.left
	} else {
		hundredths += 100 * min(int(h.chips[quacks.Black1]), 1)
	}
	value := space.percent(hundredths) + max(space.percent(45), point/2).times(h.rubies)
	value += point.percent(5*h.rat + 20*h.aside)
	if h.flask {
		value += point.percent(150)
	}
	if config.Edition != quacks.Base {
		value += thumbExtras(config, round, h)
	}
	return value
}

// thumbChips is what each chip is worth, in hundredths of a space.
var thumbChips = tabulate(func(chip quacks.Chip) int {
	return 50*chip.Value() + 30*one(chip.Colour() != quacks.Orange) + 50*one(chip == quacks.Locoweed1)
})

// thumbWitches is about how many points each witch gives at a good moment.
var thumbWitches = [quacks.NumWitches]int{
	quacks.LateFlask: 5, quacks.SixChips: 6, quacks.WhitesBack: 5, quacks.NoPenalty: 6,
	quacks.Upgrade: 3, quacks.DoubleCoins: 6, quacks.FreeCopy: 4, quacks.RubyCoins: 3,
	quacks.ColourPoints: 8, quacks.BagPoints: 11, quacks.RubyHaul: 6, quacks.CheapRubies: 3,
}

// thumbExtras values the starters, and each penny by the rounds left in which a good moment may come.
func thumbExtras(config *quacks.Config, round int, h *holding) (value points) {
	const enough = 3
	for _, starter := range h.starters.Chips() {
		value += point.percent(25 * starter.Value() * one(starter.Colour() != quacks.White))
	}
	for metal, witch := range config.Witches {
		if h.pennies.Has(quacks.Metal(metal)) {
			chances := witch.LastRound(config) + 1 - round
			share := min(chances+one(chances > 0), enough+1)
			value += point.times(quacks.PennyVP) + point.times((thumbWitches[witch]-quacks.PennyVP)*share)/(enough+1)
		}
	}
	return value
}
