package table_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/text"
	"caravan/internal/tui/table"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

var basicKeys = append(ui.Arrows(), ui.Enter, ui.Esc, "0", "1", "2", "3", "4", "5", "6")

// stocked is a game in which all the gear is in hand, and parts lie together.
func stocked(t *testing.T, seed int) *match.Match {
	hands := []string{
		`"jet-pack", "terrascope", "dune-blaster"`, `"time-throttle", "water-reserve", "solar-shield"`, `"jet-pack", "dune-blaster"`,
		`"terrascope", "solar-shield"`, `"jet-pack", "dune-blaster"`,
	}
	toml := fmt.Sprintf(`seed = %d
parts = { engine = "b2", crystal = "b2" }
board = """
. tunnel* .     .   .
. well*   .+1   .   .
. .+2     storm .+1 .
. .       .     .   tunnel*
. .       .     .   .
"""
`, seed)
	for seat := range 2 + seed%4 {
		toml += fmt.Sprintf("[[players]]\nrole = %q\nat = 'b2'\nwater = 2\ngear = [%s]\n", desert.Role((seed+seat)%6), hands[seat])
	}
	return scenario(t, toml)
}

// kind tells apart the ways in which a move is made.
func kind(v *desert.View, move game.Move) string {
	a, _ := v.Action(move)
	name := fmt.Sprint(a.Verb, v.Phase, v.Peeking > 0, v.Guided != game.NoSeat, a.Other != game.NoSeat, a.Verb == desert.GiveWater)
	if a.Verb == desert.Play {
		name += a.Gear.String()
	}
	return name
}

// pressAll presses keys without drawing, which is most of a key's cost.
func pressAll(t *testing.T, env *ui.Env, keys []ui.Key) {
	for _, key := range keys {
		binding, bound := env.Top().Keys().Find(key)
		require.True(t, bound, key)
		env.Press(binding, key)
	}
}

func TestEveryLegalMoveIsReachedByArrowsDigitsEnterAndEsc(t *testing.T) {
	met := map[string]int{}
	env := tuitest.New(t).Env
	games := []*match.Match{scenario(t, "actions = ['guide 2']\n[[players]]\nrole = 'navigator'\n[[players]]\nrole = 'climber'")}
	for seed := range 12 {
		games = append(games, stocked(t, seed))
	}
	for seed, m := range games {
		chance := game.NewStream(uint64(seed), 0)
		for step := 0; step < 25 && !m.Over(); step++ {
			v, byKind := m.View().(*desert.View), map[string][]game.Move{}
			for _, move := range m.Legal() {
				byKind[kind(v, move)] = append(byKind[kind(v, move)], move)
				met[kind(v, move)]++
				if step%12 != 6 && !v.Pending() && met[kind(v, move)] > 30 {
					continue
				}
				trial := m.Fork(len(m.Steps()))
				host := table.NewHost(env, title, trial, table.Options{})
				env.Quit()
				env.Open(host)
				keys := host.KeysFor(move)
				require.Subset(t, basicKeys, keys)
				if pressAll(t, env, keys); env.Depth() > 1 {
					pressAll(t, env, ui.On(ui.Enter))
				}
				require.Equal(t, append(m.Log(), move.String()), trial.Log(), "by %v", keys)
			}
			// Choosing the kind first keeps the many flights from crowding out the rest.
			kinds := slices.Sorted(maps.Keys(byKind))
			moves := byKind[kinds[chance.IntN(len(kinds))]]
			_, err := m.Play(moves[chance.IntN(len(moves))])
			require.NoError(t, err)
		}
	}
	// Each verb and card, in each phase and prompt, alone and with a passenger.
	assert.Len(t, met, 33)
}

func TestAMoveIsReachedFromAnyHalfMadeGesture(t *testing.T) {
	wander := append(ui.Arrows(), "3", "4", "4")
	for seed := range 6 {
		s, chance := sit(t, stocked(t, seed)), game.NewStream(uint64(seed), 1)
		m := s.host.Match()
		for step := 0; step < 25 && !m.Over(); step++ {
			for range chance.IntN(4) {
				s.Press(wander[chance.IntN(len(wander))])
			}
			move, before := m.Legal()[chance.IntN(len(m.Legal()))], s.played()
			s.make(t, move)
			require.Equal(t, append(before, move.String()), s.played())
		}
	}
}

