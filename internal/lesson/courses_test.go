package lesson

import (
	"maps"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	desertbot "caravan/internal/desert/bot"
	"caravan/internal/game"
	"caravan/internal/quacks"
	quacksbot "caravan/internal/quacks/bot"
	"caravan/internal/text"
)

var titles = map[string]game.Engine{
	"desert": {Rules: desert.Rules{}, Bots: desertbot.Bots{}},
	"quacks": {Rules: quacks.Rules{}, Bots: quacksbot.Bots{}},
}

func course(t *testing.T, name string) *Course {
	t.Helper()
	c, err := Load(titles[name])
	require.NoError(t, err)
	return c
}

func ofKind(c *Course, kinds ...Kind) []*Lesson {
	return slices.DeleteFunc(slices.Clone(c.Lessons), func(l *Lesson) bool { return !slices.Contains(kinds, l.Kind) })
}

func start(t *testing.T, l *Lesson) *Run {
	t.Helper()
	run, err := Start(l)
	require.NoError(t, err)
	return run
}

func play(t *testing.T, run *Run, move game.Move) {
	t.Helper()
	require.True(t, run.Allow(move), "%v is allowed", move)
	_, err := run.Match().Play(move)
	require.NoError(t, err)
	require.NoError(t, run.Played())
}

func eachLesson(t *testing.T, test func(t *testing.T, l *Lesson), kinds ...Kind) {
	t.Helper()
	for name := range titles {
		for _, l := range ofKind(course(t, name), kinds...) {
			t.Run(l.ID, func(t *testing.T) { test(t, l) })
		}
	}
}

func TestEachCourseHasBasicsThatEndInAGameAndSixPuzzles(t *testing.T) {
	for name := range titles {
		c := course(t, name)
		basics := c.Sections()[0]
		assert.Equal(t, Game, basics[len(basics)-1].Kind, name)
		assert.GreaterOrEqual(t, len(ofKind(c, Puzzle)), 6, name)
	}
}

func TestEachDesertRoleHasALesson(t *testing.T) {
	for _, role := range desert.Roles() {
		l, err := Find([]*Course{course(t, "desert")}, role.String())
		require.NoError(t, err)
		assert.Equal(t, role, start(t, l).Match().View().(*desert.View).Players[0].Role)
	}
}

func TestNoLessonAssumesSightOfAListener(t *testing.T) {
	sighted := regexp.MustCompile(`\b([Ww]atch|[Ll]ook at|[Ss]ee|arrow|[WOGBRYPKL][1-6]|[A-Z]{3,})\b|잘 보세요|화살표|[¢★◆☼▲✕∫]`)
	eachLesson(t, func(t *testing.T, l *Lesson) {
		for _, step := range l.Steps {
			for _, lang := range text.Langs() {
				assert.Empty(t, sighted.FindString(step.Heard()[lang]+" "+step.Task[lang]), step.Heard()[lang])
			}
		}
	}, Basics, Extra, More, Puzzle, Strategy)
}

func TestEveryTextIsInEveryLanguage(t *testing.T) {
	for name := range titles {
		c := course(t, name)
		var texts []Text
		remarks := slices.Concat(c.script.Wrong, c.script.Dangers, c.script.Tips, c.script.Reminders)
		for _, l := range c.Lessons {
			texts = append(texts, l.Title, l.About)
			for _, step := range l.Steps {
				texts, remarks = append(texts, step.Heard()), append(remarks, step.Wrong...)
				assert.ElementsMatch(t, text.Langs(), slices.Collect(maps.Keys(step.Say)), step.Say)
				if step.Asks() {
					texts = append(texts, step.Task)
				}
				if step.Free() {
					texts = append(texts, step.Nudge)
				}
			}
		}
		for _, remark := range remarks {
			texts = append(texts, remark.Say)
		}
		for _, words := range texts {
			assert.ElementsMatch(t, text.Langs(), slices.Collect(maps.Keys(words)), words)
			assert.Regexp(t, `^[ -~]+$`, words[text.English])
			assert.Regexp(t, `[가-힣]`, words[text.Korean])
		}
	}
}

// explore plays every move that the run accepts, in every order, and counts the ways to the end.
func explore(t *testing.T, run *Run, answered map[string]bool) (ways int) {
	t.Helper()
	if run.Done() {
		return 1
	}
	if !run.Step().Asks() {
		require.NoError(t, run.ReadOn())
		defer run.Back()
		return explore(t, run, answered)
	}
	for _, move := range run.Match().Legal() {
		if !run.Allow(move) {
			words, _ := run.Words(text.New(text.English))
			answered[words] = true
			continue
		}
		play(t, run, move)
		ways += explore(t, run, answered)
		run.Back()
	}
	step, _ := run.Progress()
	assert.Positive(t, ways, "step %d is a dead end after %v", step, run.Match().Log())
	return ways
}

func TestNoAcceptedMoveLeadsToADeadEndAndEveryKindWordCanBeHeard(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *Lesson) {
		answered := map[string]bool{}
		explore(t, start(t, l), answered)
		for _, step := range l.Steps {
			for _, remark := range step.Wrong {
				assert.Contains(t, answered, remark.Say[text.English])
			}
		}
		assert.NotContains(t, answered, text.New(text.English).T("lesson.not-now"), "every other move is told why not")
	}, Basics, Extra, More, Strategy)
}
