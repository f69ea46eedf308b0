package words_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/game/gametest"
	"caravan/internal/match"
	"caravan/internal/quacks"
	"caravan/internal/quacks/words"
	"caravan/internal/text"
)

var spoken words.Words

func open(t *testing.T, scenario string) *match.Match {
	t.Helper()
	m, err := match.OpenScenario([]game.Engine{{Rules: quacks.Rules{}}}, []byte("game = 'quacks'\n"+scenario))
	require.NoError(t, err)
	return m
}

func narrate(lang text.Lang, view game.View) text.Narrator {
	return text.NewNarrator(lang, spoken, make([]game.Player, view.Seats()), view)
}

func sound(t *testing.T, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if line == "" || text.Missing(line) || strings.Contains(line, "  ") {
			require.Fail(t, "badly worded", "%q", line)
		}
	}
}

const twoDraws = `
fortunes = ["none"]
actions = ["1: draw", "1: draw", "1: draw"]
[[players]]
draws = ["white3", "white2", "green1"]
[[players]]
name = "Mina"
`

func TestEveryEventIsWorded(t *testing.T) {
	view := open(t, twoDraws).View()
	for _, lang := range text.Langs() {
		n := narrate(lang, view)
		for kind := range quacks.NumEventKinds {
			event := quacks.Event{
				Kind: kind, Round: 2, Step: quacks.StepA, Chip: quacks.Red2, Chips: quacks.StartingBag(), Face: quacks.FaceRuby,
				Prompt: quacks.PromptShop, N: 2, At: 9, Cause: quacks.Cause{Source: quacks.FromFortune, Fortune: quacks.FreeRoll},
			}
			if kind == quacks.MissedChip {
				event.Forced = quacks.SoldOut
			}
			if kind == quacks.CalledWitch {
				event.Witch = quacks.RubyHaul
			}
			sound(t, spoken.Event(n.Printer, view, event))
		}
	}
}

func TestEveryRefusalIsWorded(t *testing.T) {
	view := open(t, twoDraws).View()
	for _, lang := range text.Langs() {
		for code := quacks.Allowed + 1; code < quacks.NumCodes; code++ {
			refusal := quacks.Refusal{Code: code, Seat: 1, Prompt: quacks.P4.Prompt(), Chip: quacks.Green2, Need: 3, Have: 2}
			sound(t, spoken.Refusal(narrate(lang, view).Printer, view, game.Move{}, refusal))
		}
	}
}

func TestRandomGamesAreWordedThroughout(t *testing.T) {
	for seed := range 36 {
		setup := game.Setup{
			Seats: 2 + seed%3, Seed: game.Seed(seed),
			Options: map[string]string{"books": strconv.Itoa(1 + seed%4), "tubes": strconv.FormatBool(seed%3 == 0)},
		}
		if seed >= 12 {
			setup = gametest.ExpandedSetup(quacks.Rules{}, 2+seed%4, setup.Seed)
			setup.Options["books"] = []string{"5", "6", "random"}[seed%3]
		}
		position, events, err := quacks.Rules{}.New(setup)
		require.NoError(t, err)
		n, chance := narrate(text.Langs()[seed/4%2], position.View()), game.NewStream(uint64(seed), 0)
		for view := position.View(); !view.Result().Over; view = position.View() {
			sound(t, n.Events(view, events)...)
			require.NotEmpty(t, spoken.Prompt(n.Printer, view))
			sound(t, spoken.Prompt(n.Printer, view)...)
			sound(t, spoken.Progress(n.Printer, view))
			moves, labels := view.Moves(), map[game.Move]bool{}
			for _, move := range moves {
				label := game.Move{Seat: move.Seat, Action: spoken.Move(n.Printer, view, move)}
				sound(t, label.Action)
				require.False(t, labels[label], "two moves read %q", label.Action)
				labels[label] = true
			}
			if chance.IntN(20) == 0 {
				answerEverything(t, n, view)
			}
			move := moves[chance.IntN(len(moves))]
			if draw := moves[0]; draw.Action == "draw" && chance.IntN(3) > 0 {
				move = draw
			}
			position, events, err = position.Apply(move)
			require.NoError(t, err)
		}
		sound(t, spoken.Outcome(n.Printer, position.View())...)
		answerEverything(t, n, position.View())
	}
}

func answerEverything(t *testing.T, n text.Narrator, view game.View) {
	t.Helper()
	sound(t, spoken.Odds(n.Printer, view, game.NoSeat)...)
	for _, question := range spoken.Questions(n.Printer) {
		lines, err := spoken.Describe(n.Printer, view, strings.Fields(question.Usage)[:1])
		require.NoError(t, err)
		require.NotEmpty(t, lines)
		sound(t, append(lines, question.About)...)
	}
}

func TestAPotIsDescribedByNumberOrName(t *testing.T) {
	view := open(t, twoDraws).View()
	p := narrate(text.English, view).Printer
	for _, who := range []string{"1", "rose"} {
		lines, err := spoken.Describe(p, view, []string{"pot", who})
		require.NoError(t, err)
		assert.Equal(t, []string{
			"Rose's pot holds white 3 on space 3, white 2 on space 5 and green 1 on space 6. The droplet is on space 0.",
			"Whites: 5 of 7. The scoring space shows 7 coins and 1 point.",
		}, lines)
	}
	_, err := spoken.Describe(p, view, []string{"pot", "rosa"})
	assert.Contains(t, p.Error(err), `"Rose"`)
	lines, err := spoken.Describe(p, view, []string{"draw"})
	assert.Nil(t, lines)
	assert.NoError(t, err)
}

func TestOddsCountTheBag(t *testing.T) {
	m := open(t, twoDraws)
	p := narrate(text.English, m.View()).Printer
	assert.Equal(t, []string{
		"No chip in Rose's bag can explode the pot on the next draw.",
		"Stopping now pays 7 coins, 1 point and 1 ruby.",
	}, spoken.Odds(p, m.View(), 0))

	m = open(t, strings.Replace(twoDraws, "green1", "white1", 1))
	assert.Equal(t, "Rose's next chip explodes the pot with a chance of 1 in 6 (17%).", spoken.Odds(p, m.View(), 0)[0])
}

func TestTheOutcomeTellsHowATieWasSettled(t *testing.T) {
	const lastRound = `
round = 9
fortunes = ["none"]
die = ["orange", "orange"]
[[players]]
bag = []
[[players]]
bag = []
`
	shared := open(t, lastRound).View()
	p := narrate(text.English, shared).Printer
	assert.Equal(t, "Rose and Sky share the win with 1 point!", spoken.Outcome(p, shared)[0])

	settled := open(t, lastRound+"droplet = 1").View()
	assert.Equal(t, []string{
		"Sky wins with 1 point!", "The points were tied, and Sky got furthest in the last round's pot.",
		"Sky: 1 point, 0 explosions.", "Rose: 1 point, 0 explosions.",
	}, spoken.Outcome(p, settled))
}
