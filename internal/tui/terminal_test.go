//go:build unix

package tui_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/store"
	"caravan/internal/titles"
	"caravan/internal/tui"
	"caravan/internal/tui/ui"
)

const ctrlC, ctrlZ = "\x03", "\x1a"

var desertForTwo = []string{"desert", "--players", "Ann,Bo", "--seed", "1"}

func caravan(t *testing.T, environ []string, args ...string) *terminal {
	t.Helper()
	return launch(t, 80, 24, environ, binary(t), args...)
}

// atTable waits for a table that has taken the mouse.
func (tm *terminal) atTable() *terminal {
	tm.t.Helper()
	return tm.sees("Esc").until("the mouse", func() bool { return tm.modes[ansi.ModeMouseExtSgr] })
}

func (tm *terminal) askedNothing() {
	tm.t.Helper()
	for _, query := range []string{"\x1b]10;?", "\x1b]11;?", "\x1b[6n", "\x1b[c"} {
		assert.NotContains(tm.t, tm.raw.String(), query)
	}
}

func TestTheTerminalIsNeverAskedAnything(t *testing.T) {
	version := caravan(t, nil, "--version")
	assert.Zero(t, version.ends())
	version.askedNothing()
	caravan(t, nil, desertForTwo...).send("?").sees("Keys").askedNothing()
}

func TestEveryWayOutRestoresTheTerminal(t *testing.T) {
	signal := func(sig os.Signal) func(*terminal) {
		return func(tm *terminal) { require.NoError(tm.t, tm.cmd.Process.Signal(sig)) }
	}
	for name, leave := range map[string]func(*terminal){
		"quit":    func(tm *terminal) { tm.send("q").sees("nothing to save").send("y") },
		"ctrl+c":  func(tm *terminal) { tm.send(ctrlC) },
		"SIGINT":  signal(syscall.SIGINT),
		"SIGTERM": signal(syscall.SIGTERM),
		"SIGHUP":  signal(syscall.SIGHUP),
	} {
		t.Run(name, func(t *testing.T) {
			tm := caravan(t, nil, desertForTwo...).atTable()
			require.True(t, tm.screen.IsAltScreen())
			leave(tm)
			assert.Zero(t, tm.ends())
			tm.restored()
		})
	}
}

// panicVariable makes the test binary a program that panics where it says.
const panicVariable = "CARAVAN_TEST_PANIC"

type faulty struct {
	env   *ui.Env
	where string
}

func (f faulty) Keys() ui.Keys {
	return ui.Keys{f.env.BackKey(), {Keys: ui.On("1"), Do: func(ui.Key) {
		if f.where == "key" {
			panic("broken")
		}
	}}}
}

func (f faulty) Init() tea.Cmd { return nil }
func (f faulty) View() string  { return f.env.Frame(ui.Chrome{}, "", f.Keys()) }

func (f faulty) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	f.env.Handle(f, msg)
	if key, pressed := msg.(tea.KeyMsg); pressed && key.String() == "1" {
		return f, func() tea.Msg { panic("broken") }
	}
	return f, nil
}

