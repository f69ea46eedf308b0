package review_test

import (
	"context"
	"encoding/json"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/quacks"
	"caravan/internal/review"
	"caravan/internal/text"
	"caravan/internal/titles"
)

// lastRound is a round 9 in which each bag holds as many 4s as 1s.
func lastRound(t *testing.T, actions string) *match.Match {
	m := opened(t, `
game = "quacks"
round = 9
fortunes = ["none"]
books = { green = 1 }
actions = [`+actions+`]
[[players]]
bag = ["orange1", "orange1", "green4", "green4", "green4"]
draws = ["green4", "green4"]
[[players]]
bag = ["orange1", "orange1", "green4", "green4", "green4"]
draws = ["green4", "orange1"]
`)
	// A pot's rating is a hundredth of its scoring space.
	m.Engine.Bots = stub{Bots: m.Engine.Bots, judge: forced, chances: func(view game.View) []float64 {
		players := view.(*quacks.View).Players
		return []float64{float64(players[0].Space) / 100, float64(players[1].Space) / 100}
	}}
	return m
}

func TestLuckIsWhatCameLessTheAverage(t *testing.T) {
	r := reviewed(t, lastRound(t, `"1: draw", "2: draw", "1: draw", "2: draw"`))
	assert.Nil(t, r.Swings[2].Luck, "a secret choice reveals nothing by itself")
	assert.InDeltaSlice(t, []float64{(4 - 2.5) / 100, (1 - 2.5) / 100}, r.Swings[3].Luck, 0.003)
}

func TestARivalsSecretChoiceIsNotLuck(t *testing.T) {
	r := reviewed(t, lastRound(t, `"1: draw", "2: draw", "1: stop", "2: draw"`))
	assert.Zero(t, r.Swings[3].Luck[0])
	assert.Negative(t, r.Swings[3].Luck[1])
}

func TestAnUnrevealedChoiceLeavesNoTrace(t *testing.T) {
	drew := reviewed(t, lastRound(t, `"1: draw", "2: draw", "1: draw"`))
	stopped := reviewed(t, lastRound(t, `"1: draw", "2: draw", "1: stop"`))
	assert.Len(t, drew.Swings, 2)
	assert.Equal(t, drew, stopped)
}

func TestHiddenOrderLeavesNoTrace(t *testing.T) {
	scenario := `
game = "desert"
storm = ["west1", %q]
actions = ["end", "storm"]
`
	assert.Equal(t, reviewed(t, opened(t, fmt.Sprintf(scenario, "sun"))), reviewed(t, opened(t, fmt.Sprintf(scenario, "picks-up"))))
}

func TestOnlyCostsBeyondTheNoiseAreMistakes(t *testing.T) {
	m := opened(t, `
game = "desert"
storm = ["west1", "east1", "west1", "east1", "north1", "south1"]
actions = [`+strings.Repeat(`"end", "storm", "storm", `, 3)+`]`)
	better := game.Hint{Move: game.Move{Action: "excavate"}}
	verdicts := []game.Verdict{
		{Best: better, Cost: 0.04, Noise: 0.05}, {Best: better, Cost: 0.9, Forced: true}, {Best: better, Cost: 0.001},
		{Best: better, Cost: 0.1}, {Best: better, Cost: 0.3}, {Best: better, Cost: 0.02},
		{Best: better, Cost: 0.03}, {Best: better, Cost: 0.04}, {Best: better, Cost: 0.05},
	}
	m.Engine.Bots = stub{Bots: m.Engine.Bots, byMoves: true, judge: func(view game.View, _ game.Move) game.Verdict {
		for step := range verdicts {
			if assert.ObjectsAreEqual(view, m.At(step).View()) {
				return verdicts[step]
			}
		}
		return game.Verdict{}
	}}
	r := reviewed(t, m)
	var listed []string
	for _, mistake := range r.Mistakes {
		listed = append(listed, fmt.Sprint(mistake.Step, " ", r.Grade(mistake.Swing)))
	}
	assert.Equal(t, []string{"4 blunder", "3 mistake", "8 slip", "7 slip", "6 slip"}, listed)
	first := r.Total(0)
	assert.InDelta(t, 0.161, first.Errors, 1e-9)
	assert.Equal(t, [2]int{5, 3}, [2]int{first.Decisions, first.Mistakes})
	assert.InDelta(t, first.Luck+r.Total(1).Luck, r.Balance(1).Luck, 1e-9, "a team's luck is counted once")
	assert.Equal(t, []review.Stage{{1, 0, 3}, {2, 3, 6}, {3, 6, 9}}, r.Stages())
}

