package bot

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/game"
)

var _ game.Team = Bots{}

// Drops is the id of the remark with which a bot gives up a job.
const Drops = "desert.team.drops"

// Propose is the bots' next move under the standing orders, with its plan.
func (Bots) Propose(view game.View, levels []game.Level, played int, orders []game.Move) (game.Proposal, bool) {
	v, t := view.(*desert.View), seat(levels)
	if v.Over() {
		return game.Proposal{}, false
	}
	var next game.Proposal
	var plan []desert.Action
	job, busy := OrderFor(v, orders, v.Turn)
	busy = busy && job.Request <= Fetch && v.Phase == desert.ActionPhase && !v.Pending()
	if busy {
		if why := t.objection(v, job, false); why.ID != "" {
			next.Remark = game.Say(Drops, "Why", why)
		} else if plan, _ = job.errand(v); plan != nil {
			next.Remark = game.Say("desert.team.as-asked")
		}
	}
	if plan == nil {
		staying := busy && job.Request == Meet && v.Players[v.Turn].At == job.Cell
		plan = t.plan(v, played, func(a desert.Action) bool {
			leave, _ := OrderFor(v, orders, Rider(a))
			return leave.Request == CarryNo || leave.Request == CarryNever || staying && shifts(a, v.Turn)
		})
	}
	for _, a := range plan {
		next.Plan = append(next.Plan, a.Move())
		if _, said := OrderFor(v, orders, Rider(a)); t.people.has(Rider(a)) && !said && next.Answers == nil {
			for answer := CarryYes; answer <= CarryNever; answer++ {
				next.Answers = append(next.Answers, Order{Seat: Rider(a), Request: answer}.Move())
			}
		}
	}
	if plan == nil {
		return next, false
	}
	next.Move = next.Plan[0]
	return next, true
}

// Rider is the other seat whose pawn an action carries, flies or begins to guide, or NoSeat.
func Rider(a desert.Action) game.Seat {
	if a.Verb == desert.GiveWater || a.Verb == desert.GiveGear {
		return game.NoSeat
	}
	return a.Other
}

// shifts reports whether an action, outside a guide, moves a seat's pawn.
func shifts(a desert.Action, seat game.Seat) bool {
	return Rider(a) == seat || a.Seat == seat && (a.Verb == desert.Move || a.Verb == desert.Play && a.Gear == desert.JetPack)
}

// plan is decide without any barred action, and with the rest of the line.
func (t *table) plan(v *desert.View, played int, barred func(desert.Action) bool) []desert.Action {
	if t.thinkers != 0 {
		p := borrowPlanner(t.level(v), t.thinkers)
		// A guide's trip is barred by who rides along; the guided pawn has had its say.
		p.veto = func(st step) bool {
			if st.trip.Other != game.NoSeat && barred(desert.Act(game.NoSeat, desert.Move).With(st.trip.Other)) {
				return true
			}
			return (v.Guided == game.NoSeat || st.Other != v.Guided) && barred(st.Action)
		}
		best, found := p.choose(v)
		vetoed := found && len(best.line) > 0 && p.veto(best.line[0])
		p.veto = nil
		p.release()
		if found && best.action.Verb != desert.Storm && !vetoed {
			if len(best.line) > 0 {
				if plan := t.thinkers.spell(v, &best.root, best.line).actions; len(plan) > 0 && plan[0] == best.action {
					return plan
				}
			}
			return []desert.Action{best.action}
		}
	}
	// The rest decide by chance, and try again until they hit on something allowed.
	rest := table{levels: t.levels, people: t.people, randoms: t.randoms}
	const tries = 64
	for try := range tries {
		a, found := rest.decide(v, played+try*tries)
		if !found {
			return nil
		}
		if !barred(a) || v.Guided != game.NoSeat && a.Other == game.NoSeat {
			return []desert.Action{a}
		}
	}
	actions := v.TurnActions(nil)
	return actions[len(actions)-1:]
}

// Lends is true of water and gear.
func (Bots) Lends(view game.View, move game.Move) bool {
	a, err := view.(*desert.View).Action(move)
	return err == nil && a.Verb.Free()
}

// Stops reports whether people's water or gear could avert a loss that the next
// card may bring, or win the game before it.
func (Bots) Stops(view game.View, levels []game.Level) bool {
	v, people := view.(*desert.View), seat(levels).people
	s := v.Deal(0)
	for _, threat := range []func(*desert.View) int{sunVictims, sandCards} {
		// With nothing to fear, only a play that wins counts as a save.
		if now := threat(v); len(people.saves(&s, threat, now, 1+min(now, 1))) > 0 {
			return true
		}
	}
	return false
}

// Use is how the expert would play a card in a seat's next actions, as things stand.
// It is false if it would keep the card.
func Use(v *desert.View, seat game.Seat, gear desert.Gear) (desert.Action, bool) {
	if v.Over() {
		return desert.Action{}, false
	}
	p, s := borrowPlanner(game.Expert, 1<<seat), asTurnOf(v, seat).Deal(0)
	defer p.release()
	line := p.line(nil, p.search(&s)[0])
	i := slices.IndexFunc(line, func(st step) bool { return st.Verb == desert.Play && st.Gear == gear })
	if i < 0 {
		return desert.Action{}, false
	}
	return line[i].Action, true
}
