package theme

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

var chips = []Colour{ChipWhite, ChipOrange, ChipGreen, ChipBlue, ChipRed, ChipYellow, ChipPurple, ChipBlackOnPanel}

func TestDetect(t *testing.T) {
	for want, environs := range map[Mode][][]string{
		TrueColour: {{"TERM=xterm-256color", "COLORTERM=truecolor"}, {"TERM=xterm-256color", "COLORTERM=truecolor", "CI=true"}},
		Colours256: {{"TERM=xterm-256color"}, {"TERM=xterm-256color", "NO_COLOR="}},
		Colours16:  {{"TERM=xterm"}, {"TERM=linux"}},
		NoColour: {
			{"TERM=dumb"},
			{"TERM=xterm-256color", "COLORTERM=truecolor", "NO_COLOR=1"},
			{"TERM=xterm-256color", "NO_COLOR=please"},
		},
	} {
		for _, environ := range environs {
			assert.Equal(t, want, Detect(environ), environ)
		}
	}
}

func TestTextKeepsItsContrast(t *testing.T) {
	const least = 4.5
	for _, bg := range []Colour{Table, Panel, Raised} {
		for _, ink := range []Colour{Text, Quiet, Cursor, Lit, Danger, Good, Water, Luck, Coins, Points, Ruby, Gear} {
			assert.GreaterOrEqual(t, Contrast(ink, bg), least, "%s on %s", ink.Hex(), bg.Hex())
		}
	}
	for _, fill := range append([]Colour{Archeologist, Climber, Explorer, Meteorologist, Navigator, WaterCarrier, Lit}, chips...) {
		assert.GreaterOrEqual(t, Contrast(fill.Badge().Fg, fill), least, fill.Hex())
	}
}

func TestChipsStayApartInFewerColours(t *testing.T) {
	in256, in16 := map[uint8]bool{}, map[uint8]bool{}
	for _, chip := range chips {
		_, bg := chip.Badge().pair16()
		in256[chip.index256()], in16[bg] = true, true
	}
	assert.Len(t, in256, len(chips))
	assert.Len(t, in16, len(chips))
}

func TestSixteenColoursNeverHideText(t *testing.T) {
	const step = 0x0b1d2f
	for fg := uint32(0); fg < 1<<24; fg += step {
		for bg := uint32(0); bg < 1<<24; bg += step {
			ink, paper := RGB(fg).Style().On(RGB(bg)).pair16()
			assert.NotEqual(t, ink%bright, paper%bright, "%06x on %06x", fg, bg)
		}
	}
}

func TestEscapeSequences(t *testing.T) {
	style := ChipRed.Badge()
	for mode, want := range map[Mode]string{
		TrueColour: "\x1b[0;1;38;2;255;255;255;48;2;212;40;40m",
		Colours256: "\x1b[0;1;38;5;231;48;5;160m",
		Colours16:  "\x1b[0;1;97;41m",
		NoColour:   "\x1b[0;1m",
	} {
		assert.Equal(t, want, string(mode.AppendSGR(nil, style)))
	}
}

func TestPaintReadsBack(t *testing.T) {
	style := Style{Fg: RGB(0), Bg: White, Attr: Bold | Reverse}
	read, rest := ReadPaint(style.Paint("x")[1:])
	assert.Equal(t, style, read)
	assert.Equal(t, "x"+string(PaintEnd), rest)
}

func TestMix(t *testing.T) {
	assert.Equal(t, RGB(0x808080), RGB(0).Mix(White, 0.5))
	assert.Equal(t, White, Table.Mix(White, 7))
}
