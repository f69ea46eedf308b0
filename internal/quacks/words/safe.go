package words

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// Safe reports whether the seat has a chip to draw, and none that could explode its pot.
func Safe(view *quacks.View, seat game.Seat) bool {
	if view.Refuse(quacks.Action{Seat: seat, Verb: quacks.Draw}).Refused() {
		return false
	}
	for chip := range view.Players[seat].Bag.Kinds() {
		if view.Explodes(seat, chip) {
			return false
		}
	}
	return true
}

// Banked is what the end of the game would add to the seat's score as things stand.
func Banked(view *quacks.View, seat game.Seat) int {
	if view.Over {
		return 0
	}
	return view.Players[seat].Rubies / view.RubiesPerVP()
}
