package cli

import (
	"io"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/term"
)

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// hush returns a function that stops a terminal's echo until its result is
// called, or nil where stdin is no terminal. A signal meanwhile would leave the
// shell without echo, so it is restored before the program ends.
func hush(stdin io.Reader) func() (restore func()) {
	file, ok := stdin.(*os.File)
	if !ok || !isTerminal(file) {
		return nil
	}
	fd := int(file.Fd())
	return func() func() {
		before, err := term.GetState(fd)
		if err != nil {
			return func() {}
		}
		signals := make(chan os.Signal, 1)
		signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
		go func() {
			if _, signalled := <-signals; signalled {
				_ = term.Restore(fd, before)
				os.Exit(interrupted)
			}
		}()
		_ = stopEcho(fd) // a choice that shows is better than none
		return func() {
			_ = term.Restore(fd, before)
			signal.Stop(signals)
			close(signals)
		}
	}
}

// interrupted is the shell's exit status for Ctrl+C.
const interrupted = 130
