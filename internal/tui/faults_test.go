package tui_test

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

// The tests here are the faults that players report of terminal games. Those
// that need the real binary are in terminal_test.go.

// keyBarIsWhole fails if a key that must stay on the bar has had its label cut.
func keyBarIsWhole(t *testing.T, p *tuitest.Player) {
	t.Helper()
	bar := p.Frame().Row(p.Frame().H - 1).String()
	for _, b := range p.Env.Top().Keys().Reachable() {
		if len(b.Keys) > 0 && !b.Hidden && b.Spare == 0 && strings.Contains(bar, p.Env.KeyName(b.Keys[0])) {
			assert.Contains(t, bar, ansi.Strip(b.Label), p.Text())
		}
	}
}

// readable fails if a letter or digit is too like its background.
func readable(t *testing.T, p *tuitest.Player) {
	t.Helper()
	const least = 2.5
	frame, whole := p.Frame(), p.Text()
	for y := range frame.H {
		for x := range frame.W {
			if shown, style := frame.Cell(x, y); strings.ContainsFunc(shown, isWordy) && style.Fg != theme.Disabled {
				require.GreaterOrEqual(t, theme.Contrast(style.Fg, style.Bg), least, "%q at %d,%d\n%s", shown, x, y, whole)
			}
		}
	}
}

func isWordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func TestEveryScreenFitsAndIsReadable(t *testing.T) {
	for _, place := range places() {
		t.Run(place.name, func(t *testing.T) {
			p := sitDown(t, place.route(t))
			for _, lang := range text.Langs() {
				settings := p.Env.Settings
				settings.Language = lang
				p.Env.Apply(settings)
				for _, size := range [][2]int{{80, 24}, {120, 40}} {
					keyBarIsWhole(t, p.Resize(size[0], size[1]))
					if _, dims := p.Env.Top().(ui.Overlay); !dims {
						readable(t, p)
					}
				}
			}
		})
	}
}

func TestShrinkingInMidTurnLosesNothing(t *testing.T) {
	for _, title := range quickTitles {
		p, _ := atTable(t, dealt(t, title, fullTable(title), 1, 9))
		before := p.Press(ui.Right).View()
		p.Resize(80, 12).Sees("80x24").Resize(1, 1).Press("0", "1", ui.Enter).Resize(80, 24)
		assert.Equal(t, before, p.View())
	}
}

func TestADialogShiftsNothingAndLeavesNoTrace(t *testing.T) {
	for _, title := range quickTitles {
		for _, key := range ui.On(ui.Esc, "?", "6", "q") {
			p, _ := atTable(t, dealt(t, title, []game.Player{{}, {Bot: game.Easy}}, 1, 0), tuitest.In(text.Korean))
			p.Settle()
			table, view := p.Frame(), p.View()
			over := p.Press(key).Frame()
			require.Equal(t, 2, p.Env.Depth())
			assert.Equal(t, table.Row(0).String(), over.Row(0).String())
			assert.Equal(t, table.Sub(0, 1, table.W, table.H-ui.FrameRows).Sub(0, 0, 1, table.H).String(), over.Sub(0, 1, over.W, over.H-ui.FrameRows).Sub(0, 0, 1, table.H).String())
			for line := range strings.SplitSeq(p.View(), "\n") {
				assert.True(t, strings.HasSuffix(line, "\x1b[0m"), "a colour runs on past the line")
			}
			assert.Equal(t, view, p.Press(ui.Esc).View())
		}
	}
}

func TestOddNamesKeepEveryColumnInPlace(t *testing.T) {
	names := []string{"파랑파랑", "🐪 👩\u200d🚀❤\ufe0f", "Zoe\u0308 q\u0301", strings.Repeat("가x", 100), "\x1b[2J\x1b]0;x\a"}
	for _, title := range quickTitles {
		for _, size := range [][2]int{{80, 24}, {120, 40}} {
			p, _ := atTable(t, dealt(t, title, fullTable(title, names...), 1, 40), tuitest.Colour(store.ColourNone))
			frame := p.Resize(size[0], size[1]).Frame()
			whole, screen := frame.String(), vt.NewEmulator(frame.W, frame.H)
			_, err := screen.WriteString(strings.ReplaceAll(p.View(), "\n", "\r\n"))
			require.NoError(t, err)
			for y := range frame.H {
				for x := range frame.W {
					if shown, _ := frame.Cell(x, y); utf8.RuneCountInString(shown) == 1 {
						require.Equal(t, shown, screen.CellAt(x, y).Content, "%d,%d\n%s", x, y, whole)
					}
				}
			}
		}
	}
}

func TestWithoutColourTheCursorAndThePiecesStillShow(t *testing.T) {
	p, _ := atTable(t, dealt(t, named("desert"), two(), 1, 0), tuitest.Colour(store.ColourNone))
	before := p.Sees("░Ann░Bo", "•", "╔").Frame().Sub(0, 1, p.Env.W, p.Env.Rows()).String()
	assert.NotEqual(t, before, p.Press(ui.Up).Frame().Sub(0, 1, p.Env.W, p.Env.Rows()).String())

	p, _ = atTable(t, dealt(t, named("quacks"), two(), 1, 0), tuitest.Colour(store.ColourNone))
	assert.Regexp(t, `\(W\d\)`, p.Press(ui.Enter, "v", "0", "0", "0").Text())
}

