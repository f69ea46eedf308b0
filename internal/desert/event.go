package desert

import (
	"encoding/json"

	"caravan/internal/game"
)

// EventKind is what happened. Each kind's comment names the Event fields it sets.
type EventKind uint8

// The kinds of event.
const (
	// TurnBegan: Seat; Amount is the turn's number.
	TurnBegan EventKind = iota
	// Moved: Seat went From a cell to Cell, carrying Other if anyone. During a
	// guide, Seat is the guided pawn.
	Moved
	// Tunnelled is Moved, between tunnels that are not adjacent.
	Tunnelled
	// Flew is Moved, by Jet Pack.
	Flew
	// Dug: Seat took Amount sand from Cell, which has Total left.
	Dug
	// Blasted is Dug, by Dune Blaster.
	Blasted
	// TileExcavated: Seat turned up Tile at Cell.
	TileExcavated
	// TileSeen: Seat's Terrascope showed Tile at Cell.
	TileSeen
	// GearDrawn: Seat drew Gear at Cell.
	GearDrawn
	// GearGiven: Seat gave Gear to Other.
	GearGiven
	// GearPlayed: Seat played Gear. What it did follows, if there is more to tell.
	GearPlayed
	// WaterGained: Seat got Amount from a well or the Water Reserve, and has Total.
	WaterGained
	// Refilled is WaterGained, by the Water Carrier's action.
	Refilled
	// WaterGiven: Seat gave Amount to Other, who has Total.
	WaterGiven
	// PartAppeared: Part is at Cell, which may be the hole.
	PartAppeared
	// PartTaken: Seat picked up Part at Cell, and the team has Total.
	PartTaken
	// Calmed: Seat's turn now draws Total cards.
	Calmed
	// Peeked: Seat saw the first Amount of Cards.
	Peeked
	// CardSunk: Seat put Card at the bottom of the pile.
	CardSunk
	// CardsKept: Seat left the cards on show as they were.
	CardsKept
	// GuideBegan: Seat is about to move Other.
	GuideBegan
	// GuideEnded: Seat has finished moving Other.
	GuideEnded
	// ActionsEnded: Seat left Amount actions unused, and Total cards are to come.
	ActionsEnded
	// CardDrawn: Seat drew Card, and Total more are to come.
	CardDrawn
	// TileSlid: Card moved the tile From a cell, now the hole, to Cell, with its
	// pawns, parts and sand.
	TileSlid
	// WindSpent: Card had no tile to slide.
	WindSpent
	// SandFell: Amount sand landed on Cell, which has Total.
	SandFell
	// PawnBuried: Seat is now buried at Cell.
	PawnBuried
	// PawnFreed: Seat is no longer buried, at Cell.
	PawnFreed
	// Drank: the sun took Amount from Seat, who has Total.
	Drank
	// TunnelSheltered: the tunnel at Cell kept the sun off Seat.
	TunnelSheltered
	// ShieldSheltered: the Solar Shield of Other, who may be Seat, kept the sun off Seat.
	ShieldSheltered
	// DiedOfThirst: Seat had to drink with an empty canteen.
	DiedOfThirst
	// StormRose: the meter is at tick Total, where the level is Amount.
	StormRose
	// Reshuffled: the discards are the new pile.
	Reshuffled
	// ShieldExpired: Seat's Solar Shield is gone.
	ShieldExpired
	// GameWon: the machine took off from Cell.
	GameWon
	// GameLost: Outcome is the cause.
	GameLost
	numEventKinds
)

var eventNames = [numEventKinds]string{
	"turn-began", "moved", "tunnelled", "flew", "dug", "blasted", "tile-excavated", "tile-seen",
	"gear-drawn", "gear-given", "gear-played", "water-gained", "refilled", "water-given",
	"part-appeared", "part-taken", "calmed", "peeked", "card-sunk", "cards-kept", "guide-began", "guide-ended",
	"actions-ended", "card-drawn", "tile-slid", "wind-spent", "sand-fell", "pawn-buried", "pawn-freed",
	"drank", "tunnel-sheltered", "shield-sheltered", "died-of-thirst", "storm-rose", "reshuffled",
	"shield-expired", "game-won", "game-lost",
}

