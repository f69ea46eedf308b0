package tomlfile_test

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"caravan/internal/game"
	"caravan/internal/text"
	"caravan/internal/tomlfile"
)

type seat struct {
	game.ScenarioSeat
	Water *uint8 `toml:"water"`
}

type sample struct {
	game.ScenarioHead
	Tubes   bool           `toml:"tubes"`
	Board   string         `toml:"board"`
	Books   map[string]int `toml:"books"`
	Players []seat         `toml:"players"`
}

const clean = `game = "desert" # a [comment] with "quotes
seed = 18446744073709551615
tubes = true
books = { green = 2 }
actions = [
  "end",
  'storm',
]
board = """
. "." wel
. pad
"""

[[players]]
name = "파랑"

[[players]]
water = 2
`

func decode(file string) (sample, error) {
	var got sample
	doc, err := tomlfile.Parse([]byte(file))
	if err == nil {
		err = doc.Decode(&got)
	}
	return got, err
}

func inUTF16(t *testing.T, order unicode.Endianness, mark unicode.BOMPolicy) string {
	encoded, err := unicode.UTF16(order, mark).NewEncoder().String(clean)
	require.NoError(t, err)
	return encoded
}

func TestAFileReadsTheSameHoweverItWasTyped(t *testing.T) {
	want := sample{
		ScenarioHead: game.ScenarioHead{Game: "desert", Seed: math.MaxUint64, Actions: []string{"end", "storm"}},
		Tubes:        true, Board: ". \".\" wel\n. pad\n", Books: map[string]int{"green": 2},
		Players: []seat{{ScenarioSeat: game.ScenarioSeat{Name: "파랑"}}, {Water: new(uint8(2))}},
	}
	for name, file := range map[string]string{
		"clean":           clean,
		"byte-order mark": "\ufeff" + clean,
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16 LE":       inUTF16(t, unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 BE":       inUTF16(t, unicode.BigEndian, unicode.UseBOM),
		"UTF-16 unmarked": inUTF16(t, unicode.LittleEndian, unicode.IgnoreBOM),
		"odd spaces":      strings.ReplaceAll(clean, " = ", "\t=\u00a0"),
		"capitals":        strings.NewReplacer("game", "Game", "true", "TRUE", "green", "Green", "[[players", "[[Players").Replace(clean),
		"mixed capitals":  strings.Replace(clean, "[[players", "[[PLAYERS", 1),
		"no last newline": strings.TrimSpace(clean),
	} {
		got, err := decode(file)
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func TestAFaultNamesItsLineAndCause(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"water", "watr", `line 18: players.watr: There is no such key. Did you mean "water"?`},
		{"water = 2", "water = 300", "line 18: players.water: 300 is out of range."},
		{"water = 2", `water = "2"`, "line 18: players.water: This must be a whole number"},
		{"'storm'", "7", "line 7: actions: This must be text"},
		{"tubes = true", "tubes = 1", "line 3: tubes: This must be true or false"},
		{"tubes = true", "tubes = true\nTubes = false", "line 4: This is not valid TOML"},
		{"{ green = 2 }", "[2]", "line 4: books: This must be a table"},
		{"551615", "551616", `line 2: seed: "18446744073709551616" is not a seed.`},
		{`"파랑"`, `"파랑`, "line 15: This is not valid TOML"},
		{`"파랑"`, `“파랑”`, "line 15: This line has curly quotation marks."},
		{"파랑", "\xc6\xc4\xb6\xfb", "line 15: The file is not Unicode text."},
		{"true", strings.Repeat("[", 100_000), "line 3: Lists or tables are nested more than 16 deep."},
		{"true", strings.Repeat("{a=", 100_000), "line 3: Lists or tables are nested"},
		{"tubes", strings.Repeat("a.", 100_000) + "a", "line 3: Lists or tables are nested"},
		{"# a", "#" + strings.Repeat("x", tomlfile.MaxSize), "The file is larger than the limit of 1 MB."},
	} {
		_, err := decode(strings.Replace(clean, c.from, c.to, 1))
		require.Error(t, err, c.want)
		assert.Contains(t, text.New(text.English).Error(err), c.want)
	}
}

func TestTheOtherKeysHoldBesideAFault(t *testing.T) {
	doc, err := tomlfile.Parse([]byte("tubs = true\ngame = 'desert'\nseed = -1\n"))
	require.NoError(t, err)
	got := sample{ScenarioHead: game.ScenarioHead{Seed: 5}}
	faults := doc.Faults(&got)
	require.Len(t, faults, 2)
	assert.Equal(t, []int{1, 3}, []int{faults[0].Line, faults[1].Line})
	assert.Equal(t, game.ScenarioHead{Game: "desert", Seed: 5}, got.ScenarioHead)
}

func TestLocateFindsAWordInsideALongValue(t *testing.T) {
	doc, err := tomlfile.Parse([]byte(clean))
	require.NoError(t, err)
	_, unknown := game.Lookup("wel", []string{"well"})
	assert.Contains(t, text.New(text.English).Error(doc.Locate(game.At("board", unknown))), "line 10: board:")
	assert.Contains(t, text.New(text.English).Error(doc.Locate(game.At("players.1.role", game.Fail("input.no-action")))), "line 17:")
}

func TestReadAllStopsAtTheLimit(t *testing.T) {
	data, err := tomlfile.ReadAll(strings.NewReader("abcd"), 4)
	require.NoError(t, err)
	assert.Equal(t, "abcd", string(data))
	_, err = tomlfile.ReadAll(strings.NewReader("abcde"), 4)
	assert.Error(t, err)
}
