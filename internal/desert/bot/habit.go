package bot

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// The kinds of error. Each is broad enough for one bad policy to land in it.
const (
	idling     = "idling"
	wandering  = "wandering"
	notDigging = "not-digging"
	overDigs   = "over-digging"
	dryHabit   = "ignoring-water"
	hoarding   = "hoarding-gear"
	squanders  = "wasting-gear"
	notLooking = "not-excavating"
	dawdling   = "leaving-parts"
	powerless  = "unused-ability"
)

// habitOf names the kind of error by what the best course does and the played one
// does not, and failing that by what the played one leaves worse.
func habitOf(v *desert.View, best, played *course) string {
	first, ideal := played.actions[0], best.actions[0]
	more := func(a, b *course, is func(desert.Action) bool) bool {
		return tally(a.actions, is) > tally(b.actions, is)
	}
	digs, plays := does(desert.Dig), does(desert.Play)
	about := causeOf(v, best, played, 0).topic
	switch {
	case first.Verb == desert.End && v.ActionsLeft > 0 && digs(ideal) && (v.Steps(v.Turn) == 0 || v.Buried(v.Turn) || v.ActionsLeft < desert.ActionsPerTurn && best.last().Verb == desert.Excavate):
		// Sand was all that stood in the way. A turn passed whole by a pawn that could move is idle.
		return notDigging
	case first.Verb == desert.End && v.ActionsLeft > 0:
		return idling
	case plays(first) && about == ofGear || plays(first) && more(played, best, plays):
		return squanders
	case !plays(first) && (plays(ideal) || ideal.Verb == desert.GiveGear && more(best, played, plays)):
		return hoarding
	case about == ofWater || ideal.Verb == desert.Refill || first.Verb == desert.GiveWater || first.Verb == desert.Storm:
		return dryHabit
	case !digs(first) && (digs(ideal) || about == ofSand && more(best, played, digs) && !ability(ideal)):
		return notDigging
	case v.Pending() || more(best, played, ability) && (first.Verb != desert.Move || ideal.Other != game.NoSeat):
		return powerless
	case about == ofParts:
		return dawdling
	case ideal.Verb == desert.Excavate:
		return notLooking
	case digs(first) && more(played, best, digs):
		return overDigs
	}
	return wandering
}

func does(verb desert.Verb) func(desert.Action) bool {
	return func(a desert.Action) bool { return a.Verb == verb }
}

// ability reports whether only a role's own ability allows an action.
func ability(a desert.Action) bool {
	return a.Verb == desert.Calm || a.Verb == desert.Peek || a.Verb == desert.Guide || a.Verb == desert.Move && a.Other != game.NoSeat
}

func tally(actions []desert.Action, is func(desert.Action) bool) (times int) {
	for _, a := range actions {
		times += count(is(a))
	}
	return times
}

// Evidence is the facts of a game that show a habit. The team wins or loses as one,
// so they are the whole team's.
func (Bots) Evidence(habit string, _ game.Seat, history []game.View) game.Message {
	var fell, cleared, drunk, unused, short int
	last := history[len(history)-1].(*desert.View)
	for i, view := range history[1:] {
		before, after := history[i].(*desert.View), view.(*desert.View)
		fell, cleared = fell+max(int(before.Supply-after.Supply), 0), cleared+max(int(after.Supply-before.Supply), 0)
		drunk += max(teamWater(before)-teamWater(after), 0)
		if before.Phase == desert.ActionPhase && (after.Phase == desert.StormPhase || after.TurnNumber > before.TurnNumber) {
			unused, short = unused+int(before.ActionsLeft), short+count(before.ActionsLeft > 0)
		}
	}
	var sv survey
	sv.look(last)
	turns, held := int(last.TurnNumber), 0
	for _, player := range last.Team() {
		held += player.Gear.Len()
	}
	switch {
	case slices.Contains([]string{notDigging, overDigs}, habit):
		return game.Say("desert.evidence.sand", "Fell", fell, "Cleared", cleared, "Supply", int(last.Supply))
	case habit == dryHabit:
		return game.Say("desert.evidence.water", "Drunk", drunk, "Wells", sv.wells.Len())
	case habit == idling:
		return game.Say("desert.evidence.idle", "Count", unused, "Short", short, "Turns", turns)
	case habit == hoarding && held > 0:
		return game.Say("desert.evidence.gear", "Count", held)
	case habit == wandering || habit == notLooking:
		return game.Say("desert.evidence.tiles", "Count", last.Excavated().Len()-history[0].(*desert.View).Excavated().Len(), "Turns", turns)
	case habit == dawdling && sv.parts != 0:
		return game.Say("desert.evidence.parts", "Parts", last.PartsCollected(), "Cell", sv.parts.First().String())
	}
	return game.Message{}
}
