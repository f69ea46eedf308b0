package game_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/game/gametest"
)

func TestStreamIsSplitMix64(t *testing.T) {
	stream := game.Stream(0)
	assert.Equal(t, uint64(0xe220a8397b1dcdaf), stream.Uint64())
	assert.Equal(t, uint64(0x6e789e6aa1b965f4), stream.Uint64())
}

func TestStreamsOfOneSeedDiffer(t *testing.T) {
	seen := map[game.Stream]bool{}
	for seed := range uint64(30) {
		for label := range uint64(30) {
			seen[game.NewStream(seed, label)] = true
		}
	}
	assert.Len(t, seen, 900)
}

func TestShuffleGivesEveryOrderAlike(t *testing.T) {
	orders := map[string]int{"abc": 1, "acb": 1, "bac": 1, "bca": 1, "cab": 1, "cba": 1}
	gametest.Fair(t, orders, func(seed game.Seed) string {
		stream, letters := game.NewStream(uint64(seed), 0), []byte("abc")
		game.Shuffle(&stream, letters)
		return string(letters)
	})
}

func TestJSONKeepsAllBitsAndCountsSeatsFromOne(t *testing.T) {
	type kept struct {
		Seed   game.Seed
		Stream game.Stream
		Seats  []game.Seat
		Level  game.Level
	}
	want := kept{math.MaxUint64, math.MaxUint64 - 1, []game.Seat{0, game.NoSeat}, game.Steady}
	data, err := json.Marshal(want)
	require.NoError(t, err)
	assert.JSONEq(t, `{"Seed":"18446744073709551615","Stream":"fffffffffffffffe","Seats":[1,0],"Level":"steady"}`, string(data))
	var got kept
	require.NoError(t, json.Unmarshal(data, &got))
	assert.Equal(t, want, got)
	for _, bad := range []string{`{"Seats":[-1]}`, `{"Seats":[300]}`, `{"Seed":"-1"}`, `{"Level":"wizard"}`, `{"Stream":"zz"}`} {
		assert.Error(t, json.Unmarshal([]byte(bad), &got), bad)
	}
}

func TestSplitLine(t *testing.T) {
	seat, words, err := game.SplitLine(" 2 ：\tDig  Ｃ3 ", 3)
	require.NoError(t, err)
	assert.Equal(t, game.Seat(1), seat)
	assert.Equal(t, []string{"dig", "c3"}, words)

	seat, _, err = game.SplitLine("end", 3)
	require.NoError(t, err)
	assert.Equal(t, game.NoSeat, seat)

	for _, bad := range []string{"4: end", "0: end", "x: end", ": end", "1:", " "} {
		_, _, err := game.SplitLine(bad, 3)
		assert.Error(t, err, bad)
	}
}

func TestLookupOffersTheNearestName(t *testing.T) {
	names := []string{"", "climber", "explorer", "water-carrier"}
	i, err := game.Lookup(" ＥXPLORER ", names)
	require.NoError(t, err)
	assert.Equal(t, 2, i)
	for word, nearest := range map[string]string{"climer": "climber", "water": "water-carrier", "Water Carrier": "water-carrier"} {
		_, err := game.Lookup(word, names)
		fault, ok := errors.AsType[*game.Fault](err)
		require.True(t, ok)
		assert.Equal(t, []any{"Word", word, "Nearest", nearest}, fault.Args)
	}
}

func TestAtLeavesTheFirstFaultAlone(t *testing.T) {
	first := game.Fail("input.no-action")
	located, _ := errors.AsType[*game.Fault](game.At("turn", fmt.Errorf("wrapped: %w", first)))
	assert.Equal(t, "turn", located.Key)
	assert.Empty(t, first.Key)
	assert.NoError(t, game.At("turn", nil))
}

func TestCleanName(t *testing.T) {
	for typed, want := range map[string]string{
		"  Ann \t Lee\n":                 "Ann Lee",
		"\x1b[31mRed\x07":                "[31mRed",
		"a\u009b2J\u202eb":               "a2Jb",
		"e\u0301":                        "é",
		"\u1111\u1161\u1105\u1161\u11bc": "파랑",
		"bad\x9bbyte":                    "bad\ufffdbyte",
		strings.Repeat("가", 500):         strings.Repeat("가", game.LongestName),
	} {
		assert.Equal(t, want, game.CleanName(typed))
	}
}

func TestASwitchOverridesItsRuleSet(t *testing.T) {
	assert.True(t, game.Casual.Switch(nil))
	assert.False(t, game.Rulebook.Switch(nil))
	assert.False(t, game.Casual.Switch(new(false)))
	assert.True(t, game.Rulebook.Switch(new(true)))
}
