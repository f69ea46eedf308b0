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
	// Teamwork, when set, has Run treat the bots of a cooperative title as teammates.
	Teamwork *Teamwork
	// Coach, when set, returns tips to say before each offer.
	Coach func() []string
	// Rules, when set, answers the command "rules TOPIC".
	Rules func(view game.View, topic string) ([]string, error)

	hinted  hinted
	choices []choice
	// secrets is every move that has been offered with a secret choice, by its number.
	secrets []game.Move
	heard   heard
	// narrowed is true while the choices are only one family of the moves.
	narrowed bool
	// refused holds what each offer was worth when it was last declined.
	refused map[refusal]int
}

// Run plays until the game is over, the people quit or the input ends.
func (t *Table) Run() error {
	t.greet()
	for changed := true; ; {
		if changed {
			asked, err := t.playOn()
			if err != nil {
				return err
			}
			if t.Match.Over() {
				t.Console.Say(t.Narrator.Words.Outcome(t.Narrator.Printer, t.Match.View())...)
				t.saySummary()
				return nil
			}
			if t.declineAgain() {
				continue
			}
			if !asked {
				t.Offer()
			}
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
	if m.Daily != "" && !m.Practice && !m.Over() {
		t.Console.Say(n.T("daily.counts", "Day", m.Daily))
	}
	briefer, brief := t.briefer()
	t.Console.Say(n.T("plain.welcome"))
	switch {
	case len(m.Steps()) > 0 || m.HistoryLost():
		t.Console.Say(n.T("plain.resumed", "Progress", n.Words.Progress(n.Printer, m.View())))
		t.sayRecap()
	case brief:
		t.Console.Say(briefer.Sum(n.Printer, []text.Beat{{Before: m.View(), After: m.View(), Events: m.Opening()}}, t.Match.PeoplesSeats())...)
	default:
		t.Console.Say(n.Events(m.View(), m.Opening())...)
	}
}

// obey acts on a line, and reports whether the match changed.
func (t *Table) obey(line string) bool {
	if obeyed, changed := t.obeyTeam(line); obeyed {
		return changed
	}
	switch seats, safe := t.meansSafe(line); {
	case safe:
		return t.drawWhileSafe(seats)
	case t.Means(line, "undo"):
		return t.Report(t.undo())
	case t.Means(line, "redo"):
		steps, err := t.Match.Redo()
		t.Tell(steps)
		return t.Report(err)
	case t.Means(line, "offers"):
		clear(t.refused)
		t.Console.Say(t.Narrator.T("plain.offers.again"))
		return false
	case t.Answer(line):
		return false
	}
	move, chosen := t.Choose(line)
	if chosen {
		t.noteRefusal(move)
	}
	return chosen && t.Play(move)
}

func (t *Table) undo() error {
	err := t.Match.Undo()
	if err == nil {
		t.Console.Say(t.Narrator.T("plain.undone"))
		t.heard.notes = nil
		clear(t.refused)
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

// Tell says what happened in the match's latest steps.
func (t *Table) Tell(steps []match.Step) {
	if briefer, brief := t.briefer(); brief {
		t.sum(briefer, steps)
		return
	}
	first := len(t.Match.Steps()) - len(steps)
	for i, step := range steps {
		if t.Match.At(first + i).View().Secret(step.Move) {
			t.Console.Say(t.Narrator.T("plain.chosen", "Who", step.Move.Seat))
		}
		t.Console.Say(t.Narrator.Events(step.After.View(), step.Events)...)
	}
}

// Offer says whose decision it is, and what the choices are.
func (t *Table) Offer() {
	if t.Coach != nil {
		t.Console.Say(t.Coach()...)
	}
	t.narrowed = false
	briefer, brief := t.briefer()
	if brief {
		t.sayNews(briefer)
	} else {
		t.Console.Say(t.Narrator.Words.Prompt(t.Narrator.Printer, t.Match.View())...)
		if t.Odds {
			t.sayOdds()
		}
	}
	switch {
	case t.secret():
		t.listSecrets()
		t.Console.Say(t.Narrator.T("plain.secret"))
	case brief:
		t.offerBriefly(t.arranged())
	default:
		t.list(t.arranged())
	}
}

// secret reports whether a choice must be kept from other people.
func (t *Table) secret() bool {
	return t.Match.People() > 1 && slices.ContainsFunc(t.Match.Legal(), t.Match.View().Secret)
}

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

// Choose reads a choice's number, a move's words or an action in the title's
// notation. When the line gives no move yet, it says why or lists the narrower choices.
func (t *Table) Choose(line string) (game.Move, bool) {
	var meant choice
	switch number, err := strconv.Atoi(line); {
	case line == "":
		t.sayAgain()
		return game.Move{}, false
	case err != nil:
		if meant, err = t.hear(line); err != nil {
			t.sayNotUnderstood(err)
			return game.Move{}, false
		}
		t.heard.byWords = true
	case number < 1 || number > len(t.choices):
		t.Console.Say(t.Narrator.T("plain.no-such-choice", "Count", len(t.choices)))
		return game.Move{}, false
	default:
		meant = t.choices[number-1]
		// A number is all that a question or a narrowed list can be answered with.
		t.heard.byWords = t.heard.byWords && (t.narrowed || slices.ContainsFunc(t.Match.Legal(), t.wordless))
	}
	if len(meant) == 1 {
		return meant[0], true
	}
	t.list(narrower(meant))
	t.narrowed, t.heard.listed = true, nil
	t.Console.Say(t.Narrator.T("plain.back"))
	return game.Move{}, false
}
