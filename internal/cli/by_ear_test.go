package cli_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const besideAWell = `
game = "desert"
storm = ["north1", "sun"]
board = """
.    .    .      .    .
.    .    .      .    .
.    .    storm  .    .
.    .+1  well*  .+1  crash*
.    .    .      .    .
"""
players = [{name = "Ann", role = "climber", at = "b5", gear = ["jet-pack"]}, {name = "Ben", role = "navigator", at = "b5"}]
`

func TestDirectionsStandForCellsInBothLanguages(t *testing.T) {
	newHome(t)
	path := writeFile(t, besideAWell)
	for typed, want := range map[string]string{
		"north":             "Ann goes north.\nOn b4: hidden, sandy. North, south, west: hidden. East: Well. 3 actions.",
		"Go East":           "On c5",
		"dig north":         "Ann digs b4 clear.",
		"north\ndig":        "Ann digs b4 clear.",
		"west with ben":     "Ann goes west with Ben.",
		"jet pack e1":       "flies by Jet Pack to e1",
		"ben give water 1":  "Ann's canteen is full",
		"south":             "The board ends to the south.",
		"move b4":           "Ann goes north.",
		"where":             "Well: c4, northeast.",
		"e1":                "From Ann: 4 north 3 east.",
		"end\nstorm":        "Wind moves Well north to c3. Storm at c4.",
		"end\nstorm\nstorm": "Sun. Water: Ann 2, Ben 3.",
	} {
		assert.Contains(t, succeed(t, typed, "open", path), want, typed)
	}
	for typed, want := range map[string]string{
		"북쪽": "지금 b4", "북쪽으로 이동": "지금 b4", "북쪽 파기": "b4의 모래를 모두 치워요", "파기 북쪽": "b4의 모래를 모두 치워요",
		"Ben과 함께 서쪽": "함께 서쪽으로 가요", "dig north": "b4의 모래를 모두 치워요", "제트팩 e1": "e1까지 날아가요",
	} {
		assert.Contains(t, succeed(t, typed, "open", path, "--lang=ko"), want, typed)
	}
}

func TestChoicesAreListedAgainOnlyForThoseWhoTypeNumbers(t *testing.T) {
	newHome(t)
	path := writeFile(t, besideAWell)
	lists := func(typed string) int { return strings.Count(succeed(t, typed, "open", path), "\n1. ") }
	assert.Equal(t, 1, lists("north\nsouth\n"))
	assert.Equal(t, 2, lists("north\n\nsouth\n"))
	assert.Equal(t, 3, lists("1\n1\n"))
}

func TestTheShopOffersItsBestPurchasesFirst(t *testing.T) {
	newHome(t)
	path := writeFile(t, `
game = "quacks"
fortunes = ["none"]
actions = ["1: draw", "1: draw", "1: draw", "1: draw", "1: stop"]
players = [{name = "Ann", droplet = 12, bag = ["orange1", "orange1", "orange1", "orange1", "orange1"]}, {bot = "easy"}]`)
	said := succeed(t, "hint\nbuy g1 orange 1\n", "open", path)
	offered := regexp.MustCompile(`(?m)^1\. (Buy .*)$`).FindStringSubmatch(said)
	require.NotNil(t, offered, said)
	assert.Contains(t, said, "Hint for Ann: "+offered[1])
	assert.Regexp(t, `5\. Buy .*more like it\n6\. Buy nothing`, said)
	assert.Contains(t, said, "Ann buys orange 1 and green 1.")
	assert.Regexp(t, `Round 2 of 9\. Scores: Ann \d+, \w+ \d+\.`, said)
}

func TestResumingGivesARecap(t *testing.T) {
	newHome(t)
	succeed(t, "north\n", "open", writeFile(t, besideAWell))
	assert.Regexp(t, `(?s)Going on from.*Ann \(Climber\): on b4.*The meter is at.*Engine: no clue yet.*Well: c4, east`, succeed(t, "", "resume"))
}

// pick finds a line of a numbered list, and returns its number as typed.
func pick(t *testing.T, list, label string) string {
	found := regexp.MustCompile(`(?m)^(\d+)\. ` + label).FindStringSubmatch(list)
	require.NotNil(t, found, "no %q in\n%s", label, list)
	return found[1] + "\n"
}

