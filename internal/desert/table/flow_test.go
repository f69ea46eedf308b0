package table_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/tui/table"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

const annAndTwoBots = `seed = 1
players = [{ name = "Ann", role = "navigator" }, { role = "water-carrier", bot = "steady" }, { role = "archeologist", bot = "steady" }]`

// paced gives the bots their usual pace without the cost of drawing animations.
func paced(s *store.Settings) { s.Pace = store.PaceNormal }

func TestTheTurnComesBackByItselfWithinEightSeconds(t *testing.T) {
	s := sit(t, scenario(t, "tick = 6\n"+annAndTwoBots), tuitest.Animated).keys("5 enter")
	s.Wait(1500 * time.Millisecond).Sees("Water Carrier: I'll")
	s.Wait(6500 * time.Millisecond)
	assert.EqualValues(t, 4, s.view().TurnNumber)
	assert.True(t, s.Idle())
	s.Sees("SINCE YOUR TURN", "4 left")
}

func TestSpacePausesAndEnterSkips(t *testing.T) {
	s := sit(t, scenario(t, annAndTwoBots), paced).keys("5 enter space")
	before := s.played()
	s.Wait(time.Minute).Sees("Paused.")
	require.Equal(t, before, s.played())
	s.keys("0").Wait(time.Minute).Sees("Paused.")
	require.Len(t, s.view().Discards(), 1, "the draw key turns one card")
	s.Press(ui.Enter)
	assert.EqualValues(t, 4, s.view().TurnNumber)
}

func TestKeysTypedAheadPlayTheSameGame(t *testing.T) {
	keys := ui.On("5", ui.Enter, ui.Up, ui.Enter, "1", "5", ui.Enter, ui.Enter, ui.Left, ui.Enter)
	hasty, patient := sit(t, scenario(t, annAndTwoBots), tuitest.Animated), sit(t, scenario(t, annAndTwoBots))
	hasty.Press(keys...)
	patient.Press(keys...)
	assert.EqualValues(t, 7, hasty.view().TurnNumber)
	assert.Equal(t, patient.played(), hasty.played())
}

func TestPlayStopsWhereThePersonsGearCouldAvertALoss(t *testing.T) {
	s := sit(t, scenario(t, `storm = ["sun", "west1"]
players = [{ water = 0, at = "a1", gear = ["solar-shield"] }, { bot = "easy", role = "explorer", at = "e5" }]`))
	s.keys("5 enter").Settle().Sees("A sun would kill", "Shield can help")
	require.Len(t, s.played(), 1)
	s.keys("4 enter").Settle()
	assert.EqualValues(t, 3, s.view().TurnNumber)

	s = sit(t, scenario(t, `storm = ["west2"]
board = """
.+47 . . . .
. . . . .
. . storm . .
. . . . .
. . . . crash
"""
players = [{ at = "b1", gear = ["dune-blaster"] }, { bot = "easy", at = "e5" }]`))
	s.keys("5").Sees("Only 1 sand left").Press(ui.Enter).Sees("Only 1 sand left", "Blaster can help")
}

func TestAGroupCanTurnAutoplayOn(t *testing.T) {
	s := sit(t, scenario(t, "[[players]]\n[[players]]"), func(s *store.Settings) { s.Autoplay = store.AutoplayAlways })
	s.keys("5 enter").Sees("4 left", "SINCE YOUR TURN")
	assert.EqualValues(t, 1, s.view().Turn)
}

func TestWithNoActionLeftTheDrawKeyEndsTheTurn(t *testing.T) {
	s := sit(t, crowded(t)).keys("left enter right enter left enter right enter space")
	assert.Equal(t, desert.StormPhase, s.view().Phase)
}

