package text

import (
	"iter"

	"caravan/internal/game"
)

// TeamWords is what the Words of a title with a game.Team add.
type TeamWords interface {
	// Order tells what was asked of a bot, or allowed it.
	Order(p Printer, view game.View, order game.Move) string
	// Intent tells in one line what a bot is setting out to do, or asks leave for.
	// It is empty for a move that needs no word, and addressed is true where the bot
	// speaks to a person rather than thinks aloud.
	Intent(p Printer, view game.View, next game.Proposal, brief bool) (line string, addressed bool)
	// Meanwhile sums up what has happened since the last turn of the given seats, from
	// the events so far, newest first.
	Meanwhile(p Printer, view game.View, past iter.Seq[game.Event], seats []game.Seat) []string
}

// Orders words the orders that were given in a view.
func (n Narrator) Orders(view game.View, orders []game.Move) []string {
	var lines []string
	if words, together := n.Words.(TeamWords); together {
		for _, order := range orders {
			lines = append(lines, words.Order(n.Printer, view, order))
		}
	}
	return lines
}