func TestAWholeGameIsWonByKeystrokes(t *testing.T) {
	log, err := os.ReadFile("testdata/won-game.txt")
	require.NoError(t, err)
	m, err := match.New(title.Engine, game.Setup{Seats: 3, Seed: 4, Rules: game.Casual}, make([]game.Player, 3))
	require.NoError(t, err)
	s := sit(t, m)
	for line := range strings.Lines(string(log)) {
		move, err := m.Parse(line)
		require.NoError(t, err)
		s.make(t, move)
	}
	s.Sees("You escaped the desert!", "4 of 4").Lacks("Rematch").Press(ui.Enter).Sees("Rematch")
}

func TestEachLossStaysOnTheBoardUntilEnter(t *testing.T) {
	for cause, toml := range map[desert.Outcome]string{
		desert.LostToThirst: "storm = ['sun']\n[[players]]\nwater = 0\n[[players]]",
		desert.LostToStorm:  "storm = ['picks-up']\ntick = 13",
		desert.LostToSand:   "storm = ['west1']\nboard = '''\n.+48 . . . .\n. . . . .\n. . storm . .\n. . . . .\n. . . . crash\n'''",
	} {
		for _, lang := range text.Langs() {
			s := sit(t, scenario(t, toml), tuitest.In(lang), tuitest.Animated).keys("5 enter 0")
			s.Settle()
			require.Equal(t, cause, s.view().Outcome)
			headline := s.Env.T("desert.outcome." + cause.String() + ".headline")
			s.keys("0 space 0 5 left").Settle().Sees(headline)
			assert.Equal(t, 1, s.Env.Depth(), "only Enter leaves the board")
			s.Press(ui.Enter).Sees(headline)
			assert.Equal(t, 2, s.Env.Depth())
		}
	}
}

func TestAFarMoveIsOneGestureWithItsCostShownFirst(t *testing.T) {
	s := sit(t, crowded(t)).keys("down down down")
	s.Sees("Go there for 2 actions.").Press(ui.Enter)
	assert.Equal(t, []string{"1: move b2", "1: move c5"}, s.played())
	s.keys("right right up up up up enter").Sees("There is no open way to e1.")
	s.keys("left left left left enter").Sees("a1 is 3 steps away, with only 2 left.")
	assert.Len(t, s.played(), 2)
}

func TestADimmedKeySaysWhy(t *testing.T) {
	s := sit(t, crowded(t))
	for keys, why := range map[string]string{
		"1": "There is no sand on c2.", "2": "c2 is already excavated.", "3": "every dig takes 2 sand",
		"0": "End your actions before", "enter": "Archeologist is already on c2.",
	} {
		s.keys(keys).Sees(why)
	}
	s.keys("right enter").Sees("d2 is blocked.")
	assert.Empty(t, s.played())
}

func TestTheStatusLineSaysWhoADigFrees(t *testing.T) {
	sit(t, crowded(t)).keys("right").Sees("Dig leaves 1 sand. That frees Explorer.")
}

func TestEndingAsksOnlyWhileActionsAreUnused(t *testing.T) {
	s := sit(t, crowded(t)).keys("5")
	s.Sees("still has 4 actions").Press(ui.Esc)
	assert.Empty(t, s.played())
	s.keys("left enter right enter left enter right enter").Sees("No actions left.").Press("5")
	assert.Equal(t, desert.StormPhase, s.view().Phase)
}

func TestTheTableWarnsBeforeACardThatCouldKill(t *testing.T) {
	s := sit(t, crowded(t)).keys("5 enter 0")
	s.Sees("A sun would kill Explorer.", "Reserve can help.").Lacks("%")
	s.keys("7 4 esc").Sees("Next card: 11%.")
	s.keys("4 enter").Lacks("would kill")
	assert.Equal(t, "3: play water-reserve", s.played()[2])
	s.keys("0").Sees("Sun Beats Down")
	assert.False(t, s.view().Over())
}

