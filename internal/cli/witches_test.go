package cli_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheExpansionsFlagsNeedIt(t *testing.T) {
	newHome(t)
	for _, flags := range []string{"--players 5", "--books 5", "--books black=1", "--silver random", "--gold ruby-haul --witches=false"} {
		for _, command := range []string{"quacks --json ", "sim quacks "} {
			assert.Contains(t, run(t, "", strings.Fields(command+flags)...).stderr, "--witches", command+flags)
		}
	}
	assert.Contains(t, run(t, "", "quacks", "--json", "--witches", "--silver", "upgrade").stderr, "copper witch")
}

func TestTheExpansionSeatsFiveButASoloGameKeepsThreeRivals(t *testing.T) {
	newHome(t)
	for players, seats := range map[string]int{"5": 5, "1": 4} {
		var reply struct {
			Players []struct{}
			Witches map[string]string
		}
		printed := succeed(t, "", "quacks", "--json", "--witches", "--gold", "ruby-haul", "--players", players)
		require.NoError(t, json.NewDecoder(strings.NewReader(printed)).Decode(&reply))
		assert.Len(t, reply.Players, seats)
		assert.Equal(t, "ruby-haul", reply.Witches["gold"])
	}
}
