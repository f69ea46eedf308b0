package desert

import "caravan/internal/game"

// Refusal is why the rules do not allow an action. With the action and the
// view, it holds all that a sentence needs. It is the title's game.Refusal.
type Refusal uint8

// The refusals. "The pawn" is View.Mover's for a Move, and else the seat's own.
const (
	// Allowed is no refusal.
	Allowed Refusal = iota
	// Malformed is an Action that no line of the notation spells.
	Malformed
	GameOver
	// PeekPending: only sink and pass are legal.
	PeekPending
	// GuidePending: only the Navigator's move and pass are legal.
	GuidePending
	NotYourTurn
	// ActionsOver: the storm phase has begun.
	ActionsOver
	// StormNotBegun: a storm card before the action phase has ended.
	StormNotBegun
	NoActionsLeft
	// IsBuried: the seat may only dig its own tile.
	IsBuried
	// InTheHole: the target is the hole.
	InTheHole
	// AlreadyThere: the target is the pawn's own tile.
	AlreadyThere
	// TooFar: the target is not within one move, dig or blast.
	TooFar
	// OnlyExplorer: the target is diagonal from the pawn.
	OnlyExplorer
	// TileBlocked: the tile to enter, take from or refill at has two sand or more.
	TileBlocked
	// OnlyClimber: nobody else takes a passenger on foot.
	OnlyClimber
	// Oneself: Other is the pawn's own seat.
	Oneself
	// NotTogether: Other is on another tile.
	NotTogether
	// NotNeighbours: Other is neither on nor next to the Water Carrier's tile.
	NotNeighbours
	// NoSand: the target is clean.
	NoSand
	// SandOnTile: excavating needs a clean tile.
	SandOnTile
	// AlreadyExcavated: the tile to excavate or look under is face up.
	AlreadyExcavated
	// NotExcavated: the tile to take from or refill at is face down.
	NotExcavated
	PartNotLocated
	PartCollected
	PartElsewhere
	OnlyWaterCarrier
	NotAWell
	// CanteenFull: the refilling seat, or else Other, can hold no more.
	CanteenFull
	OnlyMeteorologist
	// AlreadyCalm: this turn draws no cards.
	AlreadyCalm
	NotPeeking
	// CardNotShown: the peek shows fewer cards.
	CardNotShown
	NothingToPass
	OnlyNavigator
	// OtherBuried: the seat to guide is buried.
	OtherBuried
	// OtherHemmedIn: the seat to guide has no tile to step to.
	OtherHemmedIn
	// StepNeeded: a guide cannot end before its first step.
	StepNeeded
	NoWater
	// NotInHand: the seat does not hold the card.
	NotInHand
	// AlreadySeen: the tile is the crash site, or a Terrascope has shown it.
	AlreadySeen
	ShieldActive
	// EveryoneFull: nobody on the holder's tile has room for water.
	EveryoneFull
	numRefusals
)

var refusalNames = [numRefusals]string{
	"allowed", "malformed", "game-over", "peek-pending", "guide-pending", "not-your-turn", "actions-over",
	"storm-not-begun", "no-actions-left", "buried", "in-the-hole", "already-there", "too-far", "only-explorer",
	"blocked", "only-climber", "oneself", "not-together", "not-neighbours", "no-sand", "sand-on-tile",
	"already-excavated", "not-excavated", "part-not-located", "part-collected", "part-elsewhere",
	"only-water-carrier", "not-a-well", "canteen-full", "only-meteorologist", "already-calm", "not-peeking",
	"card-not-shown", "nothing-to-pass", "only-navigator", "other-buried", "other-hemmed-in", "step-needed",
	"no-water", "not-in-hand", "already-seen", "shield-active", "everyone-full",
}

// Refusals lists every refusal, so that a test can see each one worded.
func Refusals() []Refusal { return game.Span(Allowed+1, numRefusals) }

// Reason names the refusal in lower case with hyphens.
func (r Refusal) Reason() string { return refusalNames[r] }

func (r Refusal) Error() string { return r.Reason() }
