package store

import (
	"path/filepath"
	"slices"

	"caravan/internal/game"
	"caravan/internal/match"
)

// reopen follows an undo past the end. The finished game keeps its result, and its
// save unless that is a file of the player's own that never counted. What follows
// is a practice game.
func (a *Autosave) reopen() {
	m := a.Match
	if a.inStore() || KindOf(m) == Counted {
		a.unlock()
		m.Branch()
		m.Retry = true
		a.path, a.checksum, a.written = a.store.freshPath(m), "", nil
		a.untouched, a.dealt = true, len(m.Steps())
	} else {
		m.Branch()
	}
	a.over, a.recorded = false, false
	a.notices = append(a.notices, game.Say("store.stays-finished"))
}

// checkCopy makes a practice game of a copy whose game has ended elsewhere.
func (a *Autosave) checkCopy() {
	if _, ended := a.store.Result(a.Match.ID); ended {
		a.Match.Branch()
		a.notices = append(a.notices, game.Say("store.ended-elsewhere"))
	}
}

// moved reports whether there is more to keep than the deal: a person's move, or
// any move where only bots play.
func (a *Autosave) moved() bool {
	steps := a.Match.Steps()
	a.dealt = min(a.dealt, len(steps))
	return slices.ContainsFunc(steps[a.dealt:], func(step match.Step) bool { return !step.ByBot || a.Match.People() == 0 })
}

// Untouched reports whether nobody has moved yet, so that nothing is on disk.
func (a *Autosave) Untouched() bool { return a.untouched }

// inStore reports whether the save is in the data folder.
func (a *Autosave) inStore() bool {
	folder := filepath.Dir(a.path)
	return folder == a.store.folder(false) || folder == a.store.folder(true)
}
