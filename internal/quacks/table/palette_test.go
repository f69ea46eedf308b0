package table

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"caravan/internal/tui/theme"
)

func TestChipsAreLegibleAndStayApartInFewerColours(t *testing.T) {
	for _, mode := range []theme.Mode{theme.Colours256, theme.Colours16} {
		fills := map[string]bool{}
		for _, chip := range chipColours {
			assert.GreaterOrEqual(t, theme.Contrast(chip.Lettering(), chip), 4.5, chip.Hex())
			codes := strings.Split(string(mode.AppendSGR(nil, theme.Pen{Fg: chip.Lettering(), Bg: chip})), ";")
			fills[codes[len(codes)-1]] = true
		}
		assert.Len(t, fills, len(chipColours))
	}
	for _, ink := range []theme.Colour{inkCoins, inkRuby} {
		assert.GreaterOrEqual(t, theme.Contrast(ink, theme.Raised), 4.5, ink.Hex())
	}
}
