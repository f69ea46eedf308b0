package table

import (
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/table"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

// twoPots opens on Rose's pot, which explodes on its fourth chip.
const twoPots = `
fortunes = ["none", "limit-nine"]
die = ["vp2"]
[[players]]
draws = ["white3", "green1", "white2", "white2", "white1"]
[[players]]
rubies = 2
draws = ["white2", "white3", "orange1", "green1"]
`

// shopping has Rose in the shop with 10 coins.
const shopping = `
fortunes = ["none"]
die = ["vp2"]
actions = ["1: draw", "2: draw", "1: stop", "2: stop"]
[[players]]
droplet = 8
draws = ["green1"]
[[players]]
draws = ["white3"]
`

func TestTheKeyboardPassesFreelyBetweenPots(t *testing.T) {
	s := sit(t, scenario(t, twoPots))
	s.Press("0", ui.Tab, ui.Space, "0", ui.Left, "0", "2", "1")
	assert.Equal(t, []string{"1: draw", "2: draw", "2: draw", "1: draw", "1: flask", "1: stop"}, s.log())
	s.Sees("Rose stopped at", "Sky's pot")
	s.Press("0").Sees("stopping is final").Press(ui.Enter, "0")
	assert.Equal(t, "2: draw", s.log()[6])
}

func TestAHeldKeyLeavesAnExplosionUpAndTheNextPotAlone(t *testing.T) {
	s := sit(t, scenario(t, twoPots), tuitest.Animated)
	s.Press("0", "0", "0", "0").Settle().Hold("0", 400*time.Millisecond, 3*time.Second).Settle()
	s.Sees("exploded", "8 of 7")
	s.Hold(ui.Enter, 400*time.Millisecond, 3*time.Second).Sees("Draw your first chip")
	assert.Len(t, s.log(), 5)

	s.Press("0", "1").Settle().Hold(ui.Enter, 500*time.Millisecond, 8*time.Second).Settle()
	s.Sees("You get the points or the coins")
	assert.Len(t, s.log(), 7, "the held Enter answered nothing")
}

func TestAChipTravelsBeforeTheGaugeAndTheKeysTellOfIt(t *testing.T) {
	s := sit(t, scenario(t, twoPots), tuitest.Animated)
	s.Press("0", "0", "0", "0").Settle().Press("0").Wait(flightTime / 2)
	s.Sees("7 of 7", "Rose draws W1", "Draw").Lacks("exploded", "Sky's pot")
	s.Wait(flightTime+hopTime+gaugeTime).Sees("✸ BOOM ✸", "8 of 7")
	s.Press(ui.Enter).Lacks("✸ BOOM ✸").Sees("Boom! Rose will get")
	assert.True(t, s.Settle().Idle())
}

func TestTheSheetIsFilledInStepByStep(t *testing.T) {
	s := sit(t, scenario(t, twoPots), tuitest.Animated)
	s.Press("0", "1", ui.Right, "0", "0", "0", "0", "1").Settle().Sees("All pots are done").Lacks("Bonus die")
	s.Press(ui.Enter).Wait(2 * lineTime).Sees("Sky rolls the bonus die...").Lacks("+2★")
	s.Wait(turnTime).Sees("+2★").Lacks("G:+1◆")
	s.Settle().Sees("G:+1◆", "3★ (+3)", "Rose shops next")
}

func TestTheSheetIsWholeAfterAResume(t *testing.T) {
	s := sit(t, scenario(t, twoPots))
	s.Press("0", "1", ui.Right, "0", "0", "0", "0", "1", ui.Enter, ui.Enter, "o", ui.Enter, ui.Up, ui.Enter)
	before := s.Sees("+2★", "+O1", "Spend some").Text()
	assert.Equal(t, before, sit(t, s.match).Text())
}

func TestTheRoundEndsAndOpensOnlyByEnter(t *testing.T) {
	s := sit(t, scenario(t, twoPots))
	s.Press("0", "1", ui.Right, "0", "1", ui.Enter, ui.Enter, "o", ui.Enter, ui.Enter, "5")
	require.Equal(t, 2, s.view().Round)
	s.Press("0", "1", "5").Sees("Round 1 of 9", "Next round").Lacks("Limit nine")
	s.Press(ui.Enter, "0").Sees("Limit nine", "The shop now sells yellow", "at Sky's pot")
	s.Press(ui.Enter).Sees("0 of 9")
	assert.Equal(t, game.Seat(1), s.table.Seat())
}

func TestUndoReturnsToThePotOfTheMoveTakenBack(t *testing.T) {
	s := sit(t, scenario(t, twoPots))
	s.Press("0", "1", ui.Enter, "9")
	assert.Equal(t, game.Seat(0), s.table.Seat())
}

func TestTheMouseDoesItAll(t *testing.T) {
	s := sit(t, scenario(t, twoPots))
	s.ClickOn("BAG").ClickOn("W1×4")
	x, y := s.Find("O1×1")
	s.Mouse(tea.MouseButtonRight, x, y).Sees("Pumpkin").Press(ui.Enter)
	s.ClickOn("drop").Sees("The droplet").ClickOn("Close")
	s.ClickOn("No fortune card").Sees("Nothing special").Press(ui.Enter)
	s.ClickOn("1 Stop").ClickOn("not begun").ClickOn("Draw your").ClickOn("0/Space").ClickOn("1 Stop")
	s.ClickOn("Score the pots").ClickOn("Go shopping").ClickOn("B1").ClickOn("Enter Buy")
	s.ClickOn("Keep the rubies").ClickOn("Move the droplet")
	assert.Equal(t, []string{
		"1: draw", "1: draw", "1: stop", "2: draw", "2: stop", "1: buy blue1", "2: buy orange1", "1: pass", "2: choose droplet",
	}, s.log())
}

func TestAnyChipOrSpaceCanBeInspected(t *testing.T) {
	s := sit(t, scenario(t, twoPots))
	s.Press("0", "0", "4").Sees("G1 Garden spider")
	assert.Equal(t, "green1", s.table.Topic())
	s.Press(ui.Right).Sees("W3 Cherry bomb").Press(ui.Left, ui.Up).Sees("The scoring space").Press(ui.Right).Sees("Get 1 space further")
	s.Press(ui.Esc, "3").Sees("Crow skull", "B2 10¢")
}

func TestAHintIsLitOnTheTable(t *testing.T) {
	s := sit(t, scenario(t, shopping)).Lacks("hint")
	assert.Contains(t, s.Press("8").Text(), "hint")
}

func TestTheCoachCanPointAtEveryPart(t *testing.T) {
	const behind = "round = 2\nfortunes = ['none']\n[[players]]\n[[players]]\nscore = 9"
	for source, names := range map[string]string{
		behind:   "pot space droplet rat whites odds bag flask rubies score fortune round others",
		shopping: "shop green basket bag",
	} {
		advice := &table.Advice{Text: "Look."}
		s := sitWith(t, scenario(t, source), table.Options{Lesson: &gate{advice: advice}})
		for name := range strings.FieldsSeq(names) {
			advice.Points = nil
			plain := s.Send(nil).Text()
			advice.Points = []string{name}
			assert.NotEqual(t, plain, s.Send(nil).Sees("Look.").Text(), name)
		}
	}
}

func TestEveryPromptFitsBesideACoach(t *testing.T) {
	advice := &table.Advice{Text: strings.Repeat("words ", 20), Ask: "Choose."}
	met, chance := map[quacks.Prompt]int{}, game.NewStream(4, 0)
	for seed := range 16 {
		s := sitWith(t, either(t, seed), table.Options{Lesson: &gate{advice: advice}})
		for !s.match.Over() {
			legal := s.match.Legal()
			if prompt := s.view().Players[legal[0].Seat].Prompt; prompt != quacks.NoPrompt && prompt.Asks() != quacks.AskShop && len(legal) > met[prompt] {
				met[prompt] = len(legal)
				s.host.Refresh()
				s.table.open(legal[0].Seat)
				s.table.peeking = s.view().Lockstep()
				for range s.table.choices() {
					require.Contains(t, s.Press(ui.Down).Text(), "► ", prompt)
				}
			}
			_, err := s.match.Play(lively(s.view(), legal, &chance))
			require.NoError(t, err)
		}
	}
	assert.Greater(t, len(met), 15)
}

func TestAnAnswerThatExplodesThePotComesLast(t *testing.T) {
	s := sit(t, scenario(t, `
fortunes = ["none"]
actions = ["1: draw", "1: draw", "1: draw"]
[[players]]
bag = ["white3", "white3", "white2", "blue1", "orange1"]
draws = ["white3", "white3", "blue1", "white2"]
[[players]]
`))
	s.Sees("► Place none").Press(ui.Down).Sees("► Place W2", "It would explode the pot!")
	assert.Regexp(t, `Place W2 +✸ BOOM`, s.Text())
	s.Press(ui.Up, ui.Enter)
	assert.Equal(t, "1: pass", s.log()[len(s.log())-1])
}

func TestANoteOnWhatStoppingPaysStandsNextToIt(t *testing.T) {
	s := sit(t, scenario(t, twoPots)).Resize(100, 24)
	s.Press("0", "0", "0").Sees("1◆.  Greens give 1◆ of that.  Flask puts W2 back.")
	s.Resize(ui.MinWidth, ui.MinHeight).Sees("1◆.  Flask puts W2 back.").Lacks("Greens give")
}
