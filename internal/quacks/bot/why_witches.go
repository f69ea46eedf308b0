package bot

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// whyExtra is the cause of an action that only The Herb Witches has, and false for any other.
func (d *decision) whyExtra(action quacks.Action) (game.Message, bool) {
	v, p := d.view, d.player()
	switch asks := p.Prompt.Asks(); {
	case action.Verb == quacks.Pass && p.Prompt.Invites():
		return d.whyKeepPenny(), true
	case action.Verb == quacks.CallWitch && v.Witches[quacks.Silver] == quacks.SixChips:
		chips := p.Bag.Len()
		return game.Say("quacks.hint.why.six-chips", "Seen", amount("chips", min(chips, quacks.W2Chips)),
			"Coloured", chips-countOf(&p.Bag, quacks.White), "Chips", chips), true
	case action.Verb == quacks.CallWitch, asks == quacks.AskWhites:
		last, earlier := p.LatestWhites()
		back := last.Value()*one(action.Verb != quacks.ChooseEarlier) + earlier.Value()*one(action.Verb != quacks.ChooseLast)
		return game.Say("quacks.hint.why.whites-drop", "White", p.White, "After", p.White-back, "Refill", ""), true
	case action.Verb == quacks.ChooseWitch:
		return d.whyWitch(p.Prompt.Witch()), true
	case action.Verb == quacks.Pass && asks == quacks.AskPush:
		return d.keepRubies(), true
	case action.Verb == quacks.Pass:
	case action.Verb == quacks.Place, asks == quacks.AskSix, asks == quacks.AskLeftover:
		return d.whyPlace(action.Chip), true
	case asks == quacks.AskPush:
		return game.Say("quacks.hint.why.reaches", "Pays", d.pays(min(p.Space+quacks.Y6Advance, quacks.Spoon)), "Now", d.pays(p.Space)), true
	case asks == quacks.AskDraw:
		odds := OddsFor(v, d.seat)
		return game.Say("quacks.hint.why.draw-aside", "Explode", odds.Explode, "Chips", odds.Chips), true
	case asks == quacks.AskStarter:
		return game.Say("quacks.hint.why.starter", "Chip", chipName(action.Chip)), true
	case action.Verb == quacks.ChooseBoth:
		terms := v.Terms(action)
		return game.Say("quacks.hint.why.trade", "Give", gains(quacks.Reward{Chips: [2]quacks.Chip{terms.Chip, terms.Other}}), "Gain", gains(terms.Gain)), true
	}
	return game.Message{}, false
}

func (d *decision) whyKeepPenny() game.Message {
	if rounds := d.player().Prompt.Witch().LastRound(&d.view.Config) - d.view.Round; rounds > 0 {
		return game.Say("quacks.hint.why.keep-penny", "Count", rounds, "Points", amount("points", quacks.PennyVP))
	}
	return game.Say("quacks.hint.why.keep-penny-last", "Points", amount("points", quacks.PennyVP))
}

// whyWitch tells what the witch who asks would give.
func (d *decision) whyWitch(witch quacks.Witch) game.Message {
	v, p := d.view, d.player()
	switch terms := v.Gives(d.seat, witch); {
	case witch == quacks.LateFlask:
		return game.Say("quacks.hint.why.late-flask", "White", p.White-p.LastPlaced().Value(), "Limit", p.Limit)
	case witch == quacks.NoPenalty:
		space := quacks.SpaceAt(p.Space)
		things := []game.Message{amount("coins", space.Coins), amount("points", space.VP+p.Bowl.VP())}
		if wouldRoll(v, d.seat) {
			things = append(things, game.Say("quacks.hint.stake.die"))
		}
		return game.Say("quacks.hint.why.no-penalty", "Things", things)
	case witch == quacks.CheapRubies:
		return game.Say("quacks.hint.why.cheap-rubies", "Rubies", amount("rubies", p.Rubies), "Cheap", p.Rubies/quacks.W12Price, "Usual", p.Rubies/quacks.RubyPrice)
	case terms.Coins > 0:
		return game.Say("quacks.hint.why.more-coins", "Coins", amount("coins", p.Coins+terms.Coins), "Now", p.Coins)
	default:
		return game.Say("quacks.hint.why.witch-pays", "Gain", gains(terms.Gain), "Points", amount("points", quacks.PennyVP))
	}
}
