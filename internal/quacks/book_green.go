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
func (p *Pot) LastGreens() int {
	greens := 0
	for _, placed := range p.LastTwo() {
		if placed.Is(Green) {
			greens++
		}
	}
	return greens
}

// green is the first or second of the last two chips if that is a green, and else NoChip.
func (p *Pot) green(which int) Chip {
	if two := p.LastTwo(); which >= 0 && which < len(two) && two[which].Is(Green) {
		return two[which].Chip
	}
	return NoChip
}

// AskedGreen is the green that a pending G2 or G4 prompt is about.
func (v *View) AskedGreen(seat game.Seat) Chip {
	return v.Players[seat].Pot.green(v.done - 1 - greenPart)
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
			sum += placed.Chip.Value()
		}
	}
	return min(sum, LastSpace-p.reach())
}

func (r run) answerG3(action Action) {
	if action.Verb == Pass {
		return
	}
	p, move := &r.Players[action.Seat], r.G3Advance(action.Seat)
	last := &p.Pot.chips[p.Pot.size-1]
	from := int(last.At)
	last.At, p.Space = uint8(from+move), from+move+1
	r.tell(Event{Kind: Advanced, Seat: action.Seat, Cause: G3.cause(), Chip: last.Chip, N: move, From: from, At: from + move})
}

func (v *View) appendG4(actions []Action, seat game.Seat) []Action {
	if v.AskedGreen(seat) == NoChip || v.Players[seat].Rubies < G4Price {
		return actions
	}
	return v.appendMoves(actions, seat)
}

func (r run) answerG4(action Action) {
	if action.Verb == Pass {
		r.done = purplePart
		return
	}
	r.payRubies(action.Seat, G4Price, G4.cause())
	r.makeMove(action, G4.cause())
}
