package desert

import (
	"strconv"

	"caravan/internal/game"
)

// Verb is the kind of an Action.
type Verb uint8

// The verbs. Those up to Guide cost an action, and those from GiveWater on are
// free plays (D30).
const (
	Move Verb = iota
	Dig
	Excavate
	Take
	Refill
	Calm
	Peek
	Guide
	Sink
	Pass
	End
	Storm
	GiveWater
	GiveGear
	Play
)

var verbNames = []string{
	"move", "dig", "excavate", "take", "refill", "calm", "peek", "guide",
	"sink", "pass", "end", "storm", "give", "give", "play",
}

// String is the action's first word.
func (v Verb) String() string { return verbNames[v] }

// Free reports whether any seat may do it on anyone's turn, at no cost.
func (v Verb) Free() bool { return v >= GiveWater }

// Action is one thing that a seat does. Build it with Act, so that the fields
// its verb does not use are blank and actions compare with ==.
type Action struct {
	Seat game.Seat
	Verb Verb
	// Cell is the target of a Move, a Dig or aimed gear, else NoCell.
	Cell Cell
	// Other is the passenger, the receiver or the seat to guide, else NoSeat.
	Other game.Seat
	// Gear is the card to give or play.
	Gear Gear
	// Part is the part to take.
	Part Part
	// Card is the card to sink, from 1 at the top.
	Card int8
}

// Act starts an action: Act(seat, Play).Using(JetPack).At(cell).With(friend).
func Act(seat game.Seat, verb Verb) Action {
	return Action{Seat: seat, Verb: verb, Cell: NoCell, Other: game.NoSeat}
}

// At sets the action's Cell.
func (a Action) At(cell Cell) Action { a.Cell = cell; return a }

// With sets the action's Other.
func (a Action) With(other game.Seat) Action { a.Other = other; return a }

// Using sets the action's Gear.
func (a Action) Using(gear Gear) Action { a.Gear = gear; return a }

// Taking sets the action's Part.
func (a Action) Taking(part Part) Action { a.Part = part; return a }

// Sinking sets the action's Card.
func (a Action) Sinking(card int) Action { a.Card = int8(card); return a }

// Move is the action as the rest of the program passes it about.
func (a Action) Move() game.Move { return game.Move{Seat: a.Seat, Action: a.String()} }

// String is the action in the notation, without its seat.
func (a Action) String() string {
	words := a.Verb.String()
	switch a.Verb {
	case Take:
		words += " " + a.Part.String()
	case Sink:
		words += " " + strconv.Itoa(int(a.Card))
	case GiveWater:
		words += " " + waterWord
	case GiveGear, Play:
		words += " " + a.Gear.String()
	}
	if a.Cell != NoCell {
		words += " " + a.Cell.String()
	}
	if a.Other != game.NoSeat {
		if a.Cell != NoCell {
			words += " " + withWord
		}
		words += " " + a.Other.String()
	}
	return words
}
