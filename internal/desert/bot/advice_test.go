package bot

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/game/gametest"
	"caravan/internal/text"
)

func TestHintsNameTheMoveAndTheCause(t *testing.T) {
	const dry = "tick = 2\n"
	for _, c := range []struct{ scenario, plan, reason string }{
		{
			allCollected + board("pad*+3") + "players = [{role = 'navigator', at = 'e1'}, {role = 'climber', at = 'a1', gear = ['dune-blaster']}]\nactions = ['move d1', 'move c1', 'move b1']",
			"[2: play dune-blaster a1 1: move a1]", "Use Seat 2's Dune Blaster on a1 and walk to a1: the team takes off.",
		},
		{
			dry + discardsBut("sun", "west1", "east1", "north1") + "actions = ['end']\nplayers = [{role = 'explorer'}, {water = 0}]",
			"[1: give water 2 1: give water 2 1: storm]", "Give Seat 2 2 water. If you draw the card instead, the next card kills Seat 2 25% of the time.",
		},
		{"actions = ['end']", "[1: storm]", "Draw the card: there is no other choice."},
	} {
		s := open(t, c.scenario)
		hint, _ := Bots{}.Hint(&s.View, all(game.Person, 2), game.NoSeat)
		assert.Equal(t, c.plan, fmt.Sprint(hint.Plan))
		assert.Equal(t, c.reason, text.New(text.English).Say(hint.Reason))
	}
}

func TestFollowingTheHintsEndsAGameAndLosesNothing(t *testing.T) {
	s := open(t, "tick = 9\nplayers = [{role = 'water-carrier'}, {role = 'navigator', water = 1}, {gear = ['jet-pack']}]")
	for played := 0; !s.Over(); played++ {
		require.Less(t, played, 300)
		hint, _ := Bots{}.Hint(&s.View, all(game.Person, 3), game.NoSeat)
		if played < 12 {
			assert.Zero(t, Bots{}.Judge(&s.View, hint.Move).Loss)
		}
		require.Equal(t, desert.Allowed, s.Apply(action(t, &s.View, hint.Move.String()), nil))
	}
	_, found := Bots{}.Hint(&s.View, all(game.Person, 3), game.NoSeat)
	assert.False(t, found)
}

// thrownWin is one step from take-off, with a dry pawn and only suns left to draw.
var thrownWin = discardsBut("sun", "sun", "sun", "sun") + allCollected + board("crash* pad*") +
	"players = [{role = 'climber', at = 'a1', water = 0}, {role = 'explorer', at = 'b1'}]\n"

func TestCertainDeathAndCertainEscapeAreCounted(t *testing.T) {
	s := open(t, thrownWin)
	assert.Equal(t, 1.0, Bots{}.Chances(&s.View)[0])
	verdict := Bots{}.Judge(&s.View, game.Move{Action: "end"})
	assert.Equal(t, "[1: move b1]", fmt.Sprint(verdict.Best.Plan))
	assert.Equal(t, 1.0, verdict.Cost)
	assert.Equal(t, float64(mostLoss), verdict.Loss)
	s = open(t, thrownWin+"actions = ['end']")
	assert.Zero(t, Bots{}.Chances(&s.View)[0])
}

func TestSurvivalCountsTheStormAndWhatIsInHand(t *testing.T) {
	oneSun := discardsBut("sun", "west1", "east1", "north1")
	for players, want := range map[string]float64{
		"{at = 'a1', water = 0, role = 'climber'}, {at = 'c3', role = 'explorer'}":                          0.5,
		"{at = 'a1', water = 0, role = 'climber'}, {at = 'a1', role = 'explorer', water = 1}":               0.5,
		"{at = 'a1', water = 0, role = 'climber'}, {at = 'a1', role = 'explorer', water = 2}":               1,
		"{at = 'a1', water = 0, role = 'climber'}, {at = 'b1', role = 'water-carrier'}":                     1,
		"{at = 'a1', water = 0, role = 'climber'}, {at = 'c3', role = 'explorer', gear = ['jet-pack']}":     1,
		"{at = 'a1', water = 0, role = 'climber'}, {at = 'c3', role = 'explorer', gear = ['solar-shield']}": 0.5,
		"{at = 'a1', water = 0, role = 'climber', gear = ['solar-shield']}, {at = 'c3', role = 'explorer'}": 1,
	} {
		s := open(t, oneSun+board()+"actions = ['end']\nplayers = ["+players+"]")
		assert.InDelta(t, want, survival(&s.View).float(), 1e-6, players)
		assert.LessOrEqual(t, Bots{}.Chances(&s.View)[0], want+1e-6, players)
	}
}

