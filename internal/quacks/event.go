package quacks

import "caravan/internal/game"

// Step is a part of a round (Q11).
type Step uint8

// The steps, in order.
const (
	StepFortune Step = iota
	// StepBrew includes what follows once everyone has stopped (Q25).
	StepBrew
	// StepA is the bonus die.
	StepA
	// StepB is the black, green and purple chips.
	StepB
	// StepC is the ruby on the scoring space.
	StepC
	// StepD is the victory points.
	StepD
	// StepE is the shop.
	StepE
	// StepF is spending rubies.
	StepF
)

var stepNames = []string{"fortune", "brew", "A", "B", "C", "D", "E", "F"}

func (s Step) String() string { return stepNames[s] }

// Phase is "fortune", "brew" or "evaluate".
func (s Step) Phase() string {
	if s >= StepA {
		return "evaluate"
	}
	return s.String()
}

// Source is the rule that caused an event.
type Source uint8

// The sources.
const (
	NoSource Source = iota
	// FromDraw is a plain draw from the bag.
	FromDraw
	// FromBook is the event's Book.
	FromBook
	// FromFortune is the event's Fortune.
	FromFortune
	FromDie
	// FromTube is the test tube just reached.
	FromTube
	// FromSpace is the scoring space.
	FromSpace
	FromFlask
	// FromRubies is rubies spent in step F, or turned into VP in the last round.
	FromRubies
	// FromCoins is coins spent in the shop, or turned into VP in the last round.
	FromCoins
	// FromRound is the white 1 of round 6.
	FromRound
	// FromWitch is the event's Witch.
	FromWitch
	// FromBowl is the overflow bowl's VP.
	FromBowl
	// FromPenny is the pennies left at the end, turned into VP.
	FromPenny
)

var sourceNames = []string{
	"", "draw", "book", "fortune", "die", "tube", "space", "flask", "rubies", "coins", "round", "witch", "bowl", "penny",
}

func (s Source) String() string { return sourceNames[s] }

// EventKind is what an Event tells.
type EventKind uint8

// The kinds of event. Each comment names the fields that the kind sets, besides
// Round, Step, Seat and the source.
const (
	// RoundBegan: the pots and bowls are emptied, but for the chips Kept, and Seat is the start player.
	RoundBegan EventKind = iota
	// Unlocked: the colour of Chip goes on sale.
	Unlocked
	// FortuneTurned: Fortune is this round's card.
	FortuneTurned
	// RatPlaced: the seat has N tails, so its pot starts At. F12 tells it again after a trade.
	RatPlaced
	// StepBegan: Step begins, from StepBrew to StepF.
	StepBegan
	// ChoseDraw and ChoseStop open a seat's secret choice (Q24).
	ChoseDraw
	ChoseStop
	// Placed: Chip went From one index to At, a move of N, which includes any
	// doubling (Doubled) and Extra spaces from the book Boost or, without one,
	// from F15. A locoweed stands for As. White and Limit are as they now stand.
	// The source tells where the chip was: G5 a starter, R2 and R6 aside, W2 on offer, and else in the bag.
	Placed
	// SetAside: Chip waits beside the pot. R6 drew it from the bag, or it is a red under R2, from where Placed would take it.
	SetAside
	// Showed: Chips came out of the bag to be looked at. N is the sum of their values.
	// Those of W2 stay on offer until each is placed, her prompt is Passed, or the pot explodes or restarts.
	Showed
	// Returned: Chip went back in the bag From an index, which is 0 for a red
	// that was aside, and Spoon for the Nth chip of the bowl. W1 also undoes the
	// explosion and empties the flask. White and Limit are as they now stand.
	Returned
	// LimitRaised: the limit is now Limit (Y3).
	LimitRaised
	// Exploded: White passed Limit. Covered is true if B2 saves both VP and coins.
	Exploded
	// Spared: White passed Limit, and the fortune card kept the pot whole.
	Spared
	// Stopped: the seat stopped with scoring space At. Forced is PotExploded,
	// BagEmpty or PotFull if it had to.
	Stopped
	// Restarted: the seat emptied its pot to brew again from At, and is as Restored has it (Q36).
	Restarted
	// Finished: as evaluation begins, the pot's scoring space is At. White,
	// Burst and Covered tell how it stands.
	Finished
	// Rolled: the die shows Face. The source is the scoring space, or a fortune card.
	Rolled
	// Advanced: the last chip, Chip, went N spaces From one index to At (G3, Y5, Y6).
	Advanced
	// GainedVP: N points, for a score of Total. From coins, rubies, pennies or P5, Paid is how many were turned in.
	GainedVP
	// GainedRubies: N rubies, making Total.
	GainedRubies
	// GainedCoins: N coins to spend in step E, or at once under P5. A witch's make Total.
	GainedCoins
	// GainedChip: Chip went in the Receiver's bag.
	GainedChip
	// MissedChip: Chip could not be gained. Forced is Locked or SoldOut.
	MissedChip
	// GaveUpChip: Chip went back to the supply From an index of the pot, or from the bag if that is 0.
	// N is 1 if a G5 pick was lost with it.
	GaveUpChip
	// Bought: Chip went in the Receiver's bag for Paid coins.
	Bought
	// PaidRubies: N rubies were spent, leaving Total.
	PaidRubies
	// GainedMoves: N droplet moves, each of which the seat will send to the pot or
	// the tubes. The DropletMoved or TubeMoved that follows has no source.
	GainedMoves
	// DropletMoved: N moves took the droplet From one index to At, which is never past LastStart.
	DropletMoved
	// TubeMoved: the tube droplet reached tube At.
	TubeMoved
	// FlaskFilled: the flask is full again.
	FlaskFilled
	// ForwentVP and ForwentCoins: an exploded pot went without N of them (Q29).
	ForwentVP
	ForwentCoins
	// Passed: the seat declined Prompt.
	Passed
	// Won: the game is over, and Seat wins with Total points. N is the number of winners.
	Won
	// CalledWitch: the seat paid Witch her penny.
	CalledWitch
	// Overflowed: Chip went in the bowl, from where Placed would take it. White and Limit are as they now stand.
	Overflowed
	// Kept: Chip, which stays in the pot for now, will start the next round (G5).
	Kept
	// NumEventKinds is one past the last kind.
	NumEventKinds
)

