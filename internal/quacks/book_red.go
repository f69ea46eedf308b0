package quacks

import "caravan/internal/game"

// R1Extra is how much further a red moves with that many oranges in the pot.
func R1Extra(oranges int) int { return min((oranges+1)/2, 2) }

// redExtra is how much further the next red moves (R1, R3).
func (v *View) redExtra(p *Player) int {
	switch last := p.Pot.Last().Chip; {
	case v.Books[Red] == R1:
		return R1Extra(p.Pot.Count(Orange))
	case v.Books[Red] == R3 && last.Colour() == White:
		return last.Value()
	}
	return 0
}

// whiteExtra is how much further a white moves (R4).
func (v *View) whiteExtra(p *Player, chip Chip) int {
	if v.Books[Red] == R4 && chip == White1 && p.Pot.Count(Red) > 0 {
		return 1
	}
	return 0
}

// SetsAside reports whether the chip waits beside the pot when drawn (R2).
func (v *View) SetsAside(chip Chip) bool { return v.Books[Red] == R2 && chip.Colour() == Red }

func (r run) setAside(seat game.Seat, chip Chip, cause Cause) {
	p := &r.Players[seat]
	p.Aside[chip]++
	p.Fresh = false
	r.tell(Event{Kind: SetAside, Seat: seat, Cause: cause, Chip: chip})
}

func (v *View) appendR2(actions []Action, seat game.Seat) []Action {
	if p := &v.Players[seat]; !p.Full() {
		actions = appendEach(actions, seat, ChooseChip, &p.Aside)
		actions = appendEach(actions, seat, ChooseReturn, &p.Aside)
	}
	return actions
}

func (r run) answerR2(action Action) {
	if action.Verb == Pass {
		return
	}
	seat, p := action.Seat, &r.Players[action.Seat]
	p.Aside[action.Chip]--
	if action.Verb == ChooseChip {
		landing := r.Landing(seat, action.Chip)
		r.place(seat, action.Chip, &landing, R2.cause())
	} else {
		p.Bag[action.Chip]++
		r.tell(Event{Kind: Returned, Seat: seat, Cause: R2.cause(), Chip: action.Chip, White: p.White, Limit: p.Limit})
	}
	r.again()
}
