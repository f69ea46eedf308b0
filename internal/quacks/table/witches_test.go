package table

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/quacks"
	"caravan/internal/text"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

// bewitched starts a game of the expansion, whose books, witches and tubes follow from the seed.
func bewitched(t testing.TB, seed int, players ...game.Player) *match.Match {
	t.Helper()
	options := map[string]string{"witches": "true", "books": []string{"5", "6"}[seed%2], "tubes": []string{"true", "false", "false"}[seed%3]}
	for metal := range quacks.NumMetals {
		options[metal.String()] = metal.Witches()[seed/2%4].String()
	}
	m, err := match.New(rules, game.Setup{Seed: game.Seed(seed), Options: options}, players)
	require.NoError(t, err)
	return m
}

const saver = `
witches = true
silver = "late-flask"
copper = "free-copy"
gold = "colour-points"
fortunes = ["none", "none", "none"]
die = ["vp1", "vp1", "vp1", "vp1", "vp1", "vp1"]
[[players]]
bag = ["orange1", "orange1"]
pennies = ["gold"]
[[players]]
bot = "easy"
bag = []
pennies = []
`

// toBrew presses Enter until a round's brew begins, and meets no witch on the way.
func (s *sitting) toBrew(round int) {
	s.t.Helper()
	for presses := 0; s.view().Round < round || s.host.Holding(); presses++ {
		require.Less(s.t, presses, 10)
		s.Lacks("Keep the penny").Press(ui.Enter)
	}
}

func TestAWitchWhoWasRefusedStaysQuietUntilBeckoned(t *testing.T) {
	s := sit(t, scenario(t, saver))
	s.Press("0", "1", ui.Enter).Sees("► Keep the penny", "= 2★", "Call the witch: 3★", "She stays quiet").Press(ui.Enter)
	s.toBrew(2)
	assert.Regexp(t, `Colour points +\+3★`, s.Press("0", "1").Sees("w Witch").Text())
	s.toBrew(3)
	s.Press("0", "1", "w").Sees("will ask Rose").Press(ui.Enter, ui.Down, ui.Enter)
	assert.Zero(t, s.view().Players[0].Pennies)
}

func TestAWitchAsksAgainInHerLastRound(t *testing.T) {
	s := sit(t, scenario(t, "round = 8\n"+saver))
	s.Press("0", "1", ui.Enter).Sees("► Keep the penny").Press(ui.Enter)
	s.toBrew(9)
	s.Press("0", "1", ui.Enter).Sees("► Call the witch: 3★", "+1★")
}

func TestChipsThatWaitArePlacedByTheSeatsOwnKeys(t *testing.T) {
	s := sitTogether(t, scenario(t, `
witches = true
silver = "whites-back"
books = { green = 5 }
fortunes = ["none"]
players = [{ starters = ["red2"], draws = ["white3"] }, { starters = ["green1", "orange1"] }]
`))
	s.Sees("First R2", "First G1 O1").Press("2", "4").Sees("Which chip goes in first?").Press("3", "e", "4")
	assert.Equal(t, []string{"1: place red2", "2: place green1", "2: place orange1"}, s.log())
	s.Press("2", "q").Sees("Not now", "Call the witch").Press("1", "1", "q")
	assert.Equal(t, []string{"1: draw", "1: witch"}, s.log()[3:])
}

func TestTheBowlAndThePenniesAreOnShow(t *testing.T) {
	source := `
witches = true
fortunes = ["none"]
actions = ["1: draw", "1: draw", "1: draw"]
players = [{ droplet = 51, pennies = ["silver", "gold"], bag = ["orange1", "red4", "green2", "white1"], draws = ["orange1", "red4", "green2"] }, {}]
`
	sit(t, scenario(t, source)).Sees("Bowl R4 G2 3★", "s·g →5★")
	sitTogether(t, scenario(t, source)).Sees("Bowl R4 G2 3★", "s·g →5★", "scg →7★")
}

// Nothing on a page of five seats may be cut short, but for long lists of chips.
func TestFiveSeatsFitTheSmallestWindow(t *testing.T) {
	for seed, lang := range text.Langs() {
		s, chance := sitTogether(t, bewitched(t, 2+seed, game.Player{Name: "Ann"}, game.Player{Name: "Ben"}, game.Player{Name: "Cy"}, game.Player{Name: "Di"}, game.Player{Name: "Eve"}), tuitest.In(lang)), game.NewStream(5, 0)
		seen := map[[3]int]bool{}
		for !s.match.Over() {
			legal := s.match.Legal()
			if at := [3]int{int(s.table.page()), int(s.view().Players[legal[0].Seat].Prompt), s.view().Round / 5}; !seen[at] {
				seen[at] = true
				assert.NotRegexp(t, `[\p{Hangul}a-z]…`, s.Send(nil).Text())
				// The large pages have pictures, each of which must exist.
				s.Resize(ui.LargeWidth, ui.LargeHeight).Resize(ui.MinWidth, ui.MinHeight)
			}
			if s.host.Holding() {
				s.strike(ui.On(ui.Enter))
			} else {
				require.NoError(t, s.host.Play(lively(s.view(), legal, &chance)))
			}
		}
		assert.True(t, slices.ContainsFunc(s.match.Steps(), func(step match.Step) bool { return step.Move.Seat == 4 }))
	}
}
