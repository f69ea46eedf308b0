package theme

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
)

// Spare is the ASCII for a character that the terminal lacks, and as wide.
func Spare(r rune) string {
	if ascii, known := Fallback(r); known {
		return string(rune(ascii))
	}
	return strings.Repeat("?", lipgloss.Width(string(r)))
}
