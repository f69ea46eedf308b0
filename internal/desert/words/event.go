package words

import (
	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/text"
)

// Event tells what happened. Falling sand is told with the tile that it fell on,
// and an aimed gear card with what it did.
func (Words) Event(p text.Printer, view game.View, event game.Event) string {
	v, e := view.(*desert.View), event.(desert.Event)
	id, count := "desert.event."+e.Type(), e.Total
	var details []any
	switch e.Kind {
	case desert.SandFell:
		return ""
	case desert.GearPlayed:
		if e.Gear.Aimed() {
			return ""
		}
		id += "." + e.Gear.String()
	case desert.TileSlid:
		riders := append(each(v.SeatsAt(e.Cell), p.Name), each(each(v.PartsAt(e.Cell), Part), p.Say)...)
		details = []any{"Sand", sandOf(v.Board[e.Cell]), "Riders", riders, "Last", e.From == v.Hole}
	case desert.TileExcavated, desert.TileSeen:
		details = []any{"Tile", Tile(e.Tile)}
	case desert.GearDrawn, desert.GearGiven:
		details = []any{"Gear", Gear(e.Gear)}
	case desert.PartAppeared, desert.PartTaken:
		details = []any{"Part", Part(e.Part), "InHole", e.Cell == v.Hole, "All", int(desert.NumParts)}
	case desert.Peeked:
		details = []any{"Cards", each(e.Cards[:e.Amount], Card)}
	case desert.CardDrawn, desert.CardSunk:
		details = []any{"Card", Card(e.Card)}
	case desert.StormRose:
		details = []any{"Away", v.Skull() - e.Total}
	case desert.GameLost:
		id += "." + e.Outcome.String()
	}
	return p.T(id, append(details,
		"Who", e.Seat, "Other", e.Other, "Company", e.Other != game.NoSeat && e.Other != e.Seat,
		"From", e.From.String(), "Cell", e.Cell.String(), "Amount", e.Amount, "Count", count)...)
}

// sandOf tells how much sand lies on a tile, and whether that blocks it.
func sandOf(square desert.Square) game.Message {
	switch {
	case square.Sand == 0:
		return game.Say("desert.say.clean")
	case square.Sand >= desert.BlockingSand:
		return game.Say("desert.say.blocked", "Sand", square.Sand)
	}
	return game.Say("desert.say.sandy", "Sand", square.Sand)
}
