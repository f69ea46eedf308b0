package quacks

import "caravan/internal/game"

// The rest of a Rule acts in limit, Landing, bonusDie and spaceRuby.

// offerFirstWhite makes the card's one offer, for the white just placed.
func (r run) offerFirstWhite(seat game.Seat) {
	if p := &r.Players[seat]; r.Fortune.Asks() == AskWhiteBack && !p.Offered && !p.Exploded {
		p.Offered, p.Prompt = true, r.Fortune.Prompt()
	}
}

// Protected reports whether the card keeps the seat's next chip from exploding the pot (Q36).
func (v *View) Protected(seat game.Seat) bool {
	p := &v.Players[seat]
	return p.Placements < v.Fortune.Rule().Protects && !p.Offered
}

// Restarted is the seat as a restart would leave it, while the card offers one (Q36).
func (v *View) Restarted(seat game.Seat) Player {
	p := v.Players[seat]
	p.emptyPot()
	p.returnOffer()
	for chip := range p.Aside {
		p.Bag[chip] += p.Aside[chip] - p.before.Aside[chip]
	}
	p.Score, p.Rubies, p.Flask, p.Aside = p.before.Score, p.before.Rubies, p.before.Flask, p.before.Aside
	for _, chip := range p.Starters.Chips() {
		p.Bag[chip]++
	}
	p.holdBack(p.before.Starters)
	p.Pennies = p.before.Pennies
	p.Brew = Brew{Rat: p.Rat, Limit: BaseLimit, Offered: true, before: p.before}
	p.markStart()
	return p
}

func (r run) answerRestart(action Action) {
	if seat := action.Seat; action.Verb != Pass {
		p := &r.Players[seat]
		*p = r.Restarted(seat)
		r.tell(Event{Kind: Restarted, Seat: seat, Cause: r.card(), At: p.Start, Restored: p.before})
	}
}

// lastChips is the seat's turn at a last pick or a neighbour's gift, once everyone has stopped (Q25).
func (r run) lastChips(seat game.Seat) {
	switch p := &r.Players[seat]; {
	case r.Fortune.Asks() == AskPlace && r.CanDraw(seat):
		r.show(seat, cards[r.Fortune].shows, r.card())
		p.Prompt = r.Fortune.Prompt()
	case r.Fortune.Asks() == AskOffer && r.Players[r.Right(seat)].Exploded:
		r.ask(seat, r.Fortune.Prompt())
	}
}

func (r run) answerLastPick(action Action) {
	r.Players[action.Seat].keepShown(action.Chip)
	if action.Verb != Pass {
		landing := r.Landing(action.Seat, action.Chip)
		r.place(action.Seat, action.Chip, &landing, r.card())
	}
}

// exactSeven pays the card's ExactBonus.
func (r run) exactSeven(seat game.Seat) {
	if r.Players[seat].White == BaseLimit {
		r.pay(seat, r.Fortune.Rule().ExactBonus, r.card())
	}
}

// freeRefill fills the flasks, if the card does.
func (r run) freeRefill() {
	for i := range r.seats {
		if seat := r.InTurn(i); r.Fortune.Rule().Refills && !r.Players[seat].Flask {
			r.fillFlask(seat, r.card())
		}
	}
}
