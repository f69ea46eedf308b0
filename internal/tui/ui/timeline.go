package ui

import "time"

// Timeline is a queue of beats, played one after another by the Env's clock. A
// beat is whatever its screen needs to draw that moment, so a frame is a pure
// function of the time. With animation off, a Timeline is always empty.
type Timeline[Beat any] struct {
	env   *Env
	spans []span[Beat]
}

type span[Beat any] struct {
	beat       Beat
	start, end time.Time
}

// NewTimeline returns an empty Timeline.
func NewTimeline[Beat any](env *Env) *Timeline[Beat] { return &Timeline[Beat]{env: env} }

// Add queues a beat after those still to play.
func (t *Timeline[Beat]) Add(beat Beat, lasts time.Duration) {
	if !t.env.Settings.Animation || lasts <= 0 {
		return
	}
	start := t.env.Now()
	if t.Busy() {
		start = t.spans[len(t.spans)-1].end
	}
	t.spans = append(t.spans, span[Beat]{beat, start, start.Add(lasts)})
}

// Current returns the beat that is playing and how far it has got, from 0 up to
// 1. It is false when all have been played.
func (t *Timeline[Beat]) Current() (beat Beat, progress float64, playing bool) {
	now := t.env.Now()
	for ; len(t.spans) > 0; t.spans = t.spans[1:] {
		if s := t.spans[0]; now.Before(s.end) {
			return s.beat, max(float64(now.Sub(s.start))/float64(s.end.Sub(s.start)), 0), true
		}
	}
	return beat, 0, false
}

// Busy reports whether a beat is playing.
func (t *Timeline[Beat]) Busy() bool {
	_, _, playing := t.Current()
	return playing
}

// Finish drops the beats still to play.
func (t *Timeline[Beat]) Finish() { t.spans = nil }

// Ease turns even progress into a movement that starts and ends gently.
func Ease(progress float64) float64 { return progress * progress * (3 - 2*progress) }
