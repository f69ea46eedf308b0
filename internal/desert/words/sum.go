package words

import (
	"slices"
	"strings"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/text"
)

// sumTurn tells what a bot found, cleared and gave, and where it took whom, but not each step.
func sumTurn(p text.Printer, beats []text.Beat, people []game.Seat) []string {
	before, after, seat := beats[0].Before.(*desert.View), beats[len(beats)-1].After.(*desert.View), beats[0].Move.Seat
	var deeds, others, dug []string
	deed := func(id string, args ...any) { deeds = append(deeds, p.T("desert.brief.deed."+id, args...)) }
	given := map[game.Seat]int{}
	for _, beat := range beats {
		for _, event := range beat.Events {
			switch e := event.(desert.Event); e.Kind {
			case desert.Dug, desert.Blasted:
				if !slices.Contains(dug, e.Cell.String()) {
					dug = append(dug, e.Cell.String())
				}
			case desert.TileExcavated, desert.TileSeen:
				// A gear tile is told by the card that it gave.
				if e.Kind == desert.TileSeen || e.Tile != desert.GearTile && e.Tile != desert.Crash {
					deed(e.Type(), "Tile", Tile(e.Tile), "Cell", e.Cell.String())
				}
			case desert.GearDrawn, desert.GearGiven:
				deed(e.Type(), "Gear", Gear(e.Gear), "Other", e.Other)
			case desert.GearPlayed:
				deed(e.Type(), "Gear", Gear(e.Gear))
			case desert.PartTaken:
				deed(e.Type(), "Part", Part(e.Part), "Number", e.Total, "All", int(desert.NumParts))
			case desert.CardSunk:
				deed(e.Type(), "Card", Card(e.Card))
			case desert.Calmed:
				deeds = slices.DeleteFunc(deeds, func(said string) bool { return said == p.T("desert.brief.deed.calmed") })
				deed(e.Type())
			case desert.WaterGiven:
				given[e.Other] += e.Amount
			case desert.PartAppeared, desert.PawnFreed, desert.GameWon:
				others = append(others, news(p, beat.After.(*desert.View), e, people))
			}
		}
	}
	if len(dug) > 0 {
		deeds = slices.Insert(deeds, 0, p.T("desert.brief.deed.dug", "Cells", dug))
	}
	var watered, company []game.Seat
	end := after.Players[seat].At
	for other := range game.Seat(after.NumSeats) {
		switch at := after.Players[other].At; {
		case other == seat, at == before.Players[other].At:
		case at == end && end != before.Players[seat].At:
			company = append(company, other)
		default:
			deed("took", "Other", other, "Cell", at.String())
		}
		if given[other] > 0 {
			deed("gave", "Other", other, "Amount", given[other])
		} else if after.Players[other].Water > before.Players[other].Water {
			watered = append(watered, other)
		}
	}
	if end != before.Players[seat].At {
		deed("went", "Cell", end.String(), "Company", company)
	}
	if len(deeds) > 0 {
		others = slices.Insert(others, 0, p.T("desert.brief.turn", "Who", seat, "Deeds", strings.Join(deeds, ", ")))
	}
	if len(watered) > 0 {
		others = append(others, p.T("desert.brief.water", "Canteens", canteens(p, after, watered)))
	}
	return []string{strings.Join(others, " ")}
}

func canteens(p text.Printer, v *desert.View, seats []game.Seat) string {
	return strings.Join(each(seats, func(seat game.Seat) string {
		return p.T("desert.brief.canteen", "Who", seat, "Water", v.Players[seat].Water)
	}), ", ")
}

// sumStorm tells what a run of storm cards has changed in all.
func sumStorm(p text.Printer, beats []text.Beat) []string {
	before, after := beats[0].Before.(*desert.View), beats[len(beats)-1].After.(*desert.View)
	var said, rest []string
	var drinkers []game.Seat
	// origins holds, for each tile that slid, the cell that it started from.
	origins := map[desert.Cell]desert.Cell{}
	suns, rise := 0, ""
	for _, beat := range beats {
		for _, event := range beat.Events {
			switch e := event.(desert.Event); e.Kind {
			case desert.TileSlid:
				origin, slid := origins[e.From]
				if delete(origins, e.From); !slid {
					origin = e.From
				}
				origins[e.Cell] = origin
			case desert.CardDrawn:
				if e.Card == desert.Sun {
					suns++
				}
			case desert.Drank:
				if !slices.Contains(drinkers, e.Seat) {
					drinkers = append(drinkers, e.Seat)
				}
			case desert.StormRose:
				rise = p.T("desert.brief.rose", "Level", e.Amount, "Higher", e.Amount > before.Level(), "Away", after.Skull()-e.Total)
			case desert.DiedOfThirst, desert.GameLost, desert.GameWon, desert.Reshuffled, desert.ShieldExpired:
				rest = append(rest, Words{}.Event(p, after, e))
			}
		}
	}
	said = append(said, sumWinds(p, before, after, origins)...)
	if suns > 0 {
		said = append(said, p.T("desert.brief.sun", "Count", suns, "Canteens", canteens(p, after, drinkers)))
	}
	if rise != "" {
		said = append(said, rise)
	}
	if len(said) == 0 {
		said = append(said, p.T("desert.brief.still"))
	}
	return []string{strings.Join(append(said, rest...), " ")}
}

// sumWinds names the known things that slid, and what is newly blocked or buried.
func sumWinds(p text.Printer, before, after *desert.View, origins map[desert.Cell]desert.Cell) []string {
	if len(origins) == 0 {
		return nil
	}
	var slid, blocked []string
	for cell := range after.Tiled().All() {
		origin, moved := origins[cell]
		if !moved {
			continue
		}
		if after.Blocked().Has(cell) && !before.Blocked().Has(origin) {
			blocked = append(blocked, cell.String())
		}
		riders := append(each(after.SeatsAt(cell), p.Name), each(each(after.PartsAt(cell), Part), p.Say)...)
		if worthKnowing(after, cell) {
			riders = append(riders, p.Say(Tile(after.Board[cell].Tile)))
		}
		if len(riders) > 0 && origin != cell {
			slid = append(slid, p.T("desert.brief.slid", "What", riders, "Way", bearing(p, origin, cell), "Cell", cell.String()))
		}
	}
	said := []string{p.T("desert.brief.wind", "Slid", strings.Join(slid, ", "), "Blocked", strings.Join(blocked, ", "), "Hole", after.Hole.String())}
	for seat := range game.Seat(after.NumSeats) {
		if after.Buried(seat) && !before.Buried(seat) {
			said = append(said, p.T("desert.brief.buried", "Who", seat))
		}
	}
	return said
}
