package lesson

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/text"
)

const walk = `
kind = "basics"
title.en = "A walk"

[scenario]
game = "desert"
players = [{ role = "water-carrier", at = "a1" }, { role = "navigator", at = "e5" }]

[[steps]]
say.en = "Hello."

[[steps]]
say.en = "Walk."
task.en = "Go to b2."
goal = 'players[0].at == "b2"'
using = ["move"]
within = 2

[[steps.wrong]]
when = 'verb == "end"'
say.en = "Not yet."

[[steps]]
say.en = "Bye."
`

var english = text.New(text.English)

func read(file string) (*Course, error) {
	return Read(fstest.MapFS{"desert/lessons/1-walk.toml": {Data: []byte(file)}}, titles["desert"])
}

func startWalk(t *testing.T) *Run {
	t.Helper()
	c, err := read(walk)
	require.NoError(t, err)
	return start(t, c.Lessons[0])
}

func startNamed(t *testing.T, id string) *Run {
	t.Helper()
	l, err := Find([]*Course{course(t, "desert")}, id)
	require.NoError(t, err)
	return start(t, l)
}

func mine(action string) game.Move { return game.Move{Action: action} }

func words(run *Run) string {
	said, _ := run.Words(english)
	return said
}

func TestAFileIsALessonWhoseGoalAcceptsEveryWayToIt(t *testing.T) {
	for _, by := range []string{"move a2", "move b1"} {
		run := startWalk(t)
		assert.Equal(t, "desert-walk", run.ID)
		assert.False(t, run.Allow(mine(by)), "no move is made while reading")
		require.NoError(t, run.ReadOn())
		play(t, run, mine(by))
		assert.False(t, run.Allow(mine("move a1")), "too few moves would be left")
		play(t, run, mine("move b2"))
		assert.True(t, run.Earned())
	}
}

func TestAnotherMoveGetsAKindWordAndAnotherTry(t *testing.T) {
	run := startWalk(t)
	require.NoError(t, run.ReadOn())
	assert.False(t, run.Allow(mine("end")))
	assert.Equal(t, "Not yet.", words(run))
	assert.True(t, run.Allow(mine("move e5")), "the rules explain an illegal move")
	play(t, run, mine("move a2"))
	assert.Equal(t, "Walk.", words(run))
}

func TestBackAndRestart(t *testing.T) {
	run := startWalk(t)
	opening := run.Match().View()
	require.NoError(t, run.ReadOn())
	play(t, run, mine("move a2"))
	halfWay := run.Match().View()
	play(t, run, mine("move b2"))

	run.Back()
	assert.Equal(t, halfWay, run.Match().View())
	assert.Equal(t, "Walk.", words(run))
	play(t, run, mine("move b2"))

	run.Restart()
	run.Back()
	assert.Equal(t, opening, run.Match().View())
	assert.Equal(t, "Hello.", words(run))
}

func TestBackCrossesAChangeOfScenario(t *testing.T) {
	run := startNamed(t, "sand")
	var views []game.View
	for !run.Done() {
		views = append(views, run.Match().View())
		if move, asked := run.Answer(); asked {
			play(t, run, move)
		} else {
			require.NoError(t, run.ReadOn())
		}
	}
	for i := len(views) - 1; i >= 0; i-- {
		run.Back()
		assert.Equal(t, views[i], run.Match().View())
	}
	assert.False(t, run.Begun())
}

func TestAPuzzleLetsTheLearnerFailAndShowsItsAnswerByDegrees(t *testing.T) {
	run := startNamed(t, "long-way")
	_, told := run.Wanted()
	assert.False(t, told, "the keys would give it away")
	for _, action := range []string{"take engine", "move c1", "end"} {
		play(t, run, mine(action))
	}
	assert.True(t, run.Lost())
	assert.False(t, run.Allow(mine("storm")))

	run.Show()
	assert.Equal(t, run.Step().Nudge.In(text.English), words(run))
	run.Show()
	assert.Len(t, run.Match().Steps(), 1, "the good move is kept")
	for !run.Done() {
		move, found := run.Show()
		require.True(t, found)
		play(t, run, move)
	}
	assert.False(t, run.Earned())
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	const head = "kind = \"basics\"\n[scenario]\ngame = \"desert\"\n[[steps]]\n"
	for file, cause := range map[string]string{
		head + "sya.en = \"Hi\"":                   `line 5: steps.sya: `,
		head + "goal = 'move =='\n[[steps]]":       "line 5: steps.goal: The condition cannot be read",
		head + "goal = 'over'":                     "ends in a step without a goal",
		head + "goal = 'over'\n[[steps]]":          `"task" is missing`,
		"kind = \"game\"":                          `"game" is missing`,
		"kind = \"puzle\"":                         `Did you mean "puzzle"`,
		"kind = \"extra\"\n[[steps]]\nsay.en = ''": `"scenario" is missing`,
	} {
		_, err := read(file)
		require.Error(t, err, file)
		assert.Contains(t, english.Error(err), "desert/lessons/1-walk.toml: ")
		assert.Contains(t, english.Error(err), cause)
	}
}

func TestFind(t *testing.T) {
	both := []*Course{course(t, "desert"), course(t, "quacks")}
	l, err := Find(both, "Quacks-Flask")
	require.NoError(t, err)
	assert.Equal(t, "quacks-flask", l.ID)
	for _, id := range []string{"flask", "quacks-flask"} {
		same, err := Find(both[1:], id)
		require.NoError(t, err)
		assert.Same(t, l, same)
	}
	_, err = Find(both[1:], "flsak")
	assert.Contains(t, english.Error(err), `"quacks-flask"`)
}
