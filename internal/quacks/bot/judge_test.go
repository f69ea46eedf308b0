package bot

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/text"
)

func TestHintsAreTheExpertsMovesWithReasonsInBothLanguages(t *testing.T) {
	reasons := map[string]bool{}
	for seed := range game.Seed(4) {
		start := anyGame(t, seed)
		seats := start.View().Seats()
		follow(t, start, table(game.Expert, seats), func(s *quacks.State, move game.Move) {
			hint, ok := Bots{}.Hint(&s.View, table(game.Person, seats), move.Seat)
			require.True(t, ok)
			require.Equal(t, new(mind).choose(&s.View, move.Seat, expertStyle(&s.View)).Move(), hint.Move)
			reasons[hint.Reason.ID] = true
			require.Equal(t, hint.Move, hint.Options[0].Move)
			for i, listed := range hint.Options {
				require.LessOrEqual(t, listed.Value, hint.Options[max(i-1, 0)].Value)
				require.Equal(t, listed.Move, listed.Plan[0])
				if listed.Reason.ID == "quacks.hint.worse" && s.Round < quacks.Rounds {
					require.Equal(t, fmt.Sprintf("%.1f", hint.Options[0].Value-listed.Value), arg[string](listed.Reason, "Points"))
				}
				for _, lang := range []text.Lang{text.English, text.Korean} {
					reason := text.New(lang).Say(listed.Reason)
					require.False(t, text.Missing(reason+text.New(lang).Say(listed.Worth)), reason)
					require.NotRegexp(t, `-\d`, reason, "a reason never has to cite a negative number")
				}
			}
		})
	}
	for _, id := range []string{"only", "better", "close", "race"} {
		assert.True(t, reasons["quacks.hint."+id], id)
	}
}

func TestEveryLegalActionHasALabel(t *testing.T) {
	for seed := range game.Seed(60) {
		start, seen := anyGame(t, seed), map[answer]bool{}
		follow(t, start, table(game.Steady, start.View().Seats()), func(s *quacks.State, _ game.Move) {
			for _, action := range s.Legal(nil) {
				if kind := (answer{s.Players[action.Seat].Prompt.Asks(), action.Verb}); !seen[kind] {
					seen[kind] = true
					require.False(t, text.Missing(text.New(text.Korean).Say(label(&s.View, action))), "%v", action)
				}
			}
		})
	}
}

func TestAHintCitesTheExactOdds(t *testing.T) {
	state := open(t, `round = 8; actions = ["1: draw", "1: draw", "1: draw"]`, `draws = ["white3", "white2", "white2"]; droplet = 20; flask = false`, "")
	hint, _ := Bots{}.Hint(&state.View, table(game.Person, 2), game.NoSeat)
	assert.Equal(t, "1: stop", hint.Move.String())
	assert.Contains(t, text.Printer{}.Say(hint.Reason), "Stop: 4 of your 6 chips would explode the pot")
}

func TestHintsAreForPeopleWhoCanAct(t *testing.T) {
	v := &open(t, "", "", "bag = []", "", "").View
	levels := []game.Level{game.Easy, game.Person, game.Person, game.Person}
	for asked, advised := range map[game.Seat]game.Seat{game.NoSeat: 2, 0: 2, 1: 2, 3: 3} {
		hint, _ := Bots{}.Hint(v, levels, asked)
		assert.Equal(t, advised, hint.Move.Seat)
	}
	_, ok := Bots{}.Hint(v, table(game.Easy, 4), game.NoSeat)
	assert.False(t, ok)
}

func TestChancesAddUpEverywhereAndAreExactAtTheEnd(t *testing.T) {
	for seed := range game.Seed(9) {
		start := anyGame(t, seed)
		end := follow(t, start, table(game.Steady, start.View().Seats()), func(s *quacks.State, _ game.Move) {
			sum := 0.0
			for _, chance := range (Bots{}).Chances(&s.View) {
				sum += chance
			}
			require.InDelta(t, 1, sum, 1e-9)
		})
		assert.InDelta(t, 1/float64(len(end.Winners())), Bots{}.Chances(end)[end.Winners()[0]], 0)
	}
}

