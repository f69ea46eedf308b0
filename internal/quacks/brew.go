package quacks

import (
	"caravan/internal/game"
)

func (r run) beginBrewing() {
	for i := range r.seats {
		seat := r.InTurn(i)
		if p := &r.Players[seat]; r.Fortune.Asks() == AskRestart {
			p.before = Checkpoint{p.Score, p.Rubies, p.Flask, p.Aside, p.Starters, p.Pennies}
		}
		r.settle(seat)
	}
}

func (v *View) anyBrewing() bool {
	for seat := range v.seats {
		if !v.Players[seat].Stopped {
			return true
		}
	}
	return false
}

// mayLook reports whether the chip just placed may draw a further one (Q21, Q51, Q56).
func (p *Player) mayLook() bool { return !p.Exploded && !p.Full() && p.Bag.Len() > 0 }

// placeWaiting plays a starter or, once none waits, a chip that R6 set aside.
func (r run) placeWaiting(seat game.Seat, chip Chip) {
	p, book := &r.Players[seat], G5
	if !p.Starters.Remove(chip) {
		p.Aside[chip]--
		book = R6
	}
	p.Drawn = true
	r.play(seat, chip, book.cause())
}

func (r run) drawOrStop(seat game.Seat, draw bool) {
	if !draw {
		r.stop(seat, Allowed)
		return
	}
	r.Players[seat].Drawn = true
	r.play(seat, r.pull(seat), FromDraw.cause())
	r.settle(seat)
}

// openChoices carries out the secret choices, once nobody is left to choose (Q24, Q65).
func (r run) openChoices() {
	for i := 0; i < r.seats && r.telling(); i++ {
		if seat := r.InTurn(i); r.wantsChip[seat] {
			r.tell(Event{Kind: ChoseDraw, Seat: seat})
		} else if r.Players[seat].Chosen {
			r.tell(Event{Kind: ChoseStop, Seat: seat})
		}
	}
	for i := range r.seats {
		if seat := r.InTurn(i); r.Players[seat].Chosen {
			draw := r.wantsChip[seat]
			r.Players[seat].Chosen, r.wantsChip[seat] = false, false
			r.drawOrStop(seat, draw)
		}
	}
}

func (v *View) anyChoosing() bool {
	for seat := range v.seats {
		if p := &v.Players[seat]; !p.Stopped && !p.Chosen {
			return true
		}
	}
	return false
}

// play takes a chip that has left the bag through steps 1 to 4 of Q23 and Q63.
func (r run) play(seat game.Seat, chip Chip, cause Cause) {
	p := &r.Players[seat]
	if r.SetsAside(chip) && !p.Full() {
		r.setAside(seat, chip, cause)
		return
	}
	var landing Landing
	landing.find(&r.View, seat, chip)
	p.Placements++
	p.Fresh = true
	r.place(seat, chip, &landing, cause)
	switch colour := (PotChip{Chip: chip, As: landing.As}).Acts().Colour(); {
	case landing.Explodes && !p.Exploded:
		r.explode(seat, chip, landing.Covered)
	case colour == White:
		r.offerFirstWhite(seat)
	case landing.Bowl:
	case colour == Blue:
		r.blueAction(seat)
	case colour == Red:
		r.redAction(seat)
	case colour == Yellow:
		r.yellowAction(seat)
	}
}

func (r run) explode(seat game.Seat, chip Chip, covered bool) {
	p := &r.Players[seat]
	p.Exploded, p.Covered = true, covered
	p.returnOffer()
	r.tell(Event{Kind: Exploded, Seat: seat, Chip: chip, White: p.White, Limit: p.Limit, Covered: covered})
	if r.willing(seat, LateFlask) {
		p.Prompt = LateFlask.Prompt()
	}
}

func (r run) place(seat game.Seat, chip Chip, landing *Landing, cause Cause) {
	p := &r.Players[seat]
	from := p.Space - 1
	p.Space, p.White = landing.At+1, landing.White
	if landing.Bowl {
		r.overflow(seat, chip, cause)
	} else {
		p.Pot.push(PotChip{Chip: chip, At: uint8(landing.At), Idle: landing.idle, As: landing.As})
	}
	if !r.telling() {
		return
	}
	if !landing.Bowl {
		r.tell(Event{
			Kind: Placed, Seat: seat, Cause: cause, Chip: chip, As: landing.As, From: from, At: landing.At, N: landing.Move,
			Doubled: landing.Doubled, Extra: landing.Extra, Boost: landing.Boost, White: p.White, Limit: p.Limit,
		})
	}
	if landing.Spared {
		r.tell(Event{Kind: Spared, Seat: seat, Cause: r.card(), Chip: chip, White: p.White, Limit: p.Limit})
	}
}

