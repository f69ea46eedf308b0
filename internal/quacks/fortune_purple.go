package quacks

import (
	"slices"

	"caravan/internal/game"
)

const (
	// upgradeTier is the highest P4 tier whose swap AskUpgrade allows: to the next value only.
	upgradeTier = 2
	// mostTails is how many tails AskTails trades.
	mostTails = 3
)

// measure is what a card compares the players by.
type measure uint8

const (
	byRubies measure = iota + 1
	byScore
	byChipsShown
)

// turnCard reveals the round's card, and resolves what compares the players (Q35).
func (r run) turnCard() {
	r.Fortune = r.nextCard()
	if r.Fortune == NoFortune {
		return
	}
	card := &cards[r.Fortune]
	r.Seen.add(r.Fortune)
	r.tell(Event{Kind: FortuneTurned, Seat: game.NoSeat, Cause: r.card()})
	if card.countsRats {
		r.placeRats()
	}
	var measures [MaxSeats]int
	for i := range r.seats {
		seat := r.InTurn(i)
		p := &r.Players[seat]
		p.Limit = r.limit(p)
		switch card.compares {
		case byRubies:
			measures[seat] = p.Rubies
		case byScore:
			measures[seat] = p.Score
		case byChipsShown:
			measures[seat] = r.show(seat, card.shows, r.card())
			p.keepShown(NoChip)
		}
	}
	for i := 0; i < r.seats && card.compares != 0; i++ {
		if seat := r.InTurn(i); measures[seat] == slices.Min(measures[:r.seats]) {
			r.pay(seat, card.lowest, r.card())
		} else {
			r.pay(seat, card.others, r.card())
		}
	}
}

// purpleCard is one seat's turn at a card that each resolves alone.
func (r run) purpleCard(seat game.Seat) {
	switch card := &cards[r.Fortune]; {
	case !card.purple:
	case card.rolls:
		r.roll(seat, r.card())
	case card.asks.question == AskUpgrade:
		r.show(seat, card.shows, r.card())
		if r.ask(seat, r.Fortune.Prompt()); r.Players[seat].Prompt == NoPrompt {
			r.pay(seat, card.others, r.card())
		}
	case card.asks.question != NoQuestion:
		r.ask(seat, r.Fortune.Prompt())
	default:
		r.pay(seat, card.gift, r.card())
	}
}

// appendOffer lists the answers, but pass, to the card's AskOffer.
func (v *View) appendOffer(actions []Action, seat game.Seat) []Action {
	p, o := &v.Players[seat], &cards[v.Fortune].offer
	if o.moves > 0 {
		actions = append(actions, Action{Seat: seat, Verb: ChooseDroplet})
	}
	if p.Rubies >= o.price {
		actions = v.appendGifts(actions, seat, o.chips...)
	}
	if o.rubies > 0 {
		actions = append(actions, Action{Seat: seat, Verb: ChooseRubies})
	}
	if o.vp > 0 || o.vpPerTail > 0 {
		actions = append(actions, Action{Seat: seat, Verb: ChooseVP})
	}
	if p.Bag[o.purge] > 0 {
		actions = append(actions, Action{Seat: seat, Verb: ChooseChip, Chip: o.purge})
	}
	return actions
}

// answerCard settles the terms of an answer to AskOffer, AskUpgrade or AskTails.
func (r run) answerCard(action Action, terms Terms) {
	seat, p := action.Seat, &r.Players[action.Seat]
	p.keepShown(NoChip)
	if terms.Rubies > 0 {
		r.payRubies(seat, terms.Rubies, r.card())
	}
	if terms.Tails > 0 {
		r.placeRat(seat, p.Rat-terms.Tails, r.card())
	}
	if terms.Chips > 0 {
		r.giveUpFromBag(seat, terms.Chip, r.card())
	}
	if action.Verb == ChooseVP {
		// No points at all are still told.
		r.gainVP(seat, terms.Gain.VP, 0, r.card())
		return
	}
	r.pay(seat, terms.Gain, r.card())
}
