// Package drills plays a run of drills in sentences and numbered choices.
package drills

import (
	"strconv"
	"strings"

	"caravan/internal/drill"
	"caravan/internal/game"
	"caravan/internal/line"
	"caravan/internal/match"
	"caravan/internal/text"
)

// Session is one run at a console.
type Session struct {
	Console *line.Console
	Printer text.Printer
	Run     *drill.Run
	// Table seats a match.
	Table func(m *match.Match) (*line.Table, error)

	attempt *drill.Attempt
	table   *line.Table
}

// Play sets drills until the run is over, the player quits or the input ends, and sums them up.
func (s *Session) Play() (err error) {
	s.Console.Say(s.Printer.T("drill.plain.welcome", "Title", game.Say(s.Run.Title.Name()+".title"), "Player", s.Run.Player, "Rating", s.Run.Progress.Rating()))
	s.tellTrouble()
	for more := true; more && err == nil && !s.Run.Over(); {
		if s.attempt, err = s.Run.Next(); err == nil {
			more, err = s.drill()
		}
	}
	s.sumUp()
	return line.AtEnd(err)
}

func (s *Session) tellTrouble() {
	if s.Run.Trouble != nil {
		s.Console.Say(s.Printer.Error(s.Run.Trouble))
		s.Run.Trouble = nil
	}
}

func (s *Session) sumUp() {
	r, p := s.Run, s.Printer
	if len(r.Results) == 0 {
		return
	}
	s.Console.Say(p.T("drill.plain.summary", "Solved", r.Solved(), "Tried", len(r.Results), "Rating", r.Progress.Rating(), "Change", drill.Signed(r.Change())))
	for _, result := range r.Results {
		if !result.Solved && result.Theme != drill.Own {
			s.Console.Say(p.T("drill.plain.missed", "Theme", r.Title.ThemeName(result.Theme), "ID", result.ID))
		}
	}
	if advice := drill.Sentences(p, r.Advice()...); advice != "" {
		s.Console.Say(advice)
	}
}

// seat takes up the match that the attempt has now.
func (s *Session) seat() (err error) {
	s.table, err = s.Table(s.attempt.Match)
	return err
}

// drill plays one drill, and reports whether the player wants the next.
func (s *Session) drill() (bool, error) {
	a, p, place := s.attempt, s.Printer, len(s.Run.Results)
	if err := s.seat(); err != nil {
		return false, err
	}
	s.Console.Say("", strings.TrimSpace(p.T("drill.plain.heading", "Number", place+1, "Theme", s.Run.Title.ThemeName(a.Theme), "Rules", a.RulesName(p))))
	if a.Theme != drill.Own {
		s.Console.Say(p.T("drill.plain.id", "ID", a.ID, "Difficulty", a.Difficulty))
	}
	for _, question := range a.Questions() {
		s.table.Answer(question)
	}
	for told := false; ; told = true {
		if more, err := s.answer(); !more || err != nil {
			return false, err
		}
		s.explain()
		if !told && s.Run.Results[place].Change != 0 {
			s.Console.Say(p.T("drill.plain.rating", "Rating", s.Run.Progress.Rating(), "Change", drill.Signed(s.Run.Results[place].Change)))
		}
		if s.tellTrouble(); s.Run.Survival && !told {
			s.Console.Say(p.T("drill.plain.lives", "Misses", s.Run.Misses(), "Lives", drill.Lives))
		}
		if more, again, err := s.whatNext(); !again || err != nil {
			return more, err
		}
	}
}

func (s *Session) offer() {
	s.table.Offer()
	s.Console.Say(s.table.Narrator.Say(s.attempt.Task()))
}

// answer takes moves until there is a verdict, and is false if the player quits.
func (s *Session) answer() (bool, error) {
	a := s.attempt
	for s.offer(); !a.Decided(); {
		t := s.table
		input, err := t.Read()
		first, _, _ := strings.Cut(input, " ")
		switch {
		case err != nil, t.Means(input, "quit"):
			return false, err
		case t.Means(input, "show"), t.Means(first, "hint"):
			return true, s.show()
		case t.Means(input, "undo"), t.Means(input, "back"):
			if t.Report(a.Undo()) {
				s.offer()
			}
		case t.Means(input, "help"), input == "?":
			s.sayHelp()
		case input == "", t.Means(input, "choices"):
			s.offer()
		case t.Answer(input):
		default:
			s.try(input)
		}
	}
	return true, nil
}

func (s *Session) try(input string) {
	a, t := s.attempt, s.table
	// The notation would ask for the seat wherever a bot could still move.
	if _, err := strconv.Atoi(input); err != nil && !a.Match.Solo && !strings.Contains(input, ":") {
		input = game.Move{Seat: a.Seat, Action: input}.String()
	}
	move, chosen := t.Choose(input)
	if !chosen {
		return
	}
	if _, _, refusal := a.Match.Position().Apply(move); refusal != nil {
		t.Play(move) // which says why not
		return
	}
	if play, barred := a.Try(move); t.Report(barred) && play && t.Play(move) && !a.Decided() {
		s.offer()
	}
}

func (s *Session) sayHelp() {
	n := s.table.Narrator
	s.Console.Say(n.T("drill.plain.help"))
	for _, question := range n.Words.Questions(n.Printer) {
		s.Console.Say(question.Usage + ": " + question.About)
	}
	s.Console.Say(n.T("plain.command.odds"), n.T("plain.command.rules"), n.T("plain.command.log"))
}

// show tells the whole solution.
func (s *Session) show() error {
	a, n := s.attempt, s.table.Narrator
	for number := 1; number == 1 || !a.Decided(); number++ {
		move, play := a.Show()
		label := n.T("replay.played", "Who", move.Seat, "Move", n.Words.Move(n.Printer, a.Match.View(), move))
		s.Console.Say(n.T("drill.step", "Number", number, "Of", a.Length(), "Move", label))
		if play {
			if _, err := a.Match.Play(move); err != nil {
				return err
			}
		}
	}
	return s.seat()
}

func (s *Session) explain() {
	a, n := s.attempt, s.table.Narrator
	s.Console.Say(drill.Sentences(n.Printer, a.Verdict(), a.Mark.Why), drill.Sentences(n.Printer, a.Reason...))
	for _, w := range a.Worths {
		s.Console.Say(n.T("drill.plain.worth", "Choice", w.Name(n, a.Start().View(), false), "Value", w.Value))
	}
}

// whatNext offers what can follow a verdict, until the player goes on, quits or tries again.
func (s *Session) whatNext() (more, again bool, err error) {
	choices := []string{"next", "retry", "show", "play-on", "end"}
	labels := make([]string, len(choices))
	for i, choice := range choices {
		labels[i] = s.Printer.T("drill.key." + choice)
	}
	for err == nil {
		var picked int
		if picked, err = s.Console.Pick(s.Printer, labels); err != nil {
			break
		}
		switch choices[picked] {
		case "next":
			return true, false, nil
		case "retry":
			s.attempt.Retry()
			return true, true, s.seat()
		case "show":
			err = s.show()
		case "play-on":
			err = s.playOn()
		default:
			return false, false, nil
		}
	}
	return false, false, err
}

func (s *Session) playOn() error {
	m, err := s.attempt.PlayOn()
	if err != nil {
		return err
	}
	table, err := s.Table(m)
	if err != nil {
		return err
	}
	table.Tell(m.Steps()[len(s.attempt.Match.Steps()):])
	return table.Run()
}
