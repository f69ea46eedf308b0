package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"caravan/internal/game"
	"caravan/internal/match"
)

// Autosave keeps one match on disk from move to move, and records its result.
// Like its match, it is not safe for concurrent use.
type Autosave struct {
	Match *match.Match

	store *Store
	path  string
	log   *encodedLog
	// lock is nil while the folder cannot be written.
	lock *lock
	// checksum and written tell the file as this copy last read or wrote it.
	checksum string
	written  fs.FileInfo

	// first and order tell the order of play as this copy last wrote it.
	first string
	order fs.FileInfo

	// untouched is true until someone has moved, after the first dealt steps.
	untouched bool
	dealt     int
	// over is true if the match had ended at its last change.
	over              bool
	claimed, recorded bool
	// failure is why the last change is not on disk.
	failure error
	notices []game.Message
}

// ErrLater is Keep's refusal of a save of the same game that holds moves which the
// match lacks.
var ErrLater = game.Fail("store.later")

// Keep saves a match after every change: at path, starting now, or if that is empty
// in the data folder, starting with the first move. It refuses a path that holds
// anything but an earlier position of this match, or that another copy has open.
// Failing to write is not an error; see Notice.
func (s *Store) Keep(m *match.Match, path string) (*Autosave, error) {
	a := &Autosave{store: s, path: s.freshPath(m), untouched: path == ""}
	if path != "" {
		a.path = resolve(path)
		if err := a.takeOver(m); err != nil {
			return nil, inFile(path, err)
		}
	}
	if m.Retry || m.Origin.Setup == nil {
		a.dealt = len(m.Steps())
	}
	a.follow(m)
	// Copying a finished game to a file is not playing it.
	a.recorded = a.over && path != ""
	a.checkDaily()
	a.save()
	return a, nil
}

// takeOver locks a file that can be written without losing anything.
func (a *Autosave) takeOver(m *match.Match) error {
	if data, err := readFile(a.path, MaxSave); !isAbsent(err) && (err != nil || len(data) > 0) {
		file, intact, err := parse(data)
		if err != nil || !intact || file.ID != m.ID {
			return game.Fail("store.taken")
		}
		if log := m.Log(); len(file.Log) > len(log) || !slices.Equal(file.Log, log[:len(file.Log)]) {
			return ErrLater
		}
		a.checksum = file.Checksum
	}
	if err := a.tryLock(); errors.Is(err, errLocked) {
		return err
	}
	return nil
}

// Resume takes up a save, and keeps it as Keep does. It refuses one that another
// copy has open.
func (s *Store) Resume(engines []game.Engine, path string) (*Autosave, error) {
	a := &Autosave{store: s, path: resolve(path)}
	if _, err := os.Stat(a.path); err != nil {
		return nil, inFile(path, err)
	}
	if err := a.tryLock(); errors.Is(err, errLocked) {
		return nil, inFile(path, err)
	}
	var m *match.Match
	data, err := readFile(a.path, MaxSave)
	if err == nil {
		m, a.checksum, err = load(engines, data)
	}
	if err != nil {
		a.unlock()
		return nil, inFile(path, err)
	}
	a.follow(m)
	// A crash may have come between the last move and its result. A finished game
	// from anywhere else is only being looked at.
	a.recorded = a.over && filepath.Dir(a.path) != s.folder(false)
	a.report(a.settle())
	return a, nil
}

func (a *Autosave) follow(m *match.Match) {
	a.Match, a.log, m.OnChange = m, newEncodedLog(m), a.save
	if a.over = m.Over(); !a.over {
		a.checkCopy()
	}
	if m.HistoryLost() {
		a.notices = append(a.notices, game.Say("store.history-lost"))
	}
}

// Path is where the match is saved. In the data folder it changes when the game ends.
func (a *Autosave) Path() string { return a.path }

// Notice returns the next thing that the player should be told, once: that the
// game cannot be saved, that it is being saved again, or that undo is lost.
func (a *Autosave) Notice() (game.Message, bool) {
	if len(a.notices) == 0 {
		return game.Message{}, false
	}
	notice := a.notices[0]
	a.notices = a.notices[1:]
	return notice, true
}

