package store

import (
	"maps"
	"slices"
	"sync"

	"caravan/internal/game"
)

// losses holds why each thing that is not on disk could not be written.
type losses struct {
	sync.Mutex
	causes map[string]error
}

// note remembers how the last try at writing something went, and returns err.
// What is the id of a message that words its loss, and which tells it from its kin.
func (s *Store) note(what, which string, err error) error {
	s.losses.Lock()
	defer s.losses.Unlock()
	if err == nil {
		delete(s.losses.causes, what+which)
	} else {
		s.losses.causes = with[error](s.losses.causes, what+which, game.Fail(what, "Cause", err))
	}
	return err
}

// Unsaved tells of everything that should be on disk and is not, for the program
// to say before it ends.
func (s *Store) Unsaved() (faults []error) {
	s.losses.Lock()
	defer s.losses.Unlock()
	for _, key := range slices.Sorted(maps.Keys(s.losses.causes)) {
		faults = append(faults, s.losses.causes[key])
	}
	return faults
}
