package table_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/exp/golden"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

var (
	noColour = tuitest.Colour(store.ColourNone)
	korean   = tuitest.In(text.Korean)
)

// body is the window without the host's key bar.
func body(s sitting) string {
	frame := strings.TrimRight(s.Text(), "\n")
	return frame[:strings.LastIndex(frame, "\n")+1]
}

func TestFrames(t *testing.T) {
	for name, frame := range map[string]struct {
		keys    string
		w, h    int
		options []tuitest.Option
	}{
		"small":  {"right", 80, 24, []tuitest.Option{noColour}},
		"storm":  {"5 enter 0 4", 80, 24, []tuitest.Option{noColour}},
		"ascii":  {"4 down enter down enter", 80, 24, []tuitest.Option{noColour, tuitest.ASCII}},
		"korean": {"7 left left", 80, 24, []tuitest.Option{noColour, korean}},
		"large":  {"7 right", 120, 40, nil},
	} {
		t.Run(name, func(t *testing.T) {
			s := sit(t, crowded(t), frame.options...)
			s.Resize(frame.w, frame.h)
			golden.RequireEqual(t, body(s.keys(frame.keys)))
		})
	}
}

func TestTheBoardGrowsWithTheWindow(t *testing.T) {
	s := sit(t, crowded(t), noColour)
	widest := 0
	for _, size := range [][2]int{{80, 24}, {100, 30}, {120, 40}} {
		s.Resize(size[0], size[1]).Sees("Archeologist", "Mina", "31/48", "┘")
		left, _ := s.Find("└")
		right, _ := s.Find("┘")
		assert.Greater(t, right-left, widest)
		widest = right - left
	}
}

func TestTilesSlideOneByOneBeforeTheSandFalls(t *testing.T) {
	s := sit(t, crowded(t), tuitest.Animated).keys("5 enter 0")
	place := func(label string) int { x, _ := s.Find(label); return x }
	well, wreck := place("Well"), place("Wreck")
	s.Lacks("East 2")
	s.Wait(340 * time.Millisecond).Sees("East 2")
	assert.InDelta(t, well+5, place("Well"), 4)
	assert.Equal(t, wreck, place("Wreck"))
	s.Wait(180 * time.Millisecond).Sees("31/48")
	assert.Equal(t, well+10, place("Well"))
	assert.InDelta(t, wreck+5, place("Wreck"), 4)
	s.Settle().Sees("29/48")
	assert.True(t, s.Idle())
}

func TestWordsDoNotSpoilATileThatIsStillTurning(t *testing.T) {
	toml := "board = '''\ntunnel . . . .\n. . . . .\n. . storm . .\n. . . . .\n. . . . crash\n'''\n[[players]]\nat = 'a1'\n[[players]]"
	s := sit(t, scenario(t, toml), tuitest.Animated).keys("2")
	s.Lacks("Tunnel").Press(ui.Enter).Sees("Tunnel!")
	assert.Equal(t, []string{"1: excavate"}, s.played(), "Enter only finishes the animation")
}

func TestRandomInputNeverBreaksTheTable(t *testing.T) {
	keys := append(ui.Arrows(), ui.Enter, ui.Enter, ui.Enter, "0", "0", "1", "2", "3", "4", "5", "7", "9", "i")
	for seed, options := range [][]tuitest.Option{
		{}, {korean}, {tuitest.ASCII}, {noColour, tuitest.ASCII, korean}, {tuitest.Colour(store.Colour16)},
	} {
		s, chance := sit(t, stocked(t, seed), append(options, tuitest.Animated)...), game.NewStream(uint64(seed), 2)
		for range 250 {
			switch roll := chance.IntN(20); {
			case s.Env.Depth() > 1 && s.view().Over():
				s.Press(ui.Esc)
			case s.Env.Depth() > 1:
				s.Press(ui.Enter)
			case roll == 0:
				s.Resize(80+chance.IntN(45), 24+chance.IntN(20))
			case roll < 6:
				s.Mouse([]tea.MouseButton{tea.MouseButtonLeft, tea.MouseButtonLeft, tea.MouseButtonRight}[roll%3], chance.IntN(s.Env.W), chance.IntN(s.Env.H-2))
			default:
				s.Press(keys[chance.IntN(len(keys))])
			}
			s.Wait(time.Duration(chance.IntN(2)) * 130 * time.Millisecond)
		}
		assert.NotEmpty(t, s.played())
	}
}

// coach has one long thing to say.
type coach struct{}

func (coach) Advice() *table.Advice {
	return &table.Advice{Text: strings.Repeat("The wind slides the tiles. ", 4), Ask: "Draw a card.", Points: []string{"meter"}}
}
func (coach) Keys() ui.Keys        { return nil }
func (coach) Allow(game.Move) bool { return true }
func (coach) Played(table.Step)    {}
func (coach) Holding() bool        { return false }

