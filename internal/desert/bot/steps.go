package bot

import (
	"caravan/internal/desert"
	"caravan/internal/game"
)

// step is one link of a plan: an action, or a whole trip that the Navigator guides.
type step struct {
	desert.Action
	// trip is the last move of a Guide, however far away, or NoCell in its Cell.
	trip desert.Action
	// pack is the water that changes hands first.
	pack canteens
}

func single(a desert.Action) step { return step{Action: a, trip: desert.Act(a.Seat, desert.Pass)} }

// mover is the seat whose pawn the step moves, or NoSeat.
func (st step) mover(v *desert.View) game.Seat {
	switch {
	case st.Verb == desert.Guide:
		return st.Other
	case st.Verb == desert.Move:
		return v.Mover()
	case st.Verb == desert.Play && st.Gear == desert.JetPack:
		return st.Seat
	}
	return game.NoSeat
}

// rider is the seat that the step carries along, or NoSeat.
func (st step) rider() game.Seat {
	switch st.Verb {
	case desert.Guide:
		return st.trip.Other
	case desert.Move, desert.Play:
		return st.Other
	}
	return game.NoSeat
}

// reveals reports whether the action's result is hidden until it is played.
func reveals(a desert.Action) bool {
	return a.Verb == desert.Excavate || a.Verb == desert.Peek || a.Verb == desert.Storm ||
		a.Verb == desert.Play && a.Gear == desert.Terrascope
}

// take plays a step, after which the crew shares its water.
func (c crew) take(s *desert.State, st step) {
	if st.Verb == desert.End {
		// The storm is left unbegun, so that every plan is rated at the same moment.
		s.ActionsLeft = 0
		return
	}
	if st.pack != (canteens{}) {
		st.pack.pour(s)
	}
	if st.trip.Verb != desert.Move {
		s.Do(st.Action)
	} else {
		if s.Guided == game.NoSeat {
			s.Do(st.Action)
		}
		s.StepsLeft = 1
		s.Do(st.trip)
	}
	if st.Verb != desert.Dig && st.Verb != desert.Calm {
		c.shareAll(s)
	}
}

// opening is the action that begins a step.
func (st step) opening(v *desert.View) desert.Action {
	if st.trip.Verb == desert.Move && v.Guided != game.NoSeat {
		return st.trip.At(v.Path(v.Guided, st.trip.Cell)[0])
	}
	return st.Action
}

// paidSteps lists what the seat on turn can spend an action on. A peek is only
// worth weighing as a plan's first step, when there is most to gain by it.
func (p *planner) paidSteps(steps []step, v *desert.View, first bool) []step {
	p.actions = v.TurnActions(p.actions[:0])
	for _, a := range p.actions {
		switch {
		case a.Verb == desert.Guide:
			steps = p.trips(steps, v, a, desert.GuideSteps, p.targets(first))
		case a.Verb == desert.Peek && (!first || p.effort.peeks == 0 || v.Known(v.Level()-1) != desert.NoCard):
		default:
			steps = append(steps, single(a))
		}
	}
	return steps
}

// pendingSteps lists the ways to finish a peek or a guide.
func (p *planner) pendingSteps(steps []step, v *desert.View) []step {
	if pass := desert.Act(v.Turn, desert.Pass); v.Refuse(pass) == desert.Allowed {
		steps = append(steps, single(pass))
	}
	for card := range int(v.Peeking) {
		steps = append(steps, single(desert.Act(v.Turn, desert.Sink).Sinking(card+1)))
	}
	if v.Guided != game.NoSeat {
		steps = p.trips(steps, v, desert.Act(v.Turn, desert.Guide).With(v.Guided), int(v.StepsLeft), desert.AllCells)
	}
	return steps
}

// targets is where a flight or a guide may end.
func (p *planner) targets(first bool) desert.Cells {
	if first && p.effort.anywhere {
		return desert.AllCells
	}
	return p.landmarks
}

// trips lists where a guide can take its pawn within some moves, alone or, for
// the Climber, with a passenger.
func (p *planner) trips(steps []step, v *desert.View, guide desert.Action, moves int, targets desert.Cells) []step {
	pawn := &v.Players[guide.Other]
	reached := pawn.At.Set()
	for range moves {
		reached |= v.Stride(pawn.Role, reached)
	}
	for cell := range (reached & (targets | p.leads&^v.Sandy()) &^ pawn.At.Set()).All() {
		trip := desert.Act(guide.Seat, desert.Move).At(cell)
		steps = append(steps, step{Action: guide, trip: trip})
		if pawn.Role != desert.Climber {
			continue
		}
		for rider := range game.Seat(v.NumSeats) {
			if rider != guide.Other && v.Players[rider].At == pawn.At {
				steps = append(steps, step{Action: guide, trip: trip.With(rider)})
			}
		}
	}
	return steps
}

// gearSteps lists the crew's gear that is worth weighing now.
func (p *planner) gearSteps(steps []step, v *desert.View, first bool) []step {
	for seat := range game.Seat(v.NumSeats) {
		if !p.crew.has(seat) || v.Players[seat].Gear == (desert.Hand{}) {
			continue
		}
		p.actions = v.FreePlays(p.actions[:0], seat)
		for _, a := range p.actions {
			if a.Verb != desert.GiveWater && p.timely(v, a, first) {
				steps = append(steps, single(a))
			}
		}
	}
	return steps
}

// timely weeds out gear plays that can wait, or that are plainly wasteful.
func (p *planner) timely(v *desert.View, a desert.Action, first bool) bool {
	acting := v.Phase == desert.ActionPhase
	boarding := v.PartsCollected() == int(desert.NumParts)
	involved := a.Seat == v.Turn || a.Other == v.Turn
	if a.Verb == desert.GiveGear {
		return p.effort.gifts && acting && involved && p.crew.has(v.Turn) && a.Gear != desert.Terrascope
	}
	switch a.Gear {
	case desert.DuneBlaster:
		if !acting {
			return v.Supply < desert.LongestWind || boarding
		}
		return v.Blocked().Has(a.Cell) || p.goals.Has(a.Cell)
	case desert.JetPack:
		switch {
		case !acting:
			return boarding && v.Board[a.Cell].Tile == desert.Pad || parched(v) > 0 && p.landmarks.Has(a.Cell)
		case involved:
			return p.targets(first).Has(a.Cell)
		}
		// Others fly only to meet the seat on turn, or to safety once it has acted.
		return a.Cell == v.Players[v.Turn].At || v.Tunnels().Has(a.Cell) && v.ActionsLeft == 0 ||
			boarding && v.Board[a.Cell].Tile == desert.Pad
	case desert.SolarShield:
		return !acting && !v.Sheltered(a.Seat)
	case desert.Terrascope:
		return first && acting && p.sights.Has(a.Cell)
	case desert.TimeThrottle:
		return v.ActionsLeft == 0
	}
	return true
}

// sightsOf picks the tiles that a Terrascope would tell most about: the deepest
// of the unknown ones, and the water mark that is cheapest to reach.
func sightsOf(v *desert.View, sv *survey) (sights desert.Cells) {
	if sv.missing > 0 {
		deepest := sv.unknown
		for _, deep := range sv.deep {
			if deepest&deep != 0 {
				deepest &= deep
			}
		}
		sights = deepest & -deepest
	}
	if sv.hiddenWells > 0 && sv.hiddenWells < sv.marks.Len() {
		for _, reached := range sv.walks[v.Turn] {
			if near := reached & sv.marks; near != 0 {
				return sights | near&-near
			}
		}
	}
	return sights
}
