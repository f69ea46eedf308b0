package bot

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// deed is a run of actions that a person would name as one, such as a walk.
type deed struct {
	// Action is the last of the run.
	desert.Action
	kind string
	// pawn is who moves, and rider who is taken along.
	pawn, rider game.Seat
	times       int
	// own is true when the seat on turn does it, and here when the deed before named its tile.
	own, here bool
	// later is true when a deed before it goes unnamed.
	later bool
	card  desert.Card
	index int
}

type deeds []deed

// mostDeeds is how many deeds a reason names. The plan has the rest.
const mostDeeds = 3

func deedsOf(v *desert.View, actions []desert.Action) (all deeds) {
	s := v.Deal(0)
	for _, a := range actions {
		d := deedOf(&s.View, a)
		if !reveals(a) && a.Verb != desert.End {
			s.Do(a)
		}
		d.index = len(all)
		switch last := len(all) - 1; {
		case last < 0:
		case d.kind == "stop-guiding" || d.kind == "end" && s.ActionsLeft == 0 || d.kind == "storm":
			continue
		case all[last].joins(d):
			d.index, d.times, all = last, all[last].times+1, all[:last]
		default:
			d.here = all[last].Cell == d.Cell && all[last].kind != "guide"
		}
		all = append(all, d)
	}
	return all
}

func deedOf(v *desert.View, a desert.Action) deed {
	d := deed{Action: a, kind: a.Verb.String(), pawn: a.Seat, rider: game.NoSeat, times: 1, own: a.Seat == v.Turn}
	switch a.Verb {
	case desert.Move:
		if d.pawn, d.rider = v.Mover(), a.Other; v.Guided != game.NoSeat {
			d.kind = "guide"
		}
	case desert.Guide:
		d.pawn = a.Other
	case desert.Excavate, desert.Take:
		d.Cell = v.Players[a.Seat].At
	case desert.Sink:
		d.card = v.Known(int(a.Card) - 1)
	case desert.Pass:
		if d.kind = "stop-guiding"; v.Peeking > 0 {
			d.kind = "keep"
		}
	case desert.GiveWater:
		d.kind = "share"
	case desert.Play:
		d.kind, d.rider = a.Gear.String(), a.Other
	}
	return d
}

// joins reports whether the next deed only carries this one on.
func (d deed) joins(next deed) bool {
	switch {
	case d.kind != next.kind || d.pawn != next.pawn:
		return false
	case d.kind == "move" || d.kind == "guide":
		return d.rider == next.rider || d.Verb == desert.Guide
	}
	return d.Action == next.Action && d.Verb != desert.Play && d.Verb != desert.GiveGear
}

// without is the deeds that the others lack.
func (ds deeds) without(others deeds) (rest deeds) {
	for _, d := range ds {
		if !slices.ContainsFunc(others, func(o deed) bool { return o.Action == d.Action && o.pawn == d.pawn && o.times >= d.times }) {
			d.here = d.here && len(rest) > 0 && rest[len(rest)-1].index == d.index-1
			rest = append(rest, d)
		}
	}
	return rest
}

// gist is the first deed, and a gear card or else the second.
func (ds deeds) gist() deeds {
	if i := slices.IndexFunc(ds, func(d deed) bool { return d.Verb == desert.Play }); i > 1 {
		return deeds{ds[0], ds[i]}
	}
	return ds[:min(len(ds), 2)]
}

// words names the deeds. Of too many it leaves out the walks between, and then the
// later ones, but never the first, the last or a teammate's gear card.
func (ds deeds) words() game.Message {
	ds = slices.Clone(ds)
	if len(ds) > mostDeeds && ds[len(ds)-1].Verb == desert.End {
		ds = ds[:len(ds)-1]
	}
	for pass, minor := range []func(deed) bool{
		func(d deed) bool { return d.kind == "move" && d.rider == game.NoSeat },
		func(d deed) bool { return d.Verb != desert.Play },
		func(d deed) bool { return d.own },
	} {
		for i := len(ds) - 2; i > 0 && len(ds) > mostDeeds; i-- {
			if minor(ds[i]) {
				ds[i+1].here, ds[i+1].later = ds[i+1].here && ds[i].here, ds[i+1].later || ds[i].later || pass > 0 || ds[i+1].Verb != desert.Excavate
				ds = slices.Delete(ds, i, i+1)
			}
		}
	}
	said, gap := ds[len(ds)-1].words(), slices.IndexFunc(ds, func(d deed) bool { return d.later })
	for i, d := range slices.Backward(ds[:len(ds)-1]) {
		said = game.Say("desert.deed.then", "First", d.words(), "Rest", said, "Last", i == len(ds)-2, "Later", i+1 == gap)
	}
	return said
}

func (d deed) words() game.Message {
	cell := ""
	if d.Cell != desert.NoCell {
		cell = d.Cell.String()
	}
	args := []any{"Cell", cell, "Here", d.here, "Times", d.times, "Who", d.Seat, "Own", d.own, "Pawn", d.pawn, "Other", d.Other, "Rider", d.rider != game.NoSeat}
	switch d.Verb {
	case desert.Take:
		args = append(args, "Part", partName(d.Part))
	case desert.GiveGear, desert.Play:
		args = append(args, "Gear", gearName(d.Gear))
	case desert.Sink:
		args = append(args, "Card", cardName(d.card, d.Card))
	}
	return game.Say("desert.deed."+d.kind, args...)
}

func partName(part desert.Part) game.Message { return game.Say("desert.machine-part." + part.String()) }

func gearName(gear desert.Gear) game.Message { return game.Say("desert.gear." + gear.String()) }

func cardName(card desert.Card, nth int8) game.Message {
	if card.IsWind() {
		return game.Say("desert.deed.wind", "Number", int(nth))
	}
	return game.Say("desert.card." + card.String())
}
