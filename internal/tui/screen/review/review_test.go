package review_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/titles"
	"caravan/internal/tui/screen/review"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

// missedEscape is lost to the sun by a team that was one step from taking off.
const missedEscape = `
game = "desert"
storm = ["sun"]
parts = { propeller = "collected", engine = "collected", crystal = "collected", navigation = "collected" }
board = """
. . . . .
. . . . .
. . storm . .
. . . . .
pad* crash* . . .
"""
actions = ["end", "storm"]
[[players]]
name = "Ann"
role = "archeologist"
water = 0
[[players]]
name = "Ben"
role = "climber"
at = "a5"
`

// scripted makes a title's judgement known and instant: every move of seat 1 costs
// a fifth, unless it is the best one.
type scripted struct {
	game.Bots
	best string
}

func (scripted) Chances(view game.View) []float64 {
	chances := make([]float64, view.Seats())
	for seat := range chances {
		chances[seat] = 1 / float64(len(chances))
	}
	return chances
}

func (s scripted) Judge(view game.View, move game.Move) game.Verdict {
	best := game.Hint{Move: view.Moves()[0], Reason: game.Say("input.cause", "Cause", "Because it is so.")}
	if s.best != "" {
		best.Move = game.Move{Action: s.best}
	}
	return game.Verdict{Forced: move.Seat != 0 || view.Chore(move), Best: best, Cost: 0.2}
}

func escape(t *testing.T) *match.Match {
	m, err := match.OpenScenario(titles.All().Engines(), []byte(missedEscape))
	require.NoError(t, err)
	m.Engine.Bots = scripted{m.Engine.Bots, "move a5"}
	return m
}

// whole is a game of bots at the title's largest table, with long names.
func whole(t *testing.T, title game.Engine) *match.Match {
	_, seats := title.Rules.Seats()
	players := make([]game.Player, seats)
	for seat := range players {
		players[seat] = game.Player{Name: "Wolfeschlegelsteinhausen", Bot: game.Easy}
	}
	m, err := match.New(title, game.Setup{Seed: 5}, players)
	require.NoError(t, err)
	_, err = m.RunBots()
	require.NoError(t, err)
	m.Engine.Bots = scripted{Bots: m.Engine.Bots}
	return m
}

// host is the table that a retry opens.
type host interface {
	Match() *match.Match
	KeysFor(game.Move) []ui.Key
}

func screen(p *tuitest.Player, m *match.Match) *review.Screen {
	title := titles.All()[slices.Index(titles.All().Names(), m.Engine.Rules.Name())]
	return review.New(p.Env, title, m)
}

func open(t *testing.T, m *match.Match, options ...tuitest.Option) *tuitest.Player {
	p := tuitest.New(t, options...)
	return p.Open(screen(p, m))
}

func TestTheAnswerIsHiddenUntilAskedFor(t *testing.T) {
	p := open(t, escape(t)).Sees("an estimate", "Ann", "Blunder", "-20").Lacks("Better", "Because")
	p.Press("8").Sees("Better: ", "a5", "Because it is so.")
	p.Press("8").Lacks("Better")
}

func TestRetrySetsThePuzzleAndMarksTheAttempt(t *testing.T) {
	m := escape(t)
	p := open(t, m).Resize(ui.LargeWidth, ui.LargeHeight).Press(ui.Enter)
	table := p.Env.Top().(host)
	assert.True(t, table.Match().Practice && table.Match().Retry)
	p.Sees("Ann chose").Lacks("Better")

	p.Press(table.KeysFor(game.Move{Action: "move b4"})...).Sees("gives up about 20")
	p.Press("9").Sees("Ann chose")
	p.Press(table.KeysFor(game.Move{Action: "move a5"})...).Sees("That is the expert's")
	assert.True(t, table.Match().View().Result().Seats[0].Won)
	assert.Len(t, m.Steps(), 2, "the reviewed game is untouched")

	p.Env.Back()
	p.Send(nil).Sees("Better: ")
}

func TestARetryIsSavedOnceItIsPlayed(t *testing.T) {
	p := open(t, escape(t)).Press(ui.Enter)
	p.Env.Back()
	assert.Empty(t, p.Env.Store.Unfinished())

	p.Wait(time.Second).Press(ui.Enter)
	p.Press(p.Env.Top().(host).KeysFor(game.Move{Action: "move b4"})...).Env.Back()
	assert.Len(t, p.Env.Store.Unfinished(), 1)
}

func TestARetryOfABotsGameSeatsThePlayer(t *testing.T) {
	for _, title := range titles.All().Engines() {
		m := whole(t, title)
		p := open(t, m).Press(ui.Enter)
		assert.Equal(t, game.Person, p.Env.Top().(host).Match().Players[0].Bot)
		assert.Zero(t, m.People())
	}
}

