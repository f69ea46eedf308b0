package daily_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/daily"
	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/store"
	"caravan/internal/store/storetest"
	"caravan/internal/text"
	"caravan/internal/titles"
)

var noon = time.Date(2027, 3, 14, 12, 0, 0, 0, time.UTC)

func deal(t *testing.T, name string, now time.Time) *match.Match {
	t.Helper()
	title, err := titles.All().Find(name)
	require.NoError(t, err)
	m, err := daily.New(title.Engine, now)
	require.NoError(t, err)
	return m
}

func TestEveryoneGetsTheSameDealAllTheUTCDay(t *testing.T) {
	seoul := time.FixedZone("KST", 9*60*60)
	for _, name := range titles.All().Names() {
		want := deal(t, name, noon)
		assert.Equal(t, want.Position(), deal(t, name, time.Date(2027, 3, 15, 8, 59, 59, 0, seoul)).Position())
		assert.NotEqual(t, want.Position(), deal(t, name, time.Date(2027, 3, 15, 9, 0, 0, 0, seoul)).Position())
		assert.Equal(t, "2027-03-14", want.Daily)
		assert.True(t, want.Alone())
	}
}

// Friends on different versions must still get the same game.
func TestADaysSetUpNeverChanges(t *testing.T) {
	assert.Equal(t, &game.Setup{Seats: 3, Seed: 0x9f4d7258ebb6f887, Rules: game.Casual, Options: map[string]string{"difficulty": "elite"}}, deal(t, "desert", noon).Origin.Setup)
	assert.Equal(t, &game.Setup{Seats: 4, Seed: 0x2e2df5fe2d63d280, Rules: game.Casual, Options: map[string]string{"books": "3"}}, deal(t, "quacks", noon).Origin.Setup)
}

func TestAYearHasEveryTableSize(t *testing.T) {
	for _, title := range titles.All().Engines() {
		sizes := map[int]bool{}
		for day := range 365 {
			sizes[len(deal(t, title.Rules.Name(), noon.AddDate(0, 0, day)).Players)] = true
		}
		fewest, most := title.Rules.Seats()
		assert.Len(t, sizes, most-fewest+1)
	}
}

func TestOnlyTheFirstAttemptCounts(t *testing.T) {
	st, first, second := store.At(t.TempDir()), deal(t, "desert", noon), deal(t, "desert", noon)
	attempt := func() daily.Attempt { return daily.FirstAttempt(st, first.Engine, first.Daily) }
	storetest.Save(t, st, deal(t, "desert", noon), 0)
	assert.False(t, attempt().Made, "looking at the deal is no attempt")

	path := storetest.Save(t, st, first, 1)
	storetest.Save(t, st, second, storetest.ToTheEnd)
	assert.True(t, second.Practice)
	assert.Equal(t, daily.Attempt{Made: true, Path: path}, attempt())

	kept, err := st.Resume(titles.All().Engines(), path)
	require.NoError(t, err)
	storetest.Play(t, kept.Match, storetest.ToTheEnd)
	require.NoError(t, kept.Close())
	assert.Equal(t, daily.Attempt{Made: true, Score: new(daily.ScoreIn(kept.Match.View())), Counts: true}, attempt())

	for _, other := range []*match.Match{deal(t, "quacks", noon), deal(t, "desert", noon.AddDate(0, 0, 1))} {
		storetest.Save(t, st, other, 1)
		assert.False(t, other.Practice)
	}
}

func TestParIsTheExpertInThePersonsSeat(t *testing.T) {
	m := deal(t, "quacks", noon)
	expert := deal(t, "quacks", noon)
	expert.Players[0].Bot = game.Expert
	_, err := expert.RunBots()
	require.NoError(t, err)
	storetest.Play(t, m, 30)
	assert.Equal(t, daily.ScoreIn(expert.View()), daily.ParTask(m)())
}

func TestAScoreAgainstPar(t *testing.T) {
	won := func(turn int) daily.Score { return daily.Score{Team: true, Won: true, Stage: turn} }
	lost := func(points int) daily.Score { return daily.Score{Team: true, Points: points} }
	assert.Equal(t, "over", won(18).Against(won(20)))
	assert.Equal(t, "level", won(20).Against(won(20)))
	assert.Equal(t, "over", won(30).Against(lost(4)))
	assert.Equal(t, "under", lost(4).Against(won(30)))
	assert.Equal(t, "under", lost(1).Against(lost(2)))
	assert.Equal(t, "over", daily.Score{Points: 51}.Against(daily.Score{Points: 50, Won: true}))
}

func TestTheShareTextTellsOnlyTheResult(t *testing.T) {
	mine, par := daily.Score{Points: 48, Place: 2, Seats: 4}, daily.Score{Points: 55, Place: 1, Seats: 4}
	assert.Equal(t, []string{
		"Caravan daily 2027-03-14: Quacks", "Me: 48 points, place 2 of 4", "Par: 55 points, place 1 of 4", "The expert did better.",
	}, daily.Share(text.Printer{}, "quacks", "2027-03-14", mine, par, true))
	korean := daily.Share(text.New(text.Korean), "desert", "2027-03-14", daily.Score{Team: true, Won: true}, daily.Score{Team: true}, false)
	assert.Contains(t, korean[0], "연습")
	assert.False(t, text.Missing(strings.Join(korean, "")))
}
