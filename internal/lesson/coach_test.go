package lesson

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/text"
)

func coached(t *testing.T, m *match.Match) *Coach {
	t.Helper()
	coach, err := NewCoach(m)
	require.NoError(t, err)
	return coach
}

// playOut lets a bot of that level make the people's moves, and returns the tips given.
func playOut(t *testing.T, m *match.Match, level game.Level) (tips []string) {
	t.Helper()
	coach, levels := coached(t, m), slices.Repeat([]game.Level{level}, len(m.Players))
	for {
		if tip := coach.Watch(); tip != nil {
			tips = append(tips, tip.Say[text.English])
		}
		if m.Over() {
			return tips
		}
		require.NotNil(t, coach.reminder)
		move, found := m.BotTask()()
		if !found {
			move, _ = m.Engine.Bots.Move(m.View(), levels, len(m.Steps()))
		}
		_, err := m.Play(move)
		require.NoError(t, err)
	}
}

func TestTheFirstGameGivesEachTipOnce(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *Lesson) {
		m, err := l.NewMatch()
		require.NoError(t, err)
		assert.Nil(t, FinishedBy(m))
		tips := playOut(t, m, game.Easy)
		assert.Equal(t, l.ID, FinishedBy(m).ID)
		assert.Equal(t, l.Course.script.Tips[0].Say[text.English], tips[0])
		assert.Greater(t, len(tips), 10)
		assert.Len(t, slices.Compact(slices.Sorted(slices.Values(tips))), len(tips))
	}, Game)
}

func TestTheCoachStopsTheSearchForCluesOnceEveryPartHasAppeared(t *testing.T) {
	m, err := match.OpenScenario([]game.Engine{course(t, "desert").Engine}, []byte(`game = "desert"
parts = { engine = "collected", crystal = "collected", propeller = "collected", navigation = "a1" }
players = [{ at = "a1" }, { at = "a1" }]`))
	require.NoError(t, err)
	coach := coached(t, m)
	coach.Watch()
	for range 12 {
		if coach.tip == nil {
			assert.Contains(t, coach.reminder.Say[text.English], "Every part has appeared")
			return
		}
		_, err = m.Play(m.Legal()[0])
		require.NoError(t, err)
		coach.Watch()
	}
	t.Fatal("no reminder")
}

func TestEveryTipComesUpInSomeGame(t *testing.T) {
	options := map[string][]map[string]string{
		"desert": {{"difficulty": "novice"}, {"difficulty": "legendary"}},
		"quacks": {{"books": "1"}, {"books": "2", "tubes": "true"}},
	}
	// A few games of two people come first: with an expansion, where the title has one.
	groups := map[string][]map[string]string{"quacks": {
		{"witches": "true", "books": "5", "silver": "no-penalty"}, {"witches": "true", "books": "6", "silver": "six-chips"},
	}}
	for name, title := range titles {
		unheard := map[string]bool{}
		for _, tip := range course(t, name).script.Tips {
			unheard[tip.Say[text.English]] = true
		}
		hear := func(m *match.Match, level game.Level) {
			for _, tip := range playOut(t, m, level) {
				delete(unheard, tip)
			}
		}
		// The puzzles and the later lessons reach late moments that weak play seldom does.
		for _, l := range ofKind(course(t, name), Puzzle, More) {
			hear(start(t, l).Match(), game.Easy)
		}
		for _, options := range groups[name] {
			m, err := match.New(title, game.Setup{Seed: 1, Options: options}, make([]game.Player, 2))
			require.NoError(t, err)
			hear(m, game.Steady)
		}
		for seed := 0; seed < 40 && len(unheard) > 0; seed++ {
			setup := game.Setup{Seed: game.Seed(seed), Rules: game.Casual, Options: options[name][seed%2]}
			m, err := match.New(title, setup, []game.Player{{}, {Bot: game.Easy}})
			require.NoError(t, err)
			hear(m, []game.Level{game.Random, game.Easy}[seed/2%2])
		}
		assert.Empty(t, unheard, name)
	}
}

func TestBotsDoNotHurryTheReader(t *testing.T) {
	m, err := match.New(titles["desert"], game.Setup{Seed: 1, First: 1}, []game.Player{{}, {Bot: game.Easy}})
	require.NoError(t, err)
	coach := coached(t, m)
	welcome := coach.Watch()
	require.NotNil(t, welcome)

	steps, err := m.RunBots()
	require.NoError(t, err)
	require.NotEmpty(t, steps)
	assert.Nil(t, coach.Watch())
	assert.Equal(t, welcome, coach.tip)
}

func TestSoundPlayWinsTheFirstGame(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *Lesson) {
		m, err := l.NewMatch()
		require.NoError(t, err)
		playOut(t, m, game.Expert)
		assert.True(t, m.View().Result().Seats[0].Won)
	}, Game)
}