func runAndPanic(where string) {
	env := ui.NewEnv(store.Open(), store.DefaultSettings(), os.Environ())
	env.Open(faulty{env, where})
	if tui.RunEnv(env) != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

func TestAPanicRestoresTheTerminal(t *testing.T) {
	self, err := os.Executable()
	require.NoError(t, err)
	for _, where := range []string{"key", "work"} {
		t.Run(where, func(t *testing.T) {
			tm := launch(t, 80, 24, []string{panicVariable + "=" + where}, self).atTable().send("1")
			assert.Equal(t, 1, tm.ends())
			assert.Contains(t, tm.raw.String(), "broken")
			tm.restored()
		})
	}
}

func TestSuspendResizeAndResume(t *testing.T) {
	shell, err := exec.LookPath("sh")
	require.NoError(t, err)
	tm := launch(t, 80, 24, []string{"PS1=ready> ", "GAME=" + binary(t)}, shell, "-i")
	tm.sees("ready>").send(`"$GAME" ` + strings.Join(desertForTwo, " ") + "\n").atTable().send(ctrlZ)
	tm.until("the shell", func() bool { return strings.Count(tm.screen.String(), "ready>") == 2 })
	assert.False(t, tm.modes[ansi.ModeMouseButtonEvent])
	tm.send("echo $((6 * 7))works\n").sees("42works").resize(120, 40).send("fg\n").atTable()
	tm.until("the large table", func() bool {
		lines := strings.Split(tm.screen.String(), "\n")
		return len(lines) == 40 && strings.Contains(lines[39], "Esc")
	})
	tm.send(ctrlC).until("the shell", func() bool { return !tm.screen.IsAltScreen() })
}

func TestShrinkingAndEnlargingARealWindow(t *testing.T) {
	tm := caravan(t, nil, desertForTwo...).atTable()
	tm.resize(80, 12).sees("80x12").resize(1, 1).resize(80, 24).sees("Esc").sees("Ann")
}

func TestOneWriteActsAndAPasteDoesNot(t *testing.T) {
	save := filepath.Join(t.TempDir(), "game.json")
	tm := caravan(t, nil, append(desertForTwo, "--save", save)...).atTable()
	moves := func() int {
		tm.send("?").sees("Keys").send("?").until("the table", func() bool { return !strings.Contains(tm.screen.String(), "Keys") })
		m, err := store.Read(titles.All().Engines(), save)
		require.NoError(t, err)
		return len(m.Steps())
	}
	tm.send("\x1b[200~5y00\x1b[201~")
	assert.Zero(t, moves())
	tm.send("5y00")
	assert.Equal(t, 3, moves(), "the end of the turn, and two storm cards")
}

func TestARealClickPressesAKeyCap(t *testing.T) {
	caravan(t, nil, desertForTwo...).atTable().send("\x1b[<0;78;24M\x1b[<0;78;24m").sees("Back to the game")
}

func TestWhatReachesPoorerTerminals(t *testing.T) {
	for _, title := range titles.All().Names() {
		output := func(environ []string, flags ...string) string {
			tm := caravan(t, environ, append([]string{title, "--players", "4"}, flags...)...)
			return tm.sees("Esc").send("?").sees("Keys").raw.String()
		}
		assert.NotRegexp(t, `[^\x00-\x7f]`, output(nil, "--ascii"))
		assert.NotRegexp(t, `\x1b\[[0-9;]*\b(3|4|9|10)[0-8][;m]`, output([]string{"NO_COLOR=1"}))
		sixteen := output([]string{"TERM=xterm", "COLORTERM="})
		assert.NotRegexp(t, `[34]8;[25];`, sixteen)
		assert.Contains(t, sixteen, ";97;40m", "the game paints its own background")
	}
}

func TestNamesNeverReachTheTerminalAsCommands(t *testing.T) {
	tm := caravan(t, []string{"LANG=ko_KR.UTF-8"}, "quacks", "--players", "A\x1b]0;title\aB,C\u009b2JD")
	tm.sees("Esc").sees("메뉴")
	assert.NotContains(t, tm.raw.String(), "\x1b]")
	assert.NotContains(t, tm.raw.String(), "\u009b")
}

func TestABadFlagOrFileGetsOneMessageAndNoScreen(t *testing.T) {
	for _, args := range [][]string{{"desert", "--players", "9"}, {"--colur"}, {"open", "no-such-file"}} {
		tm := caravan(t, nil, args...)
		assert.NotZero(t, tm.ends(), args)
		assert.Equal(t, 1, strings.Count(tm.raw.String(), "\n"), tm.raw.String())
		assert.NotContains(t, tm.raw.String(), "\x1b")
		tm.restored()
	}
}

func TestWithoutATerminalTheGameIsPlainLines(t *testing.T) {
	cmd := exec.Command(binary(t), desertForTwo...)
	cmd.Env, cmd.Stdin = []string{"CARAVAN_HOME=" + t.TempDir(), "TERM=xterm-256color"}, strings.NewReader("board\n1\n")
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, string(output))
	assert.Regexp(t, `(?m)^\s*1[.)] \S`, string(output))
	assert.Contains(t, string(output), "The storm is at c3.")
	assert.NotRegexp(t, `[\x00-\x09\x0b-\x1f]`, string(output))
}

func TestSuspendingWithoutAShellPlaysOn(t *testing.T) {
	tm := caravan(t, nil, desertForTwo...).atTable().send(ctrlZ)
	tm.until("the table again", func() bool { return strings.Count(tm.raw.String(), ansi.SetModeAltScreenSaveCursor) == 2 })
	tm.atTable().send("?").sees("Keys").send(ctrlC)
	assert.Zero(t, tm.ends())
	tm.restored()
}

func TestCtrlLRepaints(t *testing.T) {
	tm := caravan(t, nil, desertForTwo...).atTable()
	_, err := tm.tty.WriteString("\x1b[5;5Hbroadcast")
	require.NoError(t, err)
	tm.sees("broadcast").send("\x0c").until("a clean table", func() bool {
		return !strings.Contains(tm.screen.String(), "broadcast") && strings.Contains(tm.screen.String(), "Esc")
	})
}

func TestALocaleThatIsNotUnicodeGetsItsOwnBytes(t *testing.T) {
	latin := caravan(t, []string{"LANG=de_DE.ISO-8859-1"}, "desert", "--players", "Zo\xeb,Bo").sees("Esc").raw.String()
	assert.Contains(t, latin, "Zo\xeb")
	assert.NotRegexp(t, `[^\x00-\x7f]`, strings.ReplaceAll(latin, "Zo\xeb", ""))
	assert.NotRegexp(t, `[^\x00-\x7f]`, caravan(t, []string{"TERM=linux", "LANG=ko_KR.UTF-8"}, desertForTwo...).sees("Menu").raw.String())
}

func TestLeavingSaysWhatIsUnsaved(t *testing.T) {
	blocked := filepath.Join(binary(t), "game.json")
	for mode, status := range map[string]int{"--plain=false": 1, "--plain": 130} {
		tm := caravan(t, nil, append(desertForTwo, "--save", blocked, mode)...).sees("Cannot save").send(ctrlC)
		assert.Equal(t, status, tm.ends())
		assert.Contains(t, tm.raw.String(), "The latest moves are not saved.")
	}
}
