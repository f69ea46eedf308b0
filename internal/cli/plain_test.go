package cli_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"caravan/internal/game"
	"caravan/internal/titles"
)

func TestAWholeGameByNumberedChoices(t *testing.T) {
	var input strings.Builder
	for chance := game.NewStream(1, 1); input.Len() < 20_000; {
		fmt.Fprintln(&input, 1+chance.IntN(12))
	}
	for _, name := range titles.All().Names() {
		newHome(t)
		english := succeed(t, input.String(), name, "--players=Ann,Ben,bot:easy", "--seed=2", "--ascii")
		assert.Regexp(t, `^[\n -~]+$`, english, "only printable ASCII")
		korean := succeed(t, input.String(), name, "--players=2", "--seed=2", "--lang=ko")
		assert.NotContains(t, korean, "\x1b")
		assert.EqualValues(t, 2, replies(t, "", "stats")[0][name].(map[string]any)["games"], "both games came to their end")
	}
}

func TestPlainModeAnswersQuestionsAndSaysWhyNot(t *testing.T) {
	newHome(t)
	path := writeFile(t, twoInTheDesert)
	for input, want := range map[string]string{
		"":                      `(?m)^1\. `,
		"help":                  `(?m)^tile `,
		"tile b1":               `(?m)^b1`,
		"hint":                  "Hint for",
		"hint 7":                `no seat "7"`,
		"odds":                  "%",
		"log":                   `(?s)End the actions.*Turn 1`,
		"99":                    "Type a number from 1 to",
		"dance":                 "Type help",
		"move b1\nundo":         "taken back",
		"end\nstorm\nundo":      "No undo",
		"quit\nhint":            `\d\. .*\n$`,
		"move b1\nundo\nredo\n": "(?s)taken back.*b1",
	} {
		assert.Regexp(t, want, succeed(t, input, "open", path), input)
	}
	assert.Contains(t, succeed(t, "힌트", "open", path, "--lang=ko"), "드리는 힌트")
}

func TestALongListFoldsTheTargetsOfACard(t *testing.T) {
	newHome(t)
	path := writeFile(t, "game = 'desert'\nplayers = [{role = 'climber', at = 'a1', gear = ['jet-pack']}, {at = 'e5'}]")
	assert.Regexp(t, `(?m)^\d+\. .*, or 22 more like it$`, succeed(t, "", "open", path))
}

func TestASecretChoiceIsNotRepeated(t *testing.T) {
	newHome(t)
	path := writeFile(t, "game = 'quacks'\nround = 9\nfortunes = ['none']\nactions = ['1: draw', '2: draw']")
	drew := succeed(t, "1: draw\nlog\npot 1\n", "open", path)
	assert.Contains(t, drew, "has chosen in secret")
	assert.Equal(t, drew, succeed(t, "1: stop\nlog\npot 1\n", "open", path))
}

func TestSecretChoicesKeepTheirNumbers(t *testing.T) {
	newHome(t)
	path := writeFile(t, "game = 'quacks'\nround = 9\nfortunes = ['none']\nactions = ['1: draw', '2: draw']\nplayers = [{name = 'Ann'}, {name = 'Ben'}]")
	before, after, _ := strings.Cut(succeed(t, "1\n", "open", path), "has chosen in secret")
	bens := regexp.MustCompile(`(?m)^\d+\. Ben: (Draw|Stop).*$`)
	assert.Len(t, bens.FindAllString(after, -1), 2)
	assert.Equal(t, bens.FindAllString(before, -1), bens.FindAllString(after, -1))
	assert.NotRegexp(t, `\d\. Ann`, after)
}

func TestThePlainMenuStartsAGameAndThenOffersToContinueIt(t *testing.T) {
	newHome(t)
	said := succeed(t, "1\n9\nAnn,Ben\nend\nquit\n", "--plain")
	assert.Regexp(t, `(?s)Who is playing.*not 9.*Ann.*1\. Continue Forbidden Desert`, said)
}

func TestDailyAloneOffersTodaysDeals(t *testing.T) {
	newHome(t)
	assert.Regexp(t, `(?s)1\. Today's deal of Forbidden Desert\n2\. Today's deal of .*\n3\. Quit.*Round 1`, succeed(t, "2\n", "--daily"))
}
