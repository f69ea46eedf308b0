package cli

import (
	"os"
	"os/signal"
	"sync"
	"syscall"

	"golang.org/x/term"
)

func isTerminal(stream any) bool {
	if out, ours := stream.(*output); ours {
		stream = out.raw
	}
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// hush returns a function that stops a terminal's echo until its result is
// called, or nil where stdin is no terminal.
func (a *app) hush() func() (restore func()) {
	file, ok := a.stdin.(*os.File)
	if !ok || !isTerminal(file) {
		return nil
	}
	fd := int(file.Fd())
	return func() func() {
		before, err := term.GetState(fd)
		if err != nil {
			return func() {}
		}
		unhush := func() { _ = term.Restore(fd, before) }
		a.unhush.Store(&unhush)
		stop := a.leaveTidily()
		_ = stopEcho(fd) // a choice that shows is better than none
		return func() {
			unhush()
			a.unhush.Store(nil)
			stop()
		}
	}
}

// ending lets one signal's work be done before the program ends.
var ending sync.Mutex

// leaveTidily makes a signal give the shell its echo back and tell what is unsaved,
// until its result is called.
func (a *app) leaveTidily() (stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		if _, signalled := <-signals; !signalled {
			return
		}
		ending.Lock()
		if unhush := a.unhush.Load(); unhush != nil {
			(*unhush)()
		}
		a.warnOfUnsaved()
		os.Exit(interrupted)
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}

// interrupted is the shell's exit status for Ctrl+C.
const interrupted = 130
