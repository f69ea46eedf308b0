//go:build !windows

package keyboard

import (
	"io"
	"os"

	"golang.org/x/term"
)

const guessPastes = false

// Raw has the terminal pass on each key as it is struck, until restore is called.
func Raw(in *os.File) (restore func(), err error) {
	fd := int(in.Fd())
	before, err := term.MakeRaw(fd)
	return func() { _ = term.Restore(fd, before) }, err
}

// Reader is the terminal's bytes. A change of size comes by a signal here, which
// Bubble Tea hears for itself.
func Reader(in *os.File, _ func()) io.Reader { return in }