func TestTheFullTellingIsASetting(t *testing.T) {
	newHome(t)
	path := writeFile(t, besideAWell)
	said := succeed(t, pick(t, succeed(t, "", "settings"), "Full telling: Off")+"2\n", "settings")
	assert.Contains(t, said, "Full telling: On")
	assert.Regexp(t, `(?s)Ann moves to b4\..*has 3 actions left.*\n1\. `, succeed(t, "north\n", "open", path))
}

func TestPlainSetupChangesTheGameAndRefusesABadValue(t *testing.T) {
	newHome(t)
	options := succeed(t, "options\n", "desert")
	typed := "options\n" + pick(t, options, "Starting tick") + "99\n\n" + pick(t, options, "Difficulty") + "4\n" +
		pick(t, options, "Roles") + "climber,1\n" + pick(t, options, "Practice") + "1\n1\nAnn,Ben\nmeter\nteam\n"
	assert.Regexp(t, `(?s)--tick.*99.*Starting tick: Usual.*Difficulty: Legendary.*practice game.*at tick 4.*Ann \(Climber\).*Ben \(Archeologist\)`,
		succeed(t, typed, "desert"))
}

func TestPastGamesAreResumedAndDeletedInPlainMode(t *testing.T) {
	newHome(t)
	succeed(t, "north\n", "open", writeFile(t, besideAWell))
	assert.Regexp(t, `(?s)2\. Forbidden Desert: Turn 1.*Ann and Ben.*Going on from`, succeed(t, "2\n1\n", "games"))
	assert.NotContains(t, succeed(t, "2\n4\n\n", "games"), "is deleted", "Enter alone keeps it")
	assert.Contains(t, succeed(t, "2\n4\n2\n", "games"), "is deleted")
	assert.Contains(t, succeed(t, "", "games"), "no saved games")
}

// Each entry of the full screen's menu has a line of help, which is how they are found.
func TestEveryEntryOfTheMainMenuIsReachedInPlainMode(t *testing.T) {
	reached := map[string]struct{ label, want string }{
		"continue":    {"Continue", "Going on from"},
		"game":        {"Play Forbidden Desert$", "Who is playing"},
		"solo-team":   {"Play Forbidden Desert solo", "4 actions"},
		"solo-rivals": {"Play The Quacks of Quedlinburg solo", "Round 1 of 9"},
		"learn":       {"Learn Forbidden Desert", `(?i)lesson`},
		"drill":       {"Drills: Forbidden Desert", "Drill 1: "},
		"daily":       {"Today's deal of The Quacks", "Round 1 of 9"},
		"saved":       {"Past games", "2. Forbidden Desert: Turn 1"},
		"stats":       {"Past results", "Forbidden Desert"},
		"rules":       {"The rules of Forbidden Desert", `(?i)storm`},
		"settings":    {"Settings", "Colour: Automatic"},
		"language":    {"Settings", "Language: Automatic"},
	}
	catalogue, err := os.ReadFile("../../assets/common/locales/en/menu.toml")
	require.NoError(t, err)
	_, entries, _ := strings.Cut(string(catalogue), "[menu.help]\n")
	entries, _, _ = strings.Cut(entries, "\n\n")
	for help := range strings.SplitSeq(entries, "\n") {
		entry, _, _ := strings.Cut(help, " ")
		require.Contains(t, reached, entry, "the plain menu needs this entry too")
		newHome(t)
		succeed(t, "north\n", "open", writeFile(t, besideAWell))
		menu := succeed(t, "", "--plain")
		said := strings.TrimPrefix(succeed(t, pick(t, menu, reached[entry].label), "--plain"), menu)
		said, _, _ = strings.Cut(said, "1. Continue ")
		assert.Regexp(t, reached[entry].want, said, entry)
	}
}

func TestABotDoesNotHandAGiftStraightBack(t *testing.T) {
	newHome(t)
	path := writeFile(t, `
game = "desert"
players = [{name = "Ann", role = "explorer", water = 2}, {role = "navigator", water = 2, bot = "steady"}]`)
	assert.Regexp(t, `(?s)Ann \(Explorer\).* 1 of 4 water.*Navigator.* 3 of 4 water`, succeed(t, "give water 2\nteam\n", "open", path))
}

func TestKoreanNamesTheOtherPlayerFirst(t *testing.T) {
	newHome(t)
	assert.Contains(t, succeed(t, "Ben 제트팩 주기\n", "open", writeFile(t, besideAWell), "--lang=ko"), "Ben에게 제트팩을 줘요")
}
