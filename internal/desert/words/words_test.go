package words_test

import (
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/desert/words"
	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/text"
)

var spoken words.Words

const position = `
game = "desert"
rules = "rulebook"
storm = ["west2", "sun"]
parts = { crystal = "b4" }
board = """
.           .        .     .          .
engine-row* well+1   .     .          .
.           .        storm tunnel+1   .+2
.           tunnel*  .     .          .
crash*      .        .     .          .
"""
[[players]]
role = "climber"
at = "b4"
water = 1
gear = ["solar-shield"]
[[players]]
role = "explorer"
at = "d3"
water = 0
`

func open(t *testing.T) game.Position {
	opened, _, err := desert.Rules{}.Open(func(into any) error { return toml.Unmarshal([]byte(position), into) })
	require.NoError(t, err)
	return opened
}

func narrator(lang text.Lang, view game.View) text.Narrator {
	players := make([]game.Player, view.Seats())
	players[0].Name = "Ann"
	return text.NewNarrator(lang, spoken, players, view)
}

func play(t *testing.T, p game.Position, lines ...string) (game.Position, []game.Event) {
	var events []game.Event
	for _, line := range lines {
		move, err := p.View().Parse(line)
		require.NoError(t, err)
		p, events, err = p.Apply(move)
		require.NoError(t, err)
	}
	return p, events
}

func assertWorded(t *testing.T, lines ...string) {
	t.Helper()
	for _, line := range lines {
		assert.NotEmpty(t, line)
		assert.False(t, text.Missing(line), line)
	}
}

func TestEveryEventIsWorded(t *testing.T) {
	view := open(t).View()
	for _, lang := range text.Langs() {
		n := narrator(lang, view)
		for _, kind := range desert.EventKinds() {
			event := desert.Event{Kind: kind, Other: 1, Cell: 1, Gear: desert.SolarShield, Card: desert.Sun, Outcome: desert.LostToSand}
			if kind != desert.SandFell {
				assertWorded(t, spoken.Event(n.Printer, view, event))
			}
		}
	}
}

func TestEveryRefusalIsWorded(t *testing.T) {
	view := open(t).View()
	for _, lang := range text.Langs() {
		for _, refusal := range desert.Refusals() {
			assertWorded(t, spoken.Refusal(narrator(lang, view).Printer, view, game.Move{Action: "move a1 with 2"}, refusal))
		}
	}
}

func TestRandomGamesAreWordedThroughout(t *testing.T) {
	for seed := range uint64(12) {
		p, _, err := desert.Rules{}.New(game.Setup{Seats: 2 + int(seed%4), Seed: game.Seed(seed)})
		require.NoError(t, err)
		n, chance := narrator(text.Langs()[seed/4%2], p.View()), game.NewStream(seed, 0)
		for view := p.View(); !view.Result().Over; {
			moves, labels := view.Moves(), map[string]bool{}
			for _, move := range moves {
				label := spoken.Move(n.Printer, view, move)
				assertWorded(t, label)
				labels[move.Seat.String()+label] = true
			}
			require.Len(t, labels, len(moves), "each move has a label of its own")
			assertWorded(t, append(spoken.Prompt(n.Printer, view), spoken.Progress(n.Printer, view))...)
			assertWorded(t, spoken.Odds(n.Printer, view, 0)...)
			var events []game.Event
			p, events, err = p.Apply(moves[chance.IntN(len(moves))])
			require.NoError(t, err)
			view = p.View()
			lines := n.Events(view, events)
			require.NotEmpty(t, lines)
			assertWorded(t, lines...)
		}
		assertWorded(t, spoken.Outcome(n.Printer, p.View())...)
	}
}

func TestAWindTellsWhatMovedAndWhoIsBuried(t *testing.T) {
	p, events := play(t, open(t), "end", "storm")
	assert.Equal(t, []string{
		"Storm card: West 2.",
		"d3 slides to c3 with Explorer: blocked, 2 sand.",
		"e3 slides to d3: blocked, 3 sand. The storm is at e3.",
		"Explorer is buried on c3.",
	}, narrator(text.English, p.View()).Events(p.View(), events))
}

func TestALossNamesWhoRanDry(t *testing.T) {
	p, _ := play(t, open(t), "end", "storm", "storm")
	outcome := spoken.Outcome(narrator(text.English, p.View()).Printer, p.View())
	assert.Equal(t, "Lost to thirst.", outcome[0])
	assert.Contains(t, outcome[1], "Explorer")
}

func TestThePromptForetellsADeathThatNothingPrevents(t *testing.T) {
	m, err := match.OpenScenario([]game.Engine{{Rules: desert.Rules{}}}, []byte(`game = "desert"
actions = ["end"]
players = [{ role = "navigator", at = "a1" }, { role = "climber", at = "a5", water = 0 }]`))
	require.NoError(t, err)
	lines := spoken.Prompt(narrator(text.English, m.View()).Printer, m.View())
	require.Len(t, lines, 2)
	assert.Contains(t, lines[1], "13%")
}

func TestQuestions(t *testing.T) {
	view := open(t).View()
	for question, want := range map[string]string{
		"board":          "Blocked: e3 by 2 sand.",
		"row 3":          "c3: The storm.",
		"tile b2":        "b2: Water tile, 1 sand.",
		"b4":             "b4: Tunnel, no sand. Parts here: Solar Crystal. On it: Ann.",
		"around a5":      "West, the edge of the board.",
		"player ann":     "Seat 1, Ann (Climber): on b4, in the shade, 1 of 3 water, holding Solar Shield.",
		"player 2":       "Explorer: Moves, digs",
		"parts":          "Engine: its row clue is in row 2",
		"meter":          "The supply holds 44 of 48 sand.",
		"gear":           "Held by Ann. 1 left in the deck.",
		"보드":             "",
		"something else": "",
	} {
		lines, err := spoken.Describe(narrator(text.English, view).Printer, view, strings.Fields(question))
		require.NoError(t, err, question)
		assert.Equal(t, want == "", lines == nil, question)
		assert.Contains(t, strings.Join(lines, "\n"), want)
	}
}

func TestEveryQuestionIsAnsweredInItsOwnLanguage(t *testing.T) {
	view := open(t).View()
	for _, lang := range text.Langs() {
		p := narrator(lang, view).Printer
		for _, question := range spoken.Questions(p) {
			word := strings.Fields(question.Usage)[0]
			lines, err := spoken.Describe(p, view, []string{word})
			if err != nil {
				lines, err = spoken.Describe(p, view, []string{word, "2"})
			}
			require.NoError(t, err, word)
			require.NotEmpty(t, lines, word)
			assertWorded(t, append(lines, question.About)...)
		}
	}
}

func TestABadQuestionSaysWhy(t *testing.T) {
	view := open(t).View()
	p := narrator(text.Korean, view).Printer
	for _, question := range []string{"tile z9", "around 77", "row 6", "player nobody"} {
		_, err := spoken.Describe(p, view, strings.Fields(question))
		require.Error(t, err, question)
		assertWorded(t, p.Error(err))
	}
}
