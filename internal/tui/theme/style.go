package theme

import (
	"strings"
	"sync"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

// Views are always in true colour; the canvas reduces them for the terminal.
func init() { lipgloss.SetColorProfile(termenv.TrueColor) }

// Plain is the style that changes nothing.
var Plain = lipgloss.NewStyle()

// Ink is the colour as Lip Gloss takes it.
func (c Colour) Ink() lipgloss.TerminalColor {
	if c == 0 {
		return lipgloss.NoColor{}
	}
	return lipgloss.Color(c.Hex())
}

// Style is text of this colour.
func (c Colour) Style() lipgloss.Style { return Plain.Foreground(c.Ink()) }

// Bold is bold text of this colour.
func (c Colour) Bold() lipgloss.Style { return c.Style().Bold(true) }

// Lettering is whichever of dark and white reads better on this colour.
func (c Colour) Lettering() Colour {
	if Contrast(White, c) > Contrast(OnLight, c) {
		return White
	}
	return OnLight
}

// Badge is bold text on this colour.
func (c Colour) Badge() lipgloss.Style { return c.Lettering().Bold().Background(c.Ink()) }

// Picked is the Badge of something picked out, which shows without colour too.
func (t Theme) Picked(c Colour) lipgloss.Style { return c.Badge().Reverse(t.Mode == NoColour) }

// Paint colours text, but for any parts that are styled already.
func (c Colour) Paint(text string) string {
	open, known := openings.Load(c)
	if !known {
		open, _ = openings.LoadOrStore(c, opening(c.Style()))
	}
	return around(open.(string), text)
}

// openings keeps each colour's opening, which takes Lip Gloss some microseconds.
var openings sync.Map

func opening(style lipgloss.Style) string {
	open, _, _ := strings.Cut(style.Render("x"), "x")
	return open
}

// Strong makes text bold, styled parts and all.
func Strong(text string) string { return Around(Plain.Bold(true), text) }

// Around renders text that may have styled parts. Render alone would drop the
// style after the first of them.
func Around(style lipgloss.Style, text string) string { return around(opening(style), text) }

func around(open, text string) string {
	if text == "" {
		return ""
	}
	const reset = "\x1b[0m"
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\x1b[m", reset), reset, reset+open)
	return open + strings.ReplaceAll(text, "\n", reset+"\n"+open) + reset
}
