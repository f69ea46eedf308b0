package walkthrough

import (
	"slices"
	"strconv"
	"strings"

	"caravan/internal/game"
	"caravan/internal/lesson"
	"caravan/internal/line"
	"caravan/internal/text"
)

// lessonTable is one lesson being played.
type lessonTable struct {
	*Session
	run   *lesson.Run
	table *line.Table
	// described is true while the opening position, once set out, is still on the table.
	described bool
}

// play reports whether the learner wants the next lesson.
func (s *lessonTable) play() (bool, error) {
	table, err := s.Table(s.run.Match())
	if err != nil {
		return false, err
	}
	s.table, table.Odds = table, !s.run.Foretold
	s.present()
	for {
		input, err := s.table.Read()
		switch {
		case err != nil, s.table.Means(input, "quit"):
			return false, err
		case s.table.Means(input, "skip"), s.run.Done() && s.readsOn(input):
			return true, nil
		}
		if err := s.obey(input); err != nil {
			return false, err
		}
	}
}

func (s *lessonTable) readsOn(input string) bool {
	return !s.run.Step().Asks() && (input == "" || input == "1" || s.table.Means(input, "next") || s.table.Means(input, "show"))
}

func (s *lessonTable) obey(input string) error {
	t := s.table
	switch {
	case s.readsOn(input):
		return s.advance(s.run.ReadOn)
	case t.Means(input, "back"), t.Means(input, "undo"):
		s.run.Back()
		s.present()
	case t.Means(input, "restart"):
		s.run.Restart()
		s.present()
	case t.Means(input, "show"), t.Means(input, "hint"):
		return s.show()
	case t.Means(input, "help"), input == "?":
		s.sayHelp()
	case input == "", t.Means(input, "choices"), t.Means(input, "next"):
		s.run.Repeat()
		s.present()
	case t.Answer(input):
	case !s.run.Step().Asks():
		t.Console.Say(t.Narrator.T("lesson.plain.read-on"))
	default:
		if move, chosen := t.Choose(s.withSeat(input)); chosen {
			return s.try(move)
		}
	}
	return nil
}

// withSeat lets the only learner at a table leave the seat out of an action.
// The notation would not, since a lesson's bots may still have moves to make.
func (s *lessonTable) withSeat(input string) string {
	m := s.run.Match()
	if _, err := strconv.Atoi(input); err == nil || m.People() > 1 || strings.Contains(input, ":") {
		return input
	}
	return game.Move{Seat: game.Seat(slices.Index(m.Levels(), game.Person)), Action: input}.String()
}

func (s *lessonTable) sayHelp() {
	n := s.table.Narrator
	s.Console.Say(n.T("lesson.plain.welcome"))
	for _, question := range n.Words.Questions(n.Printer) {
		s.Console.Say(question.Usage + ": " + question.About)
	}
	s.Console.Say(n.T("plain.command.odds"), n.T("plain.command.rules"), n.T("plain.command.log"))
}

func (s *lessonTable) show() error {
	move, found := s.run.Show()
	if !found {
		s.present()
		return nil
	}
	n := s.table.Narrator
	s.Console.Say(n.T("lesson.shown", "Who", move.Seat, "Move", n.Words.Move(n.Printer, s.run.Match().View(), move)))
	return s.try(move)
}

func (s *lessonTable) try(move game.Move) error {
	if !s.run.Allow(move) {
		s.sayWords()
		return nil
	}
	if !s.table.Play(move) {
		return nil
	}
	return s.advance(s.run.Played)
}

// advance moves the run on, and tells of any moves that the next step plays for others.
func (s *lessonTable) advance(move func() error) error {
	m := s.run.Match()
	told := len(m.Steps())
	if err := move(); err != nil {
		return err
	}
	if m == s.run.Match() {
		s.table.Tell(m.Steps()[told:])
	}
	if s.run.Earned() {
		s.finish(s.run.Lesson)
	}
	s.present()
	return nil
}

// present says where the lesson stands, and what the learner can do.
func (s *lessonTable) present() {
	if m := s.run.Match(); s.table.Match != m {
		t := s.table
		s.table = &line.Table{Console: t.Console, Match: m, Odds: t.Odds, Rules: t.Rules}
		s.table.Narrator = text.NewNarrator(s.Lang, t.Narrator.Words, m.Players, m.View())
	}
	n := s.table.Narrator
	if !s.run.Begun() && !s.described {
		for _, question := range s.run.Describe {
			s.table.Answer(question)
		}
	}
	s.described = !s.run.Begun()
	s.sayWords()
	switch step := s.run.Step(); {
	case s.run.Lost():
		s.Console.Say(n.T("lesson.plain.lost"))
	case step.Asks():
		s.table.Offer()
		s.Console.Say(n.T("lesson.plain.task", "Words", step.Task.In(s.Lang)))
	case s.run.Done() && s.run.Next() != nil:
		s.Console.Say(line.Numbered(1, n.T("lesson.plain.go-on", "Title", s.run.Next().Title.In(s.Lang))))
	default:
		s.Console.Say(line.Numbered(1, n.T("lesson.key.next")))
	}
}

func (s *lessonTable) sayWords() {
	n := s.table.Narrator
	words, aside := s.run.Words(n.Printer)
	if !aside {
		words = s.run.Step().Heard().In(s.Lang)
	}
	s.Console.Say(n.T("lesson.plain.coach", "Words", words))
}
