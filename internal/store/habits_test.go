package store

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
)

func TestHabitsAreChangedOneAtATimeAndABrokenFileHoldsNone(t *testing.T) {
	s := At(t.TempDir())
	require.NoError(t, s.ChangeHabits("one", func(h *Habits) { h.Group = &Seating{Players: []game.Player{{Name: "A\x1b[2Jnn"}}} }))
	require.NoError(t, s.ChangeHabits("one", func(h *Habits) { h.Odds = new(true) }))
	assert.Equal(t, Habits{Group: &Seating{Players: []game.Player{{Name: "A[2Jnn"}}}, Odds: new(true)}, s.Habits("one"))
	assert.Zero(t, s.Habits("other"))
	require.NoError(t, os.WriteFile(s.habitsPath("one"), []byte(`{"odds": true, "group": 3}`), 0o600))
	assert.Zero(t, s.Habits("one"))
}

func TestSeatKeysAreReadFromTheSettings(t *testing.T) {
	for value, want := range map[string]SeatKeys{
		"spread": KeysSpread, "12QW": KeysInARow, "aszx 12qw": "aszx 12qw 56ty 78ui 90op", "34er": "34er 56ty 78ui 90op 12qw",
	} {
		var settings Settings
		require.NoError(t, settings.take("keys", value))
		assert.Equal(t, want, settings.Keys)
	}
	for value, fault := range map[string]string{
		"12q": "store.keys.hand", "12é": "store.keys.hand", "12qw 23er": "store.keys.twice", "a b c d e f": "store.keys.seats",
	} {
		assert.ErrorContains(t, new(Settings).take("keys", value), fault)
	}
}
