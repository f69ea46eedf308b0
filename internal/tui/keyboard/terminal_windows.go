package keyboard

import (
	"bytes"
	"io"
	"os"

	console "github.com/charmbracelet/x/windows"
	"golang.org/x/sys/windows"
)

// Only the newer consoles mark a paste.
const guessPastes = true

// Raw has the console pass on each key as it is struck, until restore is called.
func Raw(in *os.File) (restore func(), err error) {
	handle := windows.Handle(in.Fd())
	var before uint32
	if err := windows.GetConsoleMode(handle, &before); err != nil {
		return nil, err
	}
	const raw = windows.ENABLE_WINDOW_INPUT | windows.ENABLE_EXTENDED_FLAGS
	if err = windows.SetConsoleMode(handle, raw|windows.ENABLE_VIRTUAL_TERMINAL_INPUT); err != nil {
		err = windows.SetConsoleMode(handle, raw)
	}
	return func() { _ = windows.SetConsoleMode(handle, before) }, err
}

// Reader is the console's keys as a terminal's bytes. It calls resized when the
// window's size changes.
func Reader(in *os.File, resized func()) io.Reader {
	return &records{handle: windows.Handle(in.Fd()), resized: resized}
}

type records struct {
	transcriber
	handle  windows.Handle
	resized func()
	unread  bytes.Buffer
}

func (r *records) Read(data []byte) (int, error) {
	for r.unread.Len() == 0 {
		var batch [256]console.InputRecord
		var n uint32
		if err := console.ReadConsoleInput(r.handle, &batch[0], uint32(len(batch)), &n); err != nil {
			return 0, err
		}
		for _, input := range batch[:n] {
			switch input.EventType {
			case console.KEY_EVENT:
				key := input.KeyEvent()
				r.unread.Write(r.append(nil, record{key.KeyDown, key.VirtualKeyCode, key.Char, key.ControlKeyState, int(key.RepeatCount)}))
			case console.WINDOW_BUFFER_SIZE_EVENT:
				r.resized()
			}
		}
	}
	return r.unread.Read(data)
}
