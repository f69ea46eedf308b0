package bot

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

// cause is what speaks for the action against other, in the game's own things.
// Its figures are counted from the table. The search only picks which to tell.
func (d *decision) cause(action, other quacks.Action) game.Message {
	if cause, extra := d.whyExtra(action); extra {
		return cause
	}
	v, p := d.view, d.player()
	switch action.Verb {
	case quacks.Draw:
		return d.whyDraw()
	case quacks.Stop:
		return d.whyStop()
	case quacks.UseFlask:
		return d.whyFlask(action)
	case quacks.Buy:
		return d.whyBuy(action, other)
	case quacks.Pass:
		return d.whyPass()
	case quacks.ChooseReturn:
		if action.Chip != quacks.NoChip {
			return game.Say("quacks.hint.why.return-red")
		}
		white, _ := p.LatestWhites()
		return game.Say("quacks.hint.why.whites-drop", "White", p.White, "After", p.White-white.Value(), "Refill", "")
	case quacks.ChooseRestart:
		return game.Say("quacks.hint.why.restart", "White", p.White, "Limit", p.Limit, "Pays", d.pays(p.Space))
	case quacks.ChooseAdvance:
		return game.Say("quacks.hint.why.reaches", "Pays", d.pays(p.Space+v.G3Advance(d.seat)), "Now", d.pays(p.Space))
	case quacks.ChooseCoins:
		coins := quacks.SpaceAt(p.Space).Coins
		if v.Round == quacks.Rounds {
			return game.Say("quacks.hint.why.coins-last", "Coins", amount("coins", coins))
		}
		if basket := d.basket(coins); basket != nil {
			return game.Say("quacks.hint.why.coins", "Coins", amount("coins", coins), "Basket", basket, "Pots", d.pots())
		}
		return game.Say("quacks.hint.why.coins-idle", "Coins", amount("coins", coins))
	case quacks.ChooseChip:
		if asks := p.Prompt.Asks(); asks == quacks.AskPlace || asks == quacks.AskAside {
			return d.whyPlace(action.Chip)
		}
	}
	return d.whyGain(action, v.Terms(action))
}

// whyGain tells what an answer brings that leaves the pot alone.
func (d *decision) whyGain(action quacks.Action, terms quacks.Terms) game.Message {
	v, p := d.view, d.player()
	lasting := []quacks.Verb{quacks.ChooseSwap, quacks.ChooseChip, quacks.ChooseDroplet, quacks.ChooseFlask}
	if d.potsLeft() == 0 && slices.Contains(lasting, action.Verb) {
		return game.Say("quacks.hint.why.too-late")
	}
	switch action.Verb {
	case quacks.ChooseSwap:
		return bigger(action.Other, action.Chip)
	case quacks.ChooseChip:
		if terms.Chips == 0 {
			return d.whyChip(action.Chip)
		}
		owned, whites := p.Owned(), 0
		for _, white := range whiteChips {
			whites += int(owned[white]) * white.Value()
		}
		return game.Say("quacks.hint.why.purge", "White", whites, "After", whites-action.Chip.Value())
	case quacks.ChooseDroplet:
		return game.Say("quacks.hint.why.droplet", "Spaces", amount("spaces", min(max(terms.Gain.Moves, 1), quacks.LastStart-p.Droplet)), "Pots", d.pots())
	case quacks.ChooseTube:
		return game.Say("quacks.hint.why.tube", "Tube", p.Tube+1, "Gain", gains(quacks.TubeReward(p.Tube+1)))
	case quacks.ChooseFlask:
		return game.Say("quacks.hint.why.refill", "Pots", d.pots())
	case quacks.ChooseRubies:
		rubies := p.Rubies + terms.Gain.Rubies
		if v.Round == quacks.Rounds || v.FullRubies {
			return game.Say("quacks.hint.why.rubies-last", "Rubies", amount("rubies", rubies), "Points", amount("points", rubies/v.RubiesPerVP()))
		}
		return game.Say("quacks.hint.why.rubies", "Rubies", amount("rubies", rubies))
	case quacks.ChooseVP:
		if d.potsLeft() == 0 {
			break
		}
		if action != d.best() && terms.Gain.VP > 0 && v.Tails(d.seat) > 0 && v.Round < quacks.Rounds {
			return game.Say("quacks.hint.why.vp-rats", "Gain", amount("points", terms.Gain.VP))
		}
		return game.Say("quacks.hint.why.vp", "Gain", amount("points", terms.Gain.VP), "Pots", d.pots())
	}
	switch {
	case terms.Tails > 0:
		return game.Say("quacks.hint.why.trade", "Give", amount("tails", terms.Tails), "Gain", gains(terms.Gain))
	case terms.Chips > 0:
		return game.Say("quacks.hint.why.trade", "Give", chipsOf(terms.Chip.Colour(), terms.Chips), "Gain", gains(terms.Gain))
	}
	return game.Say("quacks.hint.why.gain", "Gain", gains(terms.Gain))
}

// whyPass tells what the seat keeps by declining.
func (d *decision) whyPass() game.Message {
	v, p := d.view, d.player()
	switch asks := p.Prompt.Asks(); {
	case v.Brewing():
		return game.Say("quacks.hint.why.whites-stay", "White", p.White, "Limit", p.Limit, "Pays", d.pays(p.Space))
	case asks == quacks.AskAside:
		return game.Say("quacks.hint.why.keep-reds", "Pays", d.pays(p.Space))
	case asks == quacks.AskPlace, asks == quacks.AskAdvance:
		return game.Say("quacks.hint.why.pays", "Pays", d.pays(p.Space))
	case asks == quacks.AskTails:
		return game.Say("quacks.hint.why.keep-tails", "Tails", amount("tails", p.Rat))
	case asks == quacks.AskRubies, asks == quacks.AskMove, asks == quacks.AskOffer:
		return d.keepRubies()
	}
	return game.Say("quacks.hint.why.keep-chips")
}

