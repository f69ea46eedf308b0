package desert

import (
	"slices"

	"caravan/internal/game"
)

// Phase is the half of a turn.
type Phase uint8

// The phases.
const (
	ActionPhase Phase = iota
	StormPhase
)

var phaseNames = []string{"actions", "storm"}

func (p Phase) String() string { return phaseNames[p] }

// Outcome is how the game stands.
type Outcome uint8

// The outcomes (D42, D44).
const (
	Playing Outcome = iota
	Won
	LostToThirst
	LostToSand
	LostToStorm
)

var outcomeNames = []string{"playing", "won", "thirst", "sand", "storm"}

func (o Outcome) String() string { return outcomeNames[o] }

// Lost reports whether the outcome is one of the three losses.
func (o Outcome) Lost() bool { return o > Won }

// Player is one adventurer.
type Player struct {
	Role  Role
	At    Cell
	Water int8
	Gear  Hand
	// Shield is true while the player's own Solar Shield is active.
	Shield bool
}

// Thirst is how much more water the canteen would hold.
func (p *Player) Thirst() int8 { return p.Role.Canteen() - p.Water }

// View is everything that the table can see (D34), which is enough to tell what
// is legal. A *View is the title's game.View. Its fields are for reading.
type View struct {
	Board [NumCells]Square
	Hole  Cell
	// Supply is the sand that is not on the board.
	Supply int8
	// Parts holds each part's cell, NoCell or Collected.
	Parts [NumParts]Cell
	// Players holds NumSeats adventurers; Team is the slice of them.
	Players  [MaxSeats]Player
	NumSeats int8
	// Turn is the seat on turn, and TurnNumber counts turns from 1.
	Turn       game.Seat
	TurnNumber int32
	Phase      Phase
	// ActionsLeft is 0 in the storm phase.
	ActionsLeft int8
	// CardsLeft is how many storm cards this turn has yet to draw.
	CardsLeft int8
	// Peeking is the number of cards on show during a peek, and otherwise 0.
	Peeking int8
	// Guided is the seat that the Navigator is moving, or NoSeat, and StepsLeft
	// how much farther it may go.
	Guided    game.Seat
	StepsLeft int8
	// Tick is the storm meter, and StartTick where it began.
	Tick, StartTick int8
	Outcome         Outcome
	SharedWells     bool
	// lastDrop has a bit for each seat that drank its last water in the sun that killed another.
	lastDrop uint8
	// GearDeck counts the gear cards that have not been drawn.
	GearDeck Hand

	// cards holds the discards, oldest first, and from drawn on the pile, top
	// first, with NoCard for each card that no peek has shown.
	cards [StormCards]Card
	drawn int8
	// deck counts the pile. It and the sets follow from the rest; see index.
	deck                               CardCounts
	sandy, blocked, excavated, tunnels Cells
}

// index works out the fields that only speed up queries.
func (v *View) index() {
	v.sandy, v.blocked, v.excavated, v.tunnels = 0, 0, 0, 0
	for cell := range Cell(NumCells) {
		v.indexCell(cell)
	}
	v.deck = boxCards
	for _, card := range v.cards[:v.drawn] {
		v.deck[card]--
	}
}

func (v *View) indexCell(cell Cell) {
	square, bit := v.Board[cell], cell.Set()
	v.sandy = v.sandy&^bit | bit&allIf(square.Sand > 0)
	v.blocked = v.blocked&^bit | bit&allIf(square.Sand >= BlockingSand)
	v.excavated = v.excavated&^bit | bit&allIf(square.Excavated)
	v.tunnels = v.tunnels&^bit | bit&allIf(square.Excavated && square.Tile == Tunnel)
}

func allIf(condition bool) Cells {
	if condition {
		return AllCells
	}
	return 0
}

// Team is the adventurers in seat order.
func (v *View) Team() []Player { return v.Players[:v.NumSeats] }

// Seats is the number of seats at the table.
func (v *View) Seats() int { return int(v.NumSeats) }

// Over reports whether the game has ended.
func (v *View) Over() bool { return v.Outcome != Playing }

// Level is the storm level: the cards that a turn draws at this tick (D5).
func (v *View) Level() int { return LevelAt(v.Seats(), int(v.Tick)) }

// Skull is the tick that loses the game.
func (v *View) Skull() int { return Skull(v.Seats()) }

// Next is the seat whose turn follows the given seat's.
func (v *View) Next(seat game.Seat) game.Seat {
	if int8(seat)+1 == v.NumSeats {
		return 0
	}
	return seat + 1
}

// SeatOf is the seat that plays a role, or NoSeat.
func (v *View) SeatOf(role Role) game.Seat {
	for seat := range v.Team() {
		if v.Players[seat].Role == role {
			return game.Seat(seat)
		}
	}
	return game.NoSeat
}

// Pending reports whether a peek or a guide is unfinished.
func (v *View) Pending() bool { return v.Peeking > 0 || v.Guided != game.NoSeat }

// Mover is the seat whose pawn a Move action moves.
func (v *View) Mover() game.Seat {
	if v.Guided != game.NoSeat {
		return v.Guided
	}
	return v.Turn
}

// SeatsAt lists the seats whose pawns are in a cell.
func (v *View) SeatsAt(cell Cell) []game.Seat {
	var seats []game.Seat
	for seat, player := range v.Team() {
		if player.At == cell {
			seats = append(seats, game.Seat(seat))
		}
	}
	return seats
}

// Parched lists the seats that a sun would kill or, in a game lost to thirst, did.
func (v *View) Parched() []game.Seat {
	var seats []game.Seat
	for seat := range game.Seat(v.NumSeats) {
		if v.Players[seat].Water == 0 && !v.Sheltered(seat) && v.lastDrop>>seat&1 == 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}

// PartsAt lists the parts that lie in a cell, or that are Collected.
func (v *View) PartsAt(cell Cell) []Part {
	return slices.DeleteFunc(Parts(), func(part Part) bool { return v.Parts[part] != cell })
}

// PartsCollected is how many parts the team has picked up.
func (v *View) PartsCollected() int {
	collected := 0
	for _, at := range v.Parts {
		if at == Collected {
			collected++
		}
	}
	return collected
}

// Discards lists the cards drawn since the last shuffle, oldest first.
func (v *View) Discards() []Card { return slices.Clone(v.cards[:v.drawn]) }

// Deck counts what the storm pile still holds.
func (v *View) Deck() CardCounts { return v.deck }

// DeckSize is the number of cards in the storm pile.
func (v *View) DeckSize() int { return StormCards - int(v.drawn) }

// Known is the card at a depth in the pile, from 0 at the top, if a peek has
// shown it, and otherwise NoCard. A sunk card is known at the bottom.
func (v *View) Known(depth int) Card {
	if depth >= v.DeckSize() {
		return NoCard
	}
	return v.cards[int(v.drawn)+depth]
}

// Unseen counts the cards of the pile whose places no peek has shown.
func (v *View) Unseen() CardCounts {
	unseen := v.deck
	for _, card := range v.cards[v.drawn:] {
		unseen[card]--
	}
	unseen[NoCard] = 0
	return unseen
}

// Peeked lists the cards on show during a peek, top first.
func (v *View) Peeked() []Card { return slices.Clone(v.cards[v.drawn:][:v.Peeking]) }
