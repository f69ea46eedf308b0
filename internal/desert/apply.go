package desert

import "caravan/internal/game"

// MaxEvents is a capacity with which one Apply never has to grow its buffer.
const MaxEvents = 24

// Apply plays an action, or changes nothing and tells why not. It appends what
// happened to *events, unless events is nil.
func (s *State) Apply(a Action, events *[]Event) Refusal {
	if refusal := s.Refuse(a); refusal != Allowed {
		return refusal
	}
	if events == nil {
		s.Do(a)
		return Allowed
	}
	st, buried := (*story)(events), s.buriedSeats()
	s.resolve(a, st)
	for seat, now := range s.buriedSeats() {
		if now && !buried[seat] {
			st.tell(PawnBuried, game.Seat(seat), s.Players[seat].At, Event{})
		} else if buried[seat] && !now {
			st.tell(PawnFreed, game.Seat(seat), s.Players[seat].At, Event{})
		}
	}
	s.settle(a, st)
	return Allowed
}

// Do plays an action that is known to be legal, without events.
func (s *State) Do(a Action) {
	s.resolve(a, nil)
	s.settle(a, nil)
}

func (v *View) buriedSeats() (buried [MaxSeats]bool) {
	for seat := range game.Seat(v.NumSeats) {
		buried[seat] = v.Buried(seat)
	}
	return buried
}

func (s *State) resolve(a Action, st *story) {
	player := &s.Players[a.Seat]
	if a.Verb <= Guide && s.Guided == game.NoSeat {
		s.ActionsLeft--
	}
	switch a.Verb {
	case Move:
		s.walk(a, st)
	case Dig:
		s.clear(Dug, a, min(player.Role.Shovel(), s.Board[a.Cell].Sand), st)
	case Excavate:
		s.excavate(a.Seat, st)
	case Take:
		s.Parts[a.Part] = Collected
		st.tell(PartTaken, a.Seat, player.At, Event{Part: a.Part, Total: s.PartsCollected()})
	case Refill:
		s.fill(Refilled, a.Seat, st)
	case Calm:
		s.CardsLeft--
		st.tell(Calmed, a.Seat, NoCell, Event{Total: int(s.CardsLeft)})
	case Peek:
		s.peek(st)
	case Guide:
		s.Guided, s.StepsLeft = a.Other, GuideSteps
		st.tellOf(GuideBegan, a.Seat, a.Other, Event{})
	case Sink:
		s.sink(a.Card, st)
	case Pass:
		s.pass(st)
	case End:
		st.tell(ActionsEnded, a.Seat, NoCell, Event{Amount: int(s.ActionsLeft), Total: int(s.CardsLeft)})
		s.Phase, s.ActionsLeft = StormPhase, 0
	case Storm:
		s.drawCard(st)
	case GiveWater:
		player.Water--
		s.Players[a.Other].Water++
		st.tellOf(WaterGiven, a.Seat, a.Other, Event{Amount: 1, Total: int(s.Players[a.Other].Water)})
	case GiveGear:
		player.Gear[a.Gear]--
		s.Players[a.Other].Gear[a.Gear]++
		st.tellOf(GearGiven, a.Seat, a.Other, Event{Gear: a.Gear})
	case Play:
		s.play(a, st)
	}
}

// settle ends the game or the turn, if the action has brought either about.
func (s *State) settle(a Action, st *story) {
	switch {
	case s.Outcome.Lost():
		st.tell(GameLost, game.NoSeat, NoCell, Event{Outcome: s.Outcome})
	case s.escaped():
		s.win(st)
	case s.Phase == StormPhase && s.CardsLeft == 0:
		s.beginTurn(s.Next(a.Seat), st)
	}
}

func (s *State) win(st *story) {
	s.Outcome, s.Guided, s.StepsLeft = Won, game.NoSeat, 0
	st.tell(GameWon, game.NoSeat, s.Players[0].At, Event{})
}

func (s *State) beginTurn(seat game.Seat, st *story) {
	s.Turn, s.Phase, s.ActionsLeft, s.CardsLeft = seat, ActionPhase, ActionsPerTurn, int8(s.Level())
	s.TurnNumber++
	st.tell(TurnBegan, seat, NoCell, Event{Amount: int(s.TurnNumber)})
	if player := &s.Players[seat]; player.Shield {
		player.Shield = false
		st.tell(ShieldExpired, seat, NoCell, Event{})
	}
}

