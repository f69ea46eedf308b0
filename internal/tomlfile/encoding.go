// Package tomlfile reads TOML files as people type and save them: in any Unicode
// encoding, with any line ending and keys in any letter case. Its faults name
// the line, and the nearest valid key.
package tomlfile

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"caravan/internal/game"
)

// Limits, well above real use, that keep a hostile file from costing much.
const (
	// MaxSize is the largest scenario or settings file, in bytes.
	MaxSize = 1 << 20
	// MaxDepth bounds how deeply lists, tables and dotted keys nest.
	MaxDepth = 16
)

// ReadAll reads up to limit bytes, and refuses more without reading the rest.
func ReadAll(r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err == nil && len(data) > limit {
		return nil, tooLarge(limit)
	}
	return data, err
}

func tooLarge(limit int) error { return game.Fail("file.too-large", "Megabytes", limit>>20) }

// Text decodes UTF-8 or UTF-16, with or without a byte-order mark, and ends
// every line with a line feed alone.
func Text(data []byte) (string, error) {
	if order, wide := utf16Order(data); wide {
		var err error
		if data, err = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data); err != nil {
			return "", game.Fail("file.not-unicode")
		}
	}
	// DOS editors end a file with Ctrl+Z.
	text := strings.TrimRight(strings.TrimLeft(string(data), "\ufeff"), "\x1a")
	text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	for i, line := range strings.Split(text, "\n") {
		if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
			fault := game.Fail("file.not-unicode")
			fault.Line = i + 1
			return "", fault
		}
	}
	return text, nil
}

// utf16Order recognises UTF-16 by its mark, or by the zero byte that goes with
// the ASCII character that a TOML or JSON file starts with.
func utf16Order(data []byte) (unicode.Endianness, bool) {
	switch {
	case len(data) < 2:
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), data[0] != 0 && data[1] == 0:
		return unicode.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), data[0] == 0 && data[1] != 0:
		return unicode.BigEndian, true
	}
	return unicode.LittleEndian, false
}
