package learn

import (
	"io/fs"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/assets"
	"caravan/internal/tui/theme"
)

// The coach's panel at 80x24 has room for its words, the task and the keys
// without growing over the table.
const panelWidth = 25

var mostLines = map[string]int{"say": 5, "nudge": 5, "task": 1}

func checkFit(t *testing.T, file, key string, value any) {
	t.Helper()
	switch value := value.(type) {
	case []map[string]any:
		for _, table := range value {
			checkFit(t, file, key, table)
		}
	case map[string]any:
		for name, inner := range value {
			if words, isText := inner.(string); isText && mostLines[key] > 0 {
				assert.LessOrEqual(t, len(theme.Wrap(words, panelWidth)), mostLines[key], "%s: %s", file, words)
			}
			checkFit(t, file, name, inner)
		}
	}
}

func TestEverythingThatTheCoachSaysFitsItsPanel(t *testing.T) {
	files, err := fs.Glob(assets.Files, "*/lessons/*.toml")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		var keys map[string]any
		_, err := toml.DecodeFS(assets.Files, file, &keys)
		require.NoError(t, err)
		checkFit(t, file, "", keys)
	}
}
