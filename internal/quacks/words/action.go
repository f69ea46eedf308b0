package words

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// Action labels an action that is legal in the view.
func (s Speaker) Action(a quacks.Action) string {
	say := func(id string, args ...any) string { return s.T("quacks.move."+id, args...) }
	player := &s.View.Players[a.Seat]
	prompt, space := player.Prompt, quacks.SpaceAt(player.Space)
	switch a.Verb {
	case quacks.Draw:
		return say("draw")
	case quacks.Stop:
		return say("stop")
	case quacks.UseFlask:
		return say("flask", "Chip", s.Chip(player.Pot.Last().Chip))
	case quacks.Buy:
		return s.purchase(a)
	case quacks.Pass:
		return say("pass." + declined(prompt))
	case quacks.ChooseChip:
		return say(chipVerb(prompt), "Chip", s.Chip(a.Chip), "Price", s.Amount(1, Rubies))
	case quacks.ChooseSwap:
		return say("swap", "Chip", s.Chip(a.Chip), "Other", s.Chip(a.Other))
	case quacks.ChooseNumber:
		return s.tier(prompt, int(a.N))
	case quacks.ChooseReturn:
		return say("return", "Chip", s.Chip(s.Returnable(a)))
	case quacks.ChooseDroplet:
		if prompt == quacks.PromptF2 {
			return say("take", "What", s.count("moves", quacks.DropletOrPurpleMoves))
		}
		return s.priced(prompt, say("droplet"+when(s.View.Tubes, "-in-pot")))
	case quacks.ChooseTube:
		return s.priced(prompt, say("tube", "What", s.Reward(quacks.TubeReward(min(player.Tube+1, quacks.LastTube)))))
	case quacks.ChooseFlask:
		return s.priced(prompt, say("refill"))
	case quacks.ChooseRubies:
		return say("take", "What", s.Amount(quacks.ThreeWayGiftRubies, Rubies))
	case quacks.ChooseVP:
		points := map[quacks.Prompt]int{
			quacks.PromptF5: quacks.PointsOrPurgeVP, quacks.PromptF13: player.Rat, quacks.PromptExploded: space.VP,
		}
		return say("take", "What", s.Amount(points[prompt], Points))
	case quacks.ChooseCoins:
		return say("coins", "What", s.Amount(space.Coins, Coins))
	case quacks.ChooseRestart:
		return say("restart")
	}
	return say("advance", "Pays", s.Space(player.Space+s.View.G3Advance(a.Seat)))
}

// Returnable is the chip that a ChooseReturn would put back in the bag.
func (s Speaker) Returnable(a quacks.Action) quacks.Chip {
	player := &s.View.Players[a.Seat]
	if last := player.Pot.LastTwo(); player.Prompt == quacks.PromptY1 && len(last) > 0 {
		return last[0].Chip
	}
	if a.Chip == quacks.NoChip {
		return player.Pot.Last().Chip
	}
	return a.Chip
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

func (s Speaker) tier(prompt quacks.Prompt, n int) string {
	switch prompt {
	case quacks.PromptP1:
		return s.T("quacks.move.take", "What", s.Reward(quacks.P1Tier(n)))
	case quacks.PromptP2:
		return s.T("quacks.move.trade", "Give", s.count("purples", n), "Get", s.Reward(quacks.P2Tier(n)))
	}
	return s.T("quacks.move.trade", "Give", s.count("tails", n), "Get", s.Amount(n, Rubies))
}

// priced adds the rubies that the prompt charges for an answer.
func (s Speaker) priced(prompt quacks.Prompt, label string) string {
	price := map[quacks.Prompt]int{quacks.PromptG4: quacks.G4Price, quacks.PromptRubies: quacks.RubyPrice}[prompt]
	if price == 0 {
		return label
	}
	return s.T("quacks.move.priced", "What", label, "Price", s.Amount(price, Rubies))
}

func chipVerb(prompt quacks.Prompt) string {
	switch prompt {
	case quacks.PromptB1, quacks.PromptF18, quacks.PromptR2:
		return "place"
	case quacks.PromptF5:
		return "remove"
	case quacks.PromptF4:
		return "ruby-chip"
	}
	return "take-chip"
}
