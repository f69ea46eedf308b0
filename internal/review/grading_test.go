package review_test

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/review"
	"caravan/internal/text"
	"caravan/internal/titles"
)

// twoTurns is a walk there and back by seat 1, then an idle turn by seat 2.
const twoTurns = `
game = "desert"
storm = ["west1", "east1", "west1", "east1"]
board = """
. . . . .
. . . . .
. . storm . .
. . . . .
crash* . . . .
"""
actions = ["move b5", "move c5", "move b5", "end", "storm", "storm", "end", "storm", "storm"]
[[players]]
role = "archeologist"
[[players]]
role = "climber"
`

// judgedAs gives the match's steps these verdicts, and calls the others forced.
func judgedAs(m *match.Match, verdicts map[int]game.Verdict) *match.Match {
	m.Engine.Bots = stub{Bots: m.Engine.Bots, chances: func(view game.View) []float64 { return make([]float64, view.Seats()) },
		judge: func(view game.View, _ game.Move) game.Verdict {
			for step, verdict := range verdicts {
				if assert.ObjectsAreEqual(view, m.At(step).View()) {
					verdict.Best = game.Hint{Move: game.Move{Seat: m.Steps()[step].Move.Seat, Action: "excavate"}, Reason: game.Say("review.title")}
					return verdict
				}
			}
			return game.Verdict{Forced: true}
		}}
	return m
}

func narrator(m *match.Match) text.Narrator {
	title, _ := titles.All().Of(m.Engine)
	return text.NewNarrator(text.English, title.Words, m.Players, m.View())
}

func TestATurnIsGradedWholeByTheMeasureThatIsNotFlat(t *testing.T) {
	m := judgedAs(opened(t, twoTurns), map[int]game.Verdict{
		1: {Loss: 0.9, LossNoise: 1}, 2: {Loss: 0.9, LossNoise: 1}, 3: {Loss: 0.9, LossNoise: 1}, 6: {Loss: 0.9, LossNoise: 1},
	})
	r := reviewed(t, m)
	require.Len(t, r.Mistakes, 1, "three small losses in a turn are beyond the noise, and one is not")
	assert.Equal(t, review.Mistake, r.Grade(r.Mistakes[0].Swing))
	played, better, same := r.Lines(narrator(m), r.Mistakes[0])
	assert.Len(t, played, 4)
	assert.Len(t, better, 2)
	assert.Equal(t, 1, same)

	data, err := json.Marshal(r.JSON(narrator(m).Printer))
	require.NoError(t, err)
	assert.Contains(t, string(data), `"played":["1: move b5","1: move c5","1: move b5","1: end"],"plan":["1: move b5","1: excavate"],"margin":2.7}`)
}

func TestTakeawaysAreTheCostliestHabitsOfEachPerson(t *testing.T) {
	m := judgedAs(opened(t, twoTurns), map[int]game.Verdict{
		0: {Loss: 0.53, Habit: "small"}, 1: {Loss: 1.54, Habit: "often"}, 2: {Loss: 1.54, Habit: "often"}, 3: {Loss: 2.54, Habit: "once"},
		6: {Loss: 2, Habit: "once"},
	})
	habits := func(r *review.Review, seat game.Seat) (all []string) {
		for _, takeaway := range r.Takeaways(seat) {
			all = append(all, takeaway.Habit+" "+strconv.Itoa(takeaway.Count)+" "+review.Tenths(takeaway.Loss))
		}
		return all
	}
	r := reviewed(t, m)
	assert.Equal(t, []string{"often 1 3.1", "once 1 2.6"}, habits(r, 0))
	assert.Regexp(t, `6\.2 .*5\.7 .*0\.5 `, r.Bill(narrator(m).Printer, 0))
	assert.Equal(t, []string{"once 1 2"}, habits(r, 1))

	m.Solo = true
	r = reviewed(t, m)
	assert.Len(t, r.Learners(), 1)
	assert.Equal(t, "once", r.Takeaways(0)[0].Habit, "one person played both seats")
}