func TestARetryOpensAtThePotInQuestion(t *testing.T) {
	m, err := match.New(titles.All().Engines()[1], game.Setup{}, []game.Player{{Name: "Ann"}, {Name: "Ben"}})
	require.NoError(t, err)
	m.Engine.Bots = scripted{Bots: m.Engine.Bots}
	for !m.Over() {
		moves := m.Legal()
		_, err = m.Play(moves[len(moves)-1])
		require.NoError(t, err)
	}
	step := slices.IndexFunc(m.Steps(), func(s match.Step) bool { return s.Move.String() == "2: stop" })
	p := open(t, m).Press(ui.Home).Press(slices.Repeat(ui.On("."), step)...).Press(ui.Enter)
	p.Press("h").Sees("Hint · Ben")
}

func TestAnUnfinishedGameCannotBeRetried(t *testing.T) {
	p := open(t, escape(t).Fork(1)).Sees("Not finished")
	p.Press(ui.Enter).Sees("Finish this game first")
	assert.Equal(t, 1, p.Env.Depth())
}

func TestAnyPositionIsWrittenOutAndNothingOverwritten(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("desert-position-1.toml", []byte("mine"), 0o600))
	m := escape(t)
	p := open(t, m).Press(".", "7").Sees("desert-position-1-2.toml")
	p.Press(ui.Enter).Sees("caravan open desert-position-1-2.toml")
	written, err := os.ReadFile("desert-position-1-2.toml")
	require.NoError(t, err)
	again, err := match.OpenScenario(titles.All().Engines(), written)
	require.NoError(t, err)
	assert.Equal(t, m.At(1), again.Position())

	for path, refusal := range map[string]string{"desert-position-1.toml": "there already", filepath.Join("no", "such"): "no", " ": "needs a name"} {
		p.Press("7").Send(tea.KeyMsg{Type: tea.KeyCtrlU}).Type(path).Press(ui.Enter).Sees("! ", refusal).Press(ui.Esc)
	}
	kept, err := os.ReadFile("desert-position-1.toml")
	require.NoError(t, err)
	assert.Equal(t, "mine", string(kept))
}

func TestProgressShowsWithoutColourOrGlyphs(t *testing.T) {
	p := tuitest.New(t, tuitest.ASCII)
	assert.Regexp(t, ":{50,} +0%", ansi.Strip(screen(p, escape(t)).View()))
}

func TestLeavingCancelsTheWork(t *testing.T) {
	p := tuitest.New(t)
	s := screen(p, escape(t))
	s.Update(ui.Tick{})
	assert.False(t, p.Idle(), "the bar moves while the work is waiting")
	assert.Equal(t, "Cancel", s.Keys()[0].Label)
	s.Update(ui.Closed{})
	p.Open(s).Sees("canceled").Lacks("Blunder")
	assert.True(t, p.Wait(time.Second).Idle())
}

func TestThePlotAndTheTableMoveTogether(t *testing.T) {
	p := open(t, whole(t, titles.All().Engines()[1])).Resize(ui.LargeWidth, ui.LargeHeight)
	p.Press(ui.Home, ui.Right, ui.Right).Sees("ROUND 3")
	p.Click(84, 8).Sees("ROUND 9")
	p.Press(ui.Home, "6", ui.Right).Sees("Round 2").Lacks("LUCK OR PLAY")
	p.Press(ui.Esc).Sees("ROUND 2")
	p.Press(ui.End).Sees("The game ended here")
	assert.True(t, p.Wait(time.Second).Idle())
}

func TestTheSmallLayoutHasEveryPlayersTotals(t *testing.T) {
	m := whole(t, titles.All().Engines()[0]).Fork(0)
	m.Players[len(m.Players)-1].Name = "Fifth"
	open(t, m).Sees("The team", "Fifth")
}

func TestEveryLayoutHoldsTheWholeReview(t *testing.T) {
	for _, title := range titles.All().Engines() {
		m := whole(t, title)
		for _, options := range [][]tuitest.Option{{}, {tuitest.In(text.Korean)}, {tuitest.ASCII, tuitest.Colour(store.ColourNone)}} {
			p := open(t, m.Fork(0), options...).Press(ui.Left, ui.Right, ui.Down, "8", "6", ui.Right, ui.Esc).Resize(ui.LargeWidth, ui.LargeHeight)
			p.Open(screen(p, m))
			for _, size := range [][2]int{{ui.MinWidth, ui.MinHeight}, {100, 30}, {ui.LargeWidth, ui.LargeHeight}} {
				p.Resize(size[0], size[1]).Press("5", "8").Sees("Because it is so.", "100%", p.Env.T("review.luck")).Press("8", "9")
				for range 12 {
					p.Press(ui.Right)
				}
			}
		}
	}
}
