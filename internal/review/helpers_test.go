package review_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/review"
	"caravan/internal/titles"
)

// tables gives each title's table for the measurements.
var tables = map[string]game.Setup{
	"desert": {Seats: 3, Rules: game.Rulebook, Options: map[string]string{"difficulty": "normal"}},
	"quacks": {Seats: 2, Rules: game.Rulebook},
}

// played is a whole game of bots. The levels repeat round the table.
func played(t testing.TB, title game.Engine, seed int, levels ...game.Level) *match.Match {
	t.Helper()
	return playedAt(t, title, tables[title.Rules.Name()], seed, levels...)
}

func playedAt(t testing.TB, title game.Engine, setup game.Setup, seed int, levels ...game.Level) *match.Match {
	t.Helper()
	setup.Seed, setup.First = game.Seed(seed), game.Seat(seed%setup.Seats)
	players := make([]game.Player, setup.Seats)
	for seat := range players {
		players[seat].Bot = levels[seat%len(levels)]
	}
	m, err := match.New(title, setup, players)
	require.NoError(t, err)
	_, err = m.RunBots()
	require.NoError(t, err)
	require.True(t, m.Over())
	return m
}

func opened(t testing.TB, scenario string) *match.Match {
	t.Helper()
	m, err := match.OpenScenario(titles.All().Engines(), []byte(scenario))
	require.NoError(t, err)
	return m
}

func reviewed(t testing.TB, m *match.Match) *review.Review {
	t.Helper()
	r, err := review.NewTask(m).Run(t.Context())
	require.NoError(t, err)
	return r
}

// stub replaces some of a title's judgement: to know the answer, or to save work.
type stub struct {
	game.Bots
	chances func(game.View) []float64
	judge   func(game.View, game.Move) game.Verdict
	// byMoves grades each move alone, whatever the title does.
	byMoves bool
}

func (s stub) Measure() game.Measure {
	measure := s.Bots.Measure()
	measure.Mistake, measure.Blunder, measure.ByTurns = 2, 4, measure.ByTurns && !s.byMoves
	return measure
}

func (s stub) Chances(view game.View) []float64 {
	if s.chances == nil {
		return s.Bots.Chances(view)
	}
	return s.chances(view)
}

func (s stub) Judge(view game.View, move game.Move) game.Verdict {
	if s.judge == nil {
		return s.Bots.Judge(view, move)
	}
	return s.judge(view, move)
}

func forced(game.View, game.Move) game.Verdict { return game.Verdict{Forced: true} }

// luckOf is the first side's luck in a game.
func luckOf(t testing.TB, m *match.Match) float64 {
	m.Engine.Bots = stub{Bots: m.Engine.Bots, judge: forced}
	return reviewed(t, m).Balance(0).Luck
}

// errorsOf is what the first side lost to decisions in a game.
func errorsOf(t testing.TB, m *match.Match) float64 {
	m.Engine.Bots = stub{Bots: m.Engine.Bots, chances: func(view game.View) []float64 { return make([]float64, view.Seats()) }}
	return reviewed(t, m).Balance(0).Errors
}

// sample is one figure from each of many games.
type sample []float64

func (s sample) mean() (mean float64) {
	for _, x := range s {
		mean += x / float64(len(s))
	}
	return mean
}

// margin is the half-width of the mean's 95 % confidence interval.
func (s sample) margin() float64 {
	mean, squares := s.mean(), 0.0
	for _, x := range s {
		squares += (x - mean) * (x - mean)
	}
	return 1.96 * math.Sqrt(squares/float64(len(s)-1)/float64(len(s)))
}

// bands sorts positions by their rating, into bands that are 20 points wide and
// centred on 10, 30, 50, 70 and 90 %.
type bands [5]struct{ rated, won sample }

// add takes the first seat's positions at the start of each stage of a game. A
// game gives a band at most one of them, the first, so that they are independent.
func (b *bands) add(m *match.Match) {
	won := 0.0
	if m.View().Result().Seats[0].Won {
		won = 1
	}
	var taken [len(b)]bool
	stage := 0
	for step := range m.Steps() {
		view := m.At(step).View()
		if view.Stage() == stage {
			continue
		}
		stage = view.Stage()
		chance := m.Engine.Bots.Chances(view)[0]
		if i := min(int(chance*float64(len(b))), len(b)-1); !taken[i] {
			taken[i] = true
			b[i].rated, b[i].won = append(b[i].rated, chance), append(b[i].won, won)
		}
	}
}
