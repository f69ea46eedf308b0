package words

import (
	"slices"
	"strings"

	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	"caravan/internal/game"
	"caravan/internal/text"
)

var _ text.TeamWords = Words{}

// Order tells what was asked of a bot, or allowed it.
func (Words) Order(p text.Printer, view game.View, order game.Move) string {
	o := bot.OrderOf(view.(*desert.View), order)
	return p.T("desert.team.order."+o.Request.String(), "Who", o.Seat, "Cell", o.Cell.String(), "For", o.For)
}

// Intent tells what a bot is setting out to do, or asks leave for.
func (Words) Intent(p text.Printer, view game.View, next game.Proposal, brief bool) (line string, addressed bool) {
	v := view.(*desert.View)
	ways := Intents(p, v, next)
	if brief {
		ways = ways[len(ways)-1:]
	}
	a, _ := v.Action(next.Move)
	return ways[0], len(next.Answers) > 0 || next.Remark.ID == bot.Drops || a.Verb == desert.GiveGear
}

// Intents is Intent from the longest way to the shortest, which leave out the
// early steps of the plan. There is always one.
func Intents(p text.Printer, v *desert.View, next game.Proposal) []string {
	deeds := deedsOf(v, next.Plan)
	if len(deeds) == 0 {
		return []string{""}
	}
	first := deeds[0].Action
	if first.Verb == desert.GiveGear && len(next.Answers) == 0 {
		s := v.Deal(0)
		s.Do(first)
		return []string{p.T("desert.team.gift", "Who", first.Seat, "Other", first.Other, "Gear", Gear(first.Gear), "Use", Use(&s.View, first.Other, first.Gear))}
	}
	id, kept := "desert.team.intent", len(deeds)-1
	if len(next.Answers) > 0 {
		// A question has every step that needs the leave, and one more to say why.
		id = "desert.team.asks"
		rider, last := next.Answers[0].Seat, -1
		for i, d := range deeds {
			if d.Other == rider || d.guided == rider {
				kept, last = min(kept, i), i
			}
		}
		if last >= 0 {
			deeds = deeds[:min(last+2, len(deeds))]
		}
	}
	remark := ""
	if next.Remark.ID != "" {
		remark = p.Say(next.Remark) + " "
	}
	var ways []string
	for from := range kept + 1 {
		var clauses []string
		for i, d := range deeds[from:] {
			clauses = append(clauses, d.clause(p, v, i > 0 && deeds[from+i-1].Cell == d.Cell, from+i == len(deeds)-1))
		}
		ways = append(ways, p.T(id, "Who", first.Seat, "Remark", remark, "List", clauses, "Chain", strings.Join(clauses, " ")))
	}
	return ways
}

// deed is a stretch of a plan that one clause tells: a whole walk, or all the digs on a tile.
type deed struct {
	desert.Action
	// guided is the pawn that a Move moves for the Navigator, or NoSeat.
	guided game.Seat
}

func deedsOf(v *desert.View, plan []game.Move) (deeds []deed) {
	s := v.Deal(0)
	for _, move := range plan {
		a, err := s.Action(move)
		d := deed{a, s.Guided}
		if a.Cell == desert.NoCell {
			d.Cell = s.Players[a.Seat].At
		}
		if err != nil || s.Apply(a, nil) != desert.Allowed {
			break
		}
		last := len(deeds) - 1
		again := last >= 0 && deeds[last].Verb == a.Verb && deeds[last].Other == a.Other && deeds[last].guided == d.guided
		switch {
		case a.Verb == desert.Guide, a.Verb == desert.Pass, a.Verb == desert.Storm, a.Verb == desert.GiveWater && len(plan) == 1:
		case a.Verb == desert.End && (len(plan) > 1 || v.ActionsLeft < desert.ActionsPerTurn):
		case again && a.Verb != desert.Play && (a.Verb == desert.Move || deeds[last].Cell == d.Cell):
			deeds[last] = d
		default:
			deeds = append(deeds, d)
		}
	}
	return deeds
}

func (d deed) clause(p text.Printer, v *desert.View, same, last bool) string {
	id, card := d.Verb.String(), game.Say("desert.card.wind")
	switch {
	case d.Verb == desert.Play:
		id = d.Gear.String()
	case d.Verb == desert.GiveWater:
		id = "give-water"
	case d.Verb == desert.Sink:
		card = Card(v.Known(int(d.Card) - 1))
	case d.guided != game.NoSeat:
		id = "guide"
	}
	// A plan that ends in a walk is for the place that it ends on.
	place := ""
	if square := v.Board[d.Cell]; last && slices.Contains([]desert.Tile{desert.Tunnel, desert.Well, desert.Pad}, square.Tile) {
		place = p.Say(Tile(square.Tile))
	}
	return p.T("desert.team.will."+id, "Last", last, "Same", same && place == "", "Cell", d.Cell.String(), "Place", place, "Pawn", d.guided,
		"Other", d.Other, "Company", d.Other != game.NoSeat, "Part", Part(d.Part), "Gear", Gear(d.Gear), "Card", card)
}

// Use tells what a seat could do with a card that it holds.
func Use(v *desert.View, seat game.Seat, gear desert.Gear) game.Message {
	cell := ""
	if a, soon := bot.Use(v, seat, gear); soon {
		cell = a.Cell.String()
	}
	return game.Say("desert.team.use."+gear.String(), "Cell", cell)
}
