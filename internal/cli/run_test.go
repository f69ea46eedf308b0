package cli_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/cli"
	"caravan/internal/game/gametest"
	"caravan/internal/text"
)

// outcome is all that one run of the program left.
type outcome struct {
	stdout, stderr string
	status         int
}

// newHome gives the test a data folder of its own and an English locale.
func newHome(t *testing.T) string {
	home := t.TempDir()
	t.Setenv("CARAVAN_HOME", home)
	t.Setenv("LC_ALL", "C")
	return home
}

func run(t *testing.T, input string, args ...string) outcome {
	var stdout, stderr bytes.Buffer
	status := cli.Run(args, strings.NewReader(input), &stdout, &stderr)
	assert.False(t, text.Missing(stdout.String()+stderr.String()), stdout.String()+stderr.String())
	return outcome{stdout.String(), stderr.String(), status}
}

// succeed runs a command that must succeed, and returns what it printed.
func succeed(t *testing.T, input string, args ...string) string {
	got := run(t, input, args...)
	require.Zero(t, got.status, got.stderr)
	return got.stdout
}

// replies runs a command in the line protocol.
func replies(t *testing.T, input string, args ...string) []map[string]any {
	return gametest.Replies(t, succeed(t, input, append(args, "--json")...))
}

func writeFile(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "game.toml")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}
