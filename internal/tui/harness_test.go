//go:build unix

package tui_test

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"github.com/stretchr/testify/require"
	"golang.org/x/term"

	"caravan/internal/cli/clitest"
)

// patience is how long output may take before a test gives up on it.
const patience = time.Minute

var scratch string

func TestMain(m *testing.M) {
	if where := os.Getenv(panicVariable); where != "" {
		runAndPanic(where)
	}
	var err error
	if scratch, err = os.MkdirTemp("", "caravan-tui"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

var built = sync.OnceValues(func() (string, error) { return clitest.Build(scratch) })

func binary(t testing.TB) string {
	path, err := built()
	require.NoError(t, err)
	return path
}

// terminal runs a program on a pseudo-terminal that never answers a query.
type terminal struct {
	t           testing.TB
	cmd         *exec.Cmd
	master, tty *os.File
	cooked      *term.State
	started     time.Time
	exited      chan struct{}
	output      chan []byte

	screen *vt.Emulator
	raw    bytes.Buffer
	modes  map[ansi.Mode]bool
}

// launch starts a program in a home of its own. environ overrides the defaults.
func launch(t testing.TB, w, h int, environ []string, program string, args ...string) *terminal {
	t.Helper()
	master, tty, err := pty.Open()
	require.NoError(t, err)
	tm := &terminal{
		t: t, cmd: exec.Command(program, args...), master: master, tty: tty, exited: make(chan struct{}),
		output: make(chan []byte, 4096), screen: vt.NewEmulator(w, h), modes: map[ansi.Mode]bool{},
	}
	tm.screen.SetCallbacks(vt.Callbacks{
		EnableMode:  func(mode ansi.Mode) { tm.modes[mode] = true },
		DisableMode: func(mode ansi.Mode) { tm.modes[mode] = false },
	})
	tm.resize(w, h)
	tm.cooked, err = term.GetState(int(tty.Fd()))
	require.NoError(t, err)

	tm.cmd.Env = append([]string{
		"PATH=" + os.Getenv("PATH"), "CARAVAN_HOME=" + t.TempDir(), "TERM=xterm-256color", "COLORTERM=truecolor", "LANG=en_US.UTF-8",
	}, environ...)
	tm.cmd.Stdin, tm.cmd.Stdout, tm.cmd.Stderr = tty, tty, tty
	tm.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	tm.started = time.Now()
	require.NoError(t, tm.cmd.Start())
	go func() { _ = tm.cmd.Wait(); close(tm.exited) }()
	go func() { _, _ = io.Copy(io.Discard, tm.screen) }()
	go tm.read()
	t.Cleanup(func() {
		_ = tm.cmd.Process.Kill()
		<-tm.exited
		tty.Close()
		master.Close()
		tm.screen.InputPipe().(io.Closer).Close()
	})
	return tm
}

func (tm *terminal) read() {
	for {
		chunk := make([]byte, 1<<14)
		n, err := tm.master.Read(chunk)
		if err != nil {
			return
		}
		tm.output <- chunk[:n]
	}
}

func (tm *terminal) resize(w, h int) *terminal {
	tm.screen.Resize(w, h)
	require.NoError(tm.t, pty.Setsize(tm.tty, &pty.Winsize{Cols: uint16(w), Rows: uint16(h)}))
	return tm
}

// send types bytes in one write.
func (tm *terminal) send(keys string) *terminal {
	_, err := tm.master.WriteString(keys)
	require.NoError(tm.t, err)
	return tm
}

// until takes in output until something holds.
func (tm *terminal) until(what string, holds func() bool) *terminal {
	tm.t.Helper()
	for giveUp := time.After(patience); !holds(); {
		select {
		case chunk := <-tm.output:
			tm.raw.Write(chunk)
			_, _ = tm.screen.Write(chunk)
		case <-giveUp:
			require.FailNow(tm.t, "waited in vain for "+what, tm.screen.String())
		}
	}
	return tm
}

func (tm *terminal) sees(text string) *terminal {
	tm.t.Helper()
	return tm.until(text, func() bool { return strings.Contains(tm.screen.String(), text) })
}

// ends waits for the program's end and all its output, and returns its status.
func (tm *terminal) ends() int {
	tm.t.Helper()
	select {
	case <-tm.exited:
	case <-time.After(patience):
		require.FailNow(tm.t, "the program does not end", tm.screen.String())
	}
	const mark = "<ended>"
	_, err := tm.tty.WriteString(mark)
	require.NoError(tm.t, err)
	tm.until("the last output", func() bool { return strings.Contains(tm.raw.String(), mark) })
	return tm.cmd.ProcessState.ExitCode()
}

// restored fails unless the terminal is as a shell needs it.
func (tm *terminal) restored() {
	tm.t.Helper()
	require.False(tm.t, tm.screen.IsAltScreen(), "the main screen")
	require.False(tm.t, tm.screen.CursorHidden(), "the cursor")
	for _, mode := range []ansi.Mode{ansi.ModeMouseButtonEvent, ansi.ModeMouseExtSgr, ansi.ModeBracketedPaste} {
		require.False(tm.t, tm.modes[mode], "mode %d", mode.Mode())
	}
	now, err := term.GetState(int(tm.tty.Fd()))
	require.NoError(tm.t, err)
	require.Equal(tm.t, tm.cooked, now, "echo and line editing")
}
