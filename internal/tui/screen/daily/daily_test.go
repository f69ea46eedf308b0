package daily_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/store/storetest"
	"caravan/internal/titles"
	"caravan/internal/tui/screen/daily"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

func TestADayFromTheDealToTheSharedResult(t *testing.T) {
	p, copied := tuitest.New(t), ""
	p.Env.Now = func() time.Time { return time.Date(2027, 3, 14, 12, 0, 0, 0, time.UTC) }
	p.Env.Clipboard = func(text string) { copied = text }
	screen, err := daily.New(p.Env, titles.All()[1:])
	require.NoError(t, err)
	p.Open(screen).Sees("2027-03-14", "Set 3", "3 steady bots", "NOT PLAYED YET", "points, place").Press(ui.Enter)

	first := p.Routes[0].(ui.Play).Match
	storetest.Save(t, p.Env.Store, first, 40)
	p.Press(ui.Esc).Sees("IN PROGRESS").ClickOn("Quedlinburg")

	resumed := p.Routes[1].(ui.Play)
	assert.Equal(t, first.ID, resumed.Match.ID)
	storetest.Play(t, resumed.Match, storetest.ToTheEnd)
	require.NoError(t, resumed.Save.Close())
	p.Press(ui.Esc).Sees("YOUR RESULT", "Practise").ClickOn("Copy result")
	assert.Contains(t, copied, "Caravan daily 2027-03-14: Quacks\nMe: ")
	p.Sees(strings.Split(copied, "\n")...)
}
