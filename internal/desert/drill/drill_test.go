package drill

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/drill"
	"caravan/internal/game"
)

var title = drill.Title{Engine: game.Engine{Rules: desert.Rules{}}, Coach: Coach{}}

func startOf(t *testing.T, d *drill.Drill) *desert.State {
	m, err := d.Open(title.Engine)
	require.NoError(t, err)
	return new(m.Position().(desert.Position).State())
}

func TestNoHabitSolvesMostOfAThemeAndEveryTeamIsCovered(t *testing.T) {
	drills, err := title.Shipped()
	require.NoError(t, err)
	themes, solved, teams := map[string]int{}, map[[2]string]int{}, map[[2]int]bool{}
	for _, d := range drills {
		start := startOf(t, d)
		themes[d.Theme]++
		teams[[2]int{start.Seats(), int(start.Players[start.Turn].Role)}] = true
		for _, name := range goalOf(d).solvingHabits(start) {
			solved[[2]string{d.Theme, name}]++
		}
		for _, line := range d.Answers {
			solved[[2]string{d.Theme, line}]++
		}
	}
	for habit, count := range solved {
		assert.LessOrEqual(t, 100*count, 60*themes[habit[0]], habit)
	}
	assert.Len(t, teams, (desert.MaxSeats-desert.MinSeats+1)*int(desert.NumRoles))
}

// reaches is a search without pruning or keys, to hold the real one to.
func reaches(g goal, s *desert.State, seen map[desert.View]bool) bool {
	if g.met(&s.View) {
		return true
	}
	if seen[s.View] {
		return false
	}
	seen[s.View] = true
	for _, a := range s.Legal(nil) {
		if next := *s; a.Verb != desert.End && !g.gamble(&s.View, a) {
			if unlucky(&next, a); reaches(g, &next, seen) {
				return true
			}
		}
	}
	return false
}

func TestTheAnswersAreThoseOfAPlainSearch(t *testing.T) {
	drills, err := title.Sample("", 100, 1)
	require.NoError(t, err)
	checked := 0
	for _, d := range drills {
		// With more gear or seats, a search without pruning is too slow for a test.
		start, g := startOf(t, d), goalOf(d)
		if start.Seats() > 3 || desert.GearCards-start.GearDeck.Len() > 2 {
			continue
		}
		var answers []desert.Action
		for _, a := range start.Legal(nil) {
			if next := *start; a.Verb != desert.End && !g.gamble(&start.View, a) {
				if unlucky(&next, a); reaches(g, &next, map[desert.View]bool{}) {
					answers = append(answers, a)
				}
			}
		}
		assert.Equal(t, d.Answers, spell(answers), d.ID)
		checked++
	}
	assert.Greater(t, checked, 15)
}

const twoWays = `game = "desert"
parts = { engine = "b2" }
board = """
crash* .      . . .
.      gear*+2 . . .
.      .      storm . .
.      .      . . .
.      .      . . .
"""
[[players]]
role = "meteorologist"
[[players]]
role = "climber"
`

func TestAnyOrderIsRightAndAWrongTurnNamesItsSlip(t *testing.T) {
	d := &drill.Drill{Scenario: twoWays, Goal: part, Facts: map[string]int{"target": 1}}
	start := startOf(t, d).Position()
	mark := func(actions ...string) drill.Mark {
		var moves []game.Move
		for _, action := range actions {
			moves = append(moves, game.Move{Action: action})
		}
		return Coach{}.Mark(d, start, moves)
	}
	assert.Equal(t, drill.Right, mark("move b1", "dig b2", "move b2", "take engine").Outcome)
	assert.Equal(t, drill.Right, mark("move a2", "dig b2", "move b2", "take engine").Outcome)
	assert.Equal(t, drill.Open, mark("move a2", "move a3").Outcome)
	assert.Equal(t, drill.Barred, mark("move a2", "excavate").Outcome)
	assert.Equal(t, drill.Barred, mark("peek").Outcome)

	d.Line = []string{"move b1", "dig b2", "move b2", "take engine"}
	assert.Len(t, Coach{}.Reason(d, start, nil), 2, "the dig, and the part")

	slipped := mark("move a2", "dig b2", "dig b2", "move b2")
	assert.Equal(t, drill.Wrong, slipped.Outcome)
	assert.Equal(t, []any{"Number", 3}, slipped.Why.Args[:2])
	assert.Equal(t, drill.Mark{Outcome: drill.Wrong, Why: game.Say("desert.drill.slip.ended"), Withheld: true}, mark("move a2", "end"))
}

func TestExcavatingAPartsTileIsNoGambleAndItsLuckIsNotCountedOn(t *testing.T) {
	d := &drill.Drill{Scenario: `gear = ["jet-pack"]` + "\n" + strings.Replace(twoWays, "gear*+2", "gear", 1), Goal: part, Facts: map[string]int{"target": 1}}
	start := startOf(t, d)
	line, found := newSearch(goalOf(d), miningBudget).solve(start)
	require.True(t, found)
	assert.Equal(t, []string{"1: excavate", "1: take engine"}, spell(line)[2:])
	for _, a := range line[:3] {
		unlucky(start, a)
	}
	assert.Zero(t, start.Players[0].Gear.Len())
}
