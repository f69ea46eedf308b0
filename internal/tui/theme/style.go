package theme

import "strings"

// Attr is a set of text attributes. They show in every Mode.
type Attr uint8

// The attributes.
const (
	Bold Attr = 1 << iota
	Underline
	Reverse
)

// Style is how text looks. Whatever it leaves zero comes from its surroundings.
type Style struct {
	Fg, Bg Colour
	Attr   Attr
}

// Style is text of this colour.
func (c Colour) Style() Style { return Style{Fg: c} }

// Bold is bold text of this colour.
func (c Colour) Bold() Style { return Style{Fg: c, Attr: Bold} }

// Badge is bold text on this colour, in whichever of dark and white reads better.
func (c Colour) Badge() Style {
	ink := OnLight
	if Contrast(White, c) > Contrast(OnLight, c) {
		ink = White
	}
	return Style{Fg: ink, Bg: c, Attr: Bold}
}

// Paint colours text; see Style.Paint.
func (c Colour) Paint(text string) string { return c.Style().Paint(text) }

// Strong makes text bold; see Style.Paint.
func Strong(text string) string { return Style{Attr: Bold}.Paint(text) }

// On returns the style with a background.
func (s Style) On(bg Colour) Style {
	s.Bg = bg
	return s
}

// With returns the style with more attributes.
func (s Style) With(attr Attr) Style {
	s.Attr |= attr
	return s
}

// Over fills in what the style leaves zero from the one beneath it.
func (s Style) Over(beneath Style) Style {
	if s.Fg == 0 {
		s.Fg = beneath.Fg
	}
	if s.Bg == 0 {
		s.Bg = beneath.Bg
	}
	return s.With(beneath.Attr)
}

// Paint marks are control characters, which no player's text can hold and which
// Korean particles look past. The style follows PaintStart in octal digits.
const (
	PaintStart = '\x0e'
	PaintEnd   = '\x0f'

	paintZero   = '\x10'
	paintDigits = 18
	colourBits  = 25
)

// Paint marks text with the style. The result is an ordinary string that the
// canvas understands: join it to others, paint it again (the inner paint wins),
// or pass it to a catalogue sentence as an argument:
//
//	p.T("quacks.drew", "Chip", theme.Lit.Bold().Paint("W3"))
//
// Measure and cut it only with the canvas package.
func (s Style) Paint(text string) string {
	if text == "" || s == (Style{}) {
		return text
	}
	var b strings.Builder
	b.Grow(len(text) + paintDigits + 2)
	b.WriteByte(PaintStart)
	bits := uint64(s.Fg) | uint64(s.Bg)<<colourBits | uint64(s.Attr)<<(2*colourBits)
	for i := range paintDigits {
		b.WriteByte(paintZero + byte(bits>>(3*i)&7))
	}
	b.WriteString(text)
	b.WriteByte(PaintEnd)
	return b.String()
}

// ReadPaint reads the style that follows a PaintStart, and returns the rest.
func ReadPaint(text string) (Style, string) {
	var bits uint64
	for i := range paintDigits {
		if i >= len(text) || text[i]&^7 != paintZero {
			return Style{}, text[i:]
		}
		bits |= uint64(text[i]&7) << (3 * i)
	}
	const mask = 1<<colourBits - 1
	return Style{Colour(bits & mask), Colour(bits >> colourBits & mask), Attr(bits >> (2 * colourBits))}, text[paintDigits:]
}
