package theme

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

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
		for _, ink := range []Colour{Text, Quiet, Cursor, Lit, Danger, Good, Water, Luck, Steel, Teal} {
			assert.GreaterOrEqual(t, Contrast(ink, bg), least, "%s on %s", ink.Hex(), bg.Hex())
		}
	}
	assert.GreaterOrEqual(t, Contrast(Lit.Lettering(), Lit), least)
}

func TestSixteenColoursNeverHideText(t *testing.T) {
	const step = 0x0b1d2f
	for fg := uint32(0); fg < 1<<24; fg += step {
		for bg := uint32(0); bg < 1<<24; bg += step {
			ink, paper := Pen{Fg: RGB(fg), Bg: RGB(bg)}.pair16()
			assert.NotEqual(t, ink%bright, paper%bright, "%06x on %06x", fg, bg)
		}
	}
}

func TestEscapeSequences(t *testing.T) {
	style := Pen{Fg: White, Bg: RGB(0xd42828), Bold: true}
	for mode, want := range map[Mode]string{
		TrueColour: "\x1b[0;1;38;2;255;255;255;48;2;212;40;40m",
		Colours256: "\x1b[0;1;38;5;231;48;5;160m",
		Colours16:  "\x1b[0;1;97;41m",
		NoColour:   "\x1b[0;1m",
	} {
		assert.Equal(t, want, string(mode.AppendSGR(nil, style)))
	}
}

func TestMix(t *testing.T) {
	assert.Equal(t, RGB(0x808080), RGB(0).Mix(White, 0.5))
	assert.Equal(t, White, Table.Mix(White, 7))
}
