package walkthrough_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/lesson"
	"caravan/internal/lesson/lessontest"
	"caravan/internal/line"
	"caravan/internal/line/walkthrough"
	"caravan/internal/match"
	"caravan/internal/text"
	"caravan/internal/titles"
)

// sitting is a session with its input typed ahead.
type sitting struct {
	walkthrough.Session
	out   strings.Builder
	games []*match.Match
}

func sit(lang text.Lang, lines ...string) *sitting {
	s := &sitting{}
	s.Lang, s.Finished = lang, map[string]bool{}
	s.Console = line.NewConsole(strings.NewReader(strings.Join(lines, "\n")+"\n"), &s.out)
	s.Table = func(m *match.Match) (*line.Table, error) {
		title, err := titles.All().Of(m.Engine)
		return &line.Table{Console: s.Console, Match: m, Narrator: text.NewNarrator(lang, title.Words, m.Players, m.View())}, err
	}
	s.PlayGame = func(m *match.Match) (err error) {
		s.games = append(s.games, m)
		table, err := s.Table(m)
		if err != nil {
			return err
		}
		if table.Coach, err = walkthrough.Tips(m, table.Narrator); err != nil {
			return err
		}
		return table.Run()
	}
	s.Finish = func(id string) error { s.Finished[id] = true; return nil }
	return s
}

func TestEveryLessonAndPuzzleIsPlayedToItsEndWithAWrongMoveOnTheWay(t *testing.T) {
	lessontest.Each(t, titles.All().Engines(), func(t *testing.T, l *lesson.Lesson, lang text.Lang) {
		var lines, heard []string
		for _, beat := range lessontest.Script(t, l, lang) {
			switch heard = append(heard, beat.Told); beat.Does {
			case lessontest.Moves:
				lines = append(lines, beat.Move.String())
			case lessontest.ReadsOn:
				lines = append(lines, "")
			case lessontest.GoesBack:
				lines = append(lines, text.New(lang).T("plain.word.back"))
			}
		}
		s := sit(lang, lines...)
		require.NoError(t, s.Play(l))

		assert.Equal(t, map[string]bool{l.ID: true}, s.Finished)
		rest := s.out.String()
		assert.False(t, text.Missing(rest), rest)
		for _, question := range l.Describe {
			run, err := lesson.Start(l)
			require.NoError(t, err)
			table, err := s.Table(run.Match())
			require.NoError(t, err)
			n := table.Narrator
			answer, err := n.Words.Describe(n.Printer, run.Match().View(), strings.Fields(question))
			require.NoError(t, err)
			require.NotEmpty(t, answer, question)
			assert.Contains(t, rest, answer[0])
		}
		for _, words := range heard {
			_, after, found := strings.Cut(rest, words)
			require.True(t, found, "%q follows in %s", words, rest)
			rest = after
		}
	})
}

func TestTheBasicsFlowIntoACoachedGame(t *testing.T) {
	for _, course := range lessontest.Courses(t, titles.All().Engines()) {
		s := sit(text.English, strings.Fields(strings.Repeat("show ", 120))...)
		require.NoError(t, s.Play(course.Lessons[0]))
		assert.Len(t, s.Finished, len(course.Sections()[0])-1, "the game is not over yet")
		require.Len(t, s.games, 1)
		assert.False(t, s.games[0].Practice)
		assert.Contains(t, s.out.String(), "Tip: ")
	}
}

func TestTheListMarksWhatIsFinishedAndOffersTheRest(t *testing.T) {
	s := sit(text.English, "1", "", "help", "1", "nonsense", "restart", "skip", "quit", "never read")
	s.Finished["desert-goal"] = true
	require.NoError(t, s.Choose(lessontest.Courses(t, titles.All().Engines())))

	out := s.out.String()
	assert.Contains(t, out, "1. Go on to: Sand")
	assert.Regexp(t, `Lesson 1 of 8: .* Finished\.`, out)
	assert.Contains(t, out, "\n\nLesson 3 of 8")
	assert.NotContains(t, out, "never read")
	assert.Len(t, s.Finished, 1, "a skipped lesson is not finished")
}
