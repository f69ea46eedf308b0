package store_test

import (
	"encoding/json"
	"math"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/store"
	"caravan/internal/store/storetest"
)

// The samples stand for the files on players' disks. If one fails, mend the
// reader: never write the sample again.
func TestEverySampleSaveStillOpens(t *testing.T) {
	for name, sample := range map[string]struct {
		legal, then []string
		comes       string
	}{
		// In the middle of a peek.
		"desert-v1.json": {[]string{"1: sink 1", "1: sink 2", "1: pass"}, []string{"pass", "end", "storm"}, `"east3"`},
		// In round 9, with one secret choice made.
		"quacks-v1.json": {[]string{"2: draw", "2: stop"}, []string{"2: stop"}, `"white1"`},
	} {
		t.Run(name, func(t *testing.T) {
			m, err := store.Read(games, filepath.Join("testdata", name))
			require.NoError(t, err)
			assert.Equal(t, []game.Player{{Name: "Mina"}, {Name: "파랑"}}, m.Players[:2])
			assert.Equal(t, game.Seed(math.MaxUint64), m.Origin.Setup.Seed)
			var legal []string
			for _, move := range m.Legal() {
				legal = append(legal, move.String())
			}
			assert.ElementsMatch(t, sample.legal, legal)

			var events []game.Event
			for _, line := range sample.then {
				events, err = m.PlayLine(line)
				require.NoError(t, err)
			}
			told, err := json.Marshal(events)
			require.NoError(t, err)
			assert.Contains(t, string(told), sample.comes)
			storetest.Play(t, m, storetest.ToTheEnd)
			assert.NoError(t, m.Position().Check())
		})
	}
}

func TestTheSampleResultsAreStillRead(t *testing.T) {
	all, spoilt, err := store.At("testdata").Results()
	require.NoError(t, err)
	assert.Zero(t, spoilt)
	require.Len(t, all, 2)
	assert.Equal(t, []store.Kind{store.Counted, store.Practice}, []store.Kind{all[0].Kind, all[1].Kind})
	assert.Equal(t, "thirst", all[0].Cause)
	assert.Equal(t, store.SeatResult{Player: game.Player{Bot: game.Easy}, SeatResult: game.SeatResult{Labels: map[string]string{"role": "explorer"}}}, all[0].Seats[2])
	assert.Equal(t, store.SeatResult{Player: game.Player{Name: "Mina"}, SeatResult: game.SeatResult{Won: true, Score: 11}}, all[1].Seats[0])
}