// Failing reports whether the last change is not on disk.
func (a *Autosave) Failing() bool { return a.failure != nil }

// Close tries once more to write what is unsaved, and lets other copies have the
// file. Its error means that the last moves are not on disk.
func (a *Autosave) Close() error {
	if a.Match.OnChange == nil {
		return nil
	}
	if a.Failing() {
		a.save()
	}
	a.Match.OnChange = nil
	a.unlock()
	return inFile(a.path, a.failure)
}

func (a *Autosave) save() {
	switch over := a.Match.Over(); {
	case a.over && !over:
		a.reopen()
	case over && !a.over:
		a.over = true
		a.checkCopy()
	}
	if a.untouched = a.untouched && !a.moved(); a.untouched {
		return
	}
	a.claimDaily()
	if !a.inStore() {
		// Nothing looks there for a result that a crash kept back.
		_ = a.record()
	}
	err := a.write()
	_ = a.store.note("store.unsaved.game", a.path, inFile(a.path, err))
	if err == nil {
		err = a.settle()
		a.comeFirst()
	} else {
		_ = a.record() // the results may be on a disk that still works
	}
	a.report(err)
}

func (a *Autosave) report(err error) {
	switch {
	case err != nil && a.failure == nil:
		a.notices = append(a.notices, game.Say("store.cannot-save", "Cause", inWords(err)))
	case err == nil && a.failure != nil:
		a.notices = append(a.notices, game.Say("store.saving-again"))
	}
	a.failure = err
}

func (a *Autosave) write() error {
	const tail = "\n  ]\n}\n"
	a.log.follow(a.Match.Steps())
	if err := a.tryLock(); err != nil {
		return err
	}
	if err := a.checkUnchanged(); err != nil {
		return err
	}
	head, sum, err := encodeHead(a.Match, a.store.Now().UTC().Truncate(time.Second))
	if err != nil {
		return err
	}
	if len(head)+len(a.log.text)+len(tail) > MaxSave {
		return game.Fail("store.too-large", "Megabytes", MaxSave>>20)
	}
	if err := writeFile(a.path, head, a.log.text, []byte(tail)); err != nil {
		return err
	}
	a.checksum = sum
	a.written, _ = os.Stat(a.path)
	return nil
}

// checkUnchanged refuses a file that someone else has written since this copy
// did: a person with an editor, or a copy that got the lock while this had none.
func (a *Autosave) checkUnchanged() error {
	info, err := os.Stat(a.path)
	if errors.Is(err, fs.ErrNotExist) {
		// The whole folder may have been cleared, and the lock with it.
		a.unlock()
		return a.tryLock()
	}
	if err != nil || unchanged(a.written, info) {
		return err
	}
	data, err := readFile(a.path, MaxSave)
	if err != nil || len(data) == 0 {
		return err
	}
	if file, intact, _ := parse(data); !intact || file.Checksum != a.checksum {
		return game.Fail("store.changed")
	}
	return nil
}

// settle records a finished game's result, and only then moves its save among
// the finished ones, so that a crash in between is noticed and made good.
func (a *Autosave) settle() error {
	if err := a.record(); err != nil {
		return err
	}
	if filepath.Dir(a.path) != a.store.folder(!a.Match.Over()) || a.lock == nil {
		return nil
	}
	path := a.store.freshPath(a.Match)
	held, err := tryLock(path)
	if err != nil {
		return err
	}
	if err := patiently(func() error { return os.Rename(a.path, path) }); err != nil {
		held.release()
		return err
	}
	syncFolder(path)
	a.unlock()
	a.path, a.lock = path, held
	return nil
}

func (a *Autosave) record() error {
	if a.recorded || !a.Match.Over() {
		return nil
	}
	err := a.store.record(a.Match)
	a.recorded = err == nil
	return a.store.note("store.unsaved.result", a.Match.ID, inFile(a.store.results().path, err))
}

func (a *Autosave) tryLock() (err error) {
	if a.lock == nil {
		a.lock, err = tryLock(a.path)
	}
	return err
}

func (a *Autosave) unlock() {
	if a.lock != nil {
		a.lock.release()
		a.lock = nil
	}
}
