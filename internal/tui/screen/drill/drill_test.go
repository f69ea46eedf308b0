package drill_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/drill"
	"caravan/internal/game"
	"caravan/internal/store"
	"caravan/internal/store/storetest"
	"caravan/internal/text"
	"caravan/internal/titles"
	"caravan/internal/tui"
	"caravan/internal/tui/table"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

func open(t *testing.T, p *tuitest.Player, route ui.Drill) *tuitest.Player {
	t.Helper()
	p.Env.Router = tui.Router(p.Env, titles.All())
	screen, err := p.Env.Router(route)
	require.NoError(t, err)
	return p.Open(screen)
}

func sample(t *testing.T, title table.Title, theme string) *drill.Drill {
	drills, err := title.Drills().Sample(theme, 1, 1)
	require.NoError(t, err)
	return drills[0]
}

// play makes moves with the table's own keys.
func play(t *testing.T, p *tuitest.Player, lines ...string) {
	t.Helper()
	host := p.Env.Top().(interface{ KeysFor(game.Move) []ui.Key })
	for _, line := range lines {
		seat, _, err := game.SplitLine(line, 5)
		require.NoError(t, err)
		keys := host.KeysFor(game.Move{Seat: seat, Action: line[len("1: "):]})
		require.NotEmpty(t, keys, "%s\n%s", line, p.Text())
		p.Press(keys...).Settle()
	}
}

func TestEveryThemeIsSolvedByKeysInEveryLanguage(t *testing.T) {
	for _, title := range titles.All() {
		for i, theme := range title.Coach.Themes() {
			lang, d := text.Langs()[i%2], sample(t, title, theme)
			options := []tuitest.Option{tuitest.In(lang)}
			if i%3 == 2 {
				options = append(options, tuitest.ASCII, tuitest.Colour(store.ColourNone))
			}
			p := open(t, tuitest.New(t, options...), ui.Drill{Title: title.Name(), ID: d.ID})
			p.Sees(d.ID, d.RulesName(p.Env.Printer), "1/10").Lacks(p.Env.T("drill.right"))
			play(t, p, d.Line...)
			p.Sees(p.Env.T("drill.right"), p.Env.T("drill.key.next"), p.Env.T("drill.key.retry"))
		}
	}
}

func TestAWrongAnswerCanBeTriedAgainOrPlayedOnAndLeavesNoGame(t *testing.T) {
	title := titles.All()[1]
	d := sample(t, title, "draw-or-stop")
	p := open(t, tuitest.New(t), ui.Drill{Title: title.Name(), ID: d.ID})
	play(t, p, d.Options[1].Move)
	p.Sees("Not this.", "best", "pts worse").Press("p").Settle().Sees("Practice").Lacks("Not this.")
	p.Env.Back()
	p.Press("9").Sees("Draw or stop?")
	play(t, p, d.Line...)
	p.Sees("Right.")

	tries, _, err := p.Env.Store.DrillTries()
	require.NoError(t, err)
	require.Len(t, tries, 1)
	assert.False(t, tries[0].Solved)
	assert.Empty(t, append(p.Env.Store.Unfinished(), p.Env.Store.Finished()...))
	_, err = os.Stat(filepath.Join(filepath.Dir(p.Env.Store.SettingsPath()), "results.jsonl"))
	assert.ErrorIs(t, err, os.ErrNotExist)
}

func TestTheSolutionIsShownStepByStep(t *testing.T) {
	title := titles.All()[0]
	d := sample(t, title, "escape")
	p := open(t, tuitest.New(t), ui.Drill{Title: title.Name(), ID: d.ID}).Press("8").Sees("Step 1 of")
	for range d.Line[1:] {
		p.Lacks("The solution.").Press(ui.Enter)
	}
	p.Sees("The solution.").Press("9").Sees("Win this turn.")
}

func TestTenMakeARunWithASummary(t *testing.T) {
	p := open(t, tuitest.New(t), ui.Drill{Title: "quacks", Seed: 1})
	for range drill.RunLength {
		p.Press("8").Sees("The solution.").Press(ui.Enter)
	}
	p.Sees("0 of 10", "THIS RUN", "estimated difficulty", "RATING OVER TIME", "Draw or stop")
	p.Press("4").Lacks("THIS RUN").Press("8", ui.Enter).Sees("0 of 10")
	p.Press("3").Type("Mina").Press(ui.Enter).Sees("Mina", "0 of 0", "1100")
	p.Press("1")
	for range drill.Lives {
		p.Sees("0 solved").Press("8", ui.Enter)
	}
	p.Sees("Mina", "0 of 3").Press(ui.Tab).Sees("Forbidden Desert", "0 of 0")
}

func TestTheLastGamesMistakeIsTheSecondDrill(t *testing.T) {
	p, title := tuitest.New(t), titles.All()[1]
	storetest.Save(t, p.Env.Store, storetest.Deal(t, title.Engine, 3), storetest.ToTheEnd)
	open(t, p, ui.Drill{Title: title.Name(), Player: new("Mina"), Seed: 1}).Press("8", ui.Enter).Sees("Your own game", "Mina")
	p.Press("8").Sees("best")
}
