package lesson_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/lesson"
	"caravan/internal/match"
	"caravan/internal/review"
	"caravan/internal/text"
	"caravan/internal/titles"
)

// watcher is a coach at a scenario.
type watcher struct {
	*lesson.Coach
	t *testing.T
	m *match.Match
}

func watch(t *testing.T, scenario string) watcher {
	m, err := match.OpenScenario(titles.All().Engines(), []byte(scenario))
	require.NoError(t, err)
	m.Practice = true
	coach, err := lesson.NewCoach(m)
	require.NoError(t, err)
	return watcher{coach, t, m}
}

// after plays lines, and returns the first thing that the coach then says.
func (w watcher) after(lines ...string) lesson.Word {
	w.t.Helper()
	for _, line := range lines {
		_, err := w.m.PlayLine(line)
		require.NoError(w.t, err)
	}
	if work := w.Think(); work != nil {
		work()()
	}
	title, err := titles.All().Of(w.m.Engine)
	require.NoError(w.t, err)
	for _, word := range w.Says(text.NewNarrator(text.Korean, title.Words, w.m.Players, w.m.View())) {
		assert.False(w.t, text.Missing(word.Title+word.Text), word.Text)
	}
	return w.Says(text.NewNarrator(text.English, title.Words, w.m.Players, w.m.View()))[0]
}

func TestDangerComesFirstAndOnlyWhileItLasts(t *testing.T) {
	w := watch(t, `game = "desert"
players = [{ name = "Ann", water = 3 }, { name = "Ben", water = 0 }]`)
	first := w.after()
	assert.Equal(t, lesson.Danger, first.Tone)
	assert.Contains(t, first.Text, "for Ben:")
	assert.NotEqual(t, lesson.Danger, w.after("1: give water 2").Tone)
}

func TestATipGoesWhenABotHasPutThingsRight(t *testing.T) {
	w := watch(t, `game = "desert"
turn = 2
players = [{ role = "navigator", at = "a1" }, { role = "archeologist", at = "b1", bot = "easy" }]
board = """
.+2 . . . .
. . . . .
. . storm . .
. . . . .
crash* . . . .
"""`)
	require.Contains(t, w.after().Text, "Buried")
	_, err := w.m.Play(game.Move{Seat: 1, Action: "dig a1"})
	require.NoError(t, err)
	assert.NotContains(t, w.after().Text, "Buried")
}

func TestTheCoachReactsToAWastedTurn(t *testing.T) {
	w := watch(t, `game = "desert"
tick = 4
players = [{ role = "archeologist" }, { role = "climber" }]`)
	word := w.after("end")
	assert.Equal(t, lesson.Fault, word.Tone)
	assert.Contains(t, word.Text, "Better: ")
	require.NoError(t, w.m.Undo())
	assert.NotEqual(t, lesson.Fault, w.after().Tone, "the move has been taken back")
}

const lastPot = `game = "quacks"
round = 8
fortunes = ["none", "none"]
actions = ["1: draw", "1: draw", "1: draw"]
[[players]]
droplet = 15
flask = false
bag = ["white3", "white2", "white2", "white1", "white1", "white1", "white1", "orange1"]
draws = ["white3", "white2", "white2", "orange1"]
[[players]]`

func TestTheCoachFaultsANeedlessRiskThatPaidOff(t *testing.T) {
	w := watch(t, lastPot)
	require.Equal(t, lesson.Danger, w.after().Tone)
	w.after("1: draw")
	word := w.after("1: stop")
	assert.NotContains(t, word.Text, "Draw a chip", "the draw is over")

	w = watch(t, lastPot)
	w.after("1: draw")
	title, _ := titles.All().Of(w.m.Engine)
	words := w.Says(text.NewNarrator(text.English, title.Words, w.m.Players, w.m.View()))
	assert.Equal(t, lesson.Fault, words[1].Tone)
	assert.Contains(t, words[1].Text, "Better: Stop")
}

func TestTheCoachPraisesOnlyWhatABeginnerWouldMiss(t *testing.T) {
	praised, moves := 0, 0
	m, err := match.New(titles.All().Engines()[1], game.Setup{Seed: 2}, []game.Player{{}, {Bot: game.Easy}})
	require.NoError(t, err)
	coach, err := lesson.NewCoach(m)
	require.NoError(t, err)
	for w := (watcher{coach, t, m}); m.View().Stage() < 9; moves++ {
		_, err = m.RunBots()
		require.NoError(t, err)
		hint, err := m.Hint(0)
		require.NoError(t, err)
		word := w.after(hint.Move.String())
		assert.NotEqual(t, lesson.Fault, word.Tone)
		if word.Tone == lesson.Praise {
			praised++
		}
	}
	assert.Positive(t, praised)
	assert.Less(t, praised, moves/8)
}

// A strategy lesson must not ask for what the coach would then fault.
func TestTheJudgeAgreesWithEachStrategyLesson(t *testing.T) {
	for _, engine := range titles.All().Engines() {
		course, err := lesson.Load(engine)
		require.NoError(t, err)
		lessons := slices.DeleteFunc(course.Lessons, func(l *lesson.Lesson) bool { return l.Kind != lesson.Strategy })
		assert.GreaterOrEqual(t, len(lessons), 3)
		for _, l := range lessons {
			run, err := lesson.Start(l)
			require.NoError(t, err)
			for !run.Done() {
				if !run.Step().Asks() {
					require.NoError(t, run.ReadOn())
					continue
				}
				legal := run.Match().Legal()
				move := legal[slices.IndexFunc(legal, run.Allow)]
				swing := review.Judge(engine.Bots, run.Match().View(), move)
				assert.Equal(t, review.Slip, review.ScaleOf(engine).Grade(swing), "%s: %v loses %.1f to %v", l.ID, move, swing.Loss, swing.Better.Move)
				_, err = run.Match().Play(move)
				require.NoError(t, err)
				require.NoError(t, run.Played())
			}
		}
	}
}
