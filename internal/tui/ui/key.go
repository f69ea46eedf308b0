package ui

import (
	"slices"
	"strings"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
)

// Key names a key: one of the constants, or a digit, lower-case letter or sign
// as on a US keyboard, whatever layout is on.
type Key string

// The keys with names.
const (
	Up        Key = "up"
	Down      Key = "down"
	Left      Key = "left"
	Right     Key = "right"
	Enter     Key = "enter"
	Esc       Key = "esc"
	Space     Key = "space"
	Tab       Key = "tab"
	ShiftTab  Key = "shift+tab"
	Backspace Key = "backspace"
	Delete    Key = "delete"
	PageUp    Key = "pgup"
	PageDown  Key = "pgdown"
	Home      Key = "home"
	End       Key = "end"
)

// On lists keys for a Binding.
func On(keys ...Key) []Key { return keys }

// Arrows lists the four arrow keys.
func Arrows() []Key { return On(Left, Up, Down, Right) }

// Digit is the key of a number from 0 to 9.
func Digit(number int) Key { return Key('0' + rune(number)) }

// Delta is the direction of an arrow key, with y downwards, and zero for any other.
func (k Key) Delta() (x, y int) {
	switch k {
	case Left:
		return -1, 0
	case Right:
		return 1, 0
	case Up:
		return 0, -1
	case Down:
		return 0, 1
	}
	return 0, 0
}

// Binding is one thing that can be done, and its keys. One list of them feeds
// input, the key bar and help.
type Binding struct {
	// Keys are shown on the cap. With none, it is only an entry in the Esc menu.
	Keys []Key
	// Also are shortcuts, which only help shows.
	Also []Key
	// Label is a word or two for the key bar.
	Label string
	// Help says more, in help and the Esc menu. It defaults to the Label.
	Help string
	// Why, when set, disables the binding: it is dimmed, and pressing it says this.
	Why string
	// Lit marks the key that the status line speaks of.
	Lit bool
	// Hidden keeps it off the key bar.
	Hidden bool
	// Right puts it at the right end of the key bar.
	Right bool
	// Spare, above zero, lets it leave a full key bar. The highest goes first.
	Spare int
	// Once makes a held key act once, as Enter, Space and 0 always do.
	Once bool
	// Answer marks a key that answers a question. If that same key brought the
	// question up, it waits a moment to be sure that the key is not being held.
	Answer bool
	// Result is Answer for a key that dismisses a result. While the result is still
	// being animated, Enter only ends the animation.
	Result bool
	// Alongside marks one person's key among several people's. It leaves the
	// screen's animation running, and no other key shows that it was let go.
	Alongside bool
	// Do is given the key that was pressed.
	Do func(Key)
}

// Keys is a key map.
type Keys []Binding

// Find returns the first binding of a key.
func (k Keys) Find(key Key) (Binding, bool) {
	for _, binding := range k {
		if slices.Contains(binding.Keys, key) || slices.Contains(binding.Also, key) {
			return binding, true
		}
	}
	return Binding{}, false
}

// Press runs a binding, or says why it is disabled.
func (e *Env) Press(binding Binding, key Key) {
	switch {
	case binding.Why != "":
		e.Warn(binding.Why)
	case binding.Do != nil:
		binding.Do(key)
	}
}

// BackKey is Esc, closing the screen.
func (e *Env) BackKey() Binding {
	label := "ui.back"
	if e.Depth() == 1 {
		label = "ui.quit"
	}
	return Binding{Keys: On(Esc), Also: On("q"), Label: e.T(label), Right: true, Do: func(Key) { e.Back() }}
}

// layouts maps what Korean and Russian layouts send to the letter on that key.
var layouts = func() map[rune]rune {
	letters := map[rune]rune{}
	for typed, latin := range map[string]string{
		"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ": "qwertyuiopasdfghjklzxcvbnm",
		"ㅃㅉㄸㄲㅆㅒㅖ":                    "qwertop",
		"йцукенгшщзфывапролдячсмить": "qwertyuiopasdfghjklzxcvbnm",
	} {
		for i, r := range []rune(typed) {
			letters[r] = rune(latin[i])
		}
	}
	return letters
}()

// keyOf names a message that holds one key.
func keyOf(msg tea.KeyMsg) Key {
	switch name := msg.String(); {
	case name == " ":
		return Space
	case name == "ctrl+j":
		return Enter
	case name == "ctrl+h":
		return Backspace
	case msg.Type != tea.KeyRunes:
		return Key(name)
	default:
		return Key(strings.Map(func(r rune) rune {
			r = unicode.ToLower(r)
			if letter, known := layouts[r]; known {
				return letter
			}
			return r
		}, name))
	}
}
