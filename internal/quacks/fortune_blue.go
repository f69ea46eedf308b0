package quacks

import "caravan/internal/game"

// F14 acts in limit, F15 in Landing, F20 in bonusDie, and F22 and F23 in spaceRuby.

// offerFirstWhite makes F16's one offer, for the white just placed.
func (r run) offerFirstWhite(seat game.Seat) {
	if p := &r.Players[seat]; r.Fortune == FirstWhiteBack && !p.Offered && !p.Exploded {
		p.Offered, p.Prompt = true, PromptF16
	}
}

func (r run) answerF16(action Action) {
	if action.Verb != Pass {
		r.takeBack(action.Seat, r.Players[action.Seat].Pot.Len()-1, r.card())
	}
}

// Protected reports whether F17 keeps the seat's next chip from exploding the pot (Q36).
func (v *View) Protected(seat game.Seat) bool {
	p := &v.Players[seat]
	return v.Fortune == Restart && !p.Offered && p.Placements < RestartChips
}

// Restarted is the seat as a restart would leave it, while F17 is the card (Q36).
func (v *View) Restarted(seat game.Seat) Player {
	p := v.Players[seat]
	p.emptyPot()
	for chip := range p.Aside {
		p.Bag[chip] += p.Aside[chip] - p.before.aside[chip]
	}
	p.Score, p.Rubies, p.Flask, p.Aside = p.before.score, p.before.rubies, p.before.flask, p.before.aside
	p.Brew = Brew{Rat: p.Rat, Limit: BaseLimit, Offered: true, before: p.before}
	p.markStart()
	return p
}

func (r run) answerF17(action Action) {
	if seat := action.Seat; action.Verb != Pass {
		r.Players[seat] = r.Restarted(seat)
		r.tell(Event{Kind: Restarted, Seat: seat, Cause: r.card(), At: r.Players[seat].Start})
	}
}

// lastChips is the seat's turn at F18 or F19, once everyone has stopped (Q25).
func (r run) lastChips(seat game.Seat) {
	switch p := &r.Players[seat]; {
	case r.Fortune == LastPick && p.canDraw():
		r.show(seat, LastPickChips, r.card())
		p.Prompt = PromptF18
	case r.Fortune == NeighboursGain && r.Players[r.Right(seat)].Exploded:
		r.ask(seat, PromptF19)
	}
}

func (r run) answerF18(action Action) {
	r.Players[action.Seat].keepShown(action.Chip)
	if action.Verb != Pass {
		landing := r.Landing(action.Seat, action.Chip)
		r.place(action.Seat, action.Chip, &landing, r.card())
	}
}

// exactSeven pays F21.
func (r run) exactSeven(seat game.Seat) {
	if r.Players[seat].White == BaseLimit {
		r.pay(seat, Reward{Moves: 1}, r.card())
	}
}

// freeRefill pays F24.
func (r run) freeRefill() {
	for i := range r.seats {
		if seat := r.InTurn(i); r.Fortune == FreeRefill && !r.Players[seat].Flask {
			r.fillFlask(seat, r.card())
		}
	}
}

// RubyBonus is what the card adds to a ruby on the scoring space (F22, F23).
func (f Fortune) RubyBonus() Reward {
	switch f {
	case RubyPoints:
		return Reward{VP: RubyPointsVP}
	case ExtraRuby:
		return Reward{Rubies: 1}
	}
	return Reward{}
}
