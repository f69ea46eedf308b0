package table

import (
	"fmt"
	"os"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/exp/golden"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/quacks"
	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

// roundFive is four pots in mid-game, of which only Rose's is still brewing.
func roundFive(t testing.TB) *match.Match {
	t.Helper()
	source, err := os.ReadFile("testdata/round5.toml")
	require.NoError(t, err)
	m, err := match.OpenScenario([]game.Engine{rules}, source)
	require.NoError(t, err)
	return m
}

func TestFrames(t *testing.T) {
	toSheet := ui.On("1", ui.Enter, ui.Enter)
	for name, c := range map[string]struct {
		match func(testing.TB) *match.Match
		w, h  int
		keys  []ui.Key
	}{
		"pot":       {roundFive, 80, 24, ui.On("7", ui.Left, ui.Right)},
		"large-pot": {roundFive, 120, 40, ui.On("0")},
		"sheet":     {roundFive, 80, 24, toSheet},
		"shop":      {roundFive, 80, 24, append(toSheet, ui.Enter, "g", "1", ui.Down)},
		"hands":     {func(t testing.TB) *match.Match { return scenario(t, lastRound) }, 80, 24, ui.On("1")},
	} {
		t.Run(name, func(t *testing.T) {
			s := sit(t, c.match(t), tuitest.Colour(store.ColourNone))
			s.Resize(c.w, c.h).Press(c.keys...)
			// The key bar is the host's.
			golden.RequireEqual(t, s.Frame().Sub(0, 0, c.w, c.h-1).String())
		})
	}
}

func TestEveryPotIsDrawnInFullWhereThereIsRoom(t *testing.T) {
	for _, c := range []struct{ seats, w, h, pots int }{
		{4, 80, 24, 1}, {4, 120, 40, 1}, {4, 160, 45, 4}, {4, 200, 40, 4}, {4, 240, 70, 4},
		{3, 158, 40, 3}, {2, 120, 40, 2}, {2, 140, 24, 2},
	} {
		s := sit(t, scenario(t, "fortunes = ['none']"+strings.Repeat("\n[[players]]", c.seats)))
		assert.Equal(t, c.pots, strings.Count(s.Resize(c.w, c.h).Text(), "35"), "spoons at %+v", c)
	}
}

func TestTheRoomAskedForIsPlannedTheSame(t *testing.T) {
	for w := ui.MinWidth; w < 300; w += 3 {
		for h := ui.MinHeight - ui.FrameRows; h < 90; h++ {
			asked := planFor(w, h, 2+w%3)
			require.True(t, asked.size.X <= w && asked.size.Y <= h, "%dx%d", w, h)
			require.Equal(t, asked.size, planFor(asked.size.X, asked.size.Y, 2+w%3).size, "%dx%d", w, h)
		}
	}
}

func TestTheScoreTrackHoldsEveryMarkerAndTail(t *testing.T) {
	for scores, want := range map[[4]int]string{
		{49, 51, 53, 55}: "[Rose 49+1] 50 [Sky 51+1] ∫ 52 [Teal 53+1] 54 ∫ [Gold 55+1]",
		{0, 39, 68, 104}: "[Rose 0+1] ∫×18 [Sky 39+1] ∫×12 [Teal 68+1] ∫×17 [Gold 104+1] ∫",
	} {
		source := "fortunes = ['none']"
		for _, score := range scores {
			source += fmt.Sprintf("\n[[players]]\nscore = %d", score)
		}
		sit(t, scenario(t, source), tuitest.Colour(store.ColourNone)).Sees(want)
	}
}

func TestShortTextsFitTheirPlaces(t *testing.T) {
	const stall, shelf, strip = 20, 54, 27
	for _, lang := range text.Langs() {
		p := newPainter(theme.Theme{}, text.New(lang), pictureOf(roundFive(t).View().(*quacks.View), nil))
		fits := func(id string, width, rows int) {
			assert.False(t, text.Missing(p.brief(id)), id)
			assert.LessOrEqual(t, len(theme.Wrap(p.brief(id), width)), rows, "%s: %s", lang, id)
		}
		for book := quacks.O; book < quacks.NumBooks; book++ {
			fits("book."+book.String(), stall, 3)
			assert.LessOrEqual(t, lipgloss.Width(p.oneLine(book)), shelf, "%s: %s", lang, book)
		}
		for card := quacks.LimitNine; card < quacks.NumFortunes; card++ {
			fits("fortune."+card.String(), strip, 2)
		}
	}
}

func TestEveryFortuneCardShowsItsWholeText(t *testing.T) {
	for _, lang := range text.Langs() {
		for card := quacks.DropletStep; card < quacks.NumFortunes; card++ {
			s := sit(t, scenario(t, fmt.Sprintf("fortunes = ['%s']", card)), tuitest.In(lang))
			s.Sees(theme.Wrap(s.Env.T("quacks.fortune-text."+card.String()), 30)...)
		}
	}
}

func TestTheMiniatureShowsEveryPot(t *testing.T) {
	m, c := roundFive(t), canvas.New(31, 16, theme.Theme{Mode: theme.NoColour})
	Look{}.Miniature(c, text.NewNarrator(text.English, (&sitting{}).title().Words, m.Players, m.View()), m.View(), 0)
	golden.RequireEqual(t, c.String())
}

// BenchmarkUpdateAndView is a key and the frame after it at 120x40, on each of
// the busiest pages.
func BenchmarkUpdateAndView(b *testing.B) {
	for name, keys := range map[string][]ui.Key{
		"together": ui.On("x"),
		"pot":      ui.On("v", "7"),
		"sheet":    ui.On("1", ui.Enter),
		"shop":     ui.On("1", ui.Enter, ui.Enter, ui.Enter),
	} {
		b.Run(name, func(b *testing.B) {
			s := &sitting{Player: tuitest.New(b)}
			app := ui.NewApp(s.Env)
			s.Env.Open(table.NewHost(s.Env, s.title(), roundFive(b), table.Options{}))
			app.Update(tea.WindowSizeMsg{Width: ui.LargeWidth, Height: ui.LargeHeight})
			for _, key := range keys {
				app.Update(tuitest.KeyMsg(key))
			}
			moves := map[bool][]ui.Key{true: ui.On(ui.Left, ui.Right), false: ui.On(ui.Up, ui.Down)}[name == "pot"]
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				app.Update(tuitest.KeyMsg(moves[i%2]))
				app.View()
			}
		})
	}
}
