package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestABadCommandLineGetsOneMessageThatNamesTheCause(t *testing.T) {
	newHome(t)
	for line, cause := range map[string]string{
		"desrt":                                      `"caravan desert"`,
		"desert extra":                               `"extra"`,
		"desert --playrs 3":                          "--players",
		"desert -x":                                  "-x",
		"desert --players":                           "--players needs a value",
		"desert --players 6":                         "2 to 5",
		"desert --players 0":                         "2 to 5",
		"quacks --players 5":                         "2 to 4",
		"quacks --players 99999999999":               "2 to 4",
		"quacks --players bot:expert":                "2 to 4",
		"quacks --players Ann,,Ben":                  "no name",
		"quacks --players Ann,bot:exprt":             `"expert"`,
		"quacks --players Ann,bot:":                  "needs a level",
		"quacks --players 2 --seed -1":               "--seed",
		"quacks --seed 18446744073709551616":         "--seed",
		"quacks --players 2 --rules rulbeook":        `"rulebook"`,
		"quacks --players 2 --first 3":               "--first",
		"quacks --players 2 --books 5":               "--books",
		"quacks --players 2 --books gren=2":          `"green"`,
		"quacks --players 2 --tubes=perhaps":         "--tubes",
		"quacks --players 2 --difficulty normal":     "--difficulty",
		"desert --players 2 --difficulty legendry":   `"legendary"`,
		"desert --players 2 --tick 14":               "--tick",
		"desert --players 2 --tick x":                "--tick",
		"desert --players 2 --roles climber,climber": "--roles",
		"desert --daily --seed 1":                    "--seed",
		"desert --daily --players 3":                 "daily",
		"desert --lang fr":                           "--lang",
		"desert --plain --json":                      "--plain and --json",
		"open":                                       "open FILE",
		"open no-such-file.toml":                     "no-such-file.toml",
		"sim":                                        "desert|quacks",
		"sim chess":                                  `"chess"`,
		"sim desert --games 0":                       "--games",
		"sim desert --games many":                    `"many"`,
		"sim desert --players Ann,bot:easy":          `"Ann"`,
		"--json":                                     "needs a command",
	} {
		got := run(t, "", strings.Fields(line)...)
		assert.Equal(t, 1, got.status, line)
		assert.Empty(t, got.stdout, line)
		assert.Contains(t, got.stderr, cause, line)
		assert.Equal(t, 1, strings.Count(got.stderr, "\n"), line)
		assert.Regexp(t, `\p{Hangul}`, run(t, "", append([]string{"--lang=ko"}, strings.Fields(line)...)...).stderr, line)
	}
}

func field(reply map[string]any, seat int, name string) any {
	return reply["players"].([]any)[seat].(map[string]any)[name]
}

func TestSetupFlagsReachTheGame(t *testing.T) {
	newHome(t)
	desert := replies(t, "", "DESERT", "--players", "Ann,파랑,Cy", "--difficulty", "Elite", "--roles", "Climber,explorer", "--first", "파랑")[0]
	assert.EqualValues(t, 3, desert["tick"])
	assert.EqualValues(t, 2, desert["turn"])
	assert.Equal(t, []any{"climber", "explorer"}, []any{field(desert, 0, "role"), field(desert, 1, "role")})
	assert.EqualValues(t, 9, replies(t, "", "desert", "--players", "2", "--tick", "9")[0]["tick"])

	quacks := replies(t, "", "quacks", "--players", "4", "--first", "3", "--books", "green=2,blue=3", "--tubes", "--practice")[0]
	assert.EqualValues(t, 3, quacks["first"])
	assert.Len(t, quacks["players"], 4)
	assert.Equal(t, true, quacks["practice"])
}

func TestASeedDealsTheSameGame(t *testing.T) {
	newHome(t)
	deal := func(seed string) string {
		return succeed(t, "end\nstorm\n", "desert", "--players=3", "--json", "--seed", seed)
	}
	assert.Equal(t, deal("18446744073709551615"), deal("18446744073709551615"))
	assert.NotEqual(t, deal("18446744073709551615"), deal("18446744073709551614"))
}

func TestOnePlayerPlaysTheWholeTeamOrAgainstBots(t *testing.T) {
	newHome(t)
	team := replies(t, "end\nstorm\nstorm\n", "desert", "--players=1", "--seed=1", "--roles=climber,explorer,navigator")[3]
	assert.Len(t, team["players"], 3)
	assert.Contains(t, team["legal"], "2: end")

	rivals := replies(t, "", "quacks", "--players=1", "--seed=1")[0]
	assert.Len(t, rivals["players"], 4)
	require.NotEmpty(t, rivals["legal"])
	for _, move := range rivals["legal"].([]any) {
		assert.Regexp(t, "^1: ", move)
	}
}

func TestHelpAndVersion(t *testing.T) {
	newHome(t)
	assert.Regexp(t, `^caravan \S+\n$`, succeed(t, "", "--version"))
	assert.Contains(t, succeed(t, "", "desert", "--help"), "--shared-wells")
	assert.Contains(t, succeed(t, "", "--help", "--lang", "ko"), "사용법")
	assert.Contains(t, succeed(t, "", "completion", "bash"), "caravan")
	assert.Contains(t, succeed(t, "", "__complete", "desert", "--difficulty", ""), "legendary")
}

func TestATypoInTheSettingsIsToldAndTheGameStarts(t *testing.T) {
	require.NoError(t, os.WriteFile(filepath.Join(newHome(t), "settings.toml"), []byte("mouse = true\nanimaton = false\n"), 0o600))
	got := run(t, "", "desert", "--players=2", "--json")
	assert.Zero(t, got.status)
	assert.Regexp(t, `line 2.*"animation"`, got.stderr)
	assert.Contains(t, got.stdout, `"game":"desert"`)
}

func TestABadScenarioNamesItsFileAndLine(t *testing.T) {
	newHome(t)
	for scenario, cause := range map[string]string{
		"":                          "which game",
		"gmae = 'desert'":           `line 1: gmae: .*"game"`,
		"game = 'dessert'":          `line 1: game: .*"desert"`,
		"game = 'desert'\ntik = 2":  `line 2: tik: .*"tick"`,
		"game = 'desert'\ntick = 0": "line 2: tick",
		"game = 'desert'\n[[players]]\n[[players]]\nrole = 'climer'":                                     `line 4: .*"climber"`,
		"game = 'quacks'\n[[players]]\n[[players]]\nbot = 'stedy'":                                       `line 4: .*"steady"`,
		"game = 'quacks'\n[[players]]\n[[players]]\nbag = [\n'grene1']":                                  `line 5: .*"green1"`,
		"game = 'desert'\nactions = [\n'end',\n'end']":                                                   `line 4: actions: Action 2, "end", cannot be played\. \w`,
		"game = 'desert'\nboard = '''\n. . . . .\n. . . . .\n. . storm . .\n. tunel . . .\n. . . . .'''": `line 6: .*"tunnel"`,
	} {
		path := writeFile(t, scenario)
		got := run(t, "", "open", path, "--json")
		assert.Equal(t, 1, got.status, scenario)
		assert.Contains(t, got.stderr, path)
		assert.Regexp(t, cause, got.stderr)
	}
}
