//go:build unix

package tui

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// suspend stands in for tea.Suspend, which waits for ever where no shell is above
// the program, since the system then discards the signal to stop.
func (t *terminal) suspend(ending context.Context) tea.Cmd {
	return tea.Exec(suspension{t, ending}, func(error) tea.Msg { return tea.ResumeMsg{} })
}

type suspension struct {
	*terminal
	ending context.Context
}

func (s suspension) Run() error {
	// stopsWithin is how long the signal may take. While stopped, no time is waited.
	const stopsWithin = 200 * time.Millisecond
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	s.release()
	_ = syscall.Kill(0, syscall.SIGTSTP) // if it fails, play goes on
	select {
	case <-continued:
	case <-time.After(stopsWithin):
	}
	// A job that is killed while stopped is continued only so that it can end.
	select {
	case <-s.ending.Done():
		return nil
	case <-time.After(stopsWithin / 10):
		return s.take()
	}
}

func (suspension) SetStdin(io.Reader)  {}
func (suspension) SetStdout(io.Writer) {}
func (suspension) SetStderr(io.Writer) {}
