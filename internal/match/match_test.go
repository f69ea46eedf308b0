package match_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	desertrules "caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/match"
	quacksrules "caravan/internal/quacks"
	"caravan/internal/text"
	"caravan/internal/titles"
)

const desert = `game = "desert"
players = [{role = "meteorologist", at = "a1", gear = ["terrascope"]}, {role = "climber", at = "a1"}]
board = """
gear . . . .
. . . . .
. . storm . .
. . . . .
. . . . .
"""
`

func open(t *testing.T, scenario string, lines ...string) *match.Match {
	m, err := match.OpenScenario(titles.All().Engines(), []byte(scenario))
	require.NoError(t, err)
	play(t, m, lines...)
	return m
}

func play(t *testing.T, m *match.Match, lines ...string) {
	for _, line := range lines {
		_, err := m.PlayLine(line)
		require.NoError(t, err, line)
	}
}

func faultID(t *testing.T, err error) string {
	fault, ok := errors.AsType[*game.Fault](err)
	require.True(t, ok, "%v", err)
	for _, lang := range text.Langs() {
		assert.False(t, text.Missing(text.New(lang).Error(err)))
	}
	return fault.ID
}

func TestUndoAndRedoGoOneMoveAtATime(t *testing.T) {
	m := open(t, desert, "move b1", "move c1", "calm")
	end := m.Position()
	for steps := 2; steps >= 0; steps-- {
		require.NoError(t, m.Undo())
		assert.Len(t, m.Steps(), steps)
	}
	assert.Equal(t, "match.nothing-to-undo", faultID(t, m.Undo()))
	for range 3 {
		_, err := m.Redo()
		require.NoError(t, err)
	}
	assert.Equal(t, end, m.Position())

	require.NoError(t, m.Undo())
	play(t, m, "end")
	assert.Equal(t, "match.nothing-to-redo", faultID(t, m.CanRedo()))
}

func TestUndoStopsAtWhatWasRevealed(t *testing.T) {
	const quacks = "game = 'quacks'\nfortunes = ['none']\n"
	// Seat 2 has nothing to draw, so seat 1's stop ends the brewing.
	const alone = "players = [{draws = ['orange1']}, {bag = []}]\n"
	for _, c := range []struct {
		reveal   game.Reveal
		scenario string
		lines    []string
	}{
		{desertrules.RevealsExcavation, desert, []string{"excavate"}},
		{desertrules.RevealsPeek, desert, []string{"peek"}},
		{desertrules.RevealsPeek, desert, []string{"play terrascope e5"}},
		{desertrules.RevealsStormCard, desert, []string{"end", "storm"}},
		{quacksrules.RevealsChip, quacks, []string{"1: draw"}},
		{quacksrules.RevealsDie, quacks + alone, []string{"draw", "stop"}},
		{quacksrules.RevealsFortune, "game = 'quacks'\nfortunes = ['none', 'limit-nine']\ndie = ['vp1']\nplayers = [{bag = ['orange1', 'orange1'], rubies = 2}, {bag = []}]", []string{"draw", "stop", "pass"}},
	} {
		m := open(t, c.scenario, c.lines...)
		assert.Equal(t, string(c.reveal), faultID(t, m.Undo()))
		assert.Len(t, m.Steps(), len(c.lines))

		m.Practice = true
		after := m.Position()
		require.NoError(t, m.Undo())
		play(t, m, c.lines[len(c.lines)-1])
		assert.Equal(t, after, m.Position(), "the same thing comes again")
	}
}

func TestUndoReturnsToThePersonsLastDecision(t *testing.T) {
	m := open(t, "game = 'desert'\nstorm = ['sun', 'sun']\nplayers = [{}, {bot = 'easy'}]", "end", "storm")
	m.Practice = true
	before := m.Position()
	play(t, m, "storm")
	steps, err := m.RunBots()
	require.NoError(t, err)
	require.NotEmpty(t, steps)
	after := m.Position()

	require.NoError(t, m.Undo())
	assert.Equal(t, before, m.Position())
	redone, err := m.Redo()
	require.NoError(t, err)
	assert.Len(t, redone, 1+len(steps))
	assert.Equal(t, after, m.Position())
}

