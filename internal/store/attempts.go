package store

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/match"
)

// attempt names the match in which a daily deal was first played.
type attempt struct {
	Daily string `json:"daily"`
	Game  string `json:"game"`
	ID    string `json:"id"`
}

func (s *Store) attempts() journal[attempt] { return journal[attempt]{s.path("daily.jsonl")} }

// FirstAttempt is the ID of the match that counts for a title's deal of a day,
// or empty if nobody has made a move in it.
func (s *Store) FirstAttempt(title, day string) string {
	attempts, _, _ := s.attempts().read(day) // without the file, every attempt is a first
	for _, first := range attempts {
		if first.Daily == day && first.Game == title {
			return first.ID
		}
	}
	return ""
}

// checkDaily makes a later attempt at a daily deal a practice game.
func (a *Autosave) checkDaily() {
	m := a.Match
	if m.Daily == "" || m.Practice {
		return
	}
	if first := a.store.FirstAttempt(m.Engine.Rules.Name(), m.Daily); first != "" && first != m.ID {
		m.Practice = true
		a.notices = append(a.notices, game.Say("store.daily-again"))
	}
}

// claimDaily notes an attempt at a person's first move, so that opening the
// deal and leaving again does not use the day up.
func (a *Autosave) claimDaily() {
	m := a.Match
	if m.Daily == "" || a.claimed || !slices.ContainsFunc(m.Steps(), func(step match.Step) bool { return !step.ByBot }) {
		return
	}
	mine := attempt{Daily: m.Daily, Game: m.Engine.Rules.Name(), ID: m.ID}
	err := a.store.attempts().add(mine, m.Daily, func(old attempt) bool { return old.Daily == mine.Daily && old.Game == mine.Game })
	a.claimed = a.store.note("store.unsaved.progress", m.ID, inFile(a.store.attempts().path, err)) == nil
	a.checkDaily()
}
