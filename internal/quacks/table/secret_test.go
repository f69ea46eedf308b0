package table

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/quacks"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

// lastRound has both seats past their first chips.
const lastRound = `
round = 9
fortunes = ["none"]
actions = ["1: draw", "2: draw"]
[[players]]
draws = ["white2", "green1"]
[[players]]
draws = ["white3", "orange1"]
`

func TestEitherKeyLaysTheSameCard(t *testing.T) {
	stops, draws := sit(t, scenario(t, lastRound)), sit(t, scenario(t, lastRound))
	assert.Equal(t, stops.Press("1").Sees("ready", "Waiting for Sky").View(), draws.Press("2").View())
	assert.Equal(t, stops.Press("3").View(), draws.Press("4").View())
	assert.Len(t, stops.log(), 2, "the engine, and so the save, has no card before the reveal")
}

func TestACardCanBeChangedUntilTheReveal(t *testing.T) {
	s := sit(t, scenario(t, lastRound), tuitest.Animated)
	s.Press("1", ui.Space).Sees("Waiting for Sky")
	s.Press("4", "2", "3", ui.Space)
	assert.Equal(t, []string{"1: draw", "2: stop"}, s.log()[2:])
	s.Lacks("DRAW", "STOP", "Bag 7").Wait(turnTime*9/10).Sees("DRAW", "STOP").Lacks("Bag 7")
	s.Settle().Sees("Bag 7", "stopped", "Only Rose is left")
	s.Press("2")
	assert.Equal(t, "1: draw", s.log()[4], "the last one brewing needs no reveal")
}

func TestAChoiceMadeBeforeAResumeStaysHidden(t *testing.T) {
	var frames []string
	for _, choice := range []string{"1: draw", "1: stop"} {
		m := scenario(t, lastRound)
		_, err := m.PlayLine(choice)
		require.NoError(t, err)
		s := sit(t, m)
		frames = append(frames, s.Sees("ready").View()+s.Press(ui.Right).View()+s.Press("l").View())
	}
	assert.Equal(t, frames[0], frames[1])
}

func TestSecretKeysCannotBeClickedOrOpenAnythingElse(t *testing.T) {
	s := sit(t, scenario(t, lastRound))
	before := s.Text()
	assert.Equal(t, before, s.ClickOn("Stop").Press("5", "6", "7", "8", "9", "0").Text())
}

func TestTheFlaskIsUsedOpenlyFromTheColumn(t *testing.T) {
	s := sit(t, scenario(t, lastRound))
	s.Sees("q Flask", "e Flask", "Bag 8")
	s.Press("2", "q").Sees("Bag 9", "Waiting for Rose and Sky")
	assert.Equal(t, "1: flask", s.log()[2])
}

func TestTheWholeTableDrawsWhileEveryPotIsSafe(t *testing.T) {
	s := sit(t, scenario(t, `
round = 9
fortunes = ["none"]
players = [{ draws = ["white1", "green1", "orange1", "white1", "white1"] }, { draws = ["white2", "orange1", "white2", "white1"] }]
`))
	s.Sees("All draw while safe").Press(ui.Space).Sees("while safe", "Waiting for Sky")
	assert.Len(t, s.log(), 8, "Sky's fourth chip brings the whites to 5")
	s.Press("1", "3", ui.Space).Sees("All pots are done")
	assert.Equal(t, []string{"1: stop", "2: stop"}, s.log()[8:], "a seat that is safe may still stop")
}

func TestStoppingPaysWhatWasPromised(t *testing.T) {
	s := sit(t, scenario(t, "round = 9\nfortunes = ['none']\nplayers = [{ droplet = 6, draws = ['white3'] }, { bot = 'easy' }]"))
	s.Press("0").Sees("Stop now for 4★").Press("1").Sees("Rose stopped at 4★")
}

func TestOnePersonPlaysTheLastRoundAtTheirPot(t *testing.T) {
	s := sit(t, scenario(t, lastRound+"bot = 'easy'"))
	s.Lacks("in secret").Press("0")
	assert.Equal(t, quacks.Green1, s.view().Players[0].Pot.Last().Chip)
	s.Sees("Drew G1").Press("1").Sees("All pots are done")
}

func TestKeysTypedAheadOfTheBotsAllAct(t *testing.T) {
	// The bot's blue asks it a question, which holds up the person's next choice.
	s := sit(t, scenario(t, `
round = 9
fortunes = ["none"]
[[players]]
draws = ["white1", "green1", "orange1", "white2"]
[[players]]
bot = "easy"
bag = ["white1", "white1", "orange1", "blue1", "blue1", "blue1"]
draws = ["blue1", "blue1", "blue1"]
`), tuitest.Animated)
	s.Press(ui.Enter, "0", "0", "0", "0", "2", "1").Settle()
	var made []string
	for _, line := range s.log() {
		if move, own := strings.CutPrefix(line, "1: "); own {
			made = append(made, move)
		}
	}
	assert.Equal(t, []string{"draw", "draw", "draw", "draw", "flask", "stop"}, made)
}

func TestAKeyTypedAheadOfAnExplosionIsRefused(t *testing.T) {
	s := sit(t, scenario(t, `
round = 9
fortunes = ["none"]
[[players]]
draws = ["white3", "white2", "white2", "white1"]
[[players]]
bot = "easy"
`), tuitest.Animated)
	s.Press(ui.Enter, "0", "0", "0", "0", "0").Sees("has exploded")
	assert.Equal(t, 8, s.view().Players[0].White)
}
