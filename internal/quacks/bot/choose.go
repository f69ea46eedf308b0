package bot

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// option is a legal action and its value. Only differences between the options of one decision have a meaning.
type option struct {
	action quacks.Action
	value  points
}

// best is the first of the most valuable options.
func best(options []option) option {
	top := options[0]
	for _, o := range options[1:] {
		if o.value > top.value {
			top = o
		}
	}
	return top
}

func (m *mind) choose(v *quacks.View, seat game.Seat, how style) quacks.Action {
	if plainDraw(v, seat, quacks.White3) || how.model == nil && plainDraw(v, seat, biggestWhite(&v.Players[seat].Bag)) {
		return quacks.Action{Seat: seat, Verb: quacks.Draw}
	}
	options := m.weigh(v, seat, how)
	how.character.lean(v, options)
	return best(options).action
}

// plainDraw reports whether drawing is so plainly right that no search is
// needed: that white would not explode the pot, and there is little for the flask to undo.
func plainDraw(v *quacks.View, seat game.Seat, white quacks.Chip) bool {
	p := &v.Players[seat]
	switch {
	case p.Prompt != quacks.NoPrompt:
		return false
	case v.Edition != quacks.Base && (!v.CanDraw(seat) || v.Owes(seat) || p.Drawn && v.Round > lateRound && v.Affords(seat, quacks.BagPoints)):
		return false
	case !p.Drawn:
		return true
	}
	last := p.LastPlaced()
	worthUndoing := v.CanFlask(seat) && (last == quacks.White2 || last == quacks.White3)
	return p.White+white.Value() <= p.Limit && p.Space < quacks.LastStart-4 && p.Bag.Len() > 2 && !worthUndoing
}

// biggestWhite is the largest white in the bag, or NoChip.
func biggestWhite(bag *quacks.Bag) quacks.Chip {
	white := quacks.White3
	for white != quacks.NoChip && bag[white] == 0 {
		white--
	}
	return white
}

// weigh values each of the seat's legal actions. The list lasts until the mind's next one.
func (m *mind) weigh(v *quacks.View, seat game.Seat, how style) []option {
	options, counts := m.options[:0], how.winWorth > 0 && v.Round == quacks.Rounds && atRisk(v, seat)
	if counts {
		// Counting plays the game on, and its decisions take the mind's own list.
		options = nil
	}
	for _, action := range v.LegalFor(seat, m.legal[:0]) {
		options = append(options, option{action: action})
	}
	switch prompt := v.Players[seat].Prompt; {
	case counts:
		m.weighLastPot(v, seat, how, options)
	case v.Step == quacks.StepBrew && prompt.Asks() != quacks.AskOffer:
		m.weighBrew(v, seat, how, options)
	case prompt.Witch() == quacks.NoPenalty, prompt.Witch() == quacks.DoubleCoins, prompt.Witch() == quacks.RubyCoins:
		m.weighWitch(v, seat, how, options)
	case prompt == quacks.PromptExploded, prompt.Asks() == quacks.AskAdvance:
		m.weighSpaces(v, seat, how, options)
	default:
		weighGains(v, seat, how, options)
	}
	return options
}

// weighSpaces values the choices between what spaces pay.
func (m *mind) weighSpaces(v *quacks.View, seat game.Seat, how style, options []option) {
	p := &v.Players[seat]
	s := search{worth: m.worth(v, seat, how.model), rubyBonus: v.Fortune.Rule().RubyBonus}
	for i := range options {
		switch o := &options[i]; o.action.Verb {
		case quacks.ChooseVP:
			o.value = s.worth.vp.times(v.Terms(o.action).Gain.VP) + s.worth.withPoints(v, seat)
		case quacks.ChooseCoins:
			o.value = s.worth.coins[quacks.SpaceAt(p.Space).Coins]
		case quacks.ChooseAdvance:
			o.value = s.payout(p.Flask, p.Space+v.G3Advance(seat), 0, endingOf(p))
		default:
			o.value = s.payout(p.Flask, p.Space, 0, endingOf(p))
		}
	}
}

func endingOf(p *quacks.Player) ending {
	switch {
	case p.Exploded && p.Safe():
		return pardoned
	case p.Covered:
		return covered
	case p.Exploded:
		return exploded
	}
	return stopped
}

// weighGains values the choices that change only what the seat holds.
func weighGains(v *quacks.View, seat game.Seat, how style, options []option) {
	p := &v.Players[seat]
	a, h := appraise(v, seat, how.model)
	if v.Step > quacks.StepFortune && v.Step < quacks.StepC {
		h.rubies += v.Payout(seat).Rubies
	}
	if v.Step == quacks.StepFortune && v.Round > 1 && !v.Fortune.CountsRats() {
		h = h.withLead(h.lead)
	}
	shops := p.Prompt.Asks() == quacks.AskShop
	if !shops {
		a.priceVP(&h)
	}
	now := a.value(&h)
	for i := range options {
		o := &options[i]
		after := a.after(h, p, o.action)
		// A pass in step F ends the spending, and a purchase changes little about it.
		if shops || p.Prompt == quacks.PromptRubies && o.action.Verb == quacks.Pass {
			o.value = a.value(&after) - now
		} else {
			o.value = a.settled(after) - now
		}
		if p.Prompt == quacks.PromptShop && v.Affords(seat, quacks.FreeCopy) {
			o.value = max(o.value, a.copied(after, o.action)-now)
		}
	}
}

// after is the holding once the action has answered the player's prompt.
func (a *appraiser) after(h holding, p *quacks.Player, action quacks.Action) holding {
	terms := a.view.Terms(action)
	h.chips[terms.Chip] -= uint8(terms.Chips)
	h.rat -= terms.Tails * tenths
	if p.Prompt.Edition() != quacks.Base {
		a.afterExtras(&h, p, action, &terms)
	}
	if asks := p.Prompt.Asks(); action.Verb != quacks.Pass && (asks == quacks.AskMove || asks == quacks.AskRubies || asks == quacks.AskTube) {
		h = a.move(h, action.Verb)
		if asks == quacks.AskTube {
			terms.Gain.Moves = p.Owed
		}
	}
	terms.Gain.Rubies -= terms.Rubies
	return a.gain(h, terms.Gain)
}
