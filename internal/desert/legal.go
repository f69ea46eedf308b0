package desert

import "caravan/internal/game"

// MaxActions is a capacity with which Legal never has to grow its buffer.
const MaxActions = 640

// Legal appends every legal action of every seat to actions, which may be nil:
// first those of the seat on turn, then each seat's free plays.
func (v *View) Legal(actions []Action) []Action {
	actions = v.TurnActions(actions)
	for seat := range game.Seat(v.NumSeats) {
		actions = v.FreePlays(actions, seat)
	}
	return actions
}

// TurnActions appends the legal actions that are not free plays.
func (v *View) TurnActions(actions []Action) []Action {
	seat := v.Turn
	switch {
	case v.Over():
		return actions
	case v.Peeking > 0:
		for card := range int(v.Peeking) {
			actions = append(actions, Act(seat, Sink).Sinking(card+1))
		}
		return append(actions, Act(seat, Pass))
	case v.Guided != game.NoSeat:
		actions = v.appendMoves(actions, v.Guided)
		return v.appendIfLegal(actions, Act(seat, Pass))
	case v.Phase == StormPhase:
		return append(actions, Act(seat, Storm))
	case v.ActionsLeft == 0:
	case v.Buried(seat):
		actions = append(actions, Act(seat, Dig).At(v.Players[seat].At))
	default:
		actions = v.appendPaid(actions)
	}
	return append(actions, Act(seat, End))
}

func (v *View) appendIfLegal(actions []Action, a Action) []Action {
	if v.Refuse(a) == Allowed {
		return append(actions, a)
	}
	return actions
}

func (v *View) appendPaid(actions []Action) []Action {
	seat, player := v.Turn, &v.Players[v.Turn]
	actions = v.appendMoves(actions, seat)
	actions = appendAimed(actions, Act(seat, Dig), v.sandy&player.Role.Reach(player.At.Set()))
	if !(v.excavated | v.sandy).Has(player.At) {
		actions = append(actions, Act(seat, Excavate))
	}
	for part, at := range v.Parts {
		if at == player.At {
			actions = v.appendIfLegal(actions, Act(seat, Take).Taking(Part(part)))
		}
	}
	switch player.Role {
	case WaterCarrier:
		if v.refuseRefill(player) == Allowed {
			actions = append(actions, Act(seat, Refill))
		}
	case Meteorologist:
		if v.CardsLeft > 0 {
			actions = append(actions, Act(seat, Calm))
		}
		actions = append(actions, Act(seat, Peek))
	case Navigator:
		for other := range game.Seat(v.NumSeats) {
			if guide := Act(seat, Guide).With(other); v.refuseGuide(guide) == Allowed {
				actions = append(actions, guide)
			}
		}
	}
	return actions
}

func (v *View) appendMoves(actions []Action, mover game.Seat) []Action {
	if v.Players[mover].Role == Climber {
		return v.appendTrips(actions, Act(v.Turn, Move), mover, v.Steps(mover))
	}
	return appendAimed(actions, Act(v.Turn, Move), v.Steps(mover))
}

// appendTrips appends the action for each cell, alone and with each passenger.
func (v *View) appendTrips(actions []Action, a Action, carrier game.Seat, cells Cells) []Action {
	actions = appendAimed(actions, a, cells)
	for other := range game.Seat(v.NumSeats) {
		if v.refuseCompany(carrier, other) == Allowed {
			actions = appendAimed(actions, a.With(other), cells)
		}
	}
	return actions
}

func appendAimed(actions []Action, a Action, cells Cells) []Action {
	for ; cells != 0; cells &= cells - 1 {
		// Aiming it in place is much quicker than copying an action just written to.
		actions = append(actions, a)
		actions[len(actions)-1].Cell = cells.First()
	}
	return actions
}

// FreePlays appends the water and gear that the seat may give or play now.
func (v *View) FreePlays(actions []Action, seat game.Seat) []Action {
	if v.Over() || v.Pending() {
		return actions
	}
	// The cheap tests come first: most seats are apart, or have a full canteen.
	giver := &v.Players[seat]
	for other := range game.Seat(v.NumSeats) {
		receiver := &v.Players[other]
		near := other != seat && (giver.At == receiver.At || giver.Role == WaterCarrier)
		if near && receiver.Thirst() > 0 && v.refuseWater(seat, other) == Allowed {
			actions = append(actions, Act(seat, GiveWater).With(other))
		}
	}
	hand := &giver.Gear
	if *hand == (Hand{}) {
		return actions
	}
	for gear := range NumGear {
		if hand[gear] == 0 {
			continue
		}
		for other := range game.Seat(v.NumSeats) {
			if v.refuseCompany(seat, other) == Allowed {
				actions = append(actions, Act(seat, GiveGear).Using(gear).With(other))
			}
		}
		actions = v.appendPlays(actions, Act(seat, Play).Using(gear))
	}
	return actions
}

func (v *View) appendPlays(actions []Action, play Action) []Action {
	player := &v.Players[play.Seat]
	switch play.Gear {
	case DuneBlaster:
		return appendAimed(actions, play, v.sandy&player.Role.Reach(player.At.Set()))
	case JetPack:
		return v.appendTrips(actions, play, play.Seat, v.Tiled()&^v.blocked&^player.At.Set())
	case Terrascope:
		for cell := range Cell(NumCells) {
			if v.Board[cell].Tile.Hidden() {
				actions = append(actions, play.At(cell))
			}
		}
		return actions
	}
	return v.appendIfLegal(actions, play)
}