func TestPositionsAreWonAboutAsOftenAsTheyAreRated(t *testing.T) {
	var rated, won, count [5]float64
	for seed := range game.Seed(150) {
		start := anyGame(t, seed).State()
		model := Fitted(start.Edition)
		standings, shares := model.Watch(start, 11)
		for _, s := range standings {
			for seat, chance := range s.Chances(model.Sharpness[s.Round-1][s.Stage]) {
				band := min(int(chance*float64(len(count))), len(count)-1)
				rated[band], won[band], count[band] = rated[band]+chance, won[band]+shares[seat], count[band]+1
			}
		}
	}
	for band := range count {
		assert.InDelta(t, rated[band]/count[band], won[band]/count[band], 0.09, "band %d", band)
	}
}

// losses adds up the cost of each seat's moves in points of chance.
func losses(t *testing.T, start *quacks.Position, levels []game.Level) []float64 {
	sums := make([]float64, len(levels))
	follow(t, start, levels, func(s *quacks.State, move game.Move) {
		verdict := Bots{}.Judge(&s.View, move)
		require.True(t, verdict.Cost >= 0 && verdict.Cost <= 1 && !math.IsNaN(verdict.Noise))
		require.Equal(t, len(s.LegalFor(move.Seat, nil)) == 1, verdict.Forced)
		sums[move.Seat] += verdict.Cost
	})
	return sums
}

func TestRandomLosesFarMoreToDecisionsThanExpert(t *testing.T) {
	var random, expert float64
	for seed := range game.Seed(6) {
		sums := losses(t, dealt(t, game.Setup{Seats: 2, Seed: seed}), []game.Level{game.Random, game.Expert})
		random, expert = random+sums[0], expert+sums[1]
	}
	assert.Greater(t, random/6, 0.3)
	assert.Less(t, expert, random/50)
}

func TestAPlantedBlunderCostsMost(t *testing.T) {
	state, levels := plainGame(t, 3).State(), table(game.Expert, quacks.BaseSeats)
	var blunder, worst game.Verdict
	for played := 0; !state.Over; played++ {
		move, _ := Bots{}.Move(&state.View, levels, played)
		if p := &state.Players[move.Seat]; blunder.Cost == 0 && state.Round == 4 && p.Prompt == quacks.NoPrompt && p.Pot.Len() == 1 {
			move.Action = "stop"
			blunder = Bots{}.Judge(&state.View, move)
		} else if verdict := (Bots{}).Judge(&state.View, move); verdict.Cost > worst.Cost {
			worst = verdict
		}
		play(t, &state, move)
	}
	assert.NotEqual(t, "stop", blunder.Best.Move.Action)
	assert.Greater(t, blunder.Cost, max(worst.Cost, 2*blunder.Noise))
}

func TestInTheLastRoundAStoppedLeadIsSaferThanOneStillBrewing(t *testing.T) {
	stopped := Standing{Scores: []float64{64, 61}, Deviations: []float64{1, 1}}
	brewing := Standing{Scores: stopped.Scores, Deviations: []float64{1, 4}}
	// The lead over the deviation of the difference, on a bell curve.
	assert.InDelta(t, 0.983, stopped.Chances(1)[0], 0.002)
	assert.InDelta(t, 0.767, brewing.Chances(1)[0], 0.002)
}

func TestUnderFullRubiesAKeptRubyIsWorthItsPoint(t *testing.T) {
	v := dealt(t, game.Setup{Seats: 2, Rules: game.Casual}).View().(*quacks.View)
	for round := 1; round <= quacks.Rounds; round++ {
		h := holdingOf(v, 0)
		before := Fitted(quacks.Base).value(&v.Config, round, &h)
		h.rubies++
		assert.Equal(t, point, Fitted(quacks.Base).value(&v.Config, round, &h)-before, "round %d", round)
	}
}

func TestAGiftForANeighboursExplosionCountsAsSoonAsItExplodes(t *testing.T) {
	const boom = `actions = ["1: draw", "1: draw", "1: draw", "1: draw"]; fortunes = ["neighbours-gain"]`
	chances := Bots{}.Chances(&open(t, boom, `draws = ["white3", "white2", "white2", "white1"]`, "", "").View)
	assert.Greater(t, chances[1], chances[2]+0.05)
}