func TestOnlyAcceptedChangesAreAnnounced(t *testing.T) {
	m, seen := open(t, desert), []int{}
	m.OnChange = func() { seen = append(seen, len(m.Steps())) }
	play(t, m, "move b1")
	_, err := m.PlayLine("move e5")
	_, refused := errors.AsType[*game.Refused](err)
	assert.True(t, refused)
	require.NoError(t, m.Undo())
	_, err = m.Redo()
	require.NoError(t, err)
	assert.Equal(t, []int{1, 0, 1}, seen)
}

func TestALogThatNoLongerReplaysCostsOnlyTheHistory(t *testing.T) {
	m := open(t, desert, "move b1", "move c1")
	snapshot, err := m.Position().Snapshot()
	require.NoError(t, err)
	for _, log := range [][]string{{"1: move b1", "1: fly"}, {"1: move b1", "1: move e5"}, {"1: move b1", "1: move b2"}} {
		resumed, err := match.Resume(m.Engine, m.Header, log, snapshot)
		require.NoError(t, err)
		assert.True(t, resumed.HistoryLost())
		assert.Equal(t, m.Position(), resumed.Position())
		assert.Equal(t, "match.history-lost", faultID(t, resumed.Undo()))

		play(t, resumed, "calm")
		assert.Equal(t, append(log, "1: calm"), resumed.Log())
		assert.NoError(t, resumed.Undo())
	}
}

func TestAForkIsAPracticeGameOfItsOwn(t *testing.T) {
	m := open(t, desert, "move b1", "move c1")
	fork := m.Fork(1)
	play(t, fork, "move b2")
	assert.Equal(t, []string{"1: move b1", "1: move c1"}, m.Log())
	assert.Equal(t, []string{"1: move b1", "1: move b2"}, fork.Log())
	assert.True(t, fork.Practice && fork.Retry)
	assert.NotEqual(t, m.ID, fork.ID)
}

func TestARematchKeepsTheTableAndDealsAfresh(t *testing.T) {
	setup := game.Setup{Seed: 1, Rules: game.Rulebook, Options: map[string]string{"difficulty": "elite"}}
	m, err := match.New(titles.All().Engines()[0], setup, []game.Player{{Name: "A\x1bnn"}, {Bot: game.Easy}})
	require.NoError(t, err)
	again, err := m.Rematch()
	require.NoError(t, err)
	assert.Equal(t, []game.Player{{Name: "Ann"}, {Bot: game.Easy}}, again.Players)
	assert.Equal(t, setup.Options, again.Origin.Setup.Options)
	assert.NotEqual(t, setup.Seed, again.Origin.Setup.Seed)
}

func TestAScenariosActionsMayLeaveTheBotsMovesOut(t *testing.T) {
	m := open(t, "game = 'quacks'\nfortunes = ['none']\nactions = ['draw']\nplayers = [{}, {bot = 'easy'}]")
	log := m.Log()
	assert.Equal(t, []string{"2: stop", "1: draw"}, log[len(log)-2:])
}

func FuzzScenario(f *testing.F) {
	f.Add([]byte(desert))
	f.Add([]byte("game = 'desert'\ntick = 3\nturn = 2\nstorm = ['west2']\ndiscards = ['sun']\ngear = ['jet-pack']\n" +
		"parts = {engine = 'collected', crystal = 'b4'}\nactions = ['end', 'undo', 'redo', 'storm']"))
	f.Add([]byte("game = 'quacks'\nround = 9\nfirst = 2\ntubes = true\nbooks = {green = 3}\nfortunes = ['restart']\ndie = ['ruby']\n" +
		"actions = ['1: draw', '2: draw']\n[[players]]\nscore = 10\nrubies = 1\ndroplet = 2\ntube = 4\nflask = false\n" +
		"bag = ['white1', 'blue2']\ndraws = ['blue2']\n[[players]]\nname = '파랑'\nbot = 'random'"))
	f.Add([]byte("\xff\xfeg\x00a\x00m\x00e\x00=\x00"))
	f.Fuzz(func(t *testing.T, file []byte) {
		m, err := match.OpenScenario(titles.All().Engines(), file)
		if err != nil {
			faultID(t, err)
			return
		}
		require.NoError(t, m.Position().Check())
		require.Equal(t, m.Over(), len(m.View().Moves()) == 0)
		snapshot, err := m.Position().Snapshot()
		require.NoError(t, err)
		resumed, err := match.Resume(m.Engine, m.Header, m.Log(), snapshot)
		require.NoError(t, err)
		require.False(t, resumed.HistoryLost())
	})
}
