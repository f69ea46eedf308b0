// Package lesson is the walkthrough: lessons and puzzles read from
// assets/GAME/lessons and played on a match, and the coach that gives tips in any
// game. It knows no title; docs/lessons.md describes the files.
package lesson

import (
	"fmt"
	"maps"

	"github.com/BurntSushi/toml"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/text"
)

// Kind is a lesson's place in its course.
type Kind string

// The kinds of lesson.
const (
	// Basics teach what a first game needs.
	Basics Kind = "basics"
	// Game is a real game with the coach on. It has no steps.
	Game Kind = "game"
	// Extra teaches something that not every game has, such as a role.
	Extra Kind = "extra"
	// More teaches what can wait until after a first game, such as an expansion.
	More Kind = "more"
	// Puzzle sets a problem, and does not tell which keys solve it.
	Puzzle Kind = "puzzle"
	// Strategy teaches a habit whose worth has been measured.
	Strategy Kind = "strategy"
)

// UnmarshalText reads a kind's name.
func (k *Kind) UnmarshalText(word []byte) error {
	names := []string{string(Basics), string(Game), string(Extra), string(More), string(Puzzle), string(Strategy)}
	i, err := game.Lookup(string(word), names)
	*k = Kind(names[i])
	return err
}

// Text is the same words in each language.
type Text map[text.Lang]string

// In returns the words in a language, or in English if the file lacks it.
func (t Text) In(lang text.Lang) string {
	if words, ok := t[lang]; ok {
		return words
	}
	return t[text.English]
}

// Lesson is one file of a course.
type Lesson struct {
	// ID is the title's name and the file's, without its number: "desert-sand".
	ID    string `toml:"-"`
	Kind  Kind   `toml:"kind"`
	Title Text   `toml:"title"`
	About Text   `toml:"about"`
	// Describe lists the questions whose answers set out the opening position for
	// a learner who cannot see the table.
	Describe []string `toml:"describe"`
	// Foretold is true if the coach tells what is coming. The odds, which know only
	// the table and would contradict that, then start switched off.
	Foretold bool `toml:"foretold"`
	// Scenario is the opening position of every kind but Game.
	Scenario Scenario `toml:"scenario"`
	Steps    []Step   `toml:"steps"`
	// Deal is the set-up of a Game.
	Deal *Deal `toml:"game"`

	// Course is the course that the lesson belongs to.
	Course *Course `toml:"-"`
}

// Step is one thing that the coach says. With a Goal it waits for moves, and
// without one for the learner to read on.
type Step struct {
	// Scenario, if any, replaces the position as the step begins.
	Scenario Scenario `toml:"scenario"`
	// Play lists input lines that are played for other seats as the step begins.
	Play []string `toml:"play"`
	// Dismiss moves the table on from a result that waits to be read, as the step begins.
	Dismiss bool `toml:"dismiss"`
	Say     Text `toml:"say"`
	// Hear stands in for a Say that speaks of the screen, for a learner who has none.
	Hear Text `toml:"hear"`
	// Point names the parts of the table that Say is about.
	Point []string `toml:"point"`

	Task Text      `toml:"task"`
	Goal Condition `toml:"goal"`
	// Within is the most moves that the goal may take, 1 by default. A move is
	// accepted if the goal can still be met after it.
	Within int `toml:"within"`
	// Using, if any, lists the only verbs that those moves may start with.
	Using []string `toml:"using"`
	// Wrong answers the moves that are not accepted.
	Wrong []Remark `toml:"wrong"`

	// Solution makes the step free: every move is played, until the Goal is met
	// or the step is Lost. It lists the input lines of one way to the goal.
	Solution []string  `toml:"solution"`
	Lost     Condition `toml:"lost"`
	// Nudge is said the first time that the learner asks to be shown.
	Nudge Text `toml:"nudge"`
}

// Asks reports whether the step waits for a move.
func (s *Step) Asks() bool { return s.Goal.Given() }

// Free reports whether the step lets every move be played.
func (s *Step) Free() bool { return len(s.Solution) > 0 }

// Remark is something to say when a condition holds.
type Remark struct {
	When  Condition `toml:"when"`
	Say   Text      `toml:"say"`
	Point []string  `toml:"point"`
	// Who, in a danger, picks the players that it is about. There must be one.
	Who Condition `toml:"who"`
	// Past marks a tip about something that happened, which stays true.
	Past bool `toml:"past"`
}

// Scenario holds the keys of a scenario file.
type Scenario map[string]any

func (s Scenario) open(engine game.Engine) (*match.Match, error) {
	file, err := toml.Marshal(s)
	if err != nil {
		return nil, err
	}
	return match.OpenScenario([]game.Engine{engine}, file)
}

// Deal is the set-up of a coached game.
type Deal struct {
	Seed game.Seed `toml:"seed"`
	// Players gives each seat's bot level, or "" for the learner.
	Players []game.Level      `toml:"players"`
	Options map[string]string `toml:"options"`
}

// NewMatch sets up the opening position, or deals a lesson of kind Game.
func (l *Lesson) NewMatch() (*match.Match, error) {
	if l.Kind != Game {
		return l.Scenario.open(l.Course.Engine)
	}
	players := make([]game.Player, len(l.Deal.Players))
	for seat, level := range l.Deal.Players {
		players[seat].Bot = level
	}
	setup := game.Setup{Seed: l.Deal.Seed, Rules: game.Casual, Options: maps.Clone(l.Deal.Options)}
	m, err := match.New(l.Course.Engine, setup, players)
	if err != nil {
		return nil, err
	}
	m.Coach = true
	return m, nil
}

// check refuses a file that a Run could not play to its end.
func (l *Lesson) check() error {
	if l.Kind == Game {
		if l.Deal == nil {
			return missing("game")
		}
		return nil
	}
	switch {
	case l.Kind == "":
		return missing("kind")
	case l.Scenario == nil:
		return missing("scenario")
	case len(l.Steps) == 0 || l.Steps[len(l.Steps)-1].Asks():
		return game.At("steps", game.Fail("lesson.file.last-step"))
	}
	for i, step := range l.Steps {
		if step.Asks() && step.Task == nil {
			return game.At(fmt.Sprintf("steps.%d", i), missing("task"))
		}
		if (step.Scenario != nil || step.Dismiss) && i > 0 && l.Steps[i-1].Asks() {
			return game.At(fmt.Sprintf("steps.%d", i), game.Fail("lesson.file.cut"))
		}
	}
	return nil
}

func missing(key string) error { return game.Fail("lesson.file.missing", "Key", key) }

// Heard is what the step says to a learner without the screen.
func (s *Step) Heard() Text {
	if s.Hear != nil {
		return s.Hear
	}
	return s.Say
}
