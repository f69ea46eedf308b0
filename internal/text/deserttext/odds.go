package deserttext

import (
	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/text"
)

// Odds tells what the storm deck holds.
func (Words) Odds(p text.Printer, view game.View, _ game.Seat) []string {
	return Storm(p, view.(*desert.View))[2:]
}

// warning tells who would die of the next card.
func warning(p text.Printer, v *desert.View) []string {
	if dry := Parched(v); len(dry) > 0 && v.Phase == desert.StormPhase {
		return []string{p.T("desert.prompt.peril", "Dry", dry)}
	}
	return nil
}
