package quacks

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
)

func saved(t testing.TB, s *State) []byte {
	data, err := s.Position().Snapshot()
	require.NoError(t, err)
	return data
}

// samples holds a state inside each prompt, and one with a secret choice made.
func samples(t testing.TB) []State {
	var states []State
	seen := map[Prompt]bool{}
	for seed := game.Seed(0); len(seen) < int(NumPrompts); seed++ {
		wander(t, seed, func(_, s *State, _ []Event) {
			if p := &s.Players[0]; !seen[p.Prompt] && (p.Prompt != NoPrompt || p.Chosen) {
				seen[p.Prompt] = true
				states = append(states, *s)
			}
		})
	}
	return states
}

func TestAGameIsRestoredExactlyInsideEveryPrompt(t *testing.T) {
	scripted := deal(t, `fortunes = ["restart", "last-pick"]; die = ["ruby"]`, "white1 orange1", usual)
	for _, state := range append(samples(t), *scripted.State) {
		var indented bytes.Buffer
		require.NoError(t, json.Indent(&indented, saved(t, &state), "", "  "))
		restored, err := Rules{}.Restore(indented.Bytes())
		require.NoError(t, err)
		assert.Equal(t, state, restored.(*Position).State())
	}
}

// leaves calls visit with each number, flag and list inside a value, made writable.
// Of an array it takes only the second item.
func leaves(path string, value reflect.Value, visit func(string, reflect.Value)) {
	switch value.Kind() {
	case reflect.Struct:
		for i := range value.NumField() {
			leaves(path+"."+value.Type().Field(i).Name, value.Field(i), visit)
		}
	case reflect.Array:
		leaves(path, value.Index(1), visit)
	default:
		visit(path, reflect.NewAt(value.Type(), unsafe.Pointer(value.UnsafeAddr())).Elem())
	}
}

func TestEveryFieldOfAStateIsInItsSnapshot(t *testing.T) {
	// These follow from other fields, and Restore works them out.
	derived := map[string]bool{".View.Step": true, ".View.Over": true, ".View.Players.Brew.Pot.counts": true}
	original := *deal(t, "witches = true", usual, "orange1 white1 green1 red1 blue1 | droplet = 50").draw(2, 4).State
	state := original
	leaves("", reflect.ValueOf(&state).Elem(), func(path string, leaf reflect.Value) {
		switch {
		case leaf.Kind() == reflect.Bool:
			leaf.SetBool(!leaf.Bool())
		case leaf.Kind() == reflect.Slice:
			leaf.Set(reflect.MakeSlice(leaf.Type(), 1, 1))
		case leaf.CanInt():
			leaf.SetInt(leaf.Int() + 1)
		default:
			leaf.SetUint(leaf.Uint() + 1)
		}
		if !derived[path] {
			assert.NotEqual(t, saved(t, &original), saved(t, &state), "%s is missing from the snapshot", path)
		}
		state = original
	})
}

func TestRestoreNamesWhatIsWrong(t *testing.T) {
	good := string(saved(t, deal(t, "", "white2 orange1", usual).draw(1, 1).State))
	for _, c := range []struct{ old, edit, id, key string }{
		{`"round":1`, `"round":10`, "input.out-of-range", "round"},
		{`"round":1`, `"round":"one"`, "snapshot.mistyped", "round"},
		{`"round":1`, `"round":1,"rund":1`, "snapshot.stray-field", "rund"},
		{`"flask":true,`, ``, "snapshot.stray-field", "players.0.flask"},
		{`"fortune":"none"`, `"fortune":"limit-ten"`, "input.unknown-name", ""},
		{`"white":2`, `"white":1`, "quacks.input.impossible", "players.0.white"},
		{`"prompt":""`, `"prompt":"shop"`, "quacks.input.impossible", "players.0.prompt"},
		{`"bag":{"orange1":1}`, `"bag":{"orange1":2}`, "quacks.input.chip-count", "supply"},
		{`"green":"G1"`, `"green":"B1"`, "quacks.input.impossible", "books"},
		{good, `{}`, "snapshot.stray-field", "any_chip_flask"},
		{good, good[:len(good)/2], "snapshot.unreadable", ""},
	} {
		require.Contains(t, good, c.old)
		_, err := Rules{}.Restore([]byte(strings.Replace(good, c.old, c.edit, 1)))
		fault, ok := errors.AsType[*game.Fault](err)
		require.True(t, ok, "%s: %v", c.edit, err)
		assert.Equal(t, []string{c.id, c.key}, []string{fault.ID, fault.Key}, c.edit)
	}
}

// playsOut requires a snapshot to be refused, or else to play to its end with every invariant whole.
func playsOut(t *testing.T, data []byte) {
	position, err := Rules{}.Restore(data)
	if err != nil {
		return
	}
	state, chance := position.(*Position).State(), game.NewStream(uint64(len(data)), 0)
	for round := state.Round; !state.Over && state.Round <= round+1; {
		legal := state.Legal(nil)
		if len(legal) == 0 || state.Apply(legal[chance.IntN(len(legal))], nil).Refused() {
			t.Fatalf("play cannot go on from %s", data)
		}
		if err := state.Check(); err != nil {
			t.Fatalf("%v, playing on from %s", err, data)
		}
	}
}

func TestNoEditOfOneValueBreaksTheGame(t *testing.T) {
	values := regexp.MustCompile(`:(\d+|true|false|"[\w-]*")`)
	chance := game.NewStream(1, 0)
	for _, state := range samples(t) {
		data := saved(t, &state)
		for _, at := range values.FindAllSubmatchIndex(data, -1) {
			edits := []string{"0", "1", "2", "3", "4", "9", "52", "-1", "null"}
			switch old := string(data[at[2]:at[3]]); {
			case old == "true" || old == "false":
				edits = []string{"true", "false"}
			case old[0] == '"':
				for _, names := range [][]string{promptNames, taskNames, chipNames, fortuneNames, bookNames, witchNames} {
					if _, err := game.Lookup(strings.Trim(old, `"`), names); err == nil || old == `""` {
						edits = []string{`"` + names[chance.IntN(len(names))] + `"`}
						break
					}
				}
			}
			playsOut(t, bytes.Join([][]byte{data[:at[2]], data[at[3]:]}, []byte(edits[chance.IntN(len(edits))])))
		}
	}
}

func FuzzRestore(f *testing.F) {
	for _, state := range samples(f) {
		f.Add(saved(f, &state))
	}
	f.Fuzz(playsOut)
}
