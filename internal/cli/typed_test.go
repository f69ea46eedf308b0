package cli_test

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"caravan/internal/cli"
	"caravan/internal/match"
	"caravan/internal/store"
	"caravan/internal/titles"
)

func saved(t *testing.T, path string) *match.Match {
	t.Helper()
	m, err := store.Read(titles.All().Engines(), path)
	require.NoError(t, err)
	return m
}

func TestPlayersMeansWhatAPersonWould(t *testing.T) {
	newHome(t)
	for list, want := range map[string]string{
		"３": "||", "3명": "||", "세 명": "||", "3 players": "||", "three": "||", "1,2": "1|2", "P1,2P": "P1|2P",
		"Ann，Ben": "Ann|Ben", "민수、지아": "민수|지아", norm.NFD.String("한글,Zoë"): "한글|Zoë", "Ann Lee,R&D": "Ann Lee|R&D",
		"Ann,bot：expert": "Ann|<expert", "Ann,봇:고수": "Ann|<expert", "2,bot:expert": "||<expert", "bot:easy,1": "<easy|",
		"Ann,Expert": "Ann|Expert", "Ann,name:expert": "Ann|expert", "Ann,Easy Ed,로봇": "Ann|Easy Ed|로봇",
	} {
		path := filepath.Join(t.TempDir(), "game.json")
		succeed(t, "", "desert", "--players", list, "--json", "--save", path)
		var seats []string
		for _, player := range saved(t, path).Players {
			seats = append(seats, strings.TrimSuffix(player.Name+"<"+player.Bot.String(), "<"))
		}
		assert.Equal(t, want, strings.Join(seats, "|"), list)
	}
}

func TestPlayersThatCouldMeanAnotherTableAreRefused(t *testing.T) {
	newHome(t)
	for list, want := range map[string]string{
		"Ann,expert": "bot:expert", "Ann,bot": "bot:steady", "Ann,Bot-Easy": "bot:easy", "Ann,2 bots": "bot:steady",
		"Ann,bt:easy": "bot:easy", "민수,고수 봇": "bot:expert", "Ann,2": "a count or a name", "2,2": "a count or a name",
		"2-4": "neither", "3.0": "neither", "Ann;Ben": "commas", "Ann and Ben": "commas", "--seed": "needs a value",
	} {
		got := run(t, "", "desert", "--players", list, "--json")
		assert.Equal(t, 1, got.status, list)
		assert.Contains(t, got.stderr, want, list)
	}
	assert.Contains(t, run(t, "", "desert", "--players", "Ann", "--players=Ben").stderr, "twice")
}

func TestFlagsAndLinesAreNormalisedButFileNamesAreNot(t *testing.T) {
	home := newHome(t)
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	name := norm.NFD.String("１판.json")
	succeed(t, "１： ｅｎｄ\n", "ｄｅｓｅｒｔ", "--players=2", "--roles", "climber，explorer", "－－tick", "３", "--save=~/"+name, "--json")
	m := saved(t, filepath.Join(home, name))
	assert.Equal(t, map[string]string{"roles": "climber,explorer", "tick": "3"}, m.Origin.Setup.Options)
	assert.Equal(t, []string{"1: end"}, m.Log())

	plain := func(input string) string {
		return succeed(t, input, "open", "~/"+name, "--lang", "한국어", "--practice")
	}
	assert.Equal(t, plain("도움말\n"), plain(norm.NFD.String("도움말\n")))
	plain("１\n")
	assert.Greater(t, len(saved(t, filepath.Join(home, name)).Steps()), 1)
}

func TestSlipsInFiles(t *testing.T) {
	home := newHome(t)
	for _, table := range []string{"[[players]]\n[[players]]", "[books]"} {
		assert.Contains(t, run(t, "", "open", writeFile(t, "game = 'quacks'\n"+table+"\nactions = ['1: draw']")).stderr, "Move its line above")
	}
	require.NoError(t, os.WriteFile(filepath.Join(home, "settings.toml"), []byte(`language = "Korean"`), 0o600))
	assert.Contains(t, succeed(t, "", "--help"), "게임")
}

func TestPlainLinesAreInTheLocalesCharacterSetAndJSONIsNot(t *testing.T) {
	newHome(t)
	t.Setenv("LC_ALL", "ko_KR.eucKR")
	const minsu, help = "\xb9\xce\xbc\xf6", "\xb5\xb5\xbf\xf2\xb8\xbb"
	game := []string{"desert", "--seed=1", "--players", minsu + ",B"}
	assert.Contains(t, succeed(t, "", game...), minsu)
	assert.Equal(t, succeed(t, "help\n", game...), succeed(t, help+"\n", game...))
	assert.Contains(t, succeed(t, "undo\n", append(game, "--json")...), "없어요")
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, fs.ErrPermission }

func TestOutputThatCannotBeWrittenFailsTheCommand(t *testing.T) {
	newHome(t)
	file := writeFile(t, "game = 'quacks'\nactions = ['1: draw']\nfortunes = ['none']")
	for _, args := range [][]string{
		{"rules", "desert"}, {"stats"}, {"stats", "--json"}, {"review", file}, {"replay", file}, {"--help"}, {"--version"},
		{"sim", "quacks", "--games=1", "--players=bot:random,bot:random"}, {"learn", "--list"}, {"desert", "--json"},
	} {
		var stderr bytes.Buffer
		assert.Equal(t, 1, cli.Run(args, strings.NewReader(""), fullDisk{}, &stderr), args)
		assert.Equal(t, 1, strings.Count(stderr.String(), "The output could not be written."), args)
	}
}
