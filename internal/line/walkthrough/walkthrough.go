// Package walkthrough plays lessons, and words the coach's tips, in sentences
// and numbered choices.
package walkthrough

import (
	"slices"

	"caravan/internal/lesson"
	"caravan/internal/line"
	"caravan/internal/match"
	"caravan/internal/text"
)

// Session is one sitting of lessons.
type Session struct {
	Console *line.Console
	Lang    text.Lang
	// Table sets a table for a match.
	Table func(m *match.Match) (*line.Table, error)
	// PlayGame plays a real game, with the coach on.
	PlayGame func(m *match.Match) error
	// Finished holds the ids of the finished lessons, and Finish remembers another.
	Finished map[string]bool
	Finish   func(id string) error
}

// Choose lists the lessons of one of the courses, and plays on from the one chosen.
func (s *Session) Choose(courses []*lesson.Course) error {
	p, course := text.New(s.Lang), courses[0]
	if len(courses) > 1 {
		s.Console.Say(p.T("lesson.plain.which-game"))
		labels := make([]string, len(courses))
		for i, c := range courses {
			labels[i] = p.T(c.Engine.Rules.Name() + ".title")
		}
		i, err := s.Console.Pick(p, labels)
		if err != nil {
			return line.AtEnd(err)
		}
		course = courses[i]
	}
	next := course.Unfinished(s.Finished)
	labels := []string{p.T("lesson.plain.go-on", "Title", next.Title.In(s.Lang))}
	for _, l := range course.Lessons {
		label := p.T("lesson.plain.entry", "Heading", l.Heading(p), "Title", l.Title.In(s.Lang), "About", l.About.In(s.Lang))
		if s.Finished[l.ID] {
			label = p.T("lesson.plain.finished", "Entry", label)
		}
		labels = append(labels, label)
	}
	s.Console.Say(p.T("lesson.plain.which-lesson"))
	i, err := s.Console.Pick(p, labels)
	if err != nil {
		return line.AtEnd(err)
	}
	return s.Play(slices.Concat([]*lesson.Lesson{next}, course.Lessons)[i])
}

// Play plays a lesson and those that it flows into, until the learner quits or
// the input ends.
func (s *Session) Play(first *lesson.Lesson) error {
	p := text.New(s.Lang)
	s.Console.Say(p.T("lesson.plain.welcome"))
	for l := first; l != nil; l = l.Next() {
		s.Console.Say("", p.T("lesson.plain.entry", "Heading", l.Heading(p), "Title", l.Title.In(s.Lang), "About", l.About.In(s.Lang)))
		if l.Kind == lesson.Game {
			return s.playGame(l)
		}
		run, err := lesson.Start(l)
		if err != nil {
			return err
		}
		if goOn, err := (&lessonTable{Session: s, run: run}).play(); !goOn {
			return line.AtEnd(err)
		}
	}
	s.Console.Say(p.T("lesson.plain.section-over"))
	return nil
}

func (s *Session) playGame(l *lesson.Lesson) error {
	m, err := l.NewMatch()
	if err != nil {
		return err
	}
	err = s.PlayGame(m)
	if m.Over() {
		s.finish(l)
	}
	return err
}

// finish goes on when the mark cannot be kept: a lesson is worth more than its tick.
func (s *Session) finish(l *lesson.Lesson) {
	if err := s.Finish(l.ID); err != nil {
		s.Console.Say(text.New(s.Lang).T("lesson.not-remembered"))
	}
}