func TestUndoTakesBackAWholeWalkAndKeepsThePassenger(t *testing.T) {
	m, err := match.New(title.Engine, game.Setup{Seed: 1, Rules: game.Casual, Options: map[string]string{"roles": "climber,navigator"}}, []game.Player{{Name: "Ann"}, {Name: "Ben"}})
	require.NoError(t, err)
	s := sit(t, m).keys("3 left left enter 9")
	assert.Empty(t, s.played())
	assert.Equal(t, []string{"1: move b5 with 2"}, s.keys("left enter").played())

	for !m.Over() {
		actions := s.view().TurnActions(nil)
		s.make(t, actions[len(actions)-1].Move())
	}
	require.Equal(t, desert.LostToThirst, s.view().Outcome)
	require.Zero(t, s.view().Players[1].Water)
	s.Sees("no water is left for Ann.")
}

const climberBot = `players = [{ role = "climber", bot = "steady", at = "a1" }, { name = "Ann", role = "navigator", at = "a1" }]
parts = { propeller = "collected", engine = "collected", crystal = "collected", navigation = "collected" }
board = """
crash* . . pad* .
. . . . .
. . storm . .
. . . . .
. . . . .
"""`

func TestABotAsksBeforeItCarriesAPerson(t *testing.T) {
	s := sit(t, scenario(t, climberBot))
	s.Sees("Climber: May I carry Ann to the Launch", "Always", "Never").Press(ui.Enter, ui.Space)
	require.Empty(t, s.played(), "only an answer goes on")
	assert.Equal(t, desert.Won, s.keys("1").view().Outcome)

	s = sit(t, scenario(t, climberBot)).keys("4")
	assert.NotContains(t, strings.Join(s.played(), " "), "with")
	assert.Equal(t, []game.Move{{Seat: 1, Action: "never"}}, s.host.Match().Standing())
}

func TestAJobIsShownAndUndoneAndSaved(t *testing.T) {
	s := sit(t, scenario(t, annAndTwoBots))
	s.keys("b 2 2 up left").Sees("Ask Archeologist to clear this tile.").Press(ui.Enter).Sees("I'll clear b4.", "clear b4")
	s.keys("9").Lacks("clear b4").Press("y").Sees("clear b4")
	s.keys("b 1 4").Sees("needs none")

	s.keys("b 1 5 5 enter").Sees("Water Carrier", "4 left").Press(ui.Left, ui.Enter, "5", ui.Enter)
	m := s.host.Match()
	keep, err := s.Env.Store.Keep(m, filepath.Join(t.TempDir(), "game.json"))
	require.NoError(t, err)
	require.NoError(t, keep.Close())
	resumed, err := store.Read([]game.Engine{title.Engine}, keep.Path())
	require.NoError(t, err)
	assert.Equal(t, m.Steps(), resumed.Steps())

	var lent []string
	for _, step := range resumed.Steps() {
		if step.Lent && !step.ByBot {
			lent = append(lent, step.Move.Action[:3])
		}
	}
	assert.Equal(t, []string{"mov", "end"}, lent)
	body, _ := table.NewBoard(s.Env, title, resumed, 0).Body()
	assert.Contains(t, body, "hands over")
}

func TestAPersonPlaysABotsGear(t *testing.T) {
	s := sit(t, scenario(t, `players = [{ role = "explorer" }, { role = "climber", bot = "easy", gear = ["solar-shield"] }]`))
	s.keys("4 down right enter")
	require.Equal(t, []string{"2: play solar-shield"}, s.played())
	assert.False(t, s.host.Match().Steps()[0].ByBot)
	assert.Empty(t, s.keys("9").played())
}

const peeking = `storm = ["east2", "south1"]
players = [{ name = "Ann", role = "meteorologist", at = "a3" }, { name = "Ben", role = "explorer", at = "a3" }]`

