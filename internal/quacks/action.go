package quacks

import (
	"cmp"
	"strconv"

	"caravan/internal/game"
)

// Verb is the kind of an Action.
type Verb uint8

// The verbs.
const (
	Draw Verb = iota
	Stop
	UseFlask
	// Place puts Chip in the pot: a starter (Q58), or a chip that R6 set aside (Q56).
	Place
	// CallWitch calls a witch who waits to be called (W2, W3).
	CallWitch
	// Buy takes Chip and, unless it is NoChip, Other, which comes later in the order of Q3.
	Buy
	Pass
	// ChooseChip names Chip: one to gain, to place or to remove.
	ChooseChip
	// ChooseSwap gives up Chip for Other.
	ChooseSwap
	// ChooseNumber names N: a tier, or a number of tails.
	ChooseNumber
	// ChooseReturn puts a white back in the bag or, for R2, the red Chip.
	ChooseReturn
	ChooseDroplet
	ChooseTube
	ChooseFlask
	ChooseRubies
	ChooseVP
	ChooseCoins
	ChooseRestart
	ChooseAdvance
	// ChooseDraw takes R6's extra chip.
	ChooseDraw
	// ChooseWitch calls the witch who asks.
	ChooseWitch
	// ChooseLast and ChooseEarlier name one of W3's whites. ChooseBoth names the two, or W5's last two chips.
	ChooseLast
	ChooseEarlier
	ChooseBoth
)

// IsAnswer reports whether the verb answers a prompt, rather than brews.
func (v Verb) IsAnswer() bool { return v >= Buy }

// answerWords spells the answers that are one word, from ChooseReturn on.
var answerWords = []string{
	"return", "droplet", "tube", "flask", "rubies", "vp", "coins", "restart", "advance", "draw", "witch", "last", "earlier", "both",
}

// verbWords spells the first word of an action. Every verb after Pass begins with "choose".
var verbWords = []string{"draw", "stop", "flask", "place", "witch", "buy", "pass", "choose"}

// Action is one decision of one seat. Actions compare with ==, so fields that
// the Verb does not use are zero.
type Action struct {
	Seat        game.Seat
	Verb        Verb
	Chip, Other Chip
	N           uint8
}

// Purchase is the Buy of one or two chips, given in either order.
func Purchase(seat game.Seat, chip, other Chip) Action {
	if chip == NoChip || other != NoChip && cmp.Or(int(other.Colour())-int(chip.Colour()), other.Value()-chip.Value()) < 0 {
		chip, other = other, chip
	}
	return Action{Seat: seat, Verb: Buy, Chip: chip, Other: other}
}

// String is the action in the notation, without its seat.
func (a Action) String() string {
	switch {
	case a.Verb == Buy && a.Other != NoChip:
		return "buy " + a.Chip.String() + " " + a.Other.String()
	case a.Verb == Buy:
		return "buy " + a.Chip.String()
	case a.Verb == Place:
		return "place " + a.Chip.String()
	case a.Verb <= Pass:
		return verbWords[a.Verb]
	case a.Verb == ChooseChip:
		return "choose " + a.Chip.String()
	case a.Verb == ChooseSwap:
		return "choose " + a.Chip.String() + ">" + a.Other.String()
	case a.Verb == ChooseNumber:
		return "choose " + strconv.Itoa(int(a.N))
	case a.Verb == ChooseReturn && a.Chip != NoChip:
		return "choose return " + a.Chip.String()
	}
	return "choose " + answerWords[a.Verb-ChooseReturn]
}

// Move is the action as the rest of the program knows it.
func (a Action) Move() game.Move { return game.Move{Seat: a.Seat, Action: a.String()} }
