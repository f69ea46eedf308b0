// Package line plays a match one line at a time: as JSON for programs, and in
// sentences with numbered choices for screen readers and pipes.
package line

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"caravan/internal/game"
)

// MaxLine is the longest input line, in bytes.
const MaxLine = 64 << 10

// ErrTooLong is a line beyond MaxLine. The line is skipped and reading can go on.
var ErrTooLong = game.Fail("line.too-long", "Kilobytes", MaxLine>>10)

// Console is a stream of input lines and a place to answer them.
type Console struct {
	// Hush, when set, turns off the echo of what is typed and returns a function
	// that turns it on again.
	Hush func() (restore func())

	in  *bufio.Reader
	out io.Writer
	// failed is the first failure to write, after which nobody is listening.
	failed error
}

// NewConsole returns a Console over a pair of streams.
func NewConsole(in io.Reader, out io.Writer) *Console {
	return &Console{in: bufio.NewReaderSize(in, MaxLine+len("\r\n")), out: out}
}

// Say writes each line.
func (c *Console) Say(lines ...string) {
	for _, line := range lines {
		if c.failed == nil {
			_, c.failed = fmt.Fprintln(c.out, line)
		}
	}
}

// Read returns the next line without surrounding spaces, ErrTooLong, or io.EOF.
func (c *Console) Read() (string, error) {
	if c.failed != nil {
		return "", c.failed
	}
	line, err := c.in.ReadSlice('\n')
	if errors.Is(err, bufio.ErrBufferFull) {
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = c.in.ReadSlice('\n')
		}
		return "", ErrTooLong
	}
	if err != nil && len(line) == 0 {
		return "", err
	}
	// Windows shells start a piped stream with a byte-order mark.
	return strings.TrimSpace(game.Typed(strings.TrimPrefix(string(line), "\ufeff"))), nil
}

// ReadSecret is Read without echo.
func (c *Console) ReadSecret() (string, error) {
	if c.Hush != nil {
		defer c.Hush()()
	}
	return c.Read()
}

// AtEnd turns the end of input, which is how a session normally ends, into nil.
func AtEnd(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
