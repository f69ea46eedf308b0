package sim_test

import (
	"context"
	"encoding/json"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/sim"
	"caravan/internal/text"
	"caravan/internal/titles"
	"caravan/internal/tui/table"
)

func series(title table.Title, level game.Level, games int) *sim.Run {
	setup := game.Setup{Seed: 7, Rules: game.Rulebook}
	return &sim.Run{Engine: title.Engine, Setup: setup, Levels: []game.Level{level, level, level, level}, Games: games}
}

func find(t testing.TB, name string) table.Title {
	title, err := titles.All().Find(name)
	require.NoError(t, err)
	return title
}

func report(ctx context.Context, t *testing.T, run *sim.Run) sim.Report {
	tally, err := run.Play(ctx)
	require.NoError(t, err)
	return sim.Report{Run: run, Tally: tally, Seconds: 2}
}

type summary struct {
	Games   int
	Speed   float64 `json:"games_per_second"`
	WinRate float64 `json:"win_rate"`
	Losses  map[string]int
	Seats   []struct {
		MeanScore     float64 `json:"mean_score"`
		WinRate       float64 `json:"win_rate"`
		ExplosionRate float64 `json:"explosion_rate"`
	}
}

func summarise(t *testing.T, r sim.Report) summary {
	data, err := json.Marshal(r.JSON())
	require.NoError(t, err)
	var s summary
	require.NoError(t, json.Unmarshal(data, &s))
	return s
}

func TestResultsDoNotDependOnTheNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, title := range titles.All() {
		var tallies []sim.Tally
		for _, cores := range []int{1, 5} {
			runtime.GOMAXPROCS(cores)
			tallies = append(tallies, report(t.Context(), t, series(title, game.Random, 200)).Tally)
		}
		assert.Equal(t, 200, tallies[0].Games)
		assert.Equal(t, tallies[0], tallies[1])
	}
}

func TestATeamsWinsAndLossesAddUp(t *testing.T) {
	title := find(t, "desert")
	s := summarise(t, report(t.Context(), t, series(title, game.Random, 100)))
	assert.InDelta(t, 50, s.Speed, 0)
	require.Len(t, s.Losses, 3)
	assert.InDelta(t, 100, 100*s.WinRate+float64(s.Losses["thirst"]+s.Losses["sand"]+s.Losses["storm"]), 1e-9)
}

func TestRivalsShareOneWinAGame(t *testing.T) {
	title := find(t, "quacks")
	s := summarise(t, report(t.Context(), t, series(title, game.Easy, 400)))
	require.Len(t, s.Seats, 4)
	// The mean of 40,000 games. That of 400 has a standard error of about 0.3.
	const easyMean = 40.0
	wins := 0.0
	for _, seat := range s.Seats {
		wins += seat.WinRate
		assert.InDelta(t, 0.25, seat.WinRate, 0.08)
		assert.InDelta(t, easyMean, seat.MeanScore, 1)
		assert.Zero(t, seat.ExplosionRate, "easy stops before any chip could explode its pot")
	}
	assert.InDelta(t, 1, wins, 1e-9)
}

func TestNoWinsInAHundredGamesHasWilsonsInterval(t *testing.T) {
	title := find(t, "desert")
	rate := report(t.Context(), t, series(title, game.Random, 100)).Tally.WinRate(0)
	assert.Zero(t, rate.Value)
	assert.InDelta(t, 0.0370, rate.High, 0.0001)
}

// firstSeats notes who starts each game.
type firstSeats struct {
	game.Rules
	seen chan game.Seat
}

func (r firstSeats) New(setup game.Setup) (game.Position, []game.Event, error) {
	r.seen <- setup.First
	return r.Rules.New(setup)
}

func TestTheStartPlayerRotates(t *testing.T) {
	title := find(t, "quacks")
	rules := firstSeats{title.Rules, make(chan game.Seat, 8)}
	title.Rules = rules
	report(t.Context(), t, series(title, game.Random, 8))
	close(rules.seen)
	starts := make([]int, 4)
	for seat := range rules.seen {
		starts[seat]++
	}
	assert.Equal(t, []int{2, 2, 2, 2}, starts)
}

func TestTheReportIsWordedWholeOrCutShort(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, title := range titles.All() {
		for _, lang := range text.Langs() {
			whole := strings.Join(report(t.Context(), t, series(title, game.Easy, 30)).Lines(text.New(lang), "#"), "\n")
			assert.False(t, text.Missing(whole), whole)
			assert.Contains(t, whole, strings.Repeat("#", 40))
		}
		short := report(cancelled, t, series(title, game.Easy, 30))
		assert.Contains(t, short.Lines(text.New(text.English), "#"), "Stopped early; 30 were asked for.")
		assert.Zero(t, summarise(t, short).Games)
	}
}

// Run with -cpu 1 for the speed of one core.
func BenchmarkGames(b *testing.B) {
	for name, level := range map[string]game.Level{"desert": game.Random, "quacks": game.Easy} {
		b.Run(name+"/"+level.String(), func(b *testing.B) {
			tally, err := series(find(b, name), level, b.N).Play(b.Context())
			require.NoError(b, err)
			b.ReportMetric(float64(tally.Games)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