func TestBotsMistakesAreListedOnlyWhenNobodyElsePlayed(t *testing.T) {
	m := opened(t, `
game = "quacks"
fortunes = ["none"]
actions = ["2: draw", "2: stop", "1: draw"]
[[players]]
[[players]]
bot = "random"
`)
	m.Engine.Bots = stub{Bots: m.Engine.Bots, judge: func(game.View, game.Move) game.Verdict { return game.Verdict{Cost: 0.1} }}
	r := reviewed(t, m)
	require.Len(t, r.Mistakes, 1)
	assert.Equal(t, "1: draw", r.Mistakes[0].Move.String())
	assert.InDelta(t, 0.2, r.Total(1).Errors, 1e-9)
	assert.InDelta(t, 0.2, r.Balance(0).Rivals, 1e-6, "what the only rival gives up is all gained")
}

func TestTheVerdictWeighsLuckAgainstPlay(t *testing.T) {
	for want, total := range map[string]review.Total{
		"even-clean": {Luck: 0.01, Errors: 0.01}, "even-greater": {Errors: 0.1},
		"good-clean": {Luck: 0.3}, "good-lesser": {Luck: 0.3, Errors: 0.1}, "good-greater": {Luck: 0.1, Errors: 0.3},
		"bad-clean": {Luck: -0.3}, "bad-lesser": {Luck: -0.3, Errors: 0.1}, "bad-greater": {Luck: -0.1, Errors: 0.3},
	} {
		verdict := review.ScaleOf(titles.All().Engines()[0]).Verdict(review.Balance{Total: total, End: total.Luck - total.Errors})
		assert.Equal(t, "review.verdict."+want, verdict.ID)
		assert.True(t, text.New(text.English).Has(verdict.ID))
	}
}

func TestAReviewIsTheSameOnAnyNumberOfCores(t *testing.T) {
	for _, title := range titles.All().Engines() {
		m := played(t, title, 1, game.Random).Fork(25)
		first := reviewed(t, m)
		cores := runtime.GOMAXPROCS(1)
		assert.Equal(t, first, reviewed(t, m))
		runtime.GOMAXPROCS(cores)
	}
}

func TestAReviewCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	m := played(t, titles.All().Engines()[0], 1, game.Random)
	m.Engine.Bots = stub{Bots: m.Engine.Bots, judge: func(game.View, game.Move) game.Verdict { cancel(); return game.Verdict{} }}
	cores := runtime.GOMAXPROCS(1)
	defer runtime.GOMAXPROCS(cores)
	task := review.NewTask(m)
	_, err := task.Run(ctx)
	require.ErrorIs(t, err, context.Canceled)
	assert.Less(t, task.Progress(), 0.5)
}

func TestAPanicInABotIsAnError(t *testing.T) {
	m := opened(t, `game = "desert"`)
	m.Engine.Bots = stub{Bots: m.Engine.Bots, chances: func(game.View) []float64 { panic("broken") }}
	_, err := review.NewTask(m).Run(t.Context())
	assert.ErrorContains(t, err, "broken")
}

func TestTheReportsAreWholeInBothLanguages(t *testing.T) {
	for _, title := range titles.All() {
		whole := played(t, title.Engine, 2, game.Random)
		for _, m := range []*match.Match{whole.Fork(0), whole} {
			r := reviewed(t, m)
			for _, lang := range text.Langs() {
				n := text.NewNarrator(lang, title.Words, m.Players, m.View())
				plain := strings.Join(r.Sentences(n), "\n")
				assert.False(t, text.Missing(plain), plain)
				assert.Contains(t, plain, n.T("review.plain.estimates"))
				checkJSON(t, r, n.Printer)
			}
		}
	}
}

func checkJSON(t *testing.T, r *review.Review, p text.Printer) {
	data, err := json.Marshal(r.JSON(p))
	require.NoError(t, err)
	assert.NotRegexp(t, `null|missing|-0[,}\]]`, string(data))
	var out struct {
		Seats    []struct{ Luck, Errors float64 }
		Mistakes []struct {
			Action, Better string
			Cost           float64
			Step           int
		}
	}
	require.NoError(t, json.Unmarshal(data, &out))
	require.Len(t, out.Seats, r.Seats())
	assert.InDelta(t, r.Total(0).Luck, out.Seats[0].Luck, 1e-4)
	assert.InDelta(t, r.Total(0).Errors, out.Seats[0].Errors, 1e-4)
	for i, mistake := range out.Mistakes {
		view := r.Moments[mistake.Step].View
		assert.Contains(t, fmt.Sprint(view.Moves()), mistake.Better)
		assert.NotEqual(t, mistake.Action, mistake.Better)
		assert.LessOrEqual(t, mistake.Cost, out.Mistakes[max(i-1, 0)].Cost)
	}
}
