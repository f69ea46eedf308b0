// Package words tells The Quacks of Quedlinburg: its events, refusals,
// moves and prompts, and the answers to questions about the table.
package words

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/text"
)

// Words is the title's text.Words.
type Words struct{}

var _ text.Words = Words{}

func speak(p text.Printer, view game.View) Speaker {
	return Speaker{Printer: p, View: view.(*quacks.View)}
}

// SeatName names a seat after its colour, which is no chip's colour.
func (Words) SeatName(p text.Printer, _ game.View, seat game.Seat) string {
	return p.T("quacks.seat." + seat.String())
}

// Event tells what happened.
func (Words) Event(p text.Printer, view game.View, event game.Event) string {
	return speak(p, view).Event(event.(quacks.Event))
}

// Refusal tells why the move was refused.
func (Words) Refusal(p text.Printer, view game.View, move game.Move, refusal game.Refusal) string {
	why, ours := refusal.(quacks.Refusal)
	if !ours {
		return p.Error(refusal)
	}
	return speak(p, view).Refusal(move.Seat, why)
}

// Move labels a legal move.
func (Words) Move(p text.Printer, view game.View, move game.Move) string {
	action, err := quacks.ActionOf(move)
	if err != nil {
		return game.Printable(move.Action)
	}
	return speak(p, view).Action(action)
}

// Prompt tells whose decision it is, how they stand and what is asked.
func (Words) Prompt(p text.Printer, view game.View) []string { return speak(p, view).prompt() }

// Progress gives the round and who leads.
func (Words) Progress(p text.Printer, view game.View) string { return speak(p, view).progress() }

// Outcome names the winners, the tie-break if one was needed, and the standings.
func (Words) Outcome(p text.Printer, view game.View) []string { return speak(p, view).outcome() }

// Odds gives the chance that the seat's next chip explodes its pot, and what
// stopping now pays.
func (Words) Odds(p text.Printer, view game.View, seat game.Seat) []string {
	return speak(p, view).odds(seat)
}
