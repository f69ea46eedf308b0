package learn_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/lesson"
	"caravan/internal/lesson/lessontest"
	"caravan/internal/text"
	"caravan/internal/titles"
	"caravan/internal/tui"
	"caravan/internal/tui/table"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

type learner struct {
	*tuitest.Player
	t *testing.T
}

func arrive(t *testing.T, route ui.Route, options ...tuitest.Option) learner {
	t.Helper()
	p := tuitest.New(t, options...)
	p.Env.Router = tui.Router(p.Env, titles.All())
	screen, err := p.Env.Router(route)
	require.NoError(t, err)
	return learner{p.Open(screen), t}
}

func (l learner) host() *table.Host {
	l.t.Helper()
	host, atTable := l.Env.Top().(*table.Host)
	require.True(l.t, atTable, l.Text())
	return host
}

func (l learner) move(move game.Move) {
	l.t.Helper()
	keys := l.host().KeysFor(move)
	require.NotEmpty(l.t, keys, "%v has keys in\n%s", move, l.Text())
	l.Press(keys...)
}

// reads fails unless every word is on the screen, in order, however it is wrapped.
func (l learner) reads(words string) {
	l.t.Helper()
	rest := l.Text()
	for word := range strings.FieldsSeq(words) {
		_, after, found := strings.Cut(rest, word)
		require.True(l.t, found, "%q of %q in\n%s", word, words, l.Text())
		rest = after
	}
}

func (l learner) finished() map[string]bool { return l.Env.Store.FinishedLessons() }

func TestEveryLessonAndPuzzleIsPlayedByKeysWithAWrongMoveOnTheWay(t *testing.T) {
	lessontest.Each(t, titles.All().Engines(), func(t *testing.T, l *lesson.Lesson, lang text.Lang) {
		p := arrive(t, ui.Learn{Lesson: l.ID}, tuitest.In(lang))
		p.reads(l.Steps[0].Say.In(lang))
		for _, beat := range lessontest.Script(t, l, lang) {
			assert.Empty(t, p.finished())
			switch beat.Does {
			case lessontest.Moves:
				p.move(beat.Move)
			case lessontest.ReadsOn:
				p.Press(ui.Enter)
			case lessontest.GoesBack:
				p.Press("9")
			}
			p.reads(beat.Hears)
			p.seesPointed(beat.Points)
		}
		assert.Equal(t, map[string]bool{l.ID: true}, p.finished())
	})
}

// seesPointed fails unless the table shows each part that the coach points at.
func (l learner) seesPointed(points []string) {
	l.t.Helper()
	parts := []string{"actions", "flask", "rubies", "round"} // a table lights its top bar by itself
	for _, zone := range l.Frame().Zones() {
		if name, isPart := table.PartName(zone); isPart {
			parts = append(parts, name)
		}
	}
	assert.Subset(l.t, parts, points, l.Text())
}

func TestTheBasicsFlowIntoACoachedGameThatIsSaved(t *testing.T) {
	for _, course := range lessontest.Courses(t, titles.All().Engines()) {
		p := arrive(t, ui.Learn{Title: course.Engine.Rules.Name()})
		p.Press(ui.Enter)
		basics := course.Sections()[0]
		for _, l := range basics[:len(basics)-1] {
			p.Sees(l.Title.In(text.English))
			for !p.finished()[l.ID] {
				// Where no move is asked for, 8 says to read on.
				if strings.Contains(p.Press("8").Text(), "No move is needed") {
					p.Press(ui.Enter)
				}
			}
			p.Press(ui.Enter)
		}
		m := p.host().Match()
		assert.False(t, m.Practice)
		if p.host().Holding() {
			p.Press(ui.Enter)
		}
		p.Sees("NEW TIP")
		p.move(m.Legal()[0])
		_, saved := p.Env.Store.Latest(titles.All().Engines())
		assert.True(t, saved)
	}
}

func TestTheListMarksFinishedLessonsAndOffersTheNext(t *testing.T) {
	p := arrive(t, ui.Learn{})
	p.Sees("0 of 24 finished", "· Stranded").Press(ui.Enter, ui.Enter, ui.Enter)
	p.Press("8", "8", "8", "8", "8").Sees("DONE")
	p.Press(ui.Esc).ClickOn("Leave the table")
	p.Sees("1 of 24 finished", "✓ Stranded", "► · Sand")

	p.Press(ui.Right, ui.Right, ui.Right, ui.Right).Sees("► · Bag and pot")
	p.Resize(120, 40).Sees("Lesson 1 of 9").Resize(80, 24)
	p.Press("1").ClickOn("Climber").Sees("Role 2 of 6")
}

func TestGoingBackShowsTheTableAsItWas(t *testing.T) {
	p := arrive(t, ui.Learn{Lesson: "quacks-scoring"})
	var screens []string
	for _, key := range ui.On("0", "0", "1", ui.Enter) {
		screens = append(screens, p.Text())
		p.Press(key)
	}
	for _, screen := range slices.Backward(screens) {
		assert.Equal(t, screen, p.Press("9").Text())
	}
}

func TestRestartAndSkipAreInTheMenu(t *testing.T) {
	p := arrive(t, ui.Learn{Lesson: "desert-sand"})
	opening := p.Text()
	p.Press("8", "8", ui.Esc).ClickOn("Start again")
	assert.Equal(t, opening, p.Text())

	p.Press(ui.Esc).ClickOn("Skip this lesson").Sees("Lesson 3 of 8")
	assert.Empty(t, p.finished())
}

func TestALostPuzzleStartsAgainAndAShownOneIsNotTicked(t *testing.T) {
	p := arrive(t, ui.Learn{Lesson: "desert-long-way"})
	p.Sees("Stuck?").Press("5").Sees("Start again").Press(ui.Enter)
	assert.Empty(t, p.host().Match().Steps())

	p.Press("8", "8", "8", "8", "8").Sees("DONE")
	assert.Empty(t, p.finished())
}

func TestTheCoachCanBeTurnedOnInAnyGame(t *testing.T) {
	course := lessontest.Courses(t, titles.All().Engines())[0]
	m, err := course.Sections()[0][7].NewMatch()
	require.NoError(t, err)
	m.Coach = false
	p := arrive(t, ui.Play{Match: m})
	p.Lacks("NEW TIP").Press("c").Sees("NEW TIP").Press("c").Lacks("NEW TIP")
}

func TestOddsDoNotContradictACoachWhoNamesTheComingCards(t *testing.T) {
	arrive(t, ui.Learn{Title: "desert", Lesson: "desert-long-way"}).Sees("%")
	l := arrive(t, ui.Learn{Title: "desert", Lesson: "desert-high-noon"})
	l.Lacks("%").Press("5").Sees("A sun would kill").Lacks("%")
	l.Press("7").Sees("%")
}