func TestErrorsInALostGameDoNotHideTheOneThatLostIt(t *testing.T) {
	verdicts := map[int]game.Verdict{0: {Cost: 0.1, Loss: 1}}
	for step := 1; step < 9; step++ {
		verdicts[step] = game.Verdict{Loss: 9}
	}
	m := judgedAs(opened(t, twoTurns), verdicts)
	m.Engine.Bots = stub{Bots: m.Engine.Bots, byMoves: true}
	r := reviewed(t, m)
	require.Len(t, r.Mistakes, 5)
	assert.Zero(t, r.Mistakes[4].Step)
}

func TestAPlayPassedUpBeforeEachCardIsChargedOnce(t *testing.T) {
	r := reviewed(t, judgedAs(opened(t, twoTurns), map[int]game.Verdict{4: {Loss: 2}, 5: {Loss: 3}, 7: {Loss: 1}}))
	assert.Equal(t, [2]float64{3, 1}, [2]float64{r.Total(0).Loss, r.Total(1).Loss})
	assert.Equal(t, 5, r.Mistakes[0].Step)
}

func TestAMoveMadeForABotIsThePersons(t *testing.T) {
	m := judgedAs(opened(t, twoTurns+`bot = "easy"`), map[int]game.Verdict{6: {Loss: 5}, 7: {Loss: 3}})
	r := reviewed(t, m)
	require.Len(t, r.Mistakes, 1)
	assert.Equal(t, "2: storm", r.Mistakes[0].Move.String())
	assert.Equal(t, game.Seat(0), r.Mistakes[0].By)
	assert.Equal(t, [2]float64{3, 5}, [2]float64{r.Total(0).Loss, r.Total(1).Loss})
}

func TestTheVerdictNeverCallsCostlyPlaySound(t *testing.T) {
	scale := review.ScaleOf(titles.All().Engines()[1])
	for want, balance := range map[string]review.Balance{
		"flat":    {Total: review.Total{Loss: 20}},
		"rivals":  {Total: review.Total{Luck: 0.1, Errors: 0.1}, Rivals: 0.4, End: 0.4},
		"unclear": {Total: review.Total{Luck: 0.02}, End: 0.5},
	} {
		assert.Equal(t, "review.verdict."+want, scale.Verdict(balance).ID)
	}
}

func TestTheSumsAddUpAsPrinted(t *testing.T) {
	figures := func(line string) (all []int) {
		for _, found := range regexp.MustCompile(`([+-]?\d+)%`).FindAllStringSubmatch(line, -1) {
			figure, _ := strconv.Atoi(found[1])
			all = append(all, figure)
		}
		return all
	}
	for _, title := range titles.All() {
		m := played(t, title.Engine, 3, game.Random).Fork(30)
		r, checked := reviewed(t, m), 0
		for _, line := range r.Sentences(narrator(m)) {
			if all := figures(line); strings.Contains(line, "unexplained") {
				sum := all[0]
				for _, change := range all[2:] {
					sum += change
				}
				assert.Equal(t, all[1], sum, line)
				checked++
			}
		}
		assert.Positive(t, checked)
		parts := map[string][]review.Total{"stages": r.ByStage(0)}
		if r.Team {
			parts["seats"] = r.BySeat()
		}
		for name, totals := range parts {
			luck, errors := 0, 0
			for _, total := range totals {
				luck, errors = luck+review.Points(total.Luck), errors+review.Points(total.Errors)
			}
			assert.Equal(t, [2]int{review.Points(r.Balance(0).Luck), review.Points(r.Balance(0).Errors)}, [2]int{luck, errors}, name)
		}
	}
}

func TestARetryMarksTheWholeTurn(t *testing.T) {
	m := judgedAs(opened(t, twoTurns), map[int]game.Verdict{0: {Loss: 3}, 1: {Loss: 2}})
	r := reviewed(t, m)
	retry, n := r.Retry(m, r.Mistakes[0]), narrator(m)
	assert.Contains(t, retry.Says(n), "something better")
	for _, step := range []struct{ line, says string }{{"move b5", "about 3 "}, {"move c5", "about 5 "}} {
		_, err := retry.Match.PlayLine(step.line)
		require.NoError(t, err)
		assert.Contains(t, retry.Says(n), step.says)
	}
}
