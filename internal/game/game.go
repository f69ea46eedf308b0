// Package game holds what every title shares: seats, chance, messages as data,
// and the contract through which the rest of the program plays a title without
// knowing which one it is.
//
// An engine has a typed, allocation-free core for bots and implements the
// interfaces here over it for everything else.
package game

// Engine is a title's rules, and the bots that play them.
type Engine struct {
	Rules Rules
	Bots  Bots
}

// Rules makes the positions of one title.
type Rules interface {
	// Name is the title's word in commands and files, such as "desert".
	Name() string
	// Seats gives the fewest and the most seats at a table.
	Seats() (fewest, most int)
	// Cooperative reports whether the seats win or lose together.
	Cooperative() bool
	// Losses names each way that a team can lose. Rivals have none.
	Losses() []string
	// Daily is what the daily game is drawn from.
	Daily() Daily
	// Options lists what a Setup may choose for a table of that size.
	Options(seats int) []Option
	// New deals a game. The events are those that led up to the first decision.
	New(setup Setup) (Position, []Event, error)
	// Open sets up a scenario. It calls decode once, with a pointer to the
	// title's scenario struct, which embeds ScenarioHead and whose players embed
	// ScenarioSeat. The caller plays the scenario's actions.
	Open(decode func(scenario any) error) (Position, []Event, error)
	// Scenario returns the scenario struct that opens as New(setup) does.
	Scenario(setup Setup) (any, error)
	// Restore reads a Snapshot, and refuses one that the box could not make.
	Restore(snapshot []byte) (Position, error)
}

// Position is a whole game state, hidden parts included. It never changes.
type Position interface {
	// View is what the people at the table can see. It is the engine's View type.
	View() View
	// Apply returns the position after a move, or a Refusal.
	Apply(move Move) (Position, []Event, error)
	// Snapshot is the whole state as readable JSON.
	Snapshot() ([]byte, error)
	// Check reports a broken invariant, such as a piece that is not conserved.
	Check() error
}

// View is the public part of a position. Two positions that differ only in
// what is hidden have equal views. It is a comparable value, or a pointer to one.
type View interface {
	// Seats is the number of seats at the table.
	Seats() int
	// Moves lists every legal move of every seat once, in a stable order.
	Moves() []Move
	// Parse reads an input line into the spelling that Moves uses, filling in
	// the seat when the line leaves it out. It does not judge legality. Its
	// errors are Faults.
	Parse(line string) (Move, error)
	// Secret reports whether the move is hidden from the other players until
	// everyone has chosen.
	Secret(move Move) bool
	// Chore reports whether the move holds no decision, such as turning the next
	// card, so that a person at the table makes it for a bot's seat too.
	Chore(move Move) bool
	// Stage counts the title's big steps from 1: turns, or rounds.
	Stage() int
	// Result tells how the game stands, or how it ended.
	Result() Result
	// Fields returns a struct that marshals to the title's own fields of the
	// line protocol.
	Fields() any
	// Sample deals everything hidden afresh, giving a position with this view.
	Sample(seed uint64) Position
}

// Event is one thing that happened. It is the engine's Event type, and it
// marshals to a JSON object whose "type" is Type().
type Event interface {
	// Type names the kind of event in lower case with hyphens.
	Type() string
	// Reveals tells what hidden thing the event showed, if any.
	Reveals() Reveal
}

// Reveal is a kind of hidden thing that has been shown. Undo stops at one, and
// says why with the message of this id.
type Reveal string

// RevealsNothing is the Reveal of an event that shows nothing new.
const RevealsNothing Reveal = ""

// Disclosure is an Event of a title with secret moves.
type Disclosure interface {
	// Discloses reports whether the event shows what a seat chose in secret.
	Discloses() bool
}

// Refusal is why the rules do not allow a move. It holds no prose.
type Refusal interface {
	error
	// Reason names the refusal in lower case with hyphens, such as "blocked".
	Reason() string
}

// Result is how a game stands.
type Result struct {
	Over bool `json:"over"`
	// Team is true when all seats win or lose together.
	Team bool `json:"team"`
	// Cause names why a team lost; it is empty otherwise.
	Cause string       `json:"cause,omitempty"`
	Seats []SeatResult `json:"seats"`
}

// SeatResult is one seat's share of a Result.
type SeatResult struct {
	Won bool `json:"won"`
	// Score is the seat's points; in a team game, how far the team got.
	Score int `json:"score"`
	// Labels and Counts are the title's own facts about the seat, by name: what it
	// played as, and in how many stages something befell it.
	Labels map[string]string `json:"-"`
	Counts map[string]int    `json:"-"`
}

// Events lists an engine's events as the rest of the program takes them.
func Events[E Event](events []E) []Event {
	all := make([]Event, len(events))
	for i, event := range events {
		all[i] = event
	}
	return all
}
