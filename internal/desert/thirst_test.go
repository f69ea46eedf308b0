package desert_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/match"
)

func TestALossToThirstNamesOnlyTheDeadEvenFromAnOlderSave(t *testing.T) {
	engine := game.Engine{Rules: desert.Rules{}}
	m, err := match.OpenScenario([]game.Engine{engine}, []byte(`game = "desert"
storm = ["sun"]
actions = ["end", "storm"]
players = [{ water = 1 }, { water = 0 }]`))
	require.NoError(t, err)
	snapshot, err := m.Position().Snapshot()
	require.NoError(t, err)
	restored, err := engine.Rules.Restore(snapshot)
	require.NoError(t, err)
	assert.Equal(t, []game.Seat{1}, restored.View().(*desert.View).Parched())

	var keys map[string]json.RawMessage
	require.NoError(t, json.Unmarshal(snapshot, &keys))
	require.Contains(t, keys, "last_drop")
	delete(keys, "last_drop")
	older, err := json.Marshal(keys)
	require.NoError(t, err)
	resumed, err := match.Resume(engine, m.Header, m.Log(), older)
	require.NoError(t, err)
	assert.False(t, resumed.HistoryLost())
	assert.Equal(t, []game.Seat{1}, resumed.View().(*desert.View).Parched())
}