func (s *State) walk(a Action, st *story) {
	mover, kind := s.Mover(), Moved
	if st != nil && refuseReach(&s.Players[mover], a.Cell) != Allowed {
		kind = Tunnelled
	}
	s.carry(kind, mover, a, st)
	if s.Guided != game.NoSeat {
		if s.StepsLeft--; s.StepsLeft == 0 {
			s.pass(st)
		}
	}
}

// carry moves a pawn and the action's passenger to the action's cell.
func (s *State) carry(kind EventKind, mover game.Seat, a Action, st *story) {
	st.add(kind, mover, a.Other, s.Players[mover].At, a.Cell, Event{})
	s.Players[mover].At = a.Cell
	if a.Other != game.NoSeat {
		s.Players[a.Other].At = a.Cell
	}
}

// pass ends a peek or a guide.
func (s *State) pass(st *story) {
	if s.Peeking > 0 {
		st.tell(CardsKept, s.Turn, NoCell, Event{})
	} else {
		st.tellOf(GuideEnded, s.Turn, s.Guided, Event{})
	}
	s.Peeking, s.Guided, s.StepsLeft = 0, game.NoSeat, 0
}

func (s *State) clear(kind EventKind, a Action, sand int8, st *story) {
	s.addSand(a.Cell, -sand)
	st.tell(kind, a.Seat, a.Cell, Event{Amount: int(sand), Total: int(s.Board[a.Cell].Sand)})
}

func (s *State) addSand(cell Cell, sand int8) {
	s.Board[cell].Sand += sand
	s.Supply -= sand
	s.indexCell(cell)
}

func (s *State) excavate(seat game.Seat, st *story) {
	cell := s.Players[seat].At
	face := s.faces[cell]
	s.Board[cell].Tile, s.Board[cell].Excavated = face, true
	s.indexCell(cell)
	st.tell(TileExcavated, seat, cell, Event{Tile: face})
	if part, _, isClue := face.Clue(); isClue {
		s.locate(part, st)
	} else if face == Well {
		s.fillAll(cell.Set()|allIf(s.SharedWells), st)
	} else if left := s.GearDeck.Len(); face.GivesGear() && left > 0 {
		gear := s.gear[left-1]
		s.gear[left-1] = 0
		s.GearDeck[gear]--
		s.Players[seat].Gear[gear]++
		st.tell(GearDrawn, seat, cell, Event{Gear: gear})
	}
}

// locate puts a part on the board once both its clues are excavated (D25).
func (s *State) locate(part Part, st *story) {
	if cell := s.crossing(part); s.Parts[part] == NoCell && cell != NoCell {
		s.Parts[part] = cell
		st.tell(PartAppeared, game.NoSeat, cell, Event{Part: part})
	}
}

// crossing is where a part's clues point, or NoCell until both are excavated.
func (v *View) crossing(part Part) Cell {
	rowClue, columnClue := part.Clues()
	row, column := v.Find(rowClue), v.Find(columnClue)
	if !v.excavated.Has(row) || !v.excavated.Has(column) {
		return NoCell
	}
	return CellAt(column.Column(), row.Row())
}

func (s *State) fillAll(cells Cells, st *story) {
	for seat := range game.Seat(s.NumSeats) {
		if cells.Has(s.Players[seat].At) {
			s.fill(WaterGained, seat, st)
		}
	}
}

func (s *State) fill(kind EventKind, seat game.Seat, st *story) {
	player := &s.Players[seat]
	if gain := min(WaterGain, player.Thirst()); gain > 0 {
		player.Water += gain
		st.tell(kind, seat, NoCell, Event{Amount: int(gain), Total: int(player.Water)})
	}
}

func (s *State) play(a Action, st *story) {
	player := &s.Players[a.Seat]
	player.Gear[a.Gear]--
	st.tell(GearPlayed, a.Seat, NoCell, Event{Gear: a.Gear})
	switch a.Gear {
	case DuneBlaster:
		s.clear(Blasted, a, s.Board[a.Cell].Sand, st)
	case JetPack:
		s.carry(Flew, a.Seat, a, st)
	case SolarShield:
		player.Shield = true
	case Terrascope:
		s.Board[a.Cell].Tile = s.faces[a.Cell]
		st.tell(TileSeen, a.Seat, a.Cell, Event{Tile: s.faces[a.Cell]})
	case WaterReserve:
		s.fillAll(player.At.Set(), st)
	case TimeThrottle:
		s.ActionsLeft += ThrottleActions
	}
}
