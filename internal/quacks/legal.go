package quacks

import "caravan/internal/game"

// MaxActions is room enough for any list of legal actions.
const MaxActions = 160

// Asked is the seat whose prompt holds up the whole table. It is game.NoSeat
// while several seats may act, and once the game is over.
func (v *View) Asked() game.Seat {
	switch {
	case v.Over:
	case v.task != taskBrew:
		return v.InTurn(v.turn)
	case v.Round == Rounds:
		for i := range v.seats {
			if seat := v.InTurn(i); v.Players[seat].Prompt != NoPrompt {
				return seat
			}
		}
	}
	return game.NoSeat
}

// CanAct reports whether the seat has any legal action.
func (v *View) CanAct(seat game.Seat) bool {
	if asked := v.Asked(); asked != game.NoSeat {
		return seat == asked
	}
	p := &v.Players[seat]
	return !p.Stopped && !p.Chosen
}

// CanFlask reports whether the flask could take back the seat's last chip, once
// any prompt is answered (Q18, Q19, Q42).
func (v *View) CanFlask(seat game.Seat) bool {
	p := &v.Players[seat]
	return p.Flask && p.Fresh && !p.Exploded && (v.AnyChipFlask || p.LastPlaced().Colour() == White)
}

// CanDraw reports whether a seat that is brewing could draw, once any prompt is answered.
func (v *View) CanDraw(seat game.Seat) bool {
	p := &v.Players[seat]
	return !p.Exploded && p.Starters[0] == NoChip && v.hasRoom(p) && !p.Bag.Empty()
}

// CanStop reports whether a seat that is brewing could stop, once any prompt is answered (Q14, Q56, Q58).
func (v *View) CanStop(seat game.Seat) bool {
	p := &v.Players[seat]
	return p.Drawn && p.Starters[0] == NoChip && !v.Owes(seat)
}

// Waiting is the chips that the action Place may take: the starters, and after them R6's.
func (v *View) Waiting(seat game.Seat) Bag {
	p := &v.Players[seat]
	if p.Starters[0] == NoChip && v.Books[Red] == R6 {
		return p.Aside
	}
	return bagOf(p.Starters.Chips())
}

// canBrew reports whether the seat has anything left to draw, take back, place or call (Q63).
func (v *View) canBrew(seat game.Seat) bool {
	return v.CanDraw(seat) || v.CanFlask(seat) || v.Players[seat].Starters.Len() > 0 || v.Owes(seat) || v.CanCall(seat)
}

// openChoice reports whether the verb is a legal draw or stop outside lockstep.
func (v *View) openChoice(seat game.Seat, verb Verb) bool {
	if v.task != taskBrew || v.Round == Rounds || seat < 0 || int(seat) >= v.seats {
		return false
	}
	p := &v.Players[seat]
	return p.Prompt == NoPrompt && !p.Stopped && (verb == Draw && v.CanDraw(seat) || verb == Stop && v.CanStop(seat))
}

// Legal appends every legal action of every seat, in seat order.
func (v *View) Legal(actions []Action) []Action {
	for seat := range game.Seat(v.seats) {
		actions = v.LegalFor(seat, actions)
	}
	return actions
}

// LegalFor appends the seat's legal actions.
func (v *View) LegalFor(seat game.Seat, actions []Action) []Action {
	p := &v.Players[seat]
	if !v.CanAct(seat) {
		return actions
	}
	if p.Prompt != NoPrompt {
		return v.Answers(seat, actions)
	}
	if v.CanDraw(seat) {
		actions = append(actions, Action{Seat: seat, Verb: Draw})
	}
	if v.CanStop(seat) {
		actions = append(actions, Action{Seat: seat, Verb: Stop})
	}
	if v.CanFlask(seat) {
		actions = append(actions, Action{Seat: seat, Verb: UseFlask})
	}
	if v.Edition == Base {
		return actions
	}
	waiting := v.Waiting(seat)
	actions = appendEach(actions, seat, Place, &waiting)
	if v.CanCall(seat) {
		actions = append(actions, Action{Seat: seat, Verb: CallWitch})
	}
	return actions
}

// Moves lists every legal move of every seat.
func (v *View) Moves() []game.Move {
	var buffer [MaxActions]Action
	actions := v.Legal(buffer[:0])
	moves := make([]game.Move, len(actions))
	for i, action := range actions {
		moves[i] = action.Move()
	}
	return moves
}

// Secret reports whether the move is a draw or a stop in lockstep (Q24).
func (v *View) Secret(move game.Move) bool {
	return v.Lockstep() && (move.Action == verbWords[Draw] || move.Action == verbWords[Stop])
}

// Chore is always false: a bot's seat leaves nothing for people to do.
func (v *View) Chore(game.Move) bool { return false }
