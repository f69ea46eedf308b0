//go:build unix

package store_test

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/cli/clitest"
	"caravan/internal/game"
	"caravan/internal/store"
	"caravan/internal/store/storetest"
)

func TestTheRealBinary(t *testing.T) {
	binary, err := clitest.Build(t.TempDir())
	require.NoError(t, err)
	t.Setenv("CARAVAN_HOME", t.TempDir())
	for _, title := range games {
		t.Run(title.Rules.Name()+" loses nothing when killed", func(t *testing.T) { killAgainAndAgain(t, binary, title) })
	}
	t.Run("opens a scenario from a pipe", func(t *testing.T) {
		command := exec.Command(binary, "open", "/dev/stdin", "--json")
		command.Stdin = strings.NewReader(`game = "quacks"`)
		stdout, err := command.Output()
		require.NoError(t, err)
		assert.Contains(t, string(stdout), `"game":"quacks"`)
	})
	t.Run("plays on with a full disk", func(t *testing.T) { fillTheDisk(t, binary) })
}

// killAgainAndAgain plays one game to its end through a chain of killed processes.
func killAgainAndAgain(t *testing.T, binary string, title game.Engine) {
	const mostMovesALife = 6
	whole, path := storetest.Deal(t, title, 5), filepath.Join(t.TempDir(), "game.json")
	require.NoError(t, keep(t, store.Open(), whole, path).Close())
	storetest.Play(t, whole, storetest.ToTheEnd)
	log, chance, kills := whole.Log(), game.NewStream(1, 2), 0
	for saved := 0; saved < len(log); kills++ {
		acknowledged := saved + liveAndDie(t, exec.Command(binary, "open", path, "--json", "--save", path), log[saved:], chance.IntN(mostMovesALife), chance.IntN(400))
		m, err := store.Read(games, path)
		require.NoError(t, err)
		saved = len(m.Steps())
		require.Contains(t, []int{acknowledged, acknowledged + 1}, saved)
		require.Equal(t, whole.At(saved), m.Position())
	}
	t.Logf("%d kills in %d moves", kills, len(log))

	require.NoError(t, exec.Command(binary, "open", path, "--plain").Run())
	_, recorded := store.Open().Result(whole.ID)
	assert.True(t, recorded)
	left, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "*"))
	assert.LessOrEqual(t, len(left), 2, "crashes leave at most one draft")
}

// liveAndDie sends all the lines at once, and kills the process after some
// replies and some busywork, so that it dies at any point of a save. It returns
// how many moves were acknowledged.
func liveAndDie(t *testing.T, command *exec.Cmd, lines []string, replies, busywork int) int {
	command.Stdin = strings.NewReader(strings.Join(lines, "\n"))
	stdout, err := command.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, command.Start())
	reader, heard := bufio.NewReader(stdout), 0
	for ; ; heard++ {
		if heard == replies+1 {
			for range busywork {
				_, _ = os.Stat(command.Path)
			}
			_ = command.Process.Kill() // it may have finished the game already
		}
		reply, err := reader.ReadString('\n')
		if err != nil {
			break
		}
		require.NotContains(t, reply, `"error"`)
	}
	_ = command.Wait() // it was killed
	require.Positive(t, heard, "the save opens")
	return heard - 1
}

// fillTheDisk limits the size of files to less than a save, so each write fails partway.
func fillTheDisk(t *testing.T, binary string) {
	m, path := storetest.Deal(t, quacksTitle, 5), filepath.Join(t.TempDir(), "game.json")
	require.NoError(t, keep(t, store.Open(), m, path).Close())
	good := read(t, path)
	storetest.Play(t, m, 5)

	var stderr bytes.Buffer
	command := exec.Command("sh", "-c", `ulimit -f 1 && exec "$@"`, "sh", binary, "open", path, "--json", "--lang", "en", "--save", path)
	command.Stdin, command.Stderr = strings.NewReader(strings.Join(m.Log(), "\n")), &stderr
	stdout, err := command.Output()
	require.EqualError(t, err, "exit status 1")
	assert.Equal(t, 6, bytes.Count(stdout, []byte("\n")))
	assert.Equal(t, "caravan: Cannot save, but play goes on. The disk is full.\n"+
		"caravan: The latest moves are not saved. "+path+": The disk is full.\n", stderr.String())
	assert.Equal(t, good, read(t, path))
}