func TestADeathThatNoFreePlayPreventsIsStillForetold(t *testing.T) {
	s := sit(t, scenario(t, `storm = ["west1"]
players = [{ role = "navigator", at = "a1" }, { role = "climber", at = "a5", water = 0 }]`))
	s.keys("7 5").Sees("A sun would kill Climber. This turn: 25%.", "still has 4 actions")
	s.keys("enter").Sees("A sun would kill Climber. Next card: 13%.").Lacks("can help")
	s.keys("0").Sees("West 1", "A sun would kill Climber.")

	sit(t, scenario(t, "[[players]]\n[[players]]")).keys("5").Sees("still has 4 actions").Lacks("would kill")
}

func TestALossWithManyNamesIsNotCutShort(t *testing.T) {
	s := sit(t, scenario(t, `storm = ["sun"]
players = [{ role = "archeologist", water = 0 }, { role = "meteorologist", water = 0 }, { role = "water-carrier", water = 0 }]`))
	s.keys("5 enter 0").Sees("Lost to thirst.").Lacks("…")
}

func TestTheLastCardStaysUpUntilEnter(t *testing.T) {
	s := sit(t, scenario(t, "storm = ['west1', 'north2']\n[[players]]\nrole = 'navigator'\n[[players]]\nrole = 'climber'"))
	s.keys("5 enter 0 0").Sees("Climber is next", "West 1", "North 2")
	s.keys("0 1 5").Sees("Press Enter to start Climber's turn.")
	assert.Len(t, s.played(), 3)
	s.keys("enter").Sees("4 left").Lacks("is next")
}

func TestTheClimberCarriesAPassengerUntilTheyAreSetDown(t *testing.T) {
	s := sit(t, scenario(t, `board = """
crash .+2 . . .
. . . . .
. . storm . .
. . . . .
. . . . .
"""
[[players]]
role = "climber"
[[players]]
role = "navigator"`))
	s.keys("3 right").Sees("Go there with Navigator for 1 action.", "riding")
	s.keys("enter 3 right").Sees("That buries Navigator.").Press(ui.Enter)
	assert.Equal(t, []string{"1: move b1 with 2", "1: move c1"}, s.played())
}

func TestEveryCardOfALongHandCanBeBroughtIntoSight(t *testing.T) {
	s := sit(t, crowded(t))
	s.Sees("+3").Lacks("Throttle")
	s.keys("4 down down down")
	for _, card := range []string{"►Jet Pack×2◄", "►Shield◄", "►Scope◄", "►Throttle◄"} {
		s.Sees(card).Press(ui.Right)
	}
}

func TestWithAutoplayOffPeopleTurnTheCardsForABot(t *testing.T) {
	s := sit(t, scenario(t, "storm = ['west1', 'east1']\n[[players]]\nbot = 'easy'\nrole = 'explorer'\n[[players]]\nrole = 'climber'"), byHand)
	s.Settle()
	require.Equal(t, desert.StormPhase, s.view().Phase)
	s.Sees("Explorer Easy bot")
	s.keys("0 0").Sees("Climber is next")
}

func TestAnythingCanBeInspected(t *testing.T) {
	s := sit(t, crowded(t))
	for keys, want := range map[string]string{
		"left i":                 "keeps the sun off",
		"4 2":                    "Clears all the sand",
		"4 left i":               "An empty canteen",
		"p":                      "Walks onto blocked tiles",
		"s":                      "East 1, West 1, Sun Beats Down",
		"m":                      "Engine: lying at b4.",
		"4 down enter up left i": "Points along its column",
	} {
		s.host.Refresh()
		s.keys(keys).Sees(want).Press(ui.Esc)
	}
}

func TestAHintIsMarkedOnTheTable(t *testing.T) {
	s := sit(t, scenario(t, "[[players]]\nrole = 'explorer'\n[[players]]\nrole = 'climber'"))
	s.Lacks("★").Press("8").Sees("★")
}

func TestNoEscapeIsPromisedFromAFaceDownTile(t *testing.T) {
	const parts = "parts = { engine = 'collected', crystal = 'collected', propeller = 'collected', navigation = 'collected' }\n"
	for cell := range desert.Cell(desert.NumCells - 1) {
		board := strings.Repeat(". . . . .\n", 4) + ". . . . storm"
		s := sit(t, scenario(t, fmt.Sprintf("%sboard = '''\n%s'''\n[[players]]\nat = %[3]q\n[[players]]\nat = %[3]q", parts, board, cell)))
		s.Sees("Excavate turns it over").Lacks("escapes")
	}
}
