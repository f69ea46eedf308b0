package keyboard

import (
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
)

const (
	// burstGap is less than lies between two keys of one hand.
	burstGap = 10 * time.Millisecond
	// pasteGap is more than a console pauses within a paste.
	pasteGap = 100 * time.Millisecond
	// mostAtOnce is how many people may strike a key in the same instant.
	mostAtOnce = 5
)

// burst is text that came faster than anyone types. It is a paste if it is more
// than a table's players could strike together, or reads like words.
type burst struct {
	keys    []Event
	text    []rune
	letters int
}

// add takes an event if it is text.
func (b *burst) add(event Event) bool {
	key, isKey := event.Msg.(tea.KeyMsg)
	switch {
	case !isKey || key.Alt || key.Paste:
		return false
	case key.Type == tea.KeyEnter, key.Type == tea.KeyCtrlJ, key.Type == tea.KeyTab:
		key.Runes = []rune{rune(key.Type)}
	case len(key.Runes) == 0:
		return false
	}
	if unicode.IsLetter(key.Runes[0]) {
		b.letters++
	}
	b.keys, b.text = append(b.keys, event), append(b.text, key.Runes...)
	return true
}

func (b *burst) isPaste() bool { return len(b.keys) > mostAtOnce || len(b.keys) > 2 && b.letters > 1 }

// end is when silence shows that the burst is over.
func (b *burst) end() time.Time {
	switch {
	case len(b.keys) == 0:
		return time.Time{}
	case b.isPaste():
		return b.keys[len(b.keys)-1].At.Add(pasteGap)
	}
	return b.keys[len(b.keys)-1].At.Add(burstGap)
}

// flush appends the burst to events, as keys or as a paste.
func (b *burst) flush(events []Event) []Event {
	if b.isPaste() {
		b.keys = []Event{{pasted(b.text), b.keys[0].At}}
	}
	events = append(events, b.keys...)
	*b = burst{}
	return events
}
