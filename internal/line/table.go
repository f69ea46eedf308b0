package line

import (
	"errors"
	"slices"
	"strconv"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/text"
)

// Table plays a match for people, in sentences and numbered choices. Run plays
// a whole game; a lesson calls the other methods from its own loop.
type Table struct {
	Console  *Console
	Match    *match.Match
	Narrator text.Narrator
	// Odds adds the odds to every offer.
	Odds bool
	// Brief says what changed and leaves the rest to be asked for, where the title's words can.
	Brief bool
	// Coach, when set, returns tips to say before each offer.
	Coach func() []string
	// Rules, when set, answers the command "rules TOPIC".
	Rules func(view game.View, topic string) ([]string, error)

	choices []choice
	// secrets is every move that has been offered with a secret choice, by its number.
	secrets []game.Move
}

// Run plays until the game is over, the people quit or the input ends.
func (t *Table) Run() error {
	t.greet()
	for changed := true; ; {
		if changed {
			steps, err := t.Match.RunBots()
			if t.Tell(steps); err != nil {
				return err
			}
			if t.Match.Over() {
				t.Console.Say(t.Narrator.Words.Outcome(t.Narrator.Printer, t.Match.View())...)
				return nil
			}
			t.Offer()
		}
		line, err := t.Read()
		if err != nil || t.Means(line, "quit") {
			return AtEnd(err)
		}
		changed = t.obey(line)
	}
}

func (t *Table) greet() {
	n, m := t.Narrator, t.Match
	t.Console.Say(n.T(m.Engine.Rules.Name() + ".title"))
	if m.Practice {
		t.Console.Say(n.T("plain.practice"))
	}
	t.Console.Say(n.T("plain.welcome"))
	if len(m.Steps()) == 0 && !m.HistoryLost() {
		t.Console.Say(n.Events(m.View(), m.Opening())...)
	} else {
		t.Console.Say(n.T("plain.resumed", "Progress", n.Words.Progress(n.Printer, m.View())))
	}
}

// obey acts on a line, and reports whether the match changed.
func (t *Table) obey(line string) bool {
	switch {
	case t.Means(line, "undo"):
		return t.Report(t.undo())
	case t.Means(line, "redo"):
		steps, err := t.Match.Redo()
		t.Tell(steps)
		return t.Report(err)
	case t.Answer(line):
		return false
	}
	move, chosen := t.Choose(line)
	return chosen && t.Play(move)
}

func (t *Table) undo() error {
	err := t.Match.Undo()
	if err == nil {
		t.Console.Say(t.Narrator.T("plain.undone"))
	}
	return err
}

// Play makes a move and tells what came of it, or why it was refused.
func (t *Table) Play(move game.Move) bool {
	before := len(t.Match.Steps())
	_, err := t.Match.Play(move)
	t.Tell(t.Match.Steps()[before:])
	return t.Report(err)
}

// Report says why err happened, and reports whether all was well.
func (t *Table) Report(err error) bool {
	if err != nil {
		t.Console.Say(t.Narrator.Why(t.Match.View(), err))
	}
	return err == nil
}

// Tell says what happened in the match's latest steps, one change to a line.
func (t *Table) Tell(steps []match.Step) {
	first := len(t.Match.Steps()) - len(steps)
	for i, step := range steps {
		if t.Match.At(first + i).View().Secret(step.Move) {
			t.Console.Say(t.Narrator.T("plain.chosen", "Who", step.Move.Seat))
		}
		t.Console.Say(t.Narrator.Events(step.After.View(), step.Events)...)
	}
}

// Offer says whose decision it is, and numbers the choices.
func (t *Table) Offer() {
	if t.Coach != nil {
		t.Console.Say(t.Coach()...)
	}
	t.Console.Say(t.Narrator.Words.Prompt(t.Narrator.Printer, t.Match.View())...)
	if t.Odds {
		t.sayOdds()
	}
	if t.secret() {
		t.listSecrets()
		t.Console.Say(t.Narrator.T("plain.secret"))
		return
	}
	t.list(grouped(t.Match.Legal()))
}

func (t *Table) secret() bool { return slices.ContainsFunc(t.Match.Legal(), t.Match.View().Secret) }

// Read returns the next line, read without echo when it may be a secret choice.
func (t *Table) Read() (string, error) {
	read := t.Console.Read
	if t.secret() {
		read = t.Console.ReadSecret
	}
	for {
		line, err := read()
		if !errors.Is(err, ErrTooLong) {
			return line, err
		}
		t.Report(err)
	}
}

// Choose reads a choice's number or an action in the title's notation. When the
// line gives no move yet, it says why or lists the narrower choices.
func (t *Table) Choose(line string) (game.Move, bool) {
	number, err := strconv.Atoi(line)
	switch {
	case line == "":
		t.Offer()
	case err != nil:
		move, err := t.Match.Parse(line)
		if err != nil {
			t.Console.Say(t.Narrator.Why(t.Match.View(), err) + " " + t.Narrator.T("plain.try-help"))
		}
		return move, err == nil
	case number < 1 || number > len(t.choices):
		t.Console.Say(t.Narrator.T("plain.no-such-choice", "Count", len(t.choices)))
	case len(t.choices[number-1]) == 1:
		return t.choices[number-1][0], true
	default:
		t.list(singly(t.choices[number-1]))
		t.Console.Say(t.Narrator.T("plain.back"))
	}
	return game.Move{}, false
}
