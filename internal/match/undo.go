package match

import (
	"slices"

	"caravan/internal/game"
)

// Revealed tells what hidden thing the step showed, if any.
func (s Step) Revealed() game.Reveal {
	for _, event := range s.Events {
		if reveal := event.Reveals(); reveal != game.RevealsNothing {
			return reveal
		}
	}
	return game.RevealsNothing
}

// stretch is what one undo took back: a person's act, and what followed by itself.
type stretch struct {
	steps  []Step
	orders []Order
}

// CanUndo returns why Undo would be refused, or nil.
func (m *Match) CanUndo() error {
	_, _, err := m.undoPoint()
	return err
}

// undoPoint is how many steps and orders came before a person's last move or order.
func (m *Match) undoPoint() (steps, orders int, err error) {
	revealed := game.RevealsNothing
	for steps, orders = len(m.steps), len(m.orders); ; {
		if orders > 0 && m.orders[orders-1].After == steps {
			orders--
			break
		}
		switch {
		case steps == 0 && m.historyLost:
			return 0, 0, game.Fail("match.history-lost")
		case steps == 0, m.beforeRedeal(steps - 1):
			return 0, 0, game.Fail("match.nothing-to-undo")
		}
		if steps--; revealed == game.RevealsNothing {
			revealed = m.steps[steps].Revealed()
		}
		if !m.steps[steps].ByBot {
			break
		}
	}
	if revealed != game.RevealsNothing && !m.Practice {
		return 0, 0, game.Fail(string(revealed))
	}
	return steps, orders, nil
}

// Undo takes back a person's last move or order, and the bots' moves since. Unless
// this is a practice game it never goes back past something revealed.
func (m *Match) Undo() error { return m.undo(false) }

// UndoGesture is Undo for all the moves that were Joined.
func (m *Match) UndoGesture() error { return m.undo(true) }

func (m *Match) undo(whole bool) error {
	steps, orders, err := m.undoPoint()
	if err != nil {
		return err
	}
	for whole && orders == len(m.orders) && steps > 0 && m.steps[steps].Joined && !m.beforeRedeal(steps-1) && m.steps[steps-1].Revealed() == game.RevealsNothing {
		steps--
	}
	m.undone = append(m.undone, stretch{m.steps[steps:], m.orders[orders:]})
	// Clipped, so that later moves do not write over a slice that Steps handed out.
	m.steps, m.orders = slices.Clip(m.steps[:steps]), slices.Clip(m.orders[:orders])
	m.changed()
	return nil
}

// CanRedo returns why Redo would be refused, or nil.
func (m *Match) CanRedo() error {
	if len(m.undone) == 0 {
		return game.Fail("match.nothing-to-redo")
	}
	return nil
}

// Redo plays again what the last Undo took back, and returns those steps.
func (m *Match) Redo() ([]Step, error) {
	if err := m.CanRedo(); err != nil {
		return nil, err
	}
	from, last := len(m.steps), len(m.undone)-1
	m.steps, m.orders = append(m.steps, m.undone[last].steps...), append(m.orders, m.undone[last].orders...)
	m.undone = m.undone[:last]
	m.changed()
	return m.Steps()[from:], nil
}

// Fork returns a practice game that takes up from the position after that many steps.
func (m *Match) Fork(steps int) *Match {
	fork := &Match{
		Header: newHeader(m.Players, m.Origin), Engine: m.Engine,
		start: m.start, opening: m.opening, steps: slices.Clone(m.steps[:steps]),
		orders: slices.DeleteFunc(slices.Clone(m.orders), func(order Order) bool { return order.After > steps }),
		lost:   m.lost, historyLost: m.historyLost,
	}
	fork.Practice, fork.Retry, fork.Solo = true, true, m.Solo
	return fork
}

// Rematch seats the same players again: at a fresh deal with the same options,
// or at the same scenario.
func (m *Match) Rematch() (*Match, error) {
	var again *Match
	var err error
	if m.Origin.Setup == nil {
		again, err = OpenScenario([]game.Engine{m.Engine}, []byte(m.Origin.Scenario))
	} else {
		setup := *m.Origin.Setup
		setup.Seed = RandomSeed()
		again, err = New(m.Engine, setup, m.Players)
	}
	if err != nil {
		return nil, err
	}
	again.Practice, again.Solo = m.Practice, m.Solo
	return again, nil
}
