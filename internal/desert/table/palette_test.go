package table

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"caravan/internal/tui/theme"
)

func TestPawnsAreLegible(t *testing.T) {
	for _, pawn := range roleColours {
		assert.GreaterOrEqual(t, theme.Contrast(pawn.Lettering(), pawn), 4.5, pawn.Hex())
	}
}
