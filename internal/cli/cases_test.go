package cli_test

import (
	"path/filepath"
	"testing"

	"caravan/internal/game/gametest"
	"caravan/internal/titles"
)

func TestRuleCases(t *testing.T) {
	newHome(t)
	for _, name := range titles.All().Names() {
		t.Run(name, func(t *testing.T) {
			gametest.Cases(t, filepath.Join("testdata", "cases", name+".toml"), func(t *testing.T, scenario, input string) string {
				return succeed(t, input, "open", writeFile(t, scenario), "--json")
			})
		})
	}
}
