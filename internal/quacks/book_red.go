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

// highestRed is the highest value among the reds in the pot (R5).
func (p *Pot) highestRed() (value int) {
	for _, placed := range p.Chips() {
		if placed.Is(Red) {
			value = max(value, placed.Acts().Value())
		}
	}
	return value
}

// redAction is the action of the red just placed. The other red books act in Landing.
func (r run) redAction(seat game.Seat) {
	if p := &r.Players[seat]; r.Books[Red] == R6 && p.mayLook() {
		p.Prompt = R6.Prompt()
	}
}

func (r run) answerR6(action Action) {
	if action.Verb != Pass {
		r.setAside(action.Seat, r.pull(action.Seat), R6.cause())
	}
}

// Owes reports whether a chip that R6 set aside has yet to be placed (Q56).
func (v *View) Owes(seat game.Seat) bool { return v.Books[Red] == R6 && !v.Players[seat].Aside.Empty() }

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
	if p := &v.Players[seat]; v.hasRoom(p) {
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
