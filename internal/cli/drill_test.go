package cli_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/cli"
	"caravan/internal/drill"
)

func printedDrills(t *testing.T, args ...string) (drills []drill.Report) {
	for line := range strings.Lines(succeed(t, "", append([]string{"drill", "--json"}, args...)...)) {
		var d drill.Report
		require.NoError(t, json.Unmarshal([]byte(line), &d))
		drills = append(drills, d)
	}
	return drills
}

func TestDrillsArePrintedBySeedAndRecordNothing(t *testing.T) {
	home := newHome(t)
	drills := printedDrills(t, "desert", "--count", "3", "--seed", "7", "--theme", "escape")
	require.Len(t, drills, 3)
	assert.Equal(t, drills, printedDrills(t, "desert", "--count", "3", "--seed", "7", "--theme", "escape"))
	assert.NotEqual(t, drills, printedDrills(t, "desert", "--count", "3", "--seed", "8", "--theme", "escape"))
	assert.Equal(t, drills[:1], printedDrills(t, "desert", strings.ToUpper(drills[0].ID)))
	files, _ := os.ReadDir(home)
	assert.Empty(t, files)
	assert.Contains(t, succeed(t, strings.Join(drills[0].Line, "\n"), "open", writeFile(t, drills[0].Scenario), "--json"), `"outcome":"won"`)
}

func TestADrillIsPlayedInPlainModeAndShowsInTheStats(t *testing.T) {
	for _, name := range []string{"desert", "quacks"} {
		newHome(t)
		d := printedDrills(t, name, "--count", "1", "--seed", "1")[0]
		said := succeed(t, strings.Join(d.Line, "\n")+"\n1\nshow\n5\n", "drill", name, d.ID, "--plain", "--player", "Mina")
		for _, want := range []string{d.Task, "Right.\n" + d.Reason, "The solution.", "You solved 1 of 2."} {
			assert.Contains(t, said, want)
		}
		assert.Regexp(t, `drills, Mina: rating \d+, 1 of 2 solved`, succeed(t, "", "stats"))
		assert.Contains(t, succeed(t, "", "stats", "--json"), `"drills":[{"player":"Mina"`)
		assert.Contains(t, succeed(t, "", "drill"), "Mina, your rating", "the last player and game are kept")
	}
}

func TestBadDrillInputNamesItsCause(t *testing.T) {
	newHome(t)
	for args, want := range map[string]string{
		"quacks nope":                "no drill \"nope\"",
		"desert --theme flask":       "escape, sun",
		"desert --json --count 0":    "--count",
		"desert --json --count 9999": "--count",
		"desert --count 3":           "--json",
		"desert --seed x":            "--seed",
		"desert --theme own":         "No mistakes",
		"--json":                     "desert|quacks",
	} {
		var out, errs strings.Builder
		assert.Equal(t, 1, cli.Run(append([]string{"drill"}, strings.Fields(args)...), strings.NewReader(""), &out, &errs), args)
		assert.Contains(t, errs.String(), want, args)
	}
}
