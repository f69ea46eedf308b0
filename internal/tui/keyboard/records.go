package keyboard

import (
	"unicode"
	"unicode/utf16"
)

// record is a key event of the Windows console.
type record struct {
	down    bool
	virtual uint16
	char    rune
	state   uint32
	repeats int
}

// The bits of a record's state, and the virtual keys that matter by themselves.
const (
	altDown   = 0x01 | 0x02
	ctrlDown  = 0x04 | 0x08
	shiftDown = 0x10

	virtualBack, virtualTab, virtualAlt = 0x08, 0x09, 0x12
)

// virtualKeys are the sequences of the keys that may come without a character.
var virtualKeys = map[uint16]string{
	0x1b: "\x1b", 0x21: "\x1b[5~", 0x22: "\x1b[6~", 0x23: "\x1b[F", 0x24: "\x1b[H",
	0x25: "\x1b[D", 0x26: "\x1b[A", 0x27: "\x1b[C", 0x28: "\x1b[B", 0x2e: "\x1b[3~",
}

// transcriber writes records as the bytes that a terminal would send. A console
// that speaks those itself gives one record for each character.
type transcriber struct {
	// half is the first of a character's two UTF-16 units.
	half rune
}

func (t *transcriber) append(data []byte, r record) []byte {
	text, alt := virtualKeys[r.virtual], r.state&altDown != 0
	switch {
	case !r.down && (r.virtual != virtualAlt || r.char == 0):
		// Only a character typed by its number comes as Alt is let go.
		return data
	case r.char == 0 && text == "":
		return data
	case r.char == 0:
	case utf16.IsSurrogate(r.char):
		whole := utf16.DecodeRune(t.half, r.char)
		if t.half = r.char; whole == unicode.ReplacementChar {
			return data
		}
		text, t.half = string(whole), 0
	case r.virtual == virtualTab && r.state&shiftDown != 0:
		text = "\x1b[Z"
	case r.virtual == virtualBack && r.state&ctrlDown == 0:
		text = "\x7f"
	default:
		text = string(r.char)
	}
	// AltGr is reported as Ctrl and Alt.
	if alt && r.down && r.state&ctrlDown == 0 {
		text = "\x1b" + text
	}
	for range max(r.repeats, 1) {
		data = append(data, text...)
	}
	return data
}
