package quacks

import "caravan/internal/game"

// Code is why an action is refused.
type Code uint8

// The codes. Each comment names the Refusal fields that the code sets.
const (
	// Allowed is no refusal at all.
	Allowed Code = iota
	GameOver
	NoSuchSeat
	// NotYourTurn: Seat must first answer Prompt.
	NotYourTurn
	// AlreadyStopped: stopping is final (Q14).
	AlreadyStopped
	// PotExploded: an exploded pot must stop (Q16).
	PotExploded
	// AlreadyChosen: the seat's secret choice is final (Q24).
	AlreadyChosen
	// AnswerFirst: the seat must answer Prompt before it draws, stops or uses the flask.
	AnswerFirst
	// NothingAsked: the seat is brewing, and has no prompt to answer.
	NothingAsked
	// MustDraw: the first draw is compulsory (Q14).
	MustDraw
	BagEmpty
	PotFull
	FlaskEmpty
	// FlaskNoChip: no chip has just been placed.
	FlaskNoChip
	// FlaskNotWhite: Chip is not white, and the flask takes only whites (Q18).
	FlaskNotWhite
	// FlaskTooLate: Chip has already shown or given something, or a later chip has been drawn (Q19, Q42).
	FlaskTooLate
	// FlaskExploded: the flask cannot undo an explosion (Q18).
	FlaskExploded
	// NotAnAnswer: Prompt has no such answer.
	NotAnAnswer
	// MustChoose: Prompt cannot be passed.
	MustChoose
	// NotForSale: Chip is white.
	NotForSale
	// Locked: Chip cannot be gained before round Need (Q5).
	Locked
	// SoldOut: the supply has no Chip (Q4).
	SoldOut
	// SameColour: two chips bought must differ in colour; Chip is one of them (Q30).
	SameColour
	// TooDear: the chips cost Need coins and the seat has Have.
	TooDear
	// NotShowing: Chip is not among those drawn for Prompt.
	NotShowing
	// NotInPot: the pot holds no Chip to swap or to pick.
	NotInPot
	// NotAside: Chip is not among those set aside.
	NotAside
	// BadSwap: Prompt does not swap the one chip for the other.
	BadSwap
	// TooFewPurples: the tier or swap takes Need purples and the pot has Have.
	TooFewPurples
	// TooFewTails: the seat asked to trade Need tails and has Have.
	TooFewTails
	// FlaskFull: there is nothing to refill.
	FlaskFull
	// NoTubes: the game is played without test tubes.
	NoTubes
	// TubesDone: the tube droplet is on the last tube (Q40).
	TubesDone
	// LastRound: in the last round rubies buy only tube moves.
	LastRound
	// NotInGame: the box of this game has no Chip.
	NotInGame
	// NoWitches: the game is played without them.
	NoWitches
	// PennySpent: the seat has paid the penny of the witch who asks Prompt (Q59).
	PennySpent
	// WitchAsks: the witch is not called, but asks Prompt at her moment.
	WitchAsks
	// NoWhite: there is no white for W3 to return.
	NoWhite
	// StarterWaits: the starter Chip must be placed first (Q58).
	StarterWaits
	// ChipOwed: a chip that R6 set aside must be placed before stopping (Q56).
	ChipOwed
	// NotWaiting: Chip is neither a starter nor set aside by R6.
	NotWaiting
	// TooBig: Chip is worth more than Need, the value of the green (G5).
	TooBig
	// NumCodes is one past the last code.
	NumCodes
)

var codeNames = []string{
	"allowed", "game-over", "no-such-seat", "not-your-turn", "already-stopped", "pot-exploded",
	"already-chosen", "answer-first", "nothing-asked", "must-draw", "bag-empty", "pot-full", "flask-empty",
	"flask-no-chip", "flask-not-white", "flask-too-late", "flask-exploded", "not-an-answer", "must-choose",
	"not-for-sale", "locked", "sold-out", "same-colour", "too-dear", "not-showing", "not-in-pot",
	"not-aside", "bad-swap", "too-few-purples", "too-few-tails", "flask-full", "no-tubes", "tubes-done",
	"last-round", "not-in-game", "no-witches", "penny-spent", "witch-asks", "no-white", "starter-waits", "chip-owed",
	"not-waiting", "too-big",
}

func (c Code) String() string { return codeNames[c] }

// Refusal is why the rules do not allow an action. The zero Refusal allows it.
type Refusal struct {
	Code       Code
	Seat       game.Seat
	Prompt     Prompt
	Chip       Chip
	Need, Have int16
}

// Refused reports whether the action is refused.
func (r Refusal) Refused() bool { return r.Code != Allowed }

// Reason names the refusal.
func (r Refusal) Reason() string { return r.Code.String() }

func (r Refusal) Error() string { return r.Reason() }
