package keyboard

import (
	"bytes"
	"unicode/utf8"
)

const esc, bell = 0x1b, 0x07

// measure finds the end of the character or sequence that data starts with. The
// length is 0 if it has not come yet. One that is not whole was broken off by a
// byte that cannot be part of it, and which stands for itself.
func measure(data []byte) (length int, whole bool) {
	switch {
	case !utf8.FullRune(data):
		return 0, false
	case data[0] != esc:
		r, size := utf8.DecodeRune(data)
		return size, r != utf8.RuneError
	case len(data) == 1:
		return 0, false
	}
	switch data[1] {
	case '[':
		return measureCSI(data)
	case 'O':
		return measureUntilFinal(data, 2, func(b byte) bool { return isDigit(b) || b == ';' })
	case ']', 'P', '_', '^', 'X':
		return measureString(data)
	case esc:
		// Alt with an arrow is Esc before its sequence. Before anything else, Esc is itself.
		if len(data) == 2 {
			return 0, false
		}
		if data[2] != '[' && data[2] != 'O' {
			return 1, true
		}
	}
	length, whole = measure(data[1:])
	switch {
	case length == 0:
		return 0, false
	case data[1] == esc && (!whole || length > longestSequence/2 || !isKey(data[1:1+length])):
		return 1, true
	}
	return length + 1, whole
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func measureCSI(data []byte) (length int, whole bool) {
	switch digits := len(data) - len(bytes.TrimLeft(data[2:], "0123456789")); {
	case bytes.HasPrefix(data, []byte("\x1b[M")):
		// An old mouse report has three more bytes, of any value.
		const report = 6
		if len(data) < report {
			return 0, false
		}
		return report, true
	case bytes.HasPrefix(data, []byte("\x1b[[")):
		// The Linux console's function keys have one more.
		length, _ = measureUntilFinal(data, 3, func(byte) bool { return false })
		return length, false
	case digits > 2 && digits <= 4 && digits < len(data) && data[digits] == '$':
		// rxvt ends a shifted key so.
		return digits + 1, true
	}
	return measureUntilFinal(data, 2, func(b byte) bool { return b >= ' ' && b < '@' })
}

func measureUntilFinal(data []byte, from int, inside func(byte) bool) (length int, whole bool) {
	for i := from; i < len(data); i++ {
		switch b := data[i]; {
		case inside(b):
		case b >= ' ' && b <= '~':
			return i + 1, true
		default:
			return i, false
		}
	}
	return 0, false
}

// measureString measures a terminal's reply, which is never a key.
func measureString(data []byte) (length int, whole bool) {
	for i := 2; i < len(data); i++ {
		switch b := data[i]; {
		case b == bell:
			return i + 1, false
		case b == esc && i+1 == len(data):
			return 0, false
		case b == esc && data[i+1] == '\\':
			return i + 2, false
		case b < ' ':
			return i, false
		}
	}
	return 0, false
}
