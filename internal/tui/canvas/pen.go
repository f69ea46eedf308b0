package canvas

import (
	"math"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/tui/theme"
)

func penOf(style lipgloss.Style) theme.Pen {
	return theme.Pen{
		Fg: colourOf(style.GetForeground()), Bg: colourOf(style.GetBackground()),
		Bold: style.GetBold(), Underline: style.GetUnderline(), Reverse: style.GetReverse(),
	}
}

func colourOf(ink lipgloss.TerminalColor) theme.Colour {
	hex, coloured := ink.(lipgloss.Color)
	if !coloured {
		return 0
	}
	rgb, _ := strconv.ParseUint(strings.TrimPrefix(string(hex), "#"), 16, 32)
	return theme.RGB(uint32(rgb))
}

// sequence reads the numbers of a control sequence, and the byte that ends it.
func sequence(text string, numbers []int) (codes []int, final byte, rest string) {
	number := 0
	for i := range len(text) {
		switch b := text[i]; {
		case b >= '0' && b <= '9':
			number = min(10*number+int(b-'0'), math.MaxInt32/10)
		case b == ';':
			numbers, number = append(numbers, number), 0
		case b < ' ' || b > '~':
			return nil, 0, text[i:]
		case b >= '@':
			return append(numbers, number), b, text[i+1:]
		}
	}
	return nil, 0, ""
}

// restyled follows the codes of a style, whose reset leads back to base.
func restyled(pen, base theme.Pen, codes []int) theme.Pen {
	for ; len(codes) > 0; codes = codes[1:] {
		switch code := codes[0]; {
		case code == 0:
			pen = base
		case (code == 38 || code == 48) && len(codes) >= 5:
			if colour := theme.RGB(uint32(codes[2]<<16 | codes[3]<<8 | codes[4])); code == 38 {
				pen.Fg = colour
			} else {
				pen.Bg = colour
			}
			codes = codes[4:]
		default:
			pen.Bold, pen.Underline, pen.Reverse = pen.Bold || code == 1, pen.Underline || code == 4, pen.Reverse || code == 7
		}
	}
	return pen
}
