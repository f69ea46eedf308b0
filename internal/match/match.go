// Package match is one game in progress: who sits where, the moves so far, undo,
// bots' turns and hints. Screens, line mode, lessons and replay all play through it.
package match

import (
	"crypto/rand"
	"encoding/binary"
	"encoding/hex"
	"slices"
	"time"

	"caravan/internal/game"
)

// Header is what is fixed when a match starts.
type Header struct {
	// ID tells this match from every other, however often it is saved or copied.
	ID      string        `json:"id"`
	Started time.Time     `json:"started"`
	Players []game.Player `json:"players"`
	Origin  Origin        `json:"origin"`
	// Practice lifts undo's limit, and the result is counted apart.
	Practice bool `json:"practice"`
	// Retry marks a practice game taken up from the middle of another.
	Retry bool `json:"retry,omitempty"`
	// Solo marks a game in which one person plays several seats.
	Solo bool `json:"solo,omitempty"`
	// Coach turns the coach on.
	Coach bool `json:"coach,omitempty"`
	// Daily is the UTC date, as 2006-01-02, whose deal this is; else empty.
	Daily string `json:"daily,omitempty"`
}

// Origin is how the first position is made: from a Setup or from a scenario.
type Origin struct {
	Setup *game.Setup `json:"setup,omitempty"`
	// Scenario is the file's text. Its actions are among the match's steps.
	Scenario string `json:"scenario,omitempty"`
	// Redeals are those of a retry; see TryAgain.
	Redeals []Redeal `json:"redeals,omitempty"`
}

// Step is one accepted move and what came of it.
type Step struct {
	Move   game.Move
	Events []game.Event
	After  game.Position
	// ByBot is true for a bot's own decision and for an Unasked chore, and false
	// for whatever a person did for a bot.
	ByBot bool
	Manner
	// standing holds the orders that outlast the step.
	standing []game.Move
}

// Manner is how a move came to be made.
type Manner struct {
	// Lent marks a decision that a person made for a bot's seat.
	Lent bool
	// Unasked marks a chore that was done without a person's key.
	Unasked bool
	// Joined marks a move made by the same gesture as the one before.
	Joined bool
}

// Match is a game in progress. It is not safe for concurrent use; its tasks are.
type Match struct {
	Header
	Engine game.Engine
	// OnChange, when set, runs after each move, undo and redo, before the caller
	// hears of it.
	OnChange func()

	start   game.Position
	opening []game.Event
	steps   []Step
	orders  []Order
	// undone holds what Redo would play, the next last.
	undone []stretch
	// lost holds the moves of a log that no longer replays; they led to start.
	lost        []string
	historyLost bool
}

// New deals a match. The setup's seat count is taken from players.
func New(engine game.Engine, setup game.Setup, players []game.Player) (*Match, error) {
	setup.Seats = len(players)
	start, opening, err := engine.Rules.New(setup)
	if err != nil {
		return nil, err
	}
	return &Match{Header: newHeader(players, Origin{Setup: &setup}), Engine: engine, start: start, opening: opening}, nil
}

func newHeader(players []game.Player, origin Origin) Header {
	id := binary.BigEndian.AppendUint64(nil, uint64(RandomSeed()))
	return Header{
		ID:      hex.EncodeToString(id),
		Started: time.Now().UTC().Truncate(time.Second),
		Players: cleaned(players),
		Origin:  origin,
	}
}

func cleaned(players []game.Player) []game.Player {
	players = slices.Clone(players)
	for seat := range players {
		players[seat].Name = game.CleanName(players[seat].Name)
	}
	return players
}

// RandomSeed returns a seed for a game that nobody chose one for.
func RandomSeed() game.Seed {
	var bytes [8]byte
	_, _ = rand.Read(bytes[:]) // never fails
	return game.Seed(binary.BigEndian.Uint64(bytes[:]))
}

// Position is the whole state now, for saving. Screens take the View.
func (m *Match) Position() game.Position { return m.At(len(m.steps)) }

// View is what the table shows now.
func (m *Match) View() game.View { return m.Position().View() }

// Over reports whether the game has ended.
func (m *Match) Over() bool { return m.View().Result().Over }

// Opening returns the events that came before the first move.
func (m *Match) Opening() []game.Event { return m.opening }

// Steps returns the moves so far, which the caller must not change.
func (m *Match) Steps() []Step { return slices.Clip(m.steps) }

// At is the position after that many steps.
func (m *Match) At(steps int) game.Position {
	if steps == 0 {
		return m.start
	}
	return m.steps[steps-1].After
}

// Levels lists who plays each seat.
func (m *Match) Levels() []game.Level { return game.Levels(m.Players) }

// PeoplesSeats lists the seats that are not bots.
func (m *Match) PeoplesSeats() []game.Seat {
	var seats []game.Seat
	for seat, player := range m.Players {
		if player.Bot == game.Person {
			seats = append(seats, game.Seat(seat))
		}
	}
	return seats
}

// People counts them.
func (m *Match) People() int { return len(m.PeoplesSeats()) }

// Alone reports whether only one person is at the keyboard.
func (m *Match) Alone() bool { return m.Solo || m.People() == 1 }

func (m *Match) changed() {
	if m.OnChange != nil {
		m.OnChange()
	}
}
