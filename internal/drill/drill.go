// Package drill is quick practice on single positions, for any title: the drills
// as data, one attempt at one, a player's rating, and the runs that they make up.
// docs/drills.md describes them.
package drill

import (
	"crypto/sha256"
	"encoding/base32"

	"caravan/internal/game"
	"caravan/internal/match"
)

// Own is the theme of a drill made from a player's own mistake.
const Own = "own"

// Drill is one position and its solution. It holds all that marks an answer, so
// refitting the bots changes no drill.
type Drill struct {
	ID    string `json:"id"`
	Theme string `json:"theme"`
	// Difficulty estimates the rating at which a player solves it half the time.
	Difficulty int          `json:"difficulty"`
	Rules      game.RuleSet `json:"rules"`
	// Needs is the key of a toggle, such as an expansion's, that the drill has on.
	Needs string `json:"needs,omitempty"`
	// Scenario is the text of a scenario file, whose actions lead to the position.
	Scenario string `json:"scenario"`
	// Answers are the accepted first moves and Line one whole solution, as input lines.
	Answers []string `json:"answers"`
	Line    []string `json:"line"`
	// Options are the moves that were weighed, best first.
	Options []Option `json:"options,omitempty"`
	// Goal, Keys and Facts are for the title's Coach: what to achieve, the ideas
	// that it takes, and the numbers in the reason.
	Goal  string         `json:"goal,omitempty"`
	Keys  []string       `json:"keys,omitempty"`
	Facts map[string]int `json:"facts,omitempty"`
}

// Option is a move, and what it gives up against the best one in its Coach's unit.
type Option struct {
	Move string `json:"move"`
	Loss int    `json:"loss"`
}

// idSpelling leaves out the letters that are taken for digits.
var idSpelling = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz")

// IDOf names a drill after its position, so that mining again moves no id to another drill.
func IDOf(scenario string) string {
	const length = 6
	sum := sha256.Sum256([]byte(scenario))
	return idSpelling.EncodeToString(sum[:])[:length]
}

// Open sets the position up.
func (d *Drill) Open(engine game.Engine) (*match.Match, error) {
	return match.OpenScenario([]game.Engine{engine}, []byte(d.Scenario))
}

// Coach sets and marks one title's drills. start is always the drill's position.
type Coach interface {
	// Themes lists the title's themes. Theme T is worded by the message TITLE.drill.theme.T.
	Themes() []string
	// Task tells what to do.
	Task(d *Drill, start game.View) game.Message
	// Questions are those of text.Words whose answers set the position out for a listener.
	Questions(d *Drill, seat game.Seat) []string
	// Mark judges the player's legal moves so far, of which there is at least one.
	Mark(d *Drill, start game.Position, moves []game.Move) Mark
	// Reason tells why the solution is right, a sentence a message. If the
	// player's moves are another solution, it tells of theirs.
	Reason(d *Drill, start game.Position, moves []game.Move) []game.Message
	// Worths sets the solution beside other choices, the player's moves among them.
	Worths(d *Drill, start game.Position, moves []game.Move) []Worth
}

// Outcome is how an attempt stands.
type Outcome uint8

// The outcomes.
const (
	// Open waits for more moves.
	Open Outcome = iota
	Right
	Wrong
	// Barred turns the last move down at no cost, and leaves the attempt open.
	Barred
)

// Mark is a Coach's judgement.
type Mark struct {
	Outcome Outcome
	// Why tells what went wrong, or why the move is barred. It may be empty.
	Why game.Message
	// Withheld keeps the last move off the table, so that the position stays on
	// show and luck cannot seem to contradict the verdict.
	Withheld bool
}

// Worth is one row of a comparison.
type Worth struct {
	// Label is short, for a narrow panel. Where there is room, Move is worded instead, if set.
	Label, Value game.Message
	Move         game.Move
	// Good marks an accepted answer, and Mine the player's.
	Good, Mine bool
}

// Title is what drills need of a game.
type Title struct {
	game.Engine
	Coach Coach
}

// Name is the title's word in commands and files.
func (t Title) Name() string { return t.Rules.Name() }

// Solution reads the Line, as far as it can be played from the drill's position.
func (d *Drill) Solution(start game.Position) (moves []game.Move) {
	for _, line := range d.Line {
		move, err := start.View().Parse(line)
		if err == nil {
			start, _, err = start.Apply(move)
		}
		if err != nil {
			break
		}
		moves = append(moves, move)
	}
	return moves
}
