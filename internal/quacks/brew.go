package quacks

import "caravan/internal/game"

func (r run) beginBrewing() {
	for i := range r.seats {
		seat := r.InTurn(i)
		if p := &r.Players[seat]; r.Fortune.Asks() == AskRestart {
			p.before = Checkpoint{p.Score, p.Rubies, p.Flask, p.Aside}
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

func (p *Player) canDraw() bool { return !p.Exploded && !p.Full() && p.Bag.Len() > 0 }

func (r run) drawOrStop(seat game.Seat, draw bool) {
	if !draw {
		r.stop(seat, Allowed)
		return
	}
	r.Players[seat].Drawn = true
	r.play(seat, r.pull(seat), FromDraw.cause())
	r.settle(seat)
}

// chooseInSecret notes a choice. The last one carries them all out (Q24).
func (r run) chooseInSecret(seat game.Seat, draw bool) {
	r.Players[seat].Chosen, r.wantsChip[seat] = true, draw
	if r.anyChoosing() {
		return
	}
	for i := range r.seats {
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

// play takes a chip that has left the bag through steps 1 to 4 of Q23.
func (r run) play(seat game.Seat, chip Chip, cause Cause) {
	if r.SetsAside(chip) {
		r.setAside(seat, chip, cause)
		return
	}
	p := &r.Players[seat]
	var landing Landing
	landing.find(&r.View, seat, chip)
	p.Placements++
	p.Fresh = true
	r.place(seat, chip, &landing, cause)
	switch chip.Colour() {
	case White:
		if landing.Explodes {
			p.Exploded, p.Covered = true, landing.Covered
			r.tell(Event{Kind: Exploded, Seat: seat, Chip: chip, White: p.White, Limit: p.Limit, Covered: p.Covered})
		}
		r.offerFirstWhite(seat)
	case Blue:
		r.blueAction(seat)
	case Yellow:
		r.yellowAction(seat)
	}
}

func (r run) place(seat game.Seat, chip Chip, landing *Landing, cause Cause) {
	p := &r.Players[seat]
	from := p.Space - 1
	p.Pot.push(PotChip{Chip: chip, At: uint8(landing.At), Idle: landing.idle})
	p.Space, p.White = landing.At+1, landing.White
	if !r.telling() {
		return
	}
	r.tell(Event{
		Kind: Placed, Seat: seat, Cause: cause, Chip: chip, From: from, At: landing.At, N: landing.Move,
		Doubled: landing.Doubled, Extra: landing.Extra, Boost: landing.Boost, White: p.White, Limit: p.Limit,
	})
	if landing.Spared {
		r.tell(Event{Kind: Spared, Seat: seat, Cause: r.card(), Chip: chip, White: p.White, Limit: p.Limit})
	}
}

// takeBack returns the chip at a place in the pot to the bag, as if it had never come.
func (r run) takeBack(seat game.Seat, i int, cause Cause) {
	p := &r.Players[seat]
	placed := p.Pot.remove(i)
	p.Bag[placed.Chip]++
	if placed.Chip.Colour() == White {
		p.White -= placed.Chip.Value()
	}
	p.Space, p.Limit, p.Fresh = p.reach()+1, r.limit(p), false
	r.tell(Event{
		Kind: Returned, Seat: seat, Cause: cause, Chip: placed.Chip, From: int(placed.At), White: p.White, Limit: p.Limit,
	})
}

// reach is the index of the last chip or, in an empty pot, the start space.
func (p *Player) reach() int { return max(p.Start, int(p.Pot.Last().At)) }

func (r run) useFlask(seat game.Seat) {
	p := &r.Players[seat]
	p.Flask = false
	r.takeBack(seat, p.Pot.Len()-1, FromFlask.cause())
}

// settle is steps 5 to 7 of Q23, once the seat has no prompt left.
func (r run) settle(seat game.Seat) {
	p := &r.Players[seat]
	switch {
	case p.Prompt != NoPrompt:
	case r.Fortune.Asks() == AskRestart && !p.Offered && !r.Protected(seat):
		p.Offered, p.Prompt = true, r.Fortune.Prompt()
	case p.Exploded:
		r.stop(seat, PotExploded)
	case p.canDraw() || r.CanFlask(seat):
	case p.Full():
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
	if action.Verb != Pass {
		r.takeBack(action.Seat, r.Players[action.Seat].Pot.LatestWhite(), cause)
	}
}
