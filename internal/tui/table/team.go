package table

import (
	"caravan/internal/game"
	"caravan/internal/tui/ui"
)

// flows reports whether chores are done without a key. A lesson leaves them to the learner.
func (h *Host) flows() bool {
	m := h.Match()
	_, together := m.Team()
	return together && h.options.Lesson == nil && m.People() > 0 && h.env.Settings.Autoplay.On(m.Alone())
}

// takeProposal hears what the bots mean to do. In a lesson they need nobody's leave.
func (h *Host) takeProposal(msg botMoved) {
	if h.bots.asked, h.bots.answered = true, true; !msg.found {
		return
	}
	if h.options.Lesson != nil {
		msg.next.Answers = nil
	}
	if h.board.scene.Next = &msg.next; len(msg.next.Answers) == 0 {
		h.bots.move = &msg.next.Move
	}
}

func (h *Host) playNext(move game.Move) error {
	if _, err := h.Match().PlayNext(move); err != nil {
		return err
	}
	h.CatchUp()
	return nil
}

// Flows reports whether chores are done, and turns pass, without a key.
func (s *Scene) Flows() bool { return s.host != nil && s.host.flows() }

// Waits reports whether the bots have thought, and nothing will happen until a person acts.
func (s *Scene) Waits() bool { return s.host != nil && s.host.bots.answered && s.host.bots.move == nil }

// Teaching reports whether the table is a lesson's.
func (s *Scene) Teaching() bool { return s.host != nil && s.host.options.Lesson != nil }

// Friendly reports whether people may give the bots orders, and use their things.
func (s *Scene) Friendly() bool {
	m := s.board.match
	_, together := m.Team()
	return together && s.host != nil && !s.Teaching() && m.People() > 0 && m.People() < len(m.Players)
}

// Alone reports whether only one person is at the keyboard.
func (s *Scene) Alone() bool { return s.board.match.Alone() }

// Walk is Submit for moves that undo is to take back together.
func (s *Scene) Walk(moves ...game.Move) bool { return s.host != nil && s.host.submitAs(moves, true) }

// Skip plays at once all that needs no person.
func (s *Scene) Skip() {
	for played := true; played; {
		played = s.PlayBot()
	}
}

// Press acts as a key would now, for one that was typed ahead of a Skip.
func (s *Scene) Press(key ui.Key) {
	if binding, bound := s.host.Keys().Find(key); bound {
		s.Env.Press(binding, key)
	}
}

// Orders lists the orders that stand in the latest view.
func (s *Scene) Orders() []game.Move { return s.board.match.StandingAt(s.board.step) }

// Tell gives an order, if the bot agrees to it, and returns its answer.
func (s *Scene) Tell(order game.Move) game.Reply {
	reply := s.board.match.Tell(order)
	if reply.Agrees {
		s.board.log.forget()
		s.host.changed()
	}
	return reply
}
