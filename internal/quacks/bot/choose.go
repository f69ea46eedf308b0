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
	if plainDraw(v, seat) {
		return quacks.Action{Seat: seat, Verb: quacks.Draw}
	}
	return best(m.weigh(v, seat, how)).action
}

// plainDraw reports whether drawing is so plainly right that no search is
// needed: no chip can explode the pot, and there is little for the flask to undo.
func plainDraw(v *quacks.View, seat game.Seat) bool {
	p := &v.Players[seat]
	if p.Prompt != quacks.NoPrompt || !p.Drawn {
		return p.Prompt == quacks.NoPrompt
	}
	last := p.Pot.Last().Chip
	worthUndoing := v.CanFlask(seat) && (last == quacks.White2 || last == quacks.White3)
	return p.White+quacks.White3.Value() <= p.Limit && p.Space < quacks.LastStart-4 && p.Bag.Len() > 2 && !worthUndoing
}

// weigh values each of the seat's legal actions. The list lasts until the mind's next one.
func (m *mind) weigh(v *quacks.View, seat game.Seat, how style) []option {
	options := m.options[:0]
	for _, action := range v.LegalFor(seat, m.legal[:0]) {
		options = append(options, option{action: action})
	}
	switch prompt := v.Players[seat].Prompt; {
	case v.Step == quacks.StepBrew && prompt != quacks.PromptF19:
		m.weighBrew(v, seat, how, options)
	case prompt == quacks.PromptExploded, prompt == quacks.PromptG3:
		m.weighSpaces(v, seat, how, options)
	default:
		weighGains(v, seat, how, options)
	}
	return options
}

// weighSpaces values the choices between what spaces pay.
func (m *mind) weighSpaces(v *quacks.View, seat game.Seat, how style, options []option) {
	p := &v.Players[seat]
	s := search{worth: m.worth(v, seat, how.model), rubyBonus: v.Fortune.RubyBonus()}
	for i := range options {
		switch o := &options[i]; o.action.Verb {
		case quacks.ChooseVP:
			o.value = s.worth.vp.times(quacks.SpaceAt(p.Space).VP)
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
	if v.Step == quacks.StepFortune && v.Round > 1 && p.Prompt != quacks.PromptF12 && p.Prompt != quacks.PromptF13 {
		h = h.withLead(h.lead)
	}
	if p.Prompt != quacks.PromptShop {
		a.priceVP(&h)
	}
	now := a.value(&h)
	for i := range options {
		o := &options[i]
		after := a.after(h, p, o.action)
		// A pass in step F ends the spending, and a purchase changes little about it.
		if p.Prompt == quacks.PromptShop || p.Prompt == quacks.PromptRubies && o.action.Verb == quacks.Pass {
			o.value = a.value(&after) - now
		} else {
			o.value = a.settled(after) - now
		}
	}
}

// after is the holding once the action has answered the player's prompt.
func (a *appraiser) after(h holding, p *quacks.Player, action quacks.Action) holding {
	reward := quacks.Reward{Chips: [2]quacks.Chip{action.Chip, action.Other}}
	switch verb, n := action.Verb, int(action.N); {
	case verb == quacks.Pass:
	case verb == quacks.ChooseSwap, p.Prompt == quacks.PromptF5 && verb == quacks.ChooseChip:
		h.chips[action.Chip]--
		reward.Chips[0] = quacks.NoChip
	case verb == quacks.ChooseRubies:
		reward.Rubies = quacks.ThreeWayGiftRubies
	case p.Prompt == quacks.PromptF2 && verb == quacks.ChooseDroplet:
		reward.Moves = quacks.DropletOrPurpleMoves
	case p.Prompt == quacks.PromptF4:
		reward.Rubies = -1
	case p.Prompt == quacks.PromptF5:
		reward.VP = quacks.PointsOrPurgeVP
	case p.Prompt == quacks.PromptF12:
		h.rat, reward.Rubies = h.rat-n*tenths, n
	case p.Prompt == quacks.PromptF13 && verb == quacks.ChooseVP:
		reward.VP = p.Rat
	case p.Prompt == quacks.PromptP1:
		reward = quacks.P1Tier(n)
	case p.Prompt == quacks.PromptP2:
		h.chips[quacks.Purple1] -= action.N
		reward = quacks.P2Tier(n)
	case p.Prompt == quacks.PromptG4:
		h, reward.Rubies = a.move(h, verb), -quacks.G4Price
	case p.Prompt == quacks.PromptRubies:
		h, reward.Rubies = a.move(h, verb), -quacks.RubyPrice
	case p.Prompt == quacks.PromptTube:
		h, reward.Moves = a.move(h, verb), p.Owed
	}
	return a.gain(h, reward)
}
