package table

import (
	"iter"
	"slices"

	"caravan/internal/game"
	"caravan/internal/store"
	"caravan/internal/tui/ui"
)

// Racer is a Table on which bots keep step with people's moves, and not with the
// clock. While a person has a seat the host plays no bot, but calls Race.
type Racer interface {
	// Race plays the bots' moves that are due, with Scene.PlayBotAt.
	Race()
}

// Shared is a Table at which several people can have keys of their own at once.
type Shared interface {
	// Sharing reports whether they have now. The host's keys then go by their
	// shortcuts wherever the table has taken the digit.
	Sharing() bool
}

// SharedLook is the Look of a Shared table, whose setup offers turns instead.
type SharedLook interface{ Shares() }

// races lets a Racer play the bots, and reports whether the table is one.
func (h *Host) races() bool {
	racer, races := h.board.table.(Racer)
	if races = races && h.Match().People() > 0; races {
		racer.Race()
	}
	return races
}

// PlayBotAt has the bot in a seat make its next move, and reports whether it did.
func (s *Scene) PlayBotAt(seat game.Seat) bool {
	h := s.host
	if h == nil || h.guide != nil && h.guide.Holding() {
		return false
	}
	m := h.Match()
	levels := make([]game.Level, len(m.Players))
	levels[seat] = m.Players[seat].Bot
	move, moves := m.Engine.Bots.Move(m.View(), levels, len(m.Steps()))
	return moves && h.Play(move) == nil
}

// Gesture runs all that one key does, and saves once at its end.
func (s *Scene) Gesture(do func()) {
	m := s.board.match
	save, changed := m.OnChange, false
	m.OnChange = func() { changed = true }
	do()
	if m.OnChange = save; changed && save != nil {
		save()
	}
}

// History yields the events of each step up to the latest view, with the view before them.
func (s *Scene) History() iter.Seq2[game.View, []game.Event] {
	return s.board.match.History(s.board.step)
}

// reachable moves each key that a Shared table has taken to a shortcut that is free.
func (h *Host) reachable(keys ui.Keys) ui.Keys {
	if shared, shares := h.board.table.(Shared); !shares || !shared.Sharing() {
		return keys
	}
	free := keys.Reachable()
	for i := range free {
		if b := &free[i]; len(b.Keys) > 1 && !slices.Contains(keys[i].Keys, b.Keys[0]) {
			b.Keys, b.Also = b.Keys[:1], b.Keys[1:]
		}
	}
	return free
}

// keyFor is one of the host's keys or, if the table has taken it, a shortcut that is free.
func (h *Host) keyFor(key ui.Key) ui.Key {
	b, _ := h.commonKeys().Find(key)
	for _, other := range slices.Concat(b.Keys, b.Also) {
		if _, taken := h.tableKeys().Find(other); !taken {
			return other
		}
	}
	return ui.Esc
}

// habitual reports whether the table follows, and forms, the habits of real games.
func (s *Scene) habitual() bool {
	return s.host != nil && s.host.options.Lesson == nil && !s.host.options.NoOdds
}

// recall sets the table as it was last left, and announces a daily game.
func (h *Host) recall() {
	scene, m := h.board.scene, h.Match()
	if !scene.habitual() {
		return
	}
	habits := h.env.Store.Habits(h.board.title.Name())
	if scene.InTurns = habits.InTurns; habits.Odds != nil {
		scene.Odds = *habits.Odds
	}
	if m.Daily != "" && !m.Practice && !m.Over() {
		h.env.Tell(h.env.T("daily.counts", "Day", m.Daily))
	}
}

func (s *Scene) remember(change func(*store.Habits)) {
	if s.habitual() {
		// The save says so already if the folder cannot be written.
		_ = s.Env.Store.ChangeHabits(s.board.title.Name(), change)
	}
}

func (s *Scene) rememberOdds() { s.remember(func(h *store.Habits) { h.Odds = new(s.Odds) }) }

// SwitchTurns goes from playing at once to taking turns, or back.
func (s *Scene) SwitchTurns() {
	s.InTurns = !s.InTurns
	s.remember(func(h *store.Habits) { h.InTurns = s.InTurns })
}
