package bot

import (
	"math"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// explain gives a choice its reason: what its plan is for, and how the search rated it.
func (p *planner) explain(v *desert.View, c choice) game.Hint {
	if c.line == nil {
		c.line, c.value = []step{single(c.action)}, p.worth(v, c.action)
	}
	hint := game.Hint{Move: c.action.Move(), Reason: p.purpose(v, c.line)}
	if c.value < certain {
		rounded := min(max(math.Round(100*p.outlook(v, c.value)), 1), 99)
		hint.Reason = game.Say("desert.hint.rated", "Reason", hint.Reason, "Percent", int(rounded))
	}
	return hint
}

// purpose plays a line through, and words the first thing that it achieves.
func (p *planner) purpose(v *desert.View, line []step) game.Message {
	s := v.Deal(0)
	var aim game.Message
	for i, st := range line {
		before := s.View
		if !reveals(st.Action) {
			p.crew.take(&s, st)
		}
		if s.Outcome == desert.Won {
			return game.Say("desert.hint.win")
		}
		if aim.ID == "" {
			aim = p.achievement(&before, &s.View, st, i == 0)
		}
	}
	if aim.ID == "" {
		return p.improvement(v, &s.View, line[0])
	}
	return aim
}

// achievement words a step that is an end in itself, and is blank for any other.
func (p *planner) achievement(before, after *desert.View, st step, first bool) game.Message {
	here := before.Players[st.Seat].At
	say := func(id string, args ...any) game.Message {
		if !first {
			id = "then-" + id
		}
		return game.Say("desert.hint."+id, append(args, "Cell", here.String())...)
	}
	switch st.Verb {
	case desert.Take:
		return say("take", "Part", partName(st.Part))
	case desert.Refill:
		return say("refill")
	case desert.Excavate:
		p.survey.look(before)
		id, args := p.survey.prospect(before, here)
		return say(id, args...)
	}
	if first {
		return ownReason(before, after, st.Action)
	}
	return game.Message{}
}

func partName(part desert.Part) game.Message { return game.Say("desert.machine-part." + part.String()) }

// prospect tells what excavating a cell may bring.
func (sv *survey) prospect(v *desert.View, cell desert.Cell) (id string, args []any) {
	switch {
	case sv.marks.Has(cell) && sv.hiddenWells > 0 && sv.hiddenWells < sv.marks.Len():
		return "maybe-well", []any{"Wells", sv.hiddenWells, "Marks", sv.marks.Len()}
	case sv.springs.Has(cell):
		return "well", nil
	case sv.parts.Has(cell):
		return "uncover", []any{"Part", partName(v.PartsAt(cell)[0])}
	case sv.unknown.Has(cell) && sv.missing > 0:
		return "explore", []any{"Needed", sv.missing, "Tiles", sv.unknown.Len()}
	case sv.wanted.Has(cell):
		return "wanted", nil
	case sv.marks.Has(cell) || v.Board[cell].Tile == desert.Mirage:
		return "mirage", nil
	}
	return "gear", nil
}

// ownReason words an action that explains itself, and is blank for any other.
func ownReason(before, after *desert.View, a desert.Action) game.Message {
	odds := OddsFor(before)
	sun := int(float64(odds.Sun*100) + 0.5)
	switch {
	case a.Verb == desert.GiveWater:
		return game.Say("desert.hint.share", "Who", a.Other, "Water", int(before.Players[a.Other].Water))
	case a.Verb == desert.GiveGear:
		return game.Say("desert.hint.hand-over", "Who", a.Other, "Gear", game.Say("desert.gear."+a.Gear.String()))
	case a.Verb == desert.Calm:
		return game.Say("desert.hint.calm", "Cards", int(after.CardsLeft))
	case a.Verb == desert.Peek:
		return game.Say("desert.hint.peek", "Suns", int(odds.Deck[desert.Sun]), "Rises", int(odds.Deck[desert.PicksUp]))
	case a.Verb == desert.Sink:
		return game.Say("desert.hint.sink", "Card", cardName(before.Known(int(a.Card)-1)))
	case a.Verb == desert.Pass && before.Peeking > 0:
		return game.Say("desert.hint.keep")
	case a.Verb == desert.Pass:
		return game.Say("desert.hint.placed", "Who", before.Guided)
	case a.Verb == desert.Storm:
		return game.Say("desert.hint.storm")
	case a.Verb == desert.End && before.ActionsLeft == 0:
		return game.Say("desert.hint.spent")
	case a.Verb == desert.End:
		return game.Say("desert.hint.stay")
	case a.Verb != desert.Play:
	case a.Gear == desert.SolarShield:
		return game.Say("desert.hint.shield", "Sun", sun)
	case a.Gear == desert.WaterReserve:
		return game.Say("desert.hint.reserve", "Water", teamWater(after)-teamWater(before))
	case a.Gear == desert.Terrascope:
		return game.Say("desert.hint.look", "Cell", a.Cell.String())
	}
	return game.Message{}
}

func cardName(card desert.Card) game.Message {
	if card.IsWind() {
		return game.Say("desert.hint.the-wind")
	}
	return game.Say("desert.card." + card.String())
}

func teamWater(v *desert.View) (water int) {
	for _, player := range v.Team() {
		water += int(player.Water)
	}
	return water
}

// improvement words how the end of a plan is better than its start.
func (p *planner) improvement(start, end *desert.View, first step) game.Message {
	var before, after survey
	before.look(start)
	before.pace(start)
	after.look(end)
	after.pace(end)
	who := first.Seat
	switch first.Verb {
	case desert.Guide:
		who = first.Other
	case desert.Move:
		who = start.Mover()
	}
	at := end.Players[who].At
	say := func(id string, cell desert.Cell) game.Message {
		return game.Say("desert.hint."+id, "Who", who, "Cell", cell.String(), "Water", int(end.Players[who].Water))
	}
	nearer := func(cells desert.Cells) bool { return after.walks[who].to(cells) < before.walks[who].to(cells) }
	if first.Verb == desert.Dig || first.Verb == desert.Play && first.Gear == desert.DuneBlaster {
		if id := before.whyClear(start, first.Cell); id != "" {
			return say(id, first.Cell)
		}
		if at == start.Players[who].At {
			return game.Say("desert.hint.sand", "Cell", first.Cell.String(), "Supply", int(start.Supply))
		}
	}
	switch {
	case after.leads|after.parts == 0 && nearer(after.pad.Set()):
		return say("to-pad", after.pad)
	case end.Sheltered(who) && !start.Sheltered(who):
		return say("shelter", at)
	case teamThirst(end) < teamThirst(start):
		return say("meet", at)
	case after.springs.Has(at) && at != start.Players[who].At:
		return say("to-water", at)
	case nearer(after.parts):
		return say("to-part", at)
	case nearer(after.leads):
		return say("to-leads", at)
	case nearer(after.pad.Set()):
		return say("to-pad", after.pad)
	case nearer(after.springs | after.wells):
		return say("to-water", at)
	}
	return say("ready", at)
}

// teamThirst falls whenever water is shared.
func teamThirst(v *desert.View) (thirst int) {
	for _, player := range v.Team() {
		thirst += dryness[player.Water]
	}
	return thirst
}

// whyClear names the reason for clearing a cell, if it is a goal or holds a buried pawn.
func (sv *survey) whyClear(v *desert.View, cell desert.Cell) string {
	switch seats := v.SeatsAt(cell); {
	case len(seats) > 0 && v.Buried(seats[0]):
		return "dig-out"
	case sv.parts.Has(cell):
		return "clear-part"
	case sv.pad == cell:
		return "clear-pad"
	case (sv.leads | sv.springs).Has(cell):
		return "clear-lead"
	}
	return ""
}
