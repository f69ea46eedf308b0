package quacks

import "caravan/internal/game"

// blueAction is the action of the blue just placed.
func (r run) blueAction(seat game.Seat) {
	p := &r.Players[seat]
	blue := p.Pot.Last()
	onRuby := track[blue.At].Ruby
	switch book := r.Books[Blue]; {
	case book == B1 && p.canDraw():
		r.show(seat, blue.Chip.Value(), B1.cause())
		p.Prompt = B1.Prompt()
	case book == B3 && onRuby:
		r.gainRubies(seat, 1, B3.cause())
	case book == B4 && onRuby:
		r.gainVP(seat, blue.Chip.Value(), 0, B4.cause())
	default:
		return
	}
	p.Fresh = false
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
		if placed.Is(Blue) {
			cover = max(cover, placed.Chip.Value())
		}
	}
	return cover
}