func TestFivePlayersTheStormAndACoachFitTheSmallestWindow(t *testing.T) {
	p := tuitest.New(t)
	p.Open(table.NewHost(p.Env, title, crowded(t), table.Options{Lesson: coach{}})).Press("5", "0", "4")
	p.Sees("Archeologist", "Climber", "Explorer", "Navigator", "Mina", "Reserve◄", "►►", "b4", "Draw a card.", "►2▮")
}

func TestAReadOnlyTableShowsNoCursorAndNeverHolds(t *testing.T) {
	m := scenario(t, "storm = ['west1', 'north2']\nactions = ['end', 'storm', 'storm']")
	board := table.NewBoard(tuitest.New(t, noColour).Env, title, m, 2)
	draw := func() (string, ui.Chrome) {
		c := canvas.New(ui.MinWidth, ui.MinHeight-3, theme.Theme{Mode: theme.NoColour})
		body, chrome := board.Body()
		c.Draw(0, 0, body)
		return c.String(), chrome
	}
	frame, _ := draw()
	assert.Contains(t, frame, "◄", "the card drawn before the jump is on the table")
	require.True(t, board.Forward())
	frame, chrome := draw()
	assert.NotContains(t, frame, "╔")
	assert.NotContains(t, chrome.Left, "is next")
	assert.Contains(t, chrome.Status, "North 2")
}

func TestTheStatusLineTellsWhatABotDid(t *testing.T) {
	m := scenario(t, `gear = ["jet-pack"]
players = [{ role = "explorer", bot = "easy" }, { role = "climber" }]
board = """
crash+1 . . . .
. . . . .
. . storm . .
. . . . .
. . . . .
"""`)
	// The host is never opened, so the test moves the bot and no plan of its own matters.
	host := table.NewHost(tuitest.New(t, noColour, byHand).Env, title, m, table.Options{})
	after := func(action string) string {
		require.NoError(t, host.Play(game.Move{Action: action}))
		host.Finish()
		c := canvas.New(ui.MinWidth, ui.MinHeight, theme.Theme{Mode: theme.NoColour})
		c.Draw(0, 0, host.View())
		return strings.Split(c.String(), "\n")[ui.MinHeight-2]
	}
	assert.Contains(t, after("dig a1"), "Explorer digs")
	assert.Regexp(t, "Explorer excavates a1.*Jet Pack", after("excavate"))
	assert.Contains(t, after("move b2"), "Explorer moves to b2.")
	assert.Contains(t, after("end"), "Anyone may use water or gear first.")
}

func TestAPartOnTheBoardIsNamedInTheSmallestWindow(t *testing.T) {
	for _, lang := range text.Langs() {
		for _, part := range desert.Parts() {
			s := sit(t, scenario(t, fmt.Sprintf(`parts = { %s = "a1" }
players = [{ at = "e5" }, { at = "e5" }]
board = """
gear . . . .
. . . . .
. . storm . .
%[1]s-row* %[1]s-column* . . .
. . . . crash
"""`, part)), tuitest.In(lang))
			s.Sees(s.Env.T("desert-table.part." + part.String()))
		}
	}
}

func TestTheMiniatureShowsTheWholeBoard(t *testing.T) {
	c := canvas.New(31, 16, theme.Theme{Mode: theme.NoColour})
	title.Look.Miniature(c, text.Narrator{}, crowded(t).View(), 0)
	golden.RequireEqual(t, c.String())
}

func TestTheEmblemFillsBothItsSizes(t *testing.T) {
	for _, size := range [][2]int{{12, 5}, {20, 8}} {
		c := canvas.New(size[0], size[1], theme.Theme{})
		title.Look.Emblem(c)
		_, corner := c.Cell(c.W-1, c.H-1)
		assert.NotEqual(t, theme.Table, corner.Bg)
	}
}

// BenchmarkUpdateAndView is one arrow key and the frame after it, at 120x40 with
// five players and the odds on.
func BenchmarkUpdateAndView(b *testing.B) {
	p := tuitest.New(b)
	app := ui.NewApp(p.Env)
	p.Env.Open(table.NewHost(p.Env, title, crowded(b), table.Options{}))
	app.Update(tea.WindowSizeMsg{Width: ui.LargeWidth, Height: ui.LargeHeight})
	app.Update(tuitest.KeyMsg("7"))
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		app.Update(tuitest.KeyMsg(ui.On(ui.Left, ui.Right)[i%2]))
		app.View()
	}
}

func TestEveryRolesKeysFitTheSmallestWindowUncut(t *testing.T) {
	for _, role := range desert.Roles() {
		for _, lang := range text.Langs() {
			s := sit(t, scenario(t, "[[players]]\nrole = '"+role.String()+"'\n[[players]]"), tuitest.In(lang))
			for _, binding := range s.host.Keys() {
				if !binding.Hidden && binding.Spare == 0 && len(binding.Keys) > 0 {
					s.Sees(binding.Label)
				}
			}
		}
	}
}
