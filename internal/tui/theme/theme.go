// Package theme holds the palette and the glyphs, and knows what a terminal can
// show of them.
//
// Screens always draw in the full palette. The canvas reduces it to the
// terminal's Mode, and keeps text legible as it does. A screen need only ask
// Fills whether to tell areas apart by colour or by lines.
package theme

import (
	"io"
	"slices"
	"strings"

	"github.com/charmbracelet/colorprofile"
)

// Mode is how many colours a terminal shows.
type Mode uint8

// The modes, richest first.
const (
	TrueColour Mode = iota
	Colours256
	Colours16
	NoColour
)

// Theme is what the terminal can show. The zero Theme shows everything.
type Theme struct {
	Mode Mode
	// ASCII replaces every glyph with its fallback.
	ASCII bool
}

// Fills reports whether areas can be told apart by their background. Where they
// cannot, lines replace fills.
func (t Theme) Fills() bool { return t.Mode <= Colours256 }

// Pictures reports whether sprites and other half-block art are drawn.
func (t Theme) Pictures() bool { return t.Fills() && !t.ASCII }

// G spells a glyph for this terminal.
func (t Theme) G(glyph Glyph) string {
	if t.ASCII {
		return glyph.ASCII
	}
	return glyph.Fancy
}

// Detect reads the terminal's mode from its environment, without asking it.
func Detect(environ []string) Mode {
	// Any value counts, by NO_COLOR's convention; colorprofile wants a boolean.
	if slices.ContainsFunc(environ, func(entry string) bool { return strings.HasPrefix(entry, "NO_COLOR=") && entry != "NO_COLOR=" }) {
		return NoColour
	}
	switch colorprofile.Detect(io.Discard, append([]string{"TTY_FORCE=1"}, environ...)) {
	case colorprofile.TrueColor:
		return TrueColour
	case colorprofile.ANSI256:
		return Colours256
	case colorprofile.ANSI:
		return Colours16
	}
	return NoColour
}
