package tui

import (
	"os"
	"sync/atomic"
	"time"
)

// keyboard is the terminal's input. It notes when bytes come, which tells keys
// typed in one write from the repeats of a held key that waited their turn.
type keyboard struct {
	*os.File
	readAt atomic.Pointer[time.Time]
}

func (k *keyboard) Read(buffer []byte) (int, error) {
	n, err := k.File.Read(buffer)
	k.readAt.Store(new(time.Now()))
	return n, err
}

func (k *keyboard) lastRead() time.Time {
	if at := k.readAt.Load(); at != nil {
		return *at
	}
	return time.Time{}
}