func TestArrowsDigitsEnterAndEscPlayAWholeGameInAKeyOrTwoAMove(t *testing.T) {
	plain := slices.Concat(ui.Arrows(), ui.On(ui.Enter, ui.Esc, "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"))
	for _, title := range quickTitles {
		m := dealt(t, title, []game.Player{{}, {Bot: game.Easy}}, 3, 0)
		p := tuitest.New(t, tuitest.In(text.Korean))
		host := table.NewHost(p.Env, title, m, table.Options{})
		for p.Open(host); p.Env.Top() == host; {
			if host.Holding() {
				p.Press(ui.Enter)
				continue
			}
			move, found := m.Engine.Bots.Move(m.View(), []game.Level{game.Easy, game.Person}, len(m.Steps()))
			if !found {
				move = easyMove(t, m)
			}
			// Letters are the short way to a far row of a list, and the arrows get there too.
			for rows := len(m.Legal()); rows > 0 && slices.ContainsFunc(host.KeysFor(move), func(key ui.Key) bool { return !slices.Contains(plain, key) }); rows-- {
				p.Press(ui.Down)
			}
			keys := host.KeysFor(move)
			assert.Subset(t, plain, keys)
			if verb := strings.Fields(move.Action)[0]; slices.Contains([]string{"draw", "stop", "storm", "excavate"}, verb) {
				assert.Len(t, keys, 1, move)
			}
			byKeys(t, p, host, move)
			keyBarIsWhole(t, p)
		}
		assert.True(t, m.Over())
	}
}

func TestMovingAndDiggingTakeAKeyOrTwo(t *testing.T) {
	m := dealt(t, named("desert"), two(), 1, 0)
	p, _ := atTable(t, m)
	p.Press("1").Press(ui.Up, ui.Enter).Press(ui.Left, "1")
	assert.Equal(t, []string{"1: dig c5", "1: move c4", "1: dig b4"}, m.Log())
}

const keyboardDelay = 500 * time.Millisecond

func TestHoldingTheDrawKeyThroughAnExplosion(t *testing.T) {
	m := dealt(t, named("quacks"), two(), 1, 0)
	p, _ := atTable(t, m, tuitest.Animated)
	p.Settle().Press(ui.Enter).Wait(time.Second)
	for m.View().Result().Seats[0].Counts["explosions"] == 0 && slices.Contains(m.Legal(), game.Move{Action: "draw"}) {
		drawn := len(m.Steps())
		p.Hold("2", keyboardDelay, 2*time.Second)
		require.Contains(t, []int{drawn + 1, drawn + 2}, len(m.Steps()))
	}
	p.Hold("2", keyboardDelay, 2*time.Second).Sees("explode")
	assert.False(t, slices.ContainsFunc(m.Steps(), func(s match.Step) bool { return s.Move.Seat != 0 }), "Bo's pot is untouched")
}

func TestHoldingAKeyThroughAHandOver(t *testing.T) {
	m := dealt(t, named("desert"), two(), 1, 0)
	p, host := atTable(t, m, tuitest.Animated)
	p.Hold("5", keyboardDelay, time.Second).Sees("Cancel").Press(ui.Enter).Wait(time.Second)
	p.Hold("0", keyboardDelay, 3*time.Second).Hold("0", keyboardDelay, 3*time.Second)
	assert.True(t, host.Holding())
	p.Hold(ui.Enter, keyboardDelay, 3*time.Second).Sees("Bo", "4 left")
	assert.Equal(t, []string{"1: end", "1: storm", "1: storm"}, m.Log())
}

// aboutToLose holds scenario keys by which the next storm card ends the game.
var aboutToLose = map[string]string{
	"thirst": "storm = ['sun']\n[[players]]\nwater = 0\n[[players]]",
	"storm":  "storm = ['picks-up']\ntick = 13",
	"sand":   "storm = ['west1']\nboard = \"\\n.+48 . . . .\\n. . . . .\\n. . storm . .\\n. . . . .\\ncrash . . . .\"",
}

func TestEachLossStaysOnTheBoardUntilDismissed(t *testing.T) {
	for cause, keys := range aboutToLose {
		m, err := match.OpenScenario(quickTitles.Engines(), []byte("game = 'desert'\nactions = ['end']\n"+keys))
		require.NoError(t, err)
		p, host := atTable(t, m, tuitest.Animated)
		p.Hold("0", keyboardDelay, 3*time.Second).Wait(time.Hour).Press("1", ui.Space)
		require.Equal(t, cause, m.View().Result().Cause)
		require.Same(t, host, p.Env.Top())
		n := host.Narrator()
		headline := n.Words.Outcome(n.Printer, m.View())[0]
		p.Press(ui.Left).Sees(headline).Hold(ui.Enter, keyboardDelay, 3*time.Second).Sees("Game over", headline)
	}
}
