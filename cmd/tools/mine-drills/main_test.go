package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestACommandWritesTheSameFileEachTime(t *testing.T) {
	mined := func() []byte {
		var log strings.Builder
		path := filepath.Join(t.TempDir(), "pack.json.gz")
		require.NoError(t, run(t.Context(), plan{pack: "desert", each: 5, games: 4, seed: 1}, path, &log))
		assert.Regexp(t, `(?s)^4 games: escape \d.* checked, \d+ thrown out`, log.String())
		file, err := os.ReadFile(path)
		require.NoError(t, err)
		return file
	}
	assert.Equal(t, mined(), mined())
}

func TestAnUnknownPackIsRefused(t *testing.T) {
	assert.ErrorContains(t, run(t.Context(), plan{pack: "chess"}, "", nil), `"chess"`)
}
