package bot

import (
	"math"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// A bot objects to a job that adds this much to the chance of losing in this turn's
// storm, or that takes this much off the chance of escape.
const (
	needlessRisk = 0.05
	steepPrice   = 0.12
)

// needless reports whether a job has nothing left to do.
func (o Order) needless(v *desert.View) bool {
	switch o.Request {
	case Clear:
		return !v.Sandy().Has(o.Cell)
	case Uncover:
		return v.Excavated().Has(o.Cell) && len(v.PartsAt(o.Cell)) == 0
	case Fetch:
		return v.Players[o.Seat].Thirst() == 0 && !o.canSpare(v)
	}
	return false
}

// canSpare reports whether the bot has water to bring without fetching more.
func (o Order) canSpare(v *desert.View) bool {
	own, other := &v.Players[o.Seat], &v.Players[o.For]
	return other.Thirst() > 0 && (own.Water > other.Water+1 || own.Water > other.Water && own.Thirst() == 0)
}

// sources is where the bot could get water.
func (o Order) sources(v *desert.View) desert.Cells {
	var sv survey
	if sv.look(v); v.Players[o.Seat].Role == desert.WaterCarrier && sv.wells != 0 {
		return sv.wells
	}
	return sv.springs
}

// next is the job's next action, with the bot on turn. It is false once there is
// nothing to do but stay, and where no way leads.
func (o Order) next(v *desert.View) (desert.Action, bool) {
	pawn, act := &v.Players[o.Seat], func(verb desert.Verb) desert.Action { return desert.Act(o.Seat, verb) }
	goal := o.Cell.Set()
	var work []desert.Action
	switch o.Request {
	case Clear:
		goal, work = pawn.Role.Reach(goal), []desert.Action{act(desert.Dig).At(o.Cell)}
	case Uncover:
		for _, part := range v.PartsAt(o.Cell) {
			work = append(work, act(desert.Take).Taking(part))
		}
		work = append(work, act(desert.Excavate), act(desert.Dig).At(o.Cell))
	case Fetch:
		goal, work = o.sources(v), []desert.Action{act(desert.Refill), act(desert.Excavate), act(desert.Dig).At(pawn.At)}
		if o.canSpare(v) {
			if goal, work = v.Players[o.For].At.Set(), []desert.Action{act(desert.GiveWater).With(o.For)}; pawn.Role == desert.WaterCarrier {
				goal = goal.Grown(false)
			}
		}
	}
	if !goal.Has(pawn.At) {
		work = toward(v, o.Seat, goal)
	} else if o.Request == Meet {
		return desert.Action{}, false
	}
	if v.Buried(o.Seat) {
		work = append(work, act(desert.Dig).At(pawn.At))
	}
	for _, a := range work {
		if v.Refuse(a) == desert.Allowed {
			return a, true
		}
	}
	return desert.Action{}, false
}

// toward is the move that begins the cheapest way to any of some cells, and the dig
// that must come first if it is blocked.
func toward(v *desert.View, seat game.Seat, goal desert.Cells) []desert.Action {
	const unreached = math.MaxInt16
	pawn := &v.Players[seat]
	entry := func(cell desert.Cell) int {
		if pawn.Role == desert.Climber || !v.Blocked().Has(cell) {
			return 1
		}
		return 1 + digsToClear(pawn.Role, v.Board[cell].Sand-1)
	}
	var costs [desert.NumCells]int
	var steps [desert.NumCells]desert.Cell
	for cell := range (desert.AllCells &^ goal).All() {
		costs[cell] = unreached
	}
	for shorter := true; shorter; {
		shorter = false
		for from := range v.Tiled().All() {
			for to := range ((v.Stride(pawn.Role, from.Set()) | pawn.Role.Reach(from.Set())) & v.Tiled()).All() {
				if cost := costs[to] + entry(to); cost < costs[from] {
					costs[from], steps[from], shorter = cost, to, true
				}
			}
		}
	}
	if costs[pawn.At] == unreached {
		return nil
	}
	return []desert.Action{desert.Act(seat, desert.Move).At(steps[pawn.At]), desert.Act(seat, desert.Dig).At(steps[pawn.At])}
}

// abandoned reports whether the bot has spent an action on something other than its job.
func (o Order) abandoned(was, now *desert.View) bool {
	if was.Turn != o.Seat || was.Phase != desert.ActionPhase || now.ActionsLeft >= was.ActionsLeft {
		return false
	}
	a, found := o.next(was)
	if !found || reveals(a) {
		return false
	}
	s := was.Deal(0)
	s.Do(a)
	return s.View != *now
}

// errand lists what the job takes of this turn, up to the first reveal, and returns
// the view before the last of those actions.
func (o Order) errand(v *desert.View) (actions []desert.Action, last desert.View) {
	s := v.Deal(0)
	for stands := true; stands && !s.Over(); {
		a, found := o.next(&s.View)
		if !found {
			break
		}
		if actions, last = append(actions, a), s.View; reveals(a) {
			break
		}
		var events []desert.Event
		_ = s.Apply(a, &events) // next gives only legal actions
		o, stands = o.after(&last, events, &s.View)
	}
	return actions, last
}

// asTurnOf is the view as if it were a seat's turn to act.
func asTurnOf(v *desert.View, seat game.Seat) *desert.View {
	if v.Turn == seat && v.Phase == desert.ActionPhase {
		return v
	}
	turn := *v
	turn.Turn, turn.Phase, turn.ActionsLeft, turn.CardsLeft = seat, desert.ActionPhase, desert.ActionsPerTurn, int8(v.Level())
	turn.Peeking, turn.Guided, turn.StepsLeft = 0, game.NoSeat, 0
	return &turn
}

// ending is the view after some actions, or before the first that reveals something.
func ending(v *desert.View, actions []desert.Action) *desert.View {
	s := v.Deal(0)
	for _, a := range actions {
		if reveals(a) || a.Verb == desert.End || s.Apply(a, nil) != desert.Allowed {
			break
		}
	}
	return &s.View
}

// objection says why a job would be a mistake for the bot on turn, or is blank. Only
// when first asked does it go by its rating too, which wavers from move to move.
func (t *table) objection(v *desert.View, o Order, asked bool) game.Message {
	actions, last := o.errand(v)
	if o.Anyway || len(actions) == 0 {
		return game.Message{}
	}
	p := borrowPlanner(game.Expert, t.thinkers|1<<o.Seat)
	defer p.release()
	s := v.Deal(0)
	best := p.search(&s)[0]
	end, own := ending(v, actions), ending(v, p.crew.spell(v, v, p.line(nil, best)).actions)
	if best.value >= certain && !end.Over() {
		return game.Say("desert.team.object.win")
	}
	// Its own plan may stop at a reveal, out in the open, with the actions to come back.
	risk, safer := OddsFor(end), OddsFor(own)
	if staying := OddsFor(v); staying.Loss < safer.Loss {
		safer = staying
	}
	if (end.ActionsLeft == 0 || o.Request == Meet) && risk.Loss >= safer.Loss+needlessRisk {
		id := "desert.team.object.thirst"
		if risk.Sand-safer.Sand > risk.Thirst-safer.Thirst {
			id = "desert.team.object.sand"
		}
		return game.Say(id, "Cell", end.Players[o.Seat].At.String(), "Risk", inHundred(risk.Loss), "Safer", inHundred(safer.Loss))
	}
	if !asked {
		return game.Message{}
	}
	ideal := p.outlook(v, best.value)
	if obeyed := p.outlook(v, p.worth(&last, actions[len(actions)-1])); obeyed <= ideal-steepPrice {
		return game.Say("desert.team.object.price", "Ideal", inHundred(ideal), "Obeyed", inHundred(obeyed), "Cell", own.Players[o.Seat].At.String())
	}
	return game.Message{}
}

func inHundred(chance float64) int { return int(math.Round(100 * chance)) }

// Consider is a bot's answer to an order.
func (Bots) Consider(view game.View, levels []game.Level, order game.Move) game.Reply {
	v := view.(*desert.View)
	o, t := OrderOf(v, order), seat(levels)
	say := func(id string) game.Message {
		return game.Say("desert.team."+id, "Who", o.Seat, "Cell", o.Cell.String(), "For", o.For)
	}
	switch {
	case o.Request > Fetch:
	case o.Cell == v.Hole:
		return game.Reply{Says: say("cannot.hole")}
	case o.needless(v):
		return game.Reply{Says: say("cannot." + o.Request.String())}
	case o.Request == Fetch && !o.canSpare(v) && o.sources(v) == 0:
		return game.Reply{Says: say("cannot.dry")}
	default:
		if why := t.objection(asTurnOf(v, o.Seat), o, true); why.ID != "" {
			o.Anyway = true
			return game.Reply{Says: game.Say("desert.team.says", "Who", o.Seat, "Words", why), Anyway: o.Move()}
		}
	}
	return game.Reply{Says: say("agree." + o.Request.String()), Agrees: true}
}
