package quacks

import "caravan/internal/game"

// nextRound empties the pots and plays the next round's event (Q11).
func (r run) nextRound() {
	for seat := range r.seats {
		p := &r.Players[seat]
		p.emptyPot()
		p.holdBack(p.Picked)
	}
	r.Round++
	r.First = r.Left(r.First)
	r.openRound()
	for colour := range NumColours {
		if colour.FirstRound() == r.Round {
			r.tell(Event{Kind: Unlocked, Seat: game.NoSeat, Chip: ChipOf(colour, 1)})
		}
	}
	if r.Round == ExtraWhiteRound {
		for i := range r.seats {
			r.gainChip(r.InTurn(i), White1, FromRound.cause())
		}
	}
	r.turnCard()
}

func (r run) openRound() {
	r.task, r.Step, r.Fortune = taskFortune, StepFortune, NoFortune
	for seat := range r.seats {
		p := &r.Players[seat]
		p.Brew = Brew{Limit: BaseLimit}
		p.markStart()
	}
	r.tell(Event{Kind: RoundBegan, Seat: r.First})
}

// emptyPot puts the pot and the bowl back in the bag. The caller then replaces the Brew.
func (p *Player) emptyPot() {
	for _, placed := range p.Pot.Chips() {
		p.Bag[placed.Chip]++
	}
	for _, chip := range p.Bowl.Chips() {
		p.Bag[chip]++
	}
}

// markStart sets the start space of a pot that is not yet brewed (Q12, Q13).
func (p *Player) markStart() {
	p.Start = min(p.Droplet+p.Rat, LastStart)
	p.Space = p.Start + 1
}

// placeRats counts everyone's tails (Q12, F11).
func (r run) placeRats() {
	if r.Round == 1 {
		return
	}
	highest := r.HighScore()
	for i := range r.seats {
		seat := r.InTurn(i)
		tails, cause := Tails(r.Players[seat].Score, highest), Cause{}
		if cards[r.Fortune].doublesRats {
			tails, cause = 2*tails, r.card()
		}
		if tails > 0 {
			r.placeRat(seat, tails, cause)
		}
	}
}

func (r run) placeRat(seat game.Seat, tails int, cause Cause) {
	p := &r.Players[seat]
	p.Rat = tails
	p.markStart()
	if r.telling() {
		r.tell(Event{Kind: RatPlaced, Seat: seat, Cause: cause, N: tails, At: p.Start})
	}
}

func (r run) end() {
	r.Over = true
	if !r.telling() {
		return
	}
	winners := 0
	for seat := range game.Seat(r.seats) {
		if r.Wins(seat) {
			winners++
		}
	}
	for seat := range game.Seat(r.seats) {
		if r.Wins(seat) {
			r.tell(Event{Kind: Won, Seat: seat, Total: r.Players[seat].Score, N: winners})
		}
	}
}
