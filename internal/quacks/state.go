package quacks

import "caravan/internal/game"

// State is a whole game. Assigning it makes an independent copy.
type State struct {
	View
	hidden
}

// run is a State being played, and where its events go, which may be nowhere.
type run struct {
	*State
	events *[]Event
}

// Apply plays an action, and then the game runs by itself up to the next
// decision. What happened is appended to events, unless that is nil. A refused
// action changes nothing.
func (s *State) Apply(action Action, events *[]Event) Refusal {
	r, seat := run{s, events}, action.Seat
	// Most actions are an open draw or stop, and this way is a good deal quicker.
	if s.openChoice(seat, action.Verb) {
		r.drawOrStop(seat, action.Verb == Draw)
		if s.Players[seat].Stopped {
			r.advance()
		}
		return Refusal{}
	}
	if refusal := s.Refuse(action); refusal.Refused() {
		return refusal
	}
	switch action.Verb {
	case Draw, Stop:
		s.Players[seat].Chosen, s.wantsChip[seat] = true, action.Verb == Draw
	case UseFlask:
		r.useFlask(seat)
	case Place:
		r.placeWaiting(seat, action.Chip)
	case CallWitch:
		r.callWitch(seat)
	case Pass:
		r.tell(Event{Kind: Passed, Seat: seat, Prompt: s.Players[seat].Prompt})
		fallthrough
	default:
		r.answer(action)
	}
	if s.Brewing() && !s.Players[seat].Chosen {
		r.settle(seat)
	}
	if s.Lockstep() && !s.anyChoosing() {
		r.openChoices()
	}
	r.advance()
	return Refusal{}
}

// telling reports whether anyone reads the events. Busy paths ask before they build one.
func (r run) telling() bool { return r.events != nil }

func (r run) tell(event Event) {
	if r.telling() {
		event.Round, event.Step = r.Round, r.Step
		*r.events = append(*r.events, event)
	}
}

// card is the cause of whatever this round's fortune card does.
func (v *View) card() Cause { return Cause{Source: FromFortune, Fortune: v.Fortune} }

func (b Book) cause() Cause { return Cause{Source: FromBook, Book: b} }

func (s Source) cause() Cause { return Cause{Source: s} }

// newState is a table of that size before anything is dealt.
func newState(config Config, seats int, first game.Seat, seed uint64) State {
	return State{
		View:   View{Config: config, Round: 1, First: first, Supply: config.Box(), seats: seats},
		hidden: newHidden(seed, seats),
	}
}
