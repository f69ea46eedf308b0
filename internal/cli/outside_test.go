package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/cli/clitest"
)

func TestTheManualsOutsideBotPlaysAWholeGame(t *testing.T) {
	manual, err := os.ReadFile(filepath.Join("..", "..", "docs", "interface.md"))
	require.NoError(t, err)
	_, source, found := strings.Cut(string(manual), "```go")
	require.True(t, found)
	source, _, _ = strings.Cut(source, "```")
	assert.LessOrEqual(t, strings.Count(strings.TrimSpace(source), "\n"), 20)

	folder := newHome(t)
	_, err = clitest.Build(folder)
	require.NoError(t, err)
	t.Setenv("PATH", folder+string(os.PathListSeparator)+os.Getenv("PATH"))
	bot := filepath.Join(folder, "bot.go")
	require.NoError(t, os.WriteFile(bot, []byte(source), 0o600))
	output, err := exec.Command("go", "run", bot).CombinedOutput()
	require.NoError(t, err, string(output))
	assert.Regexp(t, `^over: true scores: \d+ \d+\n$`, string(output))
}
