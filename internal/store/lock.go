package store

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"caravan/internal/game"
)

// errLocked means that another copy of the program is writing the file.
var errLocked = game.Fail("store.locked")

// lock is the right to write one file. The system gives it up when the process
// dies, so a lock file left by a crash is in nobody's way.
type lock struct{ file *flock.Flock }

// tryLock takes the lock of a file, making its folder if need be.
func tryLock(path string) (*lock, error) {
	if err := os.MkdirAll(filepath.Dir(path), folderMode); err != nil {
		return nil, err
	}
	file := flock.New(beside(path, ".lock"), flock.SetFlag(os.O_CREATE|os.O_RDWR))
	locked, err := file.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked {
		return nil, errLocked
	}
	// The last holder may have removed the lock file just after it was opened here.
	held, heldErr := file.Stat()
	named, namedErr := os.Stat(file.Path())
	if heldErr != nil || namedErr != nil || !os.SameFile(held, named) {
		_ = file.Unlock()
		return nil, errLocked
	}
	return &lock{file}, nil
}

// release gives the lock up and leaves no file behind.
func (l *lock) release() {
	// Unix must remove the file while it is locked; Windows can only do so after.
	err := os.Remove(l.file.Path())
	_ = l.file.Unlock()
	if err != nil {
		_ = os.Remove(l.file.Path())
	}
}

// withLock runs change on a file that every copy of the program writes now and
// then, waiting briefly for its turn.
func withLock(path string, change func() error) error {
	const patience, pause = 2 * time.Second, 2 * time.Millisecond
	deadline := time.Now().Add(patience)
	for {
		held, err := tryLock(path)
		if err == nil {
			defer held.release()
			return change()
		}
		if !errors.Is(err, errLocked) || time.Now().After(deadline) {
			return err
		}
		time.Sleep(pause)
	}
}