func TestThePreviewFollowsThePeekAndTheCardsStayOnTheTable(t *testing.T) {
	s := sit(t, scenario(t, peeking), noColour).keys("3 2")
	s.Sees("Buries Ann and Ben.", "► 1→✕2")
	s.keys("right").Sees("Send East 2", "Slides c2.").Lacks("Buries")
	s.keys("enter").Sees("Coming ▼", "Bottom ►►")
	s.keys("f").Sees("WINDS LEFT", "%").Press("f").Sees("IF DRAWN", "Slides c2.").Press("f").Lacks("IF DRAWN")
}

func TestTheNewPanelsFitInEveryLanguageWithoutColour(t *testing.T) {
	for _, lang := range text.Langs() {
		options := []tuitest.Option{tuitest.In(lang), noColour, tuitest.ASCII}
		for toml, keys := range map[string]string{peeking: "3 2 right enter f f", annAndTwoBots: "b 1 1 up enter 5 enter n enter f b 3", climberBot: "2"} {
			s := sit(t, scenario(t, toml), options...)
			for key := range strings.FieldsSeq(keys) {
				assert.NotRegexp(t, `[\p{L}\d]\.\.\s*\n[^\n]*$`, strings.TrimSpace(s.keys(key).Text()), "the status line is cut")
			}
		}
	}
}

func TestAHintsPlanIsNumberedOnTheTiles(t *testing.T) {
	s := sit(t, scenario(t, `players = [{ role = "explorer", at = "a1" }, { role = "climber", at = "c1" }]
parts = { propeller = "collected", engine = "collected", crystal = "collected", navigation = "collected" }
board = """
crash* .+2 pad* . .
.+3 .+3 . . .
. . storm . .
. . . . .
. . . . .
"""`))
	s.Lacks(" dig ").Press("8").Sees(" dig ")
}

func TestPawnsGoByNameAndSpentCluesFade(t *testing.T) {
	s := sit(t, scenario(t, `players = [{ name = "Ben", role = "climber", at = "a5" }, { name = "Bea", role = "meteorologist", at = "e5" }]
board = """
engine-row* engine-column* . . .
. . . . .
. . storm . .
. crystal-row* . . .
. . . . crash
"""`), noColour)
	s.Sees("░Ben░", "░Bea░", "old clue", "4◆").Lacks("▣ row")
}

func TestTheRecapOfFourBotsReachesTheStormInTheSmallestWindow(t *testing.T) {
	s := sit(t, scenario(t, `seed = 3
players = [{ name = "Ann", role = "explorer" }, { bot = "easy", role = "archeologist" }, { bot = "easy", role = "meteorologist" },
  { bot = "easy", role = "water-carrier" }, { bot = "easy", role = "climber" }]`))
	assert.Regexp(t, `SINCE YOUR TURN(.|\n)*≋  \+\d+ sand`, s.keys("b 5 3 5 enter").Text())
}

func TestRandomInputNeverBreaksATableWithBots(t *testing.T) {
	keys := append(ui.Arrows(), ui.Enter, ui.Enter, ui.Enter, ui.Space, "0", "1", "2", "3", "4", "5", "5", "9", "y", "b", "b", "f", "n")
	for seed, options := range [][]tuitest.Option{{paced}, {paced, korean, noColour}, {byHand, tuitest.ASCII}} {
		m := stocked(t, 1+3*seed)
		for seat := 1; seat < len(m.Players); seat++ {
			m.Players[seat].Bot = []game.Level{game.Random, game.Easy}[seat%2]
		}
		m.Practice = true
		s, chance := sit(t, m, options...), game.NewStream(uint64(seed), 3)
		for step := 0; step < 300 && !m.Over(); step++ {
			if chance.IntN(8) == 0 {
				s.Click(chance.IntN(s.Env.W), chance.IntN(s.Env.H-2))
			} else {
				s.Press(keys[chance.IntN(len(keys))])
			}
			s.Wait(time.Duration(chance.IntN(3)) * 200 * time.Millisecond)
		}
		assert.NotEmpty(t, m.Notes().Orders)
		require.NoError(t, m.Position().Check())
	}
}
