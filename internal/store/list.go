package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"caravan/internal/game"
	"caravan/internal/match"
)

// Entry is a save as a list of games shows it.
type Entry struct {
	Path string
	// Err tells why the file cannot be opened; the fields after Saved are then unset.
	Err   error
	Saved time.Time
	match.Header
	Engine game.Engine
	View   game.View
}

// folder is where saves go. Finished ones are kept apart, so that the menu
// need not look at them.
func (s *Store) folder(finished bool) string {
	if finished {
		return resolve(s.path("finished"))
	}
	return resolve(s.path("saves"))
}

// freshPath names a save so that names sort by date.
func (s *Store) freshPath(m *match.Match) string {
	name := fmt.Sprintf("%s-%s-%s.json", s.Now().UTC().Format("20060102-150405.000"), m.Engine.Rules.Name(), m.ID)
	return filepath.Join(s.folder(m.Over()), name)
}

// savesIn lists a folder's saves by name, last first.
func savesIn(folder string) []string {
	files, _ := os.ReadDir(folder) // a folder that cannot be read holds no saves to offer
	var paths []string
	for _, file := range slices.Backward(files) {
		if name := file.Name(); filepath.Ext(name) == ".json" && !strings.HasPrefix(name, ".") {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths
}

// Unfinished lists the saves of unfinished games without reading them, the one
// played last first.
func (s *Store) Unfinished() []string { return s.inOrder(savesIn(s.folder(false))) }

// Finished lists the saves of finished games without reading them, newest first.
func (s *Store) Finished() []string { return s.inOrder(savesIn(s.folder(true))) }

func modified(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// Describe reads a save for a list, which is quick since it does not play the log.
func Describe(engines []game.Engine, path string) Entry {
	data, err := readFile(path, MaxSave)
	if err != nil {
		return Entry{Path: path, Err: inWords(err), Saved: modified(path)}
	}
	file, engine, position, err := decode(engines, data)
	if err != nil {
		return Entry{Path: path, Err: err, Saved: modified(path)}
	}
	return Entry{Path: path, Saved: file.Saved, Header: file.Header, Engine: engine, View: position.View()}
}

// Latest is the unfinished game that was played last. It passes over damaged
// files, and over retries while there is a real game.
func (s *Store) Latest(engines []game.Engine) (Entry, bool) {
	return latest(engines, s.Unfinished(), func(entry Entry) bool {
		if !entry.View.Result().Over {
			return true
		}
		// The program died just after the last move; resuming records the result.
		if kept, err := s.Resume(engines, entry.Path); err == nil {
			_ = kept.Close() // if that fails, the save stays here for another try
		}
		return false
	})
}

// LatestFinished is Latest for the games that have ended.
func (s *Store) LatestFinished(engines []game.Engine) (Entry, bool) {
	return latest(engines, s.Finished(), func(Entry) bool { return true })
}

// LatestPlayed is Latest for all games, finished or not.
func (s *Store) LatestPlayed(engines []game.Engine) (Entry, bool) {
	s.Latest(engines)
	return latest(engines, s.allSaves(), func(Entry) bool { return true })
}

func latest(engines []game.Engine, paths []string, suits func(Entry) bool) (retry Entry, found bool) {
	for _, path := range paths {
		switch entry := Describe(engines, path); {
		case entry.Err != nil || !suits(entry):
		case !entry.Retry:
			return entry, true
		case !found:
			retry, found = entry, true
		}
	}
	return retry, found
}

// Delete removes a save, unless another copy has it open. Its result stays.
func Delete(path string) error {
	held, err := tryLock(path)
	if err != nil {
		return inWords(err)
	}
	defer held.release()
	_ = os.Remove(beside(path, ".new")) // left by a crash, if it is there at all
	return inWords(os.Remove(path))
}

// FirstRun reports whether nothing has been finished here yet: no game and no lesson.
func (s *Store) FirstRun() bool {
	return modified(s.results().path).IsZero() && modified(s.lessons().path).IsZero()
}
