package desert

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
)

func snapshotOf(t testing.TB, s *State) []byte {
	t.Helper()
	data, err := s.Position().Snapshot()
	require.NoError(t, err)
	return data
}

// The file pins both what a seed deals and the snapshot's format, so it is never regenerated.
func TestASeedAlwaysDealsTheSameGame(t *testing.T) {
	want, err := os.ReadFile("testdata/seed-2013.json")
	require.NoError(t, err)
	s := deal(t, 4, 2013)
	assert.JSONEq(t, string(want), string(snapshotOf(t, &s)))
	restored, err := Rules{}.Restore(want)
	require.NoError(t, err)
	assert.Equal(t, s, restored.(Position).State())
}

// varied notes the name of each field whose value is not the same in a and b.
func varied(name string, a, b reflect.Value, fields map[string]bool) {
	switch {
	case a.Kind() == reflect.Struct:
		for i := range a.NumField() {
			varied(name+"."+a.Type().Field(i).Name, a.Field(i), b.Field(i), fields)
		}
	case a.Kind() == reflect.Array && a.Type().Elem().Kind() == reflect.Struct:
		for i := range a.Len() {
			varied(name, a.Index(i), b.Index(i), fields)
		}
	default:
		fields[name] = fields[name] || !a.Equal(b)
	}
}

// Each field must be seen to hold a value, so that one left out of the snapshot
// cannot pass by staying zero.
func TestTheSnapshotKeepsEveryFieldOfTheState(t *testing.T) {
	fields := map[string]bool{}
	keeps := func(s *State) {
		restored, err := Rules{}.Restore(snapshotOf(t, s))
		require.NoError(t, err)
		if restored.(Position).State() != *s {
			require.Equal(t, *s, restored.(Position).State())
		}
		varied("State", reflect.ValueOf(*s), reflect.ValueOf(State{}), fields)
	}
	wander(t, 12, func(s *State, next Action) {
		after := *s
		after.Do(next)
		keeps(&after)
	})
	for name, used := range fields {
		assert.True(t, used, "%s never held a value", name)
	}
}

func TestAnEditedSnapshotIsRefusedWithItsKey(t *testing.T) {
	g := open(t, layout{board: "crash well", team: "navigator jet-pack, meteorologist", storm: "sun"})
	good := snapshotOf(t, &g.State)
	for _, c := range []struct{ from, to, id, key string }{
		{`"tick":1`, `"tick":257`, "input.out-of-range", "tick"},
		{`"tick":1`, `"tick":"1"`, "snapshot.mistyped", "tick"},
		{`"turn":1`, `"turn":3`, "input.out-of-range", "turn"},
		{`"actions_left":4,`, ``, "snapshot.stray-field", "actions_left"},
		{`"actions_left":4`, `"actions":4`, "snapshot.stray-field", "actions"},
		{`"water":4`, `"water":null`, "snapshot.stray-field", "players.0.water"},
		{`"water":4`, `"water":5`, "input.out-of-range", "players.0.water"},
		{`"at":"a1"`, `"at":""`, "desert.input.not-a-cell", "players.0.at"},
		{`"navigator"`, `"meteorologist"`, "desert.input.impossible", "players"},
		{`"shield":false`, `"shield":true`, "desert.input.impossible", "gear"},
		{`"playing"`, `"won"`, "desert.input.impossible", "outcome"},
		{`"playing"`, `"thirst"`, "desert.input.impossible", "outcome"},
		{`"phase":"actions"`, `"phase":"storm"`, "desert.input.impossible", "actions_left"},
		{`"cards_left":2`, `"cards_left":1`, "desert.input.impossible", "cards_left"},
		{`"peeking":0`, `"peeking":2`, "desert.input.impossible", "known"},
		{`"guided":0,"steps_left":0`, `"guided":1,"steps_left":3`, "desert.input.impossible", "guided"},
		{`"storm":["sun",`, `"storm":[`, "desert.input.impossible", "storm"},
		{`"known":[]`, `"known":[32]`, "input.out-of-range", "known"},
		{`"seen":[]`, `"seen":["e5"]`, "desert.input.impossible", "seen"},
		{`crash well`, `crash .`, "desert.input.impossible", "board"},
		{`"shuffles":"`, `"shuffles":"x`, "desert.input.impossible", "shuffles"},
		{`"}`, `"`, "snapshot.unreadable", ""},
	} {
		require.Contains(t, string(good), c.from)
		_, err := Rules{}.Restore(bytes.Replace(good, []byte(c.from), []byte(c.to), 1))
		assertFault(t, err, c.id, c.key)
	}
}

func FuzzRestore(f *testing.F) {
	visits := 0
	wander(f, 9, func(s *State, _ Action) {
		if visits++; visits%100 == 0 {
			f.Add(snapshotOf(f, s))
		}
	})
	f.Add([]byte("null"))
	f.Fuzz(func(t *testing.T, data []byte) {
		position, err := Rules{}.Restore(data)
		if err != nil {
			assertWorded(t, err)
			return
		}
		s, stream := position.(Position).State(), game.Stream(len(data))
		_, err = json.Marshal(s.Fields())
		require.NoError(t, err)
		require.NoError(t, s.Sample(1).Check())
		for !s.Over() {
			actions := s.Legal(nil)
			require.Equal(t, Allowed, s.Apply(actions[stream.IntN(len(actions))], new([]Event)))
			require.NoError(t, s.Check())
		}
	})
}