// EventKinds lists every kind, so that a test can see each one worded.
func EventKinds() []EventKind { return game.Span(TurnBegan, numEventKinds) }

func (k EventKind) String() string { return eventNames[k] }

// Event is one thing that happened; a value of it is the title's game.Event.
// Seats and cells that its Kind does not set are NoSeat and NoCell.
type Event struct {
	Kind          EventKind
	Seat, Other   game.Seat
	From, Cell    Cell
	Tile          Tile
	Gear          Gear
	Part          Part
	Card          Card
	Cards         [HighestLevel]Card
	Outcome       Outcome
	Amount, Total int
}

// Type names the kind of event.
func (e Event) Type() string { return e.Kind.String() }

// Reveals tells what hidden thing the event showed, if any.
func (e Event) Reveals() game.Reveal {
	switch e.Kind {
	case TileExcavated:
		return RevealsExcavation
	case TileSeen, Peeked:
		return RevealsPeek
	case CardDrawn:
		return RevealsStormCard
	}
	return game.RevealsNothing
}

// MarshalJSON writes the type and the fields that the kind sets.
func (e Event) MarshalJSON() ([]byte, error) {
	out := struct {
		Type   string   `json:"type"`
		Seat   int      `json:"seat,omitempty"`
		Other  int      `json:"other,omitempty"`
		From   string   `json:"from,omitempty"`
		Cell   string   `json:"cell,omitempty"`
		Tile   string   `json:"tile,omitempty"`
		Gear   string   `json:"gear,omitempty"`
		Part   string   `json:"part,omitempty"`
		Card   string   `json:"card,omitempty"`
		Cards  []string `json:"cards,omitempty"`
		Cause  string   `json:"cause,omitempty"`
		Amount *int     `json:"amount,omitempty"`
		Total  *int     `json:"total,omitempty"`
	}{
		Type: e.Type(), Seat: e.Seat.Number(), Other: e.Other.Number(),
		From: e.From.String(), Cell: e.Cell.String(), Card: e.Card.String(),
	}
	switch e.Kind {
	case TileExcavated, TileSeen:
		out.Tile = e.Tile.String()
	case GearDrawn, GearGiven, GearPlayed:
		out.Gear = e.Gear.String()
	case PartAppeared:
		out.Part = e.Part.String()
	case PartTaken:
		out.Part, out.Total = e.Part.String(), &e.Total
	case Peeked:
		out.Cards = game.Names(e.Cards[:e.Amount])
	case GameLost:
		out.Cause = e.Outcome.String()
	case TurnBegan:
		out.Amount = &e.Amount
	case Calmed, CardDrawn:
		out.Total = &e.Total
	case Dug, Blasted, WaterGained, Refilled, WaterGiven, ActionsEnded, SandFell, Drank, StormRose:
		out.Amount, out.Total = &e.Amount, &e.Total
	}
	return json.Marshal(out)
}

// story collects events. A nil *story wants none, which spares a search the cost.
type story []Event

// tell adds an event about a seat and a cell; details holds any other fields.
func (st *story) tell(kind EventKind, seat game.Seat, cell Cell, details Event) {
	if st != nil {
		st.add(kind, seat, game.NoSeat, NoCell, cell, details)
	}
}

// tellOf adds an event about two seats.
func (st *story) tellOf(kind EventKind, seat, other game.Seat, details Event) {
	if st != nil {
		st.add(kind, seat, other, NoCell, NoCell, details)
	}
}

func (st *story) add(kind EventKind, seat, other game.Seat, from, cell Cell, e Event) {
	if st != nil {
		e.Kind, e.Seat, e.Other, e.From, e.Cell = kind, seat, other, from, cell
		*st = append(*st, e)
	}
}

// The things that an event can reveal.
const (
	RevealsStormCard  game.Reveal = "desert.revealed.storm-card"
	RevealsExcavation game.Reveal = "desert.revealed.excavation"
	RevealsPeek       game.Reveal = "desert.revealed.peek"
)
