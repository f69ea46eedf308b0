package theme

import (
	"math"
	"strconv"
	"sync"

	"github.com/lucasb-eyer/go-colorful"
)

func (c Colour) colorful() colorful.Color {
	r, g, b := c.Channels()
	return colorful.Color{R: float64(r) / 255, G: float64(g) / 255, B: float64(b) / 255}
}

// Contrast is the WCAG contrast ratio of two colours, from 1 to 21.
func Contrast(a, b Colour) float64 {
	_, first, _ := a.colorful().Xyz()
	_, second, _ := b.colorful().Xyz()
	return (max(first, second) + 0.05) / (min(first, second) + 0.05)
}

// Pen is how one cell of the terminal looks.
type Pen struct {
	Fg, Bg                   Colour
	Bold, Underline, Reverse bool
}

// AppendSGR appends the escape sequence that shows a pen in this mode. The
// pen has both its colours.
func (m Mode) AppendSGR(out []byte, s Pen) []byte {
	out = append(out, "\x1b[0"...)
	for i, on := range [...]bool{s.Bold, s.Underline, s.Reverse} {
		if on {
			out = append(out, ';', "147"[i])
		}
	}
	switch m {
	case TrueColour:
		fr, fg, fb := s.Fg.Channels()
		br, bg, bb := s.Bg.Channels()
		out = appendCodes(out, 38, 2, fr, fg, fb, 48, 2, br, bg, bb)
	case Colours256:
		out = appendCodes(out, 38, 5, s.Fg.index256(), 48, 5, s.Bg.index256())
	case Colours16:
		fg, bg := s.pair16()
		out = appendCodes(out, 30+fg%8+fg/8*60, 40+bg%8+bg/8*60)
	case NoColour:
	}
	return append(out, 'm')
}

func appendCodes(out []byte, codes ...uint8) []byte {
	for _, code := range codes {
		out = strconv.AppendUint(append(out, ';'), uint64(code), 10)
	}
	return out
}

// The first 16 of the 256 colours differ between terminals, so they are not used.
const firstFixed = 16

func colourOf256(index int) Colour {
	const firstGrey = 232
	if index >= firstGrey {
		return RGB(uint32(8+10*(index-firstGrey)) * 0x010101)
	}
	levels, cube := [6]uint32{0, 95, 135, 175, 215, 255}, index-firstFixed
	return RGB(levels[cube/36]<<16 | levels[cube/6%6]<<8 | levels[cube%6])
}

var (
	nearest256 sync.Map
	labs256    = sync.OnceValue(func() (labs [256][3]float64) {
		for i := firstFixed; i < len(labs); i++ {
			labs[i][0], labs[i][1], labs[i][2] = colourOf256(i).colorful().OkLab()
		}
		return labs
	})
)

// index256 finds the nearest colour to the eye. It counts a change of hue for
// more than one of saturation, so that red stays apart from orange.
func (c Colour) index256() uint8 {
	if index, known := nearest256.Load(c); known {
		return index.(uint8)
	}
	l, a, b := c.colorful().OkLab()
	chroma := math.Hypot(a, b)
	labs, best, least := labs256(), 0, math.Inf(1)
	for i := firstFixed; i < len(labs); i++ {
		dl, da, db, dc := l-labs[i][0], a-labs[i][1], b-labs[i][2], chroma-math.Hypot(labs[i][1], labs[i][2])
		if distance := dl*dl + 2*dc*dc + 4*(da*da+db*db-dc*dc); distance < least {
			best, least = i, distance
		}
	}
	nearest256.Store(c, uint8(best))
	return uint8(best)
}

// The 16 colours; adding bright to one gives its lighter twin.
const (
	black uint8 = iota
	red
	green
	yellow
	blue
	magenta
	cyan
	grey
	bright
)

// pair16 picks from 16 colours by hue, and always leaves the text legible: it is
// bright on black, and black or white on anything else.
func (s Pen) pair16() (fg, bg uint8) {
	hue, value := s.Bg.hue16()
	switch {
	case value < 0.5:
	case hue == red || hue == blue || hue == magenta:
		return bright + grey, hue
	case value > 0.97 && hue == yellow && !s.Bg.orange(), hue == grey:
		return black, bright + hue
	default:
		return black, hue
	}
	switch hue, value = s.Fg.hue16(); {
	case s.Fg == Disabled || s.Fg == Rule:
		return bright + black, black
	case s.Fg == Quiet || value < 0.4 || hue == grey && value < 0.85:
		return grey, black
	case hue == yellow && (value < 0.85 || s.Fg.orange()):
		return yellow, black
	case hue == blue && !s.Fg.vivid():
		return cyan, black
	}
	return bright + hue, black
}

func (c Colour) hue16() (hue uint8, value float64) {
	degrees, saturation, value := c.colorful().Hsv()
	switch {
	case saturation < 0.22:
		return grey, value
	case degrees < 18 || degrees >= 335:
		return red, value
	case degrees < 70:
		return yellow, value
	case degrees < 160:
		return green, value
	case degrees < 208:
		return cyan, value
	case degrees < 250:
		return blue, value
	}
	return magenta, value
}

// vivid colours keep their own hue, where a paler one takes a lighter neighbour.
func (c Colour) vivid() bool {
	_, saturation, _ := c.colorful().Hsv()
	return saturation > 0.75
}

func (c Colour) orange() bool {
	degrees, _, _ := c.colorful().Hsv()
	return c.vivid() && degrees < 36
}
