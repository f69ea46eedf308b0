package tui

import (
	"os"

	"caravan/internal/text"
	"caravan/internal/tui/keyboard"
	"caravan/internal/tui/theme"
)

// terminal is standard output in the locale's character set, and the mode of
// standard input.
type terminal struct {
	*os.File
	charset text.Charset
	restore func()
}

func (t *terminal) Write(frame []byte) (int, error) {
	if t.charset.Name == "" {
		return t.File.Write(frame)
	}
	_, err := t.File.Write(t.charset.Encode(string(frame), theme.Spare))
	return len(frame), err
}

// take has keys passed on as they are struck.
func (t *terminal) take() error {
	restore, err := keyboard.Raw(os.Stdin)
	if err == nil {
		t.restore = restore
	}
	return err
}

// release gives line editing and echo back.
func (t *terminal) release() {
	if t.restore != nil {
		t.restore()
		t.restore = nil
	}
}
