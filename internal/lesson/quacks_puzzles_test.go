package lesson

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/quacks"
	"caravan/internal/text"
)

const epsilon = 1e-9

// aim is what a Quacks puzzle asks the first seat to make the most of.
type aim struct {
	// worth values a finished game, given the seat's score at the start.
	worth  func(end *quacks.View, start int) float64
	format string
	// margin is how clearly the answer must beat every other move.
	margin float64
}

var (
	mostPoints = aim{func(v *quacks.View, start int) float64 { return float64(v.Players[0].Score - start) }, "%.1f", 0.25}
	bestChance = aim{func(v *quacks.View, _ int) float64 { return map[bool]float64{true: 100}[v.Wins(0)] }, "%.0f%%", 4}
)

// expectimax values a last round exactly, over every chip and die face that can come.
type expectimax struct {
	aim
	start int
	known map[brew]float64
}

// brew is a seat without the order of its pot. Only the last three chips can
// still be among the last two when the round ends.
type brew struct {
	player quacks.Player
	last   [3]quacks.PotChip
}

func brewOf(player quacks.Player) brew {
	var b brew
	chips := player.Pot.Chips()
	copy(b.last[:], chips[len(chips)-len(b.last):])
	player.Pot, player.Placements = quacks.Pot{}, 0
	b.player = player
	return b
}

func (e expectimax) best(v quacks.View) float64 {
	if v.Over {
		return e.worth(&v, e.start)
	}
	key := brewOf(v.Players[0])
	best, known := e.known[key]
	if !known {
		for _, action := range v.Legal(nil) {
			best = max(best, e.expected(v, action))
		}
		e.known[key] = best
	}
	return best
}

// expected deals again and again until the results that it has seen, each weighed
// by counting, add up to certainty.
func (e expectimax) expected(v quacks.View, action quacks.Action) (worth float64) {
	seen := map[string]bool{}
	for seed, covered := uint64(0), 0.0; covered < 1-epsilon; seed++ {
		s := v.Deal(seed)
		var events []quacks.Event
		_ = s.Apply(action, &events) // the action is legal
		if result, chance := chanceOf(&v, &s.View, events); !seen[result] {
			seen[result] = true
			covered += chance
			worth += chance * e.best(s.View)
		}
	}
	return worth
}

// chanceOf names the random results among one move's events, and counts their chance.
func chanceOf(before, after *quacks.View, events []quacks.Event) (result string, chance float64) {
	chance = 1
	for _, event := range events {
		switch {
		case event.Kind == quacks.Placed && event.Source == quacks.FromDraw:
			bag := before.Players[0].Bag
			result, chance = result+event.Chip.String(), chance*float64(bag[event.Chip])/float64(bag.Len())
		case event.Kind == quacks.Showed:
			bag := after.Players[0].Bag
			bag.Add(&event.Chips)
			for chip, count := range event.Chips {
				chance *= choose(int(bag[chip]), int(count))
			}
			result, chance = result+fmt.Sprint(event.Chips), chance/choose(bag.Len(), event.Chips.Len())
		case event.Kind == quacks.Rolled:
			sides, die := 0, quacks.Die()
			for _, face := range die {
				if face == event.Face {
					sides++
				}
			}
			result, chance = result+event.Face.String(), chance*float64(sides)/float64(len(die))
		}
	}
	return result, chance
}

func choose(n, k int) float64 {
	ways := 1.0
	for i := range k {
		ways *= float64(n-i) / float64(i+1)
	}
	return ways
}

func TestEachQuacksAnswerIsTheBestMoveAndItsFiguresAreTrue(t *testing.T) {
	for _, l := range ofKind(course(t, "quacks"), Puzzle) {
		t.Run(l.ID, func(t *testing.T) {
			run := start(t, l)
			e := expectimax{aim: mostPoints, start: run.Match().View().(*quacks.View).Players[0].Score, known: map[brew]float64{}}
			if strings.Contains(l.About.In(text.English), "chance to win") {
				e.aim = bestChance
			}
			for !run.Done() {
				if !run.Step().Asks() {
					require.NoError(t, run.ReadOn())
					continue
				}
				checkAnswer(t, e, run)
				answer, _ := run.Answer()
				play(t, run, answer)
			}
		})
	}
}

func checkAnswer(t *testing.T, e expectimax, run *Run) {
	t.Helper()
	view := *run.Match().View().(*quacks.View)
	actions, best := view.Legal(nil), e.best(view)
	require.Greater(t, len(actions), 1, "there is a choice")
	for _, action := range actions {
		worth, move := e.expected(view, action), action.Move()
		isBest := math.Abs(worth-best) < epsilon
		assert.Equal(t, isBest, run.Allow(move), "%v is accepted only if it is best", move)
		if isBest {
			continue
		}
		assert.Greater(t, best-worth, e.margin, "%v is clearly worse", move)
		for _, lang := range text.Langs() {
			words, _ := run.Words(text.New(lang))
			assert.Contains(t, words, fmt.Sprintf(e.format, worth+epsilon), "the answer to %v", move)
			assert.Contains(t, words, fmt.Sprintf(e.format, best+epsilon), "the answer to %v", move)
		}
	}
}
