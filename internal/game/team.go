package game

import "slices"

// Team is what the Bots of a cooperative title may add: they say what they mean to
// do, take orders, ask leave and lend their things. It is as pure as Bots.
//
// An order is written as a Move, in the title's own words. Its seat is the one
// that it is about, and a seat has at most one standing.
type Team interface {
	// Propose is Bots.Move under the standing orders, with what the bot has to say.
	Propose(view View, levels []Level, played int, orders []Move) (Proposal, bool)
	// ParseOrder reads an order about a seat. Its errors are Faults.
	ParseOrder(view View, levels []Level, seat Seat, words []string) (Move, error)
	// Consider is the answer to an order that has not been given yet.
	Consider(view View, levels []Level, order Move) Reply
	// Standing is what is left of the orders after a move's events.
	Standing(orders []Move, before View, events []Event, after View) []Move
	// Playing is levels, with Person for a bot whose turn has been taken over.
	Playing(view View, levels []Level, orders []Move) []Level
	// Lends reports whether a bot lets a person make the move for it at any time.
	Lends(view View, move Move) bool
	// Stops reports whether people have a real decision before the next Chore.
	Stops(view View, levels []Level) bool
}

// Proposal is the next move that needs no person to choose it.
type Proposal struct {
	Move Move
	// Plan is the line that Move begins, up to the first reveal.
	Plan []Move
	// Remark, unless blank, is what the bot says besides its plan.
	Remark Message
	// Answers, unless empty, are the orders of which one must be given before the
	// move is made, since it needs a person's leave.
	Answers []Move
}

// Reply is a bot's answer to an order.
type Reply struct {
	Says   Message
	Agrees bool
	// Anyway, unless blank, is the order that overrules a bot that disagrees.
	Anyway Move
}

// Continues reports whether the proposal only goes on with an earlier one's plan,
// so that the bot has nothing new to say.
func (p Proposal) Continues(earlier Proposal) bool {
	done := len(earlier.Plan) - len(p.Plan)
	return done >= 0 && len(p.Plan) > 0 && slices.Equal(earlier.Plan[done:], p.Plan)
}
