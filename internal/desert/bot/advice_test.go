package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/game/gametest"
	"caravan/internal/text"
)

func TestEveryHintIsLegalAndWordedInBothLanguages(t *testing.T) {
	for seed, seats := range []int{5, 4} {
		s := deal(t, seats, seed)
		follow(t, &s, all(game.Steady, seats), func(int, game.Move) {
			hint, found := Bots{}.Hint(&s.View, all(game.Person, seats), game.NoSeat)
			require.True(t, found)
			require.Contains(t, s.Moves(), hint.Move)
			for _, lang := range []text.Lang{text.English, text.Korean} {
				reason := text.New(lang).Say(hint.Reason)
				require.False(t, text.Missing(reason), reason)
			}
		})
		_, found := Bots{}.Hint(&s.View, all(game.Person, seats), game.NoSeat)
		assert.False(t, found)
	}
}

func TestHintsSayWhatThePlanIsFor(t *testing.T) {
	for _, c := range []struct{ scenario, move, reason string }{
		{allCollected + board("pad*") + "players = [{role = 'meteorologist', at = 'e1'}, {at = 'a1'}]", "1: move d1", "take-off"},
		{"players = [{role = 'explorer'}, {water = 1}]", "1: give water 2", "Seat 2 has 1 water"},
		{"actions = ['end']", "1: storm", "Chance of escape"},
	} {
		s := open(t, c.scenario)
		hint, _ := Bots{}.Hint(&s.View, all(game.Person, 2), game.NoSeat)
		assert.Equal(t, c.move, hint.Move.String())
		assert.Contains(t, text.New(text.English).Say(hint.Reason), c.reason)
	}
}

func TestAHintNeverSpendsABotsGear(t *testing.T) {
	s := open(t, allCollected+board("pad*")+"players = [{at = 'a1'}, {at = 'e4', gear = ['jet-pack']}]")
	hint, _ := Bots{}.Hint(&s.View, []game.Level{game.Person, game.Random}, game.NoSeat)
	assert.Equal(t, game.Seat(0), hint.Move.Seat)
}

func TestChancesAreExactAtTheEndAndFallWithTheOutlook(t *testing.T) {
	chance := func(scenario string) float64 {
		s := open(t, scenario)
		chances := Bots{}.Chances(&s.View)
		require.Len(t, chances, s.Seats())
		return chances[0]
	}
	assert.Equal(t, 1.0, chance(allCollected+board("pad*")+"players = [{at = 'a1'}, {at = 'a1'}]"))
	assert.Zero(t, chance("tick = 13\nstorm = ['picks-up']\nactions = ['end', 'storm']"))
	assert.Greater(t, chance(""), chance("tick = 4")+0.1)
	assert.Greater(t, chance("tick = 4"), chance("tick = 4\nplayers = [{water = 1}, {water = 1}]")+0.1)
}

func TestJudgeChargesForABlunderAndNotForAForcedMove(t *testing.T) {
	s := open(t, "tick = 13\n"+allCollected+board("pad*")+"players = [{role = 'meteorologist', at = 'e1', water = 0}, {at = 'a1'}]")
	blunder := Bots{}.Judge(&s.View, game.Move{Action: "end"})
	assert.Equal(t, "1: move d1", blunder.Best.Move.String())
	assert.Greater(t, blunder.Cost, 0.4)
	assert.Less(t, blunder.Noise, 0.05)
	assert.Zero(t, Bots{}.Judge(&s.View, blunder.Best.Move).Cost)

	s = open(t, "actions = ['end']")
	assert.True(t, Bots{}.Judge(&s.View, game.Move{Action: "storm"}).Forced)
}

func TestJudgeChargesTheStormCardForAShieldLeftUnplayed(t *testing.T) {
	s := open(t, discardsBut("sun", "west1")+"actions = ['end']\nplayers = [{at = 'e1'}, {at = 'a1', water = 0, gear = ['solar-shield']}]")
	verdict := Bots{}.Judge(&s.View, game.Move{Action: "storm"})
	assert.Equal(t, "2: play solar-shield", verdict.Best.Move.String())
	assert.Greater(t, verdict.Cost, verdict.Noise)
}

func TestJudgeTakesAnyLegalMove(t *testing.T) {
	s := open(t, "players = [{role = 'navigator', gear = ['terrascope', 'time-throttle']}, {role = 'climber', water = 2, gear = ['solar-shield']}]")
	for _, line := range []string{"guide 2", ""} {
		for _, move := range s.Moves() {
			verdict := Bots{}.Judge(&s.View, move)
			require.Contains(t, s.Moves(), verdict.Best.Move)
			require.True(t, verdict.Cost >= 0 && verdict.Cost < 0.5, "%s costs %v", move, verdict.Cost)
		}
		if line != "" {
			s.Do(action(t, &s.View, line))
		}
	}
}

func TestRandomLosesFarMoreToDecisionsThanSteady(t *testing.T) {
	lost := map[game.Level]float64{}
	for _, level := range []game.Level{game.Random, game.Steady} {
		s := deal(t, 3, 1)
		follow(t, &s, all(level, 3), func(_ int, move game.Move) {
			if s.Stage() <= 6 {
				lost[level] += Bots{}.Judge(&s.View, move).Cost
			}
		})
	}
	assert.Greater(t, lost[game.Random], 3*lost[game.Steady])
}

func BenchmarkHint(b *testing.B) {
	var views []desert.View
	s := deal(b, 5, 1)
	follow(b, &s, all(game.Steady, 5), func(int, game.Move) { views = append(views, s.View) })
	gametest.Slowest(b, len(views), func(i int) { Bots{}.Hint(&views[i], all(game.Person, 5), game.NoSeat) })
}
