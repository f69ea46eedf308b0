package table

import "caravan/internal/game"

// Show marks a line that is legal from the position shown, or with nil takes it away.
func (b *Board) Show(plan []game.Move) {
	if b.scene.Hint, b.scene.Plan = nil, plan; len(plan) > 0 {
		b.scene.Hint = &plan[0]
	}
}
