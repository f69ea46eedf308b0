package text

import (
	"iter"

	"caravan/internal/game"
)

// Drawer is Words for a title in which some moves risk nothing, and can be made in a run.
type Drawer interface {
	// Safe is the seat's next move, if it has one that needs no decision.
	Safe(view game.View, seat game.Seat) (game.Move, bool)
}

// Summariser is Words that can tell how a finished game went.
type Summariser interface {
	// Summary is given each step's events, with the view before them.
	Summary(p Printer, view game.View, history iter.Seq2[game.View, []game.Event]) []string
}
