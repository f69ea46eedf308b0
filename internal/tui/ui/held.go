package ui

import "time"

const (
	// typedGap is shorter than any keyboard's repeat, so keys this close came in
	// one write.
	typedGap = 8 * time.Millisecond
	// repeatGap is how long a held key must be silent to count as let go.
	repeatGap = 120 * time.Millisecond
	// firstRepeat is the longest that keyboards wait before they start to repeat.
	firstRepeat = 700 * time.Millisecond
)

// holding tells a held key from a pressed one, which terminals do not.
type holding struct {
	key  Key
	held bool
	// acted is when the key last got through. heard is when the program was last
	// ready for another, so that a slow frame does not look like a pause.
	acted, heard time.Time
	// arrived is when the key was read from the terminal, where that is known.
	arrived time.Time
}

// repeats reports whether the key is a repeat that must be ignored. Only the
// keys that draw and dismiss are ever ignored.
func (h *holding) repeats(key Key, now, arrived time.Time, result bool) bool {
	gap := now.Sub(h.heard)
	if gap < typedGap && !h.held {
		// It was waiting: in the same write, or behind a slow move.
		gap = arrived.Sub(h.arrived)
	}
	switch {
	case key != h.key, key != Enter && key != Space && key != "0":
		h.held = false
	case gap < typedGap:
	case gap < repeatGap:
		h.held = true
	default:
		h.held = result && now.Sub(h.acted) < firstRepeat
	}
	h.key, h.heard, h.arrived = key, now, arrived
	if !h.held {
		h.acted = now
	}
	return h.held
}
