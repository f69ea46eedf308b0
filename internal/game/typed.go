package game

import (
	"strings"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Typed spells text as an ordinary keyboard would have sent it: the full-width
// forms and commas of an East Asian input method become plain, and decomposed
// letters whole. Keys, flags and input lines pass through it as they come in.
func Typed(text string) string {
	return norm.NFC.String(strings.ReplaceAll(width.Fold.String(text), "、", ","))
}
