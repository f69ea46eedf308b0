package bot

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// verbLabels names the actions that read the same at every prompt.
var verbLabels = map[quacks.Verb]string{
	quacks.Draw: "draw", quacks.Stop: "stop", quacks.UseFlask: "flask", quacks.Pass: "pass", quacks.Buy: "buy",
	quacks.ChooseChip: "take", quacks.ChooseSwap: "swap", quacks.ChooseNumber: "tier", quacks.ChooseReturn: "return",
	quacks.ChooseDroplet: "droplet", quacks.ChooseTube: "tube", quacks.ChooseFlask: "refill",
	quacks.ChooseRubies: "rubies", quacks.ChooseVP: "vp", quacks.ChooseCoins: "coins",
	quacks.ChooseRestart: "restart", quacks.ChooseAdvance: "advance",
	quacks.Place: "place", quacks.CallWitch: "call", quacks.ChooseWitch: "call", quacks.ChooseDraw: "draw-aside",
	quacks.ChooseLast: "last", quacks.ChooseEarlier: "earlier", quacks.ChooseBoth: "both",
}

type answer struct {
	asks quacks.Question
	verb quacks.Verb
}

// answerLabels names the answers that mean something of their own at one prompt.
var answerLabels = map[answer]string{
	{quacks.AskPlace, quacks.ChooseChip}:    "place",
	{quacks.AskAside, quacks.ChooseChip}:    "place",
	{quacks.AskAside, quacks.ChooseReturn}:  "return-red",
	{quacks.AskTails, quacks.ChooseNumber}:  "tails",
	{quacks.AskPlace, quacks.Pass}:          "place-none",
	{quacks.AskAside, quacks.Pass}:          "keep-reds",
	{quacks.AskWhiteBack, quacks.Pass}:      "keep-white",
	{quacks.AskRestart, quacks.Pass}:        "keep-pot",
	{quacks.AskShop, quacks.Pass}:           "buy-nothing",
	{quacks.AskRubies, quacks.Pass}:         "keep-rubies",
	{quacks.AskSix, quacks.ChooseChip}:      "place",
	{quacks.AskLeftover, quacks.ChooseChip}: "place",
	{quacks.AskStarter, quacks.ChooseChip}:  "starter",
	{quacks.AskCopy, quacks.ChooseChip}:     "copy",
	{quacks.AskPush, quacks.ChooseAdvance}:  "push",
	{quacks.AskRaise, quacks.ChooseBoth}:    "raise-both",
	{quacks.AskSix, quacks.Pass}:            "place-no-more",
	{quacks.AskPush, quacks.Pass}:           "keep-rubies",
	{quacks.AskWitch, quacks.Pass}:          "keep-penny",
	{quacks.AskRaise, quacks.Pass}:          "keep-penny",
	{quacks.AskCopy, quacks.Pass}:           "keep-penny",
}

// label names an action in a reason.
func label(v *quacks.View, action quacks.Action) game.Message {
	name, special := answerLabels[answer{v.Players[action.Seat].Prompt.Asks(), action.Verb}]
	switch {
	case special:
	case action.Verb == quacks.ChooseChip && v.Terms(action).Chips > 0:
		name = "remove"
	case action.Verb == quacks.Buy && action.Other != quacks.NoChip:
		name = "buy-two"
	default:
		name = verbLabels[action.Verb]
	}
	args := []any{"Count", int(action.N)}
	if action.Chip != quacks.NoChip {
		args = append(args, "Chip", chipName(action.Chip))
	}
	if action.Other != quacks.NoChip {
		args = append(args, "Other", chipName(action.Other))
	}
	return game.Say("quacks.hint.choice."+name, args...)
}

func chipName(chip quacks.Chip) game.Message {
	if chip == quacks.Locoweed1 {
		return game.Say("quacks.colour.locoweed")
	}
	return game.Say("quacks.hint.chip", "Colour", game.Say("quacks.colour."+chip.Colour().String()), "Value", chip.Value())
}

// chipsOf names so many chips of a colour.
func chipsOf(colour quacks.Colour, count int) game.Message {
	return game.Say("quacks.hint.chips", "Colour", game.Say("quacks.colour."+colour.String()), "Count", count)
}

func amount(unit string, count int) game.Message {
	return game.Say("quacks.count."+unit, "Count", count)
}

// gains lists what a reward gives.
func gains(reward quacks.Reward) (list []game.Message) {
	for _, chip := range reward.Chips {
		if chip != quacks.NoChip {
			list = append(list, chipName(chip))
		}
	}
	for _, gain := range []struct {
		unit  string
		count int
	}{{"points", reward.VP}, {"rubies", reward.Rubies}, {"moves", reward.Moves}} {
		if gain.count > 0 {
			list = append(list, amount(gain.unit, gain.count))
		}
	}
	return list
}
