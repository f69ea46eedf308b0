package drill

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/drill"
	"caravan/internal/game"
	"caravan/internal/quacks"
)

var title = drill.Title{Engine: game.Engine{Rules: quacks.Rules{}}, Coach: Coach{}}

func viewOf(t *testing.T, d *drill.Drill) *quacks.View {
	m, err := d.Open(title.Engine)
	require.NoError(t, err)
	return m.View().(*quacks.View)
}

func TestTheShippedDrillsAreClearVariedAndBeatEveryHabit(t *testing.T) {
	drills, err := title.Shipped()
	require.NoError(t, err)
	themes, solved, seats, books := map[string]int{}, map[[2]string]int{}, map[int]bool{}, map[quacks.Book]bool{}
	for _, d := range drills {
		v := viewOf(t, d)
		options := optionsOf(d, v)
		require.Len(t, options, len(v.Legal(nil)), "%s values every move", d.ID)
		var answers []quacks.Action
		for _, o := range options {
			if o.good {
				answers = append(answers, o.Action)
				require.LessOrEqual(t, o.loss, lossOf(d.Theme, marginsOf(d.Theme).near), d.ID)
			} else {
				require.GreaterOrEqual(t, o.loss, lossOf(d.Theme, marginsOf(d.Theme).far), d.ID)
			}
		}
		require.Equal(t, d.Theme, themeOf(v, answers[0].Seat), d.ID)
		themes[d.Theme]++
		for _, name := range solvingHabits(v, answers[0].Seat, answers) {
			solved[[2]string{d.Theme, name}]++
		}
		seats[v.Seats()] = true
		for _, colour := range v.OnSale() {
			books[v.Books[colour]] = true
		}
	}
	for habit, count := range solved {
		assert.LessOrEqual(t, 100*count, 60*themes[habit[0]], habit)
	}
	assert.Len(t, seats, quacks.MaxSeats-quacks.MinSeats+1)
	for book := quacks.NoBook + 1; book < quacks.NumBooks; book++ {
		assert.True(t, books[book] || book.Colour() == quacks.White, book)
	}
}

func TestPlayOutsConfirmTheAnswerAndNotItsOpposite(t *testing.T) {
	drills, err := title.Shipped()
	require.NoError(t, err)
	drills = slices.DeleteFunc(slices.Clone(drills), func(d *drill.Drill) bool {
		return d.Theme != pointsOrCoins || d.Options[1].Loss < 20 || !strings.Contains(d.Scenario, "round = 8")
	})
	require.NotEmpty(t, drills)
	v := viewOf(t, drills[0])
	options := optionsOf(drills[0], v)
	best, worst := []quacks.Action{options[0].Action}, []quacks.Action{options[1].Action}
	tr := trial{view: v, seat: best[0].Seat, seed: 1, results: map[quacks.Action][]float64{}}
	assert.True(t, tr.confirms(best, worst, marginsOf(pointsOrCoins)))
	assert.False(t, tr.confirms(worst, best, marginsOf(pointsOrCoins)))
}

func TestAWrongAnswerIsValuedBesideTheBest(t *testing.T) {
	drills, err := title.Sample(buy, 1, 1)
	require.NoError(t, err)
	a, err := title.Attempt(drills[0])
	require.NoError(t, err)
	last := a.Options[len(a.Options)-1]
	move, err := a.Match.Parse(last.Move)
	require.NoError(t, err)
	play, err := a.Try(move)
	require.NoError(t, err)
	assert.False(t, play, "the position stays on show")
	assert.Equal(t, drill.Wrong, a.Mark.Outcome)
	assert.True(t, a.Worths[0].Good)
	mine := a.Worths[len(a.Worths)-1]
	assert.Equal(t, []any{move, true, "Points", tenths(last.Loss)}, append([]any{mine.Move, mine.Mine}, mine.Value.Args...))
}

func TestASeedMinesTheSameDrills(t *testing.T) {
	mined := func() *drill.Pack {
		shelf := drill.NewShelf(map[string]int{lastRound: 1})
		for seed := uint64(0); shelf.Lacks(lastRound); seed++ {
			require.NoError(t, Mine(seed, shelf))
		}
		return shelf.Pack("")
	}
	assert.Equal(t, mined(), mined())
}
