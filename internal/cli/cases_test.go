package cli_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"caravan/internal/game/gametest"
	"caravan/internal/titles"
)

func TestRuleCases(t *testing.T) {
	newHome(t)
	files, err := filepath.Glob(filepath.Join("testdata", "cases", "*.toml"))
	require.NoError(t, err)
	require.GreaterOrEqual(t, len(files), len(titles.All()))
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			gametest.Cases(t, file, func(t *testing.T, scenario, input string) string {
				return succeed(t, input, "open", writeFile(t, scenario), "--json")
			})
		})
	}
}
