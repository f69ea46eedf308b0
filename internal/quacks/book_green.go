package quacks

import "caravan/internal/game"

// G4Price is what a droplet move costs through G4, in rubies.
const G4Price = 1

// G2Gifts lists the chips of which a green gives one. Unused places hold NoChip.
func G2Gifts(green Chip) [2]Chip {
	switch green {
	case Green1:
		return [2]Chip{Orange1}
	case Green2:
		return [2]Chip{Blue1, Red1}
	case Green4:
		return [2]Chip{Yellow1, Purple1}
	}
	return [2]Chip{}
}

// LastGreens counts the greens among the last two chips.
func (p *Pot) LastGreens() int { return p.amongLastTwo(Green) }

// green is the first or second of the last two chips if that is a green, and else NoChip.
func (p *Pot) green(which int) Chip {
	if two := p.LastTwo(); which >= 0 && which < len(two) && two[which].Is(Green) {
		return two[which].Acts()
	}
	return NoChip
}

// AskedGreen is the green that a pending G2, G4 or G5 prompt is about.
func (v *View) AskedGreen(seat game.Seat) Chip {
	switch v.partInHand() {
	case partGreen:
		return v.Players[seat].Pot.green(0)
	case partSecondGreen:
		return v.Players[seat].Pot.green(1)
	}
	return NoChip
}

// greenAction is called twice: for the first and the second of the last two chips.
func (r run) greenAction(seat game.Seat, which int) {
	pot := &r.Players[seat].Pot
	switch book := r.Books[Green]; {
	case book == G1 && which == 0:
		if greens := pot.LastGreens(); greens > 0 {
			r.gainRubies(seat, greens, G1.cause())
		}
	case book == G2 && pot.green(which) != NoChip:
		r.ask(seat, G2.Prompt())
	case book == G3 && which == 0:
		r.ask(seat, G3.Prompt())
	case book == G4 && pot.green(which) != NoChip:
		r.ask(seat, G4.Prompt())
	case book == G5 && pot.green(which) != NoChip && r.Round < Rounds:
		r.ask(seat, G5.Prompt())
	case book == G6 && pot.green(which) != NoChip:
		r.roll(seat, G6.cause())
	}
}

// greenAgain is the card's extra roll for a green that has rolled (G6, F20).
func (r run) greenAgain(seat game.Seat, which int) {
	if r.Books[Green] == G6 && r.Fortune.Rule().ExtraRolls > 0 {
		r.greenAction(seat, which)
	}
}

func (v *View) appendG2(actions []Action, seat game.Seat) []Action {
	gifts := G2Gifts(v.AskedGreen(seat))
	return v.appendGifts(actions, seat, gifts[:]...)
}

// G3Advance is how far G3 would move the seat's last chip.
func (v *View) G3Advance(seat game.Seat) int {
	p := &v.Players[seat]
	if v.Books[Green] != G3 || p.White != BaseLimit {
		return 0
	}
	sum := 0
	for _, placed := range p.Pot.Chips() {
		if placed.Is(Green) {
			sum += placed.Acts().Value()
		}
	}
	return min(sum, LastSpace-p.reach())
}

func (r run) answerG3(action Action) {
	if action.Verb != Pass {
		r.moveLastChip(action.Seat, r.G3Advance(action.Seat), G3.cause())
	}
}

func (v *View) appendG4(actions []Action, seat game.Seat) []Action {
	if v.AskedGreen(seat) == NoChip || v.Players[seat].Rubies < G4Price {
		return actions
	}
	return v.appendMoves(actions, seat)
}

func (r run) answerG4(action Action) {
	if action.Verb == Pass {
		r.skipTo(partPurple)
		return
	}
	r.payRubies(action.Seat, G4Price, G4.cause())
	r.makeMove(action, G4.cause())
}

// appendG5 lists the chips in the pot that are small enough, and not yet picked (Q58).
func (v *View) appendG5(actions []Action, seat game.Seat) []Action {
	p, most := &v.Players[seat], v.AskedGreen(seat).Value()
	held := p.Pot.Bag()
	for chip, count := range held.Kinds() {
		if chip.Value() <= most && count > p.Picked.Count(chip) && p.Picked.Len() < len(p.Picked) {
			actions = append(actions, Action{Seat: seat, Verb: ChooseChip, Chip: chip})
		}
	}
	return actions
}

func (r run) answerG5(action Action) {
	if action.Verb != Pass {
		r.Players[action.Seat].Picked.Add(action.Chip)
		r.tell(Event{Kind: Kept, Seat: action.Seat, Cause: G5.cause(), Chip: action.Chip})
	}
}

// holdBack takes the round's starters out of the bag, into which the pot has been emptied.
func (p *Player) holdBack(starters Pair) {
	p.Starters = starters
	for _, chip := range starters.Chips() {
		p.Bag[chip]--
	}
}