func TestAnIdleTurnCostsAboutItsActionsAheadOrBehind(t *testing.T) {
	for _, scenario := range []string{"tick = 1", "tick = 4", "tick = 8"} {
		s := open(t, scenario+"\nplayers = [{role = 'explorer'}, {role = 'archeologist'}]")
		verdict := Bots{}.Judge(&s.View, game.Move{Action: "end"})
		assert.InDelta(t, 4, verdict.Loss, 2, scenario)
		assert.Equal(t, idling, verdict.Habit, scenario)
	}
}

func TestEvidenceCountsWhatHappened(t *testing.T) {
	s := open(t, board(".+3 .")+"storm = ['sun', 'east1']\nplayers = [{role = 'explorer', at = 'b1'}, {role = 'climber'}]")
	history := []game.View{new(s.View)}
	for _, line := range []string{"dig a1", "dig a1", "end", "storm", "storm"} {
		s.Do(action(t, &s.View, line))
		history = append(history, new(s.View))
	}
	for habit, want := range map[string]string{
		notDigging: "The storm dropped 1 sand and the team cleared 2, which left 46 in the supply.",
		dryHabit:   "The sun took 2 water, and the team opened 0 of the 2 wells.",
		idling:     "2 actions went unused, in 1 of the turns up to turn 2.",
	} {
		assert.Equal(t, want, text.New(text.English).Say(Bots{}.Evidence(habit, 0, history)))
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

func TestAMoveCostsNoMoreThanTheChanceFalls(t *testing.T) {
	s, charged := open(t, "tick = 4\nplayers = [{gear = ['jet-pack', 'dune-blaster']}, {water = 1}, {}]"), 0
	follow(t, &s, all(game.Easy, 3), func(played int, move game.Move) {
		if a, next := action(t, &s.View, move.String()), s; played < 60 && !reveals(a) {
			next.Do(a)
			cost := Bots{}.Judge(&s.View, move).Cost
			charged += count(cost > 0)
			assert.LessOrEqual(t, cost, max(Bots{}.Chances(&s.View)[0]-Bots{}.Chances(&next.View)[0], 0)+1e-9, move.String())
		}
	})
	assert.Greater(t, charged, 5)
}

// BenchmarkOddOpenings sets the rating of scenarios unlike any in self-play beside how
// experts fare in them, with the luck taken out.
func BenchmarkOddOpenings(b *testing.B) {
	for name, scenario := range map[string]string{
		"one-water-each": "tick = 2\nplayers = [{water = 1}, {water = 1}, {water = 1}]",
		"tick-9":         "tick = 9\nplayers = [{}, {}]",
		"deep-sand":      "tick = 2\nplayers = [{}, {}, {}]\n" + board(".+3 . .+3 . .+3", ". .+2 . .+2 .", ".+3 . . . .+3", ". .+2 . .+2 ."),
		"full-hands":     "tick = 6\nplayers = [{gear = ['jet-pack', 'dune-blaster', 'solar-shield']}, {gear = ['jet-pack', 'water-reserve']}]",
	} {
		b.Run(name, func(b *testing.B) {
			var games, rated, misses, squares float64
			for ; b.Loop(); games++ {
				s := open(b, fmt.Sprintf("seed = %d\n%s", 880_000+int(games), scenario))
				rating := Bots{}.Chances(&s.View)[0]
				miss := fitted().Watch(s).Deserved[0] - rating
				rated, misses, squares = rated+rating, misses+miss, squares+miss*miss
			}
			b.ReportMetric(100*rated/games, "rated")
			b.ReportMetric(100*(rated+misses)/games, "won")
			b.ReportMetric(196*math.Sqrt(squares)/games, "margin")
		})
	}
}
