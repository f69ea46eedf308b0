package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// The order of play is written down, since dates tell it only while nobody sets
// the clock. The file names the saves, one a line, the one played last first.
func (s *Store) orderPath() string { return s.path("played.txt") }

// inOrder sorts saves, the one played last first. Any that the order does not
// name have come since it was written, and go by their dates.
func (s *Store) inOrder(paths []string) []string {
	data, _ := readFile(s.orderPath(), largestJournal) // without the file, all go by their dates
	ranks := map[string]int{}
	for line := range strings.Lines(string(data)) {
		ranks[strings.TrimSpace(line)] = len(ranks) + 1
	}
	type save struct {
		path   string
		rank   int
		played time.Time
	}
	saves := make([]save, len(paths))
	for i, path := range paths {
		if saves[i] = (save{path: path, rank: ranks[filepath.Base(path)]}); saves[i].rank == 0 {
			saves[i].played = modified(path)
		}
	}
	slices.SortStableFunc(saves, func(a, b save) int {
		if a.rank != b.rank {
			return a.rank - b.rank
		}
		return b.played.Compare(a.played)
	})
	for i, save := range saves {
		paths[i] = save.path
	}
	return paths
}

func (s *Store) allSaves() []string {
	return s.inOrder(slices.Concat(savesIn(s.folder(false)), savesIn(s.folder(true))))
}

// comeFirst puts the save at the head of the order, unless it is there already.
func (a *Autosave) comeFirst() {
	path := a.store.orderPath()
	if info, err := os.Stat(path); !a.inStore() || err == nil && a.first == a.path && unchanged(a.order, info) {
		return
	}
	// If it cannot be written, the order is only older than it should be.
	_ = withLock(path, func() error {
		names := []string{filepath.Base(a.path)}
		for _, other := range a.store.allSaves() {
			if other != a.path {
				names = append(names, filepath.Base(other))
			}
		}
		err := writeFile(path, []byte(strings.Join(names, "\n")+"\n"))
		if err == nil {
			a.first = a.path
			a.order, _ = os.Stat(path)
		}
		return err
	})
}

func unchanged(before, now fs.FileInfo) bool {
	return before != nil && os.SameFile(before, now) && before.Size() == now.Size() && before.ModTime().Equal(now.ModTime())
}
