package text

import "caravan/internal/game"

// Offerer is Words for a title whose rules make the same offer again and again.
type Offerer interface {
	// Offer reports whether the decision at hand is such an offer.
	Offer(p Printer, view game.View) (Offer, bool)
}

// Offer is a question that a person who has declined it need not hear every time.
type Offer struct {
	// Name is the same each time that it is made, and Worth compares one time with another.
	Name  string
	Worth int
	// Last is true if it will not be made again.
	Last    bool
	Decline game.Move
	// Missed tells in one line what was declined on the person's behalf.
	Missed string
}
