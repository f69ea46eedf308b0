package quacks

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
)

func faultOf(t *testing.T, err error) *game.Fault {
	t.Helper()
	fault, ok := errors.AsType[*game.Fault](err)
	require.True(t, ok, "%v is no fault", err)
	return fault
}

var spellings = map[string]string{
	"DRAW":                     "1: draw",
	" 2 :  Stop ":              "2: stop",
	"buy blue2 Green2":         "1: buy green2 blue2",
	"choose green1 > green2":   "1: choose green1>green2",
	"choose return RED2":       "1: choose return red2",
	"choose flask":             "1: choose flask",
	"choose 02":                "1: choose 2",
	"2:choose\tblack1":         "2: choose black1",
	"choose yellow1>purple1  ": "1: choose yellow1>purple1",
}

func TestParseGivesOneSpelling(t *testing.T) {
	g := deal(t, "", usual, idle)
	for line, want := range spellings {
		move, err := g.Parse(line)
		require.NoError(t, err, line)
		assert.Equal(t, want, move.String())
	}
}

func TestParseNamesWhatIsWrong(t *testing.T) {
	g := deal(t, "", usual, usual)
	for line, id := range map[string]string{
		"draw": "quacks.input.which-seat", "1: drow": "input.unknown-name", "3: draw": "input.no-such-seat",
		"1: draw 2": "quacks.input.extra-word", "1: buy": "quacks.input.buy-what", "1: buy green3": "input.unknown-name",
		"1: buy red1 blue1 green1": "quacks.input.buy-what", "1: choose": "quacks.input.choose-what",
		"1: choose 300": "input.out-of-range", "1: choose red1>": "input.unknown-name", "1:": "input.no-action",
	} {
		_, err := g.Parse(line)
		assert.Equal(t, id, faultOf(t, err).ID, line)
	}
}

func FuzzParse(f *testing.F) {
	for line := range spellings {
		f.Add(line)
	}
	states := samples(f)
	f.Fuzz(func(t *testing.T, line string) {
		for _, state := range states {
			move, err := state.Parse(line)
			if err != nil {
				require.NotEmpty(t, faultOf(t, err).ID)
				continue
			}
			again, err := state.Parse(move.String())
			require.NoError(t, err)
			require.Equal(t, move, again)
			if after, _, err := state.Position().Apply(move); err == nil {
				require.Contains(t, state.Moves(), move)
				require.NoError(t, after.Check())
			}
		}
	})
}