// moveLastChip moves the last chip on, as far as the pot allows (G3, Y5, Y6).
func (r run) moveLastChip(seat game.Seat, move int, cause Cause) {
	p := &r.Players[seat]
	last := &p.Pot.chips[p.Pot.size-1]
	from := int(last.At)
	at := min(from+move, LastSpace)
	last.At, p.Space, p.Fresh = uint8(at), at+1, false
	r.tell(Event{Kind: Advanced, Seat: seat, Cause: cause, Chip: last.Chip, N: at - from, From: from, At: at})
}

// takeBack returns the chip at a place in the pot or the bowl to the bag, as if it had never come.
func (r run) takeBack(seat game.Seat, i int, cause Cause) {
	p := &r.Players[seat]
	chip, from, inBowl := p.laidAt(i), Spoon, max(i+1-p.Pot.Len(), 0)
	if inBowl > 0 {
		p.Bowl.Remove(inBowl - 1)
	} else {
		from = int(p.Pot.remove(i).At)
	}
	p.Bag[chip]++
	if chip.Colour() == White {
		p.White -= chip.Value()
	}
	p.Space, p.Limit, p.Fresh = p.reach()+1, r.limit(p), false
	r.tell(Event{Kind: Returned, Seat: seat, Cause: cause, Chip: chip, From: from, N: inBowl, White: p.White, Limit: p.Limit})
}

// reach is the index of the last chip or, in an empty pot, the start space.
func (p *Player) reach() int { return max(p.Start, int(p.Pot.Last().At)) }

func (r run) useFlask(seat game.Seat) {
	p := &r.Players[seat]
	p.Flask = false
	r.takeBack(seat, p.laid()-1, FromFlask.cause())
}

// settle is steps 5 to 7 of Q23 and Q63, once the seat has no prompt left.
func (r run) settle(seat game.Seat) {
	p := &r.Players[seat]
	switch {
	case p.Prompt != NoPrompt:
	case r.Fortune.Asks() == AskRestart && !p.Offered && !r.Protected(seat):
		p.Offered, p.Prompt = true, r.Fortune.Prompt()
	case p.Called[Silver] == SixChips && p.Offer != Bag{}:
		p.Prompt = SixChips.Prompt()
	case p.Exploded && r.Owes(seat):
		r.ask(seat, PromptAside)
		r.settle(seat)
	case p.Exploded:
		r.stop(seat, PotExploded)
	case r.canBrew(seat):
	case !r.hasRoom(p):
		r.stop(seat, PotFull)
	default:
		r.stop(seat, BagEmpty)
	}
}

func (r run) stop(seat game.Seat, forced Code) {
	p := &r.Players[seat]
	p.Stopped, p.Fresh = true, false
	if r.telling() {
		r.tell(Event{Kind: Stopped, Seat: seat, At: p.Space, Forced: forced, White: p.White, Limit: p.Limit})
	}
}

// show draws chips to be looked at: that many, or as many as there are (Q20).
func (r run) show(seat game.Seat, chips int, cause Cause) (sum int) {
	p := &r.Players[seat]
	for range min(chips, p.Bag.Len()) {
		chip := r.pull(seat)
		p.Showing[chip]++
		sum += chip.Value()
	}
	if sum > 0 && r.telling() {
		r.tell(Event{Kind: Showed, Seat: seat, Cause: cause, Chips: p.Showing, N: sum})
	}
	return sum
}

// keepShown puts the showing chips back in the bag, all but one, which may be NoChip.
func (p *Player) keepShown(chip Chip) {
	if chip != NoChip {
		p.Showing[chip]--
	}
	p.Bag.Add(&p.Showing)
	p.Showing = Bag{}
}

func (r run) answerWhiteBack(action Action, cause Cause) {
	if p := &r.Players[action.Seat]; action.Verb != Pass {
		r.takeBack(action.Seat, p.whiteBefore(p.laid()), cause)
	}
}