func (d *decision) keepRubies() game.Message {
	rubies := d.player().Rubies
	return game.Say("quacks.hint.why.keep-rubies", "Rubies", amount("rubies", rubies), "Points", amount("points", rubies/d.view.RubiesPerVP()))
}

// whyBuy speaks of the dearest chip that the other basket lacks.
func (d *decision) whyBuy(action, other quacks.Action) game.Message {
	lacking := func(a, b quacks.Action) []quacks.Chip {
		return slices.DeleteFunc([]quacks.Chip{a.Chip, a.Other}, func(chip quacks.Chip) bool {
			return chip == quacks.NoChip || chip == b.Chip || chip == b.Other
		})
	}
	mine, theirs := lacking(action, other), lacking(other, action)
	switch {
	case len(mine) == 0:
		return d.whyChip(action.Chip)
	case len(theirs) == 0 && other.Verb == quacks.Buy:
		return game.Say("quacks.hint.why.change", "Chip", chipName(mine[0]))
	case len(mine) == 1 && len(theirs) == 1 && mine[0].Colour() == theirs[0].Colour() && mine[0].Value() > theirs[0].Value():
		return bigger(mine[0], theirs[0])
	}
	// A colour that the other basket has too is not what sets the two apart.
	weight := func(chip quacks.Chip) int {
		return d.view.Price(chip) + 100*one(chip.Colour() != other.Chip.Colour() && chip.Colour() != other.Other.Colour())
	}
	return d.whyChip(slices.MaxFunc(mine, func(a, b quacks.Chip) int { return weight(a) - weight(b) }))
}

func bigger(chip, other quacks.Chip) game.Message {
	return game.Say("quacks.hint.why.bigger", "Chip", chipName(chip), "Value", chip.Value(), "Other", chipName(other), "OtherValue", other.Value())
}

// whyChip tells what one more such chip would do in the seat's bag. Each book's
// entry in the catalogue picks its own facts from these.
func (d *decision) whyChip(chip quacks.Chip) game.Message {
	v, colour := d.view, chip.Colour()
	owned := d.player().Owned()
	owned[chip]++
	own, book := countOf(&owned, colour), v.Books[colour]
	var ownValue, ownBiggest, biggest, biggestColoured, boost int
	for kind, count := range owned.Kinds() {
		ownValue += count * kind.Value() * one(kind.Colour() == colour)
		ownBiggest, biggest = max(ownBiggest, kind.Value()*one(kind.Colour() == colour)), max(biggest, kind.Value())
		biggestColoured = max(biggestColoured, kind.Value()*one(kind.Colour() != quacks.White))
	}
	for nth := range own {
		boost += quacks.Y4Extra(nth + 1)
	}
	tier := quacks.P1Tier(min(own, quacks.Tiers))
	if book == quacks.P2 {
		tier = quacks.P2Tier(min(own, quacks.Tiers))
	}
	id, oranges, reds := book.String(), countOf(&owned, quacks.Orange), countOf(&owned, quacks.Red)
	blues := countOf(&owned, quacks.Blue)
	switch {
	case colour != quacks.Orange:
	case v.Books[quacks.Blue] == quacks.B5 && blues > 0:
		id += "-blues"
	case v.Books[quacks.Red] == quacks.R1 && reds > 0:
		id += "-reds"
	}
	left, right := v.Players[v.Left(d.seat)].Owned(), v.Players[v.Right(d.seat)].Owned()
	return game.Say("quacks.hint.book."+id,
		"Chip", chipName(chip), "Value", chip.Value(), "Next", amount("chips", chip.Value()), "Reach", chip.Value()+quacks.R1Extra(oranges),
		"Own", chipsOf(colour, own), "OwnValue", ownValue, "Biggest", biggest, "Boost", boost, "Tier", gains(tier),
		"Whites", chipsOf(quacks.White, countOf(&owned, quacks.White)), "WhiteOnes", int(owned[quacks.White1]),
		"Oranges", chipsOf(quacks.Orange, oranges), "Reds", chipsOf(quacks.Red, reds),
		"Left", int(left[quacks.Black1]), "Right", int(right[quacks.Black1]),
		"Blues", chipsOf(quacks.Blue, blues), "OwnBiggest", ownBiggest, "BiggestColoured", biggestColoured,
		"LeftAfter", chipsOf(quacks.Black, int(left[quacks.Black1])+1), "Rivals", holdingOf(v, d.seat).blacks,
		"RatMove", quacks.L5Move(v.Tails(d.seat)), "Rubies", amount("rubies", d.player().Rubies), "Pots", d.pots())
}

// potsLeft counts the brews that have yet to begin.
func (d *decision) potsLeft() int {
	return quacks.Rounds - d.view.Round + one(d.view.Step == quacks.StepFortune)
}

func (d *decision) pots() game.Message {
	return game.Say("quacks.hint.pots.left", "Count", d.potsLeft())
}

func countOf(bag *quacks.Bag, colour quacks.Colour) (count int) {
	for chip, n := range bag.Kinds() {
		count += n * one(chip.Colour() == colour)
	}
	return count
}
