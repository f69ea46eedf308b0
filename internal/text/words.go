package text

import (
	"errors"

	"caravan/internal/game"
)

// Words turns one title's views, moves, events and refusals into plain
// sentences, fit for a screen reader. Every Printer passed to it, except to
// SeatName, knows the players' names.
type Words interface {
	// SeatName is what a player without a name is called.
	SeatName(p Printer, view game.View, seat game.Seat) string
	// Event tells what happened, or is empty for an event not worth a line.
	// view is the one after the move that caused it.
	Event(p Printer, view game.View, event game.Event) string
	// Refusal tells why the move was refused in this view.
	Refusal(p Printer, view game.View, move game.Move, refusal game.Refusal) string
	// Move labels a move that is legal in this view, without saying whose it is.
	Move(p Printer, view game.View, move game.Move) string
	// Prompt tells whose decision it is, how they stand and what is asked.
	Prompt(p Printer, view game.View) []string
	// Progress is a few words on how far the game has come, for a list of games.
	Progress(p Printer, view game.View) string
	// Outcome tells how a finished game ended and why, headline first.
	Outcome(p Printer, view game.View) []string
	// Odds gives the exact odds that bear on the seat's next decision.
	Odds(p Printer, view game.View, seat game.Seat) []string
	// Questions lists what Describe answers.
	Questions(p Printer) []Question
	// Describe answers a question about the table, given as lower-case words
	// such as "tile", "c3". It returns nil, nil when the first word starts none
	// of its Questions.
	Describe(p Printer, view game.View, question []string) ([]string, error)
}

// Question is something that a player can ask about the table.
type Question struct {
	// Usage is what to type, such as "tile CELL".
	Usage string
	// About tells what the answer holds.
	About string
}

// Narrator words one match.
type Narrator struct {
	Printer
	Words Words
}

// NewNarrator returns a narrator whose Printer knows the players' names. Any
// view of the match will do.
func NewNarrator(lang Lang, words Words, players []game.Player, view game.View) Narrator {
	p := New(lang)
	names := make([]string, len(players))
	for seat, player := range players {
		names[seat] = player.Name
		if player.Name == "" {
			names[seat] = words.SeatName(p, view, game.Seat(seat))
		}
	}
	return Narrator{Printer: p.WithNames(names), Words: words}
}

// Events words the events that are worth a line.
func (n Narrator) Events(view game.View, events []game.Event) []string {
	var lines []string
	for _, event := range events {
		if line := n.Words.Event(n.Printer, view, event); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// Why words any error from playing a move or a line in this view.
func (n Narrator) Why(view game.View, err error) string {
	if refused, ok := errors.AsType[*game.Refused](err); ok {
		return n.Words.Refusal(n.Printer, view, refused.Move, refused.Refusal)
	}
	return n.Error(err)
}

// Played tells who made a move in this view and what it was, unless it is secret.
func (n Narrator) Played(before game.View, move game.Move) string {
	if before.Secret(move) {
		return n.T("replay.secret", "Who", move.Seat)
	}
	return n.T("replay.played", "Who", move.Seat, "Move", n.Words.Move(n.Printer, before, move))
}
