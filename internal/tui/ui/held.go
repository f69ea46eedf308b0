package ui

import (
	"slices"
	"time"
)

const (
	// typedGap is shorter than any keyboard's repeat, so keys this close came in
	// one write.
	typedGap = 8 * time.Millisecond
	// fingerGap is less than a finger needs to strike a key again.
	fingerGap = 55 * time.Millisecond
	// repeatGap is how long a held key must be silent to count as let go.
	repeatGap = 120 * time.Millisecond
	// Keyboards wait between these two before they start to repeat.
	soonestRepeat, latestRepeat = 180 * time.Millisecond, 1100 * time.Millisecond
	// usualRepeat is the longest that they wait as they come.
	usualRepeat = 700 * time.Millisecond
)

// holding tells a held key from a pressed one, which terminals do not, by the
// rhythm of each key's arrivals.
type holding struct {
	strokes map[Key]stroke
	// doubts are the keys that may be a first repeat, oldest first. Each acts
	// unless another repeat follows it in time.
	doubts []doubt
}

// stroke is a key's latest arrival.
type stroke struct {
	at   time.Time
	held bool
	// late is true if it followed the one before as a first repeat would, and
	// second if it followed such a one as a slow keyboard's second would.
	late, second bool
	alongside    bool
}

type doubt struct {
	key       Key
	until     time.Time
	alongside bool
}

// judge notes a key's arrival. It is a repeat to ignore, or else a press, which
// must wait that long to be sure.
func (h *holding) judge(key Key, binding Binding, at time.Time) (repeat bool, wait time.Duration) {
	for other, s := range h.strokes {
		// One person has let go of a key by the time they press the next.
		if other != key && !s.held && !s.alongside && !binding.Alongside {
			delete(h.strokes, other)
		}
	}
	last, seen := h.strokes[key]
	if !binding.once(key) && !last.held {
		return false, 0
	}
	gap, second := at.Sub(last.at), false
	switch {
	case !seen:
	case last.held && gap < repeatGap:
		repeat = true
	case gap < typedGap:
	case gap < fingerGap, gap < repeatGap && last.second:
		repeat = true
	case gap < repeatGap && last.late:
		wait, second = repeatGap, true
	case gap < repeatGap:
		wait = fingerGap
	case gap < usualRepeat && (last.held || binding.Result || binding.Answer):
		// A slow link, too, makes a pause in a held key's repeats.
		wait = repeatGap
	}
	if h.strokes == nil {
		h.strokes = map[Key]stroke{}
	}
	h.strokes[key] = stroke{
		at: at, held: repeat || last.held && wait > 0, alongside: binding.Alongside,
		late: seen && gap >= soonestRepeat && gap < latestRepeat, second: second,
	}
	return repeat, wait
}

// once reports whether a key acts only once while it is held.
func (b Binding) once(key Key) bool {
	return key == Enter || key == Space || key == "0" || b.Once || b.Result || b.Answer
}

// take removes the doubts that match, and returns their keys.
func (h *holding) take(matches func(doubt) bool) (keys []Key) {
	h.doubts = slices.DeleteFunc(h.doubts, func(d doubt) bool {
		if !matches(d) {
			return false
		}
		keys = append(keys, d.key)
		return true
	})
	return keys
}

// strike takes a key from the keyboard: it presses it, now or in a moment, unless
// it is a repeat.
func (e *Env) strike(screen Screen, key Key) {
	binding, _ := screen.Keys().Find(key)
	repeat, wait := e.holding.judge(key, binding, e.arrived)
	same := func(d doubt) bool { return d.key == key }
	if repeat {
		e.holding.take(same)
		return
	}
	if e.holding.strokes[key].second {
		// The first repeat stays in doubt along with it.
		for range e.holding.take(same) {
			e.holding.doubts = append(e.holding.doubts, doubt{key, e.Now().Add(wait), binding.Alongside})
		}
	} else if e.trust(same) {
		screen = e.Top()
	}
	switch {
	case wait > 0:
		e.holding.doubts = append(e.holding.doubts, doubt{key, e.Now().Add(wait), binding.Alongside})
	case screen != nil:
		e.press(screen, key)
	}
}

// trust presses the doubted keys that match, and reports whether there were any.
func (e *Env) trust(matches func(doubt) bool) bool {
	keys := e.holding.take(matches)
	for _, key := range keys {
		if s, seen := e.holding.strokes[key]; seen {
			s.held = false
			e.holding.strokes[key] = s
		}
		e.send(e.Top(), key)
	}
	return len(keys) > 0
}

// trustBefore presses the doubted keys that another key must not overtake. Only
// different people's keys may.
func (e *Env) trustBefore(key Key) {
	if len(e.holding.doubts) == 0 || e.Top() == nil {
		return
	}
	binding, _ := e.Top().Keys().Find(key)
	e.trust(func(d doubt) bool { return d.key != key && (!d.alongside || !binding.Alongside) })
}

// trustDue presses the doubted keys that no repeat has followed, and sets a timer
// for the others.
func (e *Env) trustDue() {
	e.trust(func(d doubt) bool { return !d.until.After(e.Now()) })
	for _, d := range e.holding.doubts {
		e.pending = append(e.pending, e.After(d.until.Sub(e.Now())))
	}
}
