package words

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// SafeStep is the seat's next chip if that needs no decision: a draw that cannot
// explode the pot, or the only starter. A white set aside has yet to go in, so
// no draw is safe beside it.
func SafeStep(view *quacks.View, seat game.Seat) (quacks.Action, bool) {
	player, step := &view.Players[seat], quacks.Action{Seat: seat, Verb: quacks.Draw}
	chips := player.Bag
	if starters := player.Starters.Chips(); len(starters) > 0 {
		step, chips = quacks.Action{Seat: seat, Verb: quacks.Place, Chip: starters[0]}, view.Waiting(seat)
		if int(chips[step.Chip]) < len(starters) {
			return step, false
		}
	}
	for chip := range chips.Kinds() {
		if view.Explodes(seat, chip) {
			return step, false
		}
	}
	for chip := range player.Aside.Kinds() {
		if chip.Colour() == quacks.White {
			return step, false
		}
	}
	return step, !view.Refuse(step).Refused()
}

// Banked is what the end of the game would add to the seat's score as things
// stand, for its rubies and pennies.
func Banked(view *quacks.View, seat game.Seat) int {
	if view.Over {
		return 0
	}
	player := &view.Players[seat]
	return player.Rubies/view.RubiesPerVP() + quacks.PennyVP*player.Pennies.Len()
}

// Safe is SafeStep for plain mode.
func (Words) Safe(view game.View, seat game.Seat) (game.Move, bool) {
	action, safe := SafeStep(view.(*quacks.View), seat)
	return action.Move(), safe
}

// final tells what the seat would end with, where that is more than its score.
func (s Speaker) final(seat game.Seat) string {
	banked := Banked(s.View, seat)
	id := "quacks.tell.final" + when(s.View.Players[seat].Pennies.Len() > 0, "-pennies")
	return when(banked > 0, s.T(id, "Score", s.Amount(s.View.Players[seat].Score+banked, Points)))
}