var kindNames = []string{
	"round", "unlocked", "fortune", "rat", "step", "chose-draw", "chose-stop", "placed", "set-aside", "showed",
	"returned", "limit-raised", "exploded", "spared", "stopped", "restarted", "finished", "rolled", "advanced",
	"gained-vp", "gained-rubies", "gained-coins", "gained-chip", "missed-chip", "gave-up-chip", "bought",
	"paid-rubies", "gained-moves", "droplet-moved", "tube-moved", "flask-filled", "forwent-vp", "forwent-coins",
	"passed", "won", "called", "overflowed", "kept",
}

func (k EventKind) String() string { return kindNames[k] }

// Cause is the rule behind an event.
type Cause struct {
	Source Source
	// Book is set for FromBook.
	Book Book
	// Fortune is set for FromFortune.
	Fortune Fortune
	// Witch is set for FromWitch.
	Witch Witch
}

// Event is one thing that happened. Its Kind tells which fields are set.
type Event struct {
	Kind  EventKind
	Round int
	Step  Step
	// Seat is game.NoSeat for an event that concerns the whole table.
	Seat game.Seat
	Cause

	Chip, As Chip
	Chips    Bag
	Face     Face
	Prompt   Prompt
	Forced   Code
	Boost    Book

	// Restored is not in the line protocol, whose reply shows the seat itself.
	Restored Checkpoint

	Doubled, Burst, Covered bool
	// Given is true if the chip went To another seat (K5).
	Given bool
	To    game.Seat

	N, Total, Paid, Extra int
	From, At              int
	White, Limit          int
}

// Type names the kind of event.
func (e Event) Type() string { return e.Kind.String() }

// Receiver is the seat whose bag took the chip of a GainedChip or a Bought.
func (e Event) Receiver() game.Seat {
	if e.Given {
		return e.To
	}
	return e.Seat
}

// Reveals tells what hidden thing the event showed, if any.
func (e Event) Reveals() game.Reveal {
	switch {
	case e.Kind == Showed, e.Source == FromDraw, e.Kind == SetAside && e.Book == R6:
		return RevealsChip
	case e.Kind == Rolled:
		return RevealsDie
	case e.Kind == FortuneTurned:
		return RevealsFortune
	case e.Discloses():
		return RevealsChoices
	}
	return game.RevealsNothing
}

// Discloses reports whether the event shows a secret draw or stop.
func (e Event) Discloses() bool { return e.Kind == ChoseDraw || e.Kind == ChoseStop }

// The things that an event can reveal.
const (
	RevealsChip    game.Reveal = "quacks.revealed.chip"
	RevealsDie     game.Reveal = "quacks.revealed.die"
	RevealsFortune game.Reveal = "quacks.revealed.fortune"
	RevealsChoices game.Reveal = "quacks.revealed.choices"
)
