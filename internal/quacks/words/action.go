package words

import (
	"cmp"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

// Action labels an action that is legal in the view.
func (s Speaker) Action(a quacks.Action) string {
	say := func(id string, args ...any) string { return s.T("quacks.move."+id, args...) }
	player := &s.View.Players[a.Seat]
	prompt, space, terms := player.Prompt, quacks.SpaceAt(player.Space), s.View.Terms(a)
	switch a.Verb {
	case quacks.Draw:
		return say("draw")
	case quacks.Stop:
		return say("stop")
	case quacks.UseFlask:
		return say("flask", "Chip", s.Chip(player.LastPlaced()))
	case quacks.Place:
		return say("place", "Chip", s.Chip(a.Chip))
	case quacks.CallWitch:
		return s.call(a.Seat, s.View.Witches[quacks.Silver])
	case quacks.ChooseWitch:
		return s.call(a.Seat, prompt.Witch())
	case quacks.ChooseDraw:
		return say("draw-aside")
	case quacks.ChooseLast, quacks.ChooseEarlier, quacks.ChooseBoth:
		return s.pair(a, terms)
	case quacks.Buy:
		return s.purchase(a)
	case quacks.Pass:
		return say("pass." + declined(prompt))
	case quacks.ChooseChip:
		return say(chipVerb(prompt, terms), "Chip", s.Chip(a.Chip), "Price", s.Amount(terms.Rubies, Rubies))
	case quacks.ChooseSwap:
		return say("swap", "Chip", s.Chip(a.Chip), "Other", s.Chip(a.Other))
	case quacks.ChooseNumber:
		return s.tier(terms)
	case quacks.ChooseReturn:
		return say("return", "Chip", s.Chip(s.Returnable(a)))
	case quacks.ChooseDroplet:
		if terms.Gain.Moves > 0 {
			return say("take", "What", s.count("moves", terms.Gain.Moves))
		}
		return s.priced(terms.Rubies, say("droplet"+when(s.View.Tubes, "-in-pot")))
	case quacks.ChooseTube:
		return s.priced(terms.Rubies, say("tube", "What", s.Reward(quacks.TubeReward(min(player.Tube+1, quacks.LastTube)))))
	case quacks.ChooseFlask:
		return s.priced(terms.Rubies, say("refill"))
	case quacks.ChooseRubies:
		return say("take", "What", s.Amount(terms.Gain.Rubies, Rubies))
	case quacks.ChooseVP:
		return say("take", "What", s.Amount(terms.Gain.VP, Points))
	case quacks.ChooseCoins:
		return say("coins", "What", s.Amount(space.Coins, Coins))
	case quacks.ChooseRestart:
		return say("restart")
	}
	if prompt.Asks() == quacks.AskPush {
		return s.priced(terms.Rubies, say("advance", "Pays", s.Space(min(player.Space+quacks.Y6Advance, quacks.Spoon))))
	}
	return say("advance", "Pays", s.Space(player.Space+s.View.G3Advance(a.Seat)))
}

// Returnable is the chip that a ChooseReturn would put back in the bag.
func (s Speaker) Returnable(a quacks.Action) quacks.Chip {
	white, _ := s.View.Players[a.Seat].LatestWhites()
	return cmp.Or(a.Chip, white)
}

// Refusal tells why the seat's action was refused.
func (s Speaker) Refusal(seat game.Seat, r quacks.Refusal) string {
	chip, colour := "", ""
	if r.Chip != quacks.NoChip {
		chip, colour = s.Chip(r.Chip), s.Colour(r.Chip.Colour())
	}
	topic := ""
	if r.Prompt != quacks.NoPrompt {
		topic = s.Topic(r.Prompt)
	}
	return s.T("quacks.refusal."+r.Code.String(), "Who", seat, "Other", r.Seat, "Chip", chip, "Colour", colour,
		"Topic", topic, "Need", int(r.Need), "Have", int(r.Have))
}

func (s Speaker) purchase(a quacks.Action) string {
	chips, price := []string{s.Chip(a.Chip)}, s.View.Price(a.Chip)
	if a.Other != quacks.NoChip {
		chips, price = append(chips, s.Chip(a.Other)), price+s.View.Price(a.Other)
	}
	return s.T("quacks.move.buy", "Chips", chips, "Price", s.Amount(price, Coins))
}

func (s Speaker) tier(terms quacks.Terms) string {
	switch {
	case terms.Chips > 0:
		return s.T("quacks.move.trade", "Give", s.count("purples", terms.Chips), "Get", s.Reward(terms.Gain))
	case terms.Tails > 0:
		return s.T("quacks.move.trade", "Give", s.count("tails", terms.Tails), "Get", s.Reward(terms.Gain))
	}
	return s.T("quacks.move.take", "What", s.Reward(terms.Gain))
}

// priced adds the rubies that the prompt charges for an answer.
func (s Speaker) priced(price int, label string) string {
	if price == 0 {
		return label
	}
	return s.T("quacks.move.priced", "What", label, "Price", s.Amount(price, Rubies))
}

func chipVerb(prompt quacks.Prompt, terms quacks.Terms) string {
	switch asks := prompt.Asks(); {
	case asks == quacks.AskPlace, asks == quacks.AskAside, asks == quacks.AskLeftover, asks == quacks.AskSix:
		return "place"
	case asks == quacks.AskStarter:
		return "starter"
	case terms.Chips > 0:
		return "remove"
	case terms.Rubies > 0:
		return "ruby-chip"
	}
	return "take-chip"
}
