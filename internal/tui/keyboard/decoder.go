// Package keyboard reads the terminal as a stream, and turns it into Bubble Tea's
// messages. A sequence is one event however it is cut into reads, and one that is
// not a key, a click or a paste is dropped whole.
package keyboard

import (
	"bytes"
	"strings"
	"time"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"
)

// How long the rest of something is waited for.
const (
	// escWait is all that tells Esc from the start of a sequence, and is too short to feel.
	escWait = 50 * time.Millisecond
	// altWait is for two bytes that are also Alt and a key.
	altWait = 500 * time.Millisecond
	// restWait is for what nobody types, so that only a lost end runs it out.
	restWait = 3 * time.Second
)

const (
	// longestPaste is how many bytes of a paste are kept.
	longestPaste = 64 << 10
	// longestSequence is more than any key or click takes.
	longestSequence = 64

	pasteStart, pasteEnd = "\x1b[200~", "\x1b[201~"
)

// Event is a tea.KeyMsg or tea.MouseMsg, and when its last byte came.
type Event struct {
	Msg tea.Msg
	At  time.Time
}

// Decoder turns bytes into events. It has no clock, but is told the time.
type Decoder struct {
	// GuessPastes is for a console that does not mark them; see burst.
	GuessPastes bool

	// rest is the start of something whose end has not come, and last when it came.
	rest []byte
	last time.Time
	// paste is not nil inside a paste.
	paste []byte
	// escaped is true if the last thing was an Esc that nothing followed in time.
	escaped bool
	burst   burst
	events  []Event
}

// Feed takes the bytes of one read, and returns the events that are complete.
func (d *Decoder) Feed(data []byte, at time.Time) []Event {
	d.expire(at)
	if d.escaped && at.Sub(d.last) < restWait && isTail(data) {
		// It was not Esc after all, but the rest need not be played as keys too.
		d.rest = append(d.rest, esc)
	}
	d.rest, d.last, d.escaped = append(d.rest, data...), at, false
	for d.step() {
	}
	return d.take()
}

// Deadline is when Expire is next due, if anything is waiting.
func (d *Decoder) Deadline() (time.Time, bool) {
	if len(d.burst.keys) > 0 {
		return d.burst.end(), true
	}
	return d.last.Add(d.patience()), len(d.rest) > 0 || d.paste != nil
}

// Expire returns the events that the silence until now has settled.
func (d *Decoder) Expire(now time.Time) []Event {
	d.expire(now)
	return d.take()
}

func (d *Decoder) take() (events []Event) {
	events, d.events = d.events, nil
	return events
}

func (d *Decoder) onlyEsc() bool { return len(d.rest) > 0 && len(bytes.Trim(d.rest, "\x1b")) == 0 }

func (d *Decoder) patience() time.Duration {
	switch {
	case d.paste == nil && d.onlyEsc():
		return escWait
	case d.paste == nil && len(d.rest) == 2 && d.rest[0] == esc:
		return altWait
	}
	return restWait
}

func (d *Decoder) expire(now time.Time) {
	if !now.Before(d.burst.end()) {
		d.events = d.burst.flush(d.events)
	}
	if now.Sub(d.last) < d.patience() {
		return
	}
	if d.paste != nil {
		d.endPaste()
	} else if d.onlyEsc() {
		for range d.rest {
			d.emit(tea.KeyMsg{Type: tea.KeyEsc})
		}
		d.escaped = true
	}
	d.rest = nil
}

// step takes one thing off the front, and reports whether there was a whole one.
func (d *Decoder) step() bool {
	if d.paste != nil {
		return d.stepPaste()
	}
	length, whole := measure(d.rest)
	if length == 0 {
		if len(d.rest) > longestSequence {
			// It will be dropped, so only its kind and its last byte matter.
			d.rest = append(d.rest[:longestSequence], d.rest[len(d.rest)-1])
		}
		return false
	}
	sequence := d.rest[:length:length]
	switch d.rest = d.rest[length:]; {
	case !whole || length > longestSequence:
	case string(sequence) == pasteStart:
		d.paste = []byte{}
	default:
		for _, msg := range messages(sequence) {
			d.emit(msg)
		}
	}
	return true
}

func (d *Decoder) stepPaste() bool {
	text, after, ended := bytes.Cut(d.rest, []byte(pasteEnd))
	if !ended {
		// The mark may be cut, too.
		held := max(len(text)-len(pasteEnd), 0)
		text, after = text[:held], text[held:]
	}
	d.paste, d.rest = append(d.paste, text...), after
	if d.paste = d.paste[:min(len(d.paste), longestPaste)]; ended {
		d.endPaste()
	}
	return ended
}

func (d *Decoder) endPaste() {
	d.emit(pasted([]rune(strings.ToValidUTF8(string(d.paste), ""))))
	d.paste = nil
}

func pasted(text []rune) tea.KeyMsg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: text, Paste: true} }

func (d *Decoder) emit(msg tea.Msg) {
	if event := (Event{msg, d.last}); !d.GuessPastes || !d.burst.add(event) {
		d.events = append(d.burst.flush(d.events), event)
	}
}

// isTail reports whether a read starts with a sequence that has lost its Esc.
func isTail(data []byte) bool {
	return len(data) > 1 && (data[0] == '[' || data[0] == 'O') && data[1] > ' ' && data[1] < utf8.RuneSelf
}
