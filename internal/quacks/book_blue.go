package quacks

import "caravan/internal/game"

// blueAction is the action of the blue just placed.
func (r run) blueAction(seat game.Seat) {
	p := &r.Players[seat]
	blue := p.Pot.Last()
	onRuby, value := track[blue.At].Ruby, blue.Acts().Value()
	switch book := r.Books[Blue]; {
	case book == B1 && p.mayLook():
		r.show(seat, value, B1.cause())
		p.Prompt = B1.Prompt()
	case book == B3 && onRuby:
		r.gainRubies(seat, 1, B3.cause())
	case book == B4 && onRuby:
		r.gainVP(seat, value, 0, B4.cause())
	case book == B5 && p.Pot.Count(Orange) >= value:
		r.gainVP(seat, value, 0, B5.cause())
	case book == B6 && p.Pot.smallWhitesBeforeLast(value) > 0:
		r.gainRubies(seat, p.Pot.smallWhitesBeforeLast(value), B6.cause())
	default:
		return
	}
	p.Fresh = false
}

// smallWhitesBeforeLast counts the white 1s among that many chips before the last (B6).
func (p *Pot) smallWhitesBeforeLast(chips int) (whites int) {
	for _, placed := range p.chips[max(p.Len()-1-chips, 0) : p.Len()-1] {
		if placed.Chip == White1 {
			whites++
		}
	}
	return whites
}

// answerB1 returns the other chips first, so that a chained blue can draw them.
func (r run) answerB1(action Action) {
	r.Players[action.Seat].keepShown(action.Chip)
	if action.Verb != Pass {
		r.play(action.Seat, action.Chip, B1.cause())
	}
}

// Cover is how many of the seat's next chips B2 covers.
func (v *View) Cover(seat game.Seat) int {
	if v.Books[Blue] != B2 {
		return 0
	}
	cover := 0
	for _, placed := range v.Players[seat].Pot.Chips() {
		cover = max(cover-1, 0)
		if placed.Is(Blue) && placed.At < LastSpace {
			cover = max(cover, placed.Acts().Value())
		}
	}
	return max(cover-v.Players[seat].Bowl.Len(), 0)
}
