package words

import (
	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/text"
)

// Move labels a legal move.
func (Words) Move(p text.Printer, view game.View, move game.Move) string {
	v := view.(*desert.View)
	a, err := v.Action(move)
	if err != nil {
		return p.Error(err)
	}
	args := actionArgs(v, a)
	id := a.Verb.String()
	switch a.Verb {
	case desert.Move:
		if v.Guided != game.NoSeat {
			id = "guided"
		}
	case desert.Sink:
		args = append(args, "Card", Card(v.Known(int(a.Card)-1)))
	case desert.Pass:
		if v.Peeking > 0 {
			id = "keep"
		}
	case desert.GiveWater:
		id = "give-water"
	case desert.Play:
		id = "play." + a.Gear.String()
	}
	return p.T("desert.move."+id, args...)
}

// Refusal tells why a move was refused.
func (Words) Refusal(p text.Printer, view game.View, move game.Move, refusal game.Refusal) string {
	v := view.(*desert.View)
	a, err := v.Action(move)
	if err != nil {
		return p.Error(err)
	}
	return p.T("desert.refusal."+refusal.Reason(), actionArgs(v, a)...)
}

// actionArgs holds all that a sentence about an action may name. Pawn is the one
// that would act, Cell its target or else its own tile, and Drinker whoever
// would get water.
func actionArgs(v *desert.View, a desert.Action) []any {
	pawn, drinker := a.Seat, a.Other
	if a.Verb == desert.Move && a.Seat == v.Turn {
		pawn = v.Mover()
	}
	if drinker == game.NoSeat {
		drinker = pawn
	}
	cell := a.Cell
	if cell == desert.NoCell {
		cell = v.Players[pawn].At
	}
	return []any{
		"Who", a.Seat, "Pawn", pawn, "Other", a.Other, "Company", a.Other != game.NoSeat, "Drinker", drinker,
		"Turn", v.Turn, "Cell", cell.String(), "Here", v.Players[pawn].At.String(),
		"Tile", Tile(v.Board[cell].Tile), "Sand", sandOf(v.Board[cell]), "Parts", each(v.PartsAt(cell), Part),
		"Gear", Gear(a.Gear), "Part", Part(a.Part), "PartAt", v.Parts[a.Part].String(),
		"Number", a.Card, "Shown", v.Peeking,
	}
}
