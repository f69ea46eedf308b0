// Package lessontest scripts a learner's way through each lesson, for the tests
// of the interfaces that present them.
package lessontest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/lesson"
	"caravan/internal/text"
)

// Act is something that a learner does.
type Act uint8

// The acts.
const (
	ReadsOn Act = iota
	Moves
	GoesBack
)

// Beat is one act, and what the coach says after it.
type Beat struct {
	Does  Act
	Move  game.Move
	Hears string
	// Told is what Hears becomes without the screen.
	Told string
	// Points names the parts of the table that those words are about.
	Points []string
}

// Courses loads the titles' courses.
func Courses(t *testing.T, engines []game.Engine) (courses []*lesson.Course) {
	t.Helper()
	for _, engine := range engines {
		course, err := lesson.Load(engine)
		require.NoError(t, err)
		courses = append(courses, course)
	}
	return courses
}

// Each runs a test for every lesson with steps, in every language.
func Each(t *testing.T, engines []game.Engine, test func(*testing.T, *lesson.Lesson, text.Lang)) {
	t.Helper()
	for _, course := range Courses(t, engines) {
		for _, l := range course.Lessons {
			for _, lang := range text.Langs() {
				if l.Kind != lesson.Game {
					t.Run(l.ID+"/"+string(lang), func(t *testing.T) { test(t, l, lang) })
				}
			}
		}
	}
}

// Script goes through a lesson to its closing words. At each step that has a
// wrong move it tries one first, and takes it back if it was played.
func Script(t *testing.T, l *lesson.Lesson, lang text.Lang) (beats []Beat) {
	t.Helper()
	run, err := lesson.Start(l)
	require.NoError(t, err)
	do := func(act Act, move game.Move) (played bool) {
		switch played = act == Moves && run.Allow(move); {
		case played:
			_, err := run.Match().Play(move)
			require.NoError(t, err)
			require.NoError(t, run.Played())
		case act == ReadsOn:
			require.NoError(t, run.ReadOn())
		case act == GoesBack:
			run.Back()
		}
		words, aside := run.Words(text.New(lang))
		beat := Beat{Does: act, Move: move, Hears: words, Told: words}
		if !aside {
			beat.Points, beat.Told = run.Step().Point, run.Step().Heard().In(lang)
		}
		beats = append(beats, beat)
		return played
	}
	erred := map[*lesson.Step]bool{}
	for !run.Done() {
		answer, asked := run.Answer()
		if !asked {
			require.False(t, run.Step().Asks(), "the step has an answer")
			do(ReadsOn, game.Move{})
			continue
		}
		if wrong, found := wrongMove(run, answer); found && !erred[run.Step()] {
			erred[run.Step()] = true
			if do(Moves, wrong) {
				do(GoesBack, game.Move{})
			}
		}
		do(Moves, answer)
	}
	require.NotEmpty(t, erred, "a wrong move was made on the way")
	return beats
}

// wrongMove prefers the last legal move of the seat that has the answer.
func wrongMove(run *lesson.Run, answer game.Move) (wrong game.Move, found bool) {
	for _, move := range run.Match().Legal() {
		if move != answer && (run.Step().Free() || !run.Allow(move)) && (!found || move.Seat == answer.Seat) {
			wrong, found = move, true
		}
	}
	return wrong, found
}
