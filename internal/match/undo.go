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

// CanUndo returns why Undo would be refused, or nil.
func (m *Match) CanUndo() error {
	_, err := m.undoPoint()
	return err
}

// undoPoint is how many steps came before a person's last move.
func (m *Match) undoPoint() (int, error) {
	revealed := game.RevealsNothing
	for i, step := range slices.Backward(m.steps) {
		if revealed == game.RevealsNothing {
			revealed = step.Revealed()
		}
		if step.ByBot {
			continue
		}
		if revealed != game.RevealsNothing && !m.Practice {
			return 0, game.Fail(string(revealed))
		}
		return i, nil
	}
	if m.historyLost {
		return 0, game.Fail("match.history-lost")
	}
	return 0, game.Fail("match.nothing-to-undo")
}

// Undo takes back a person's last move, and the bots' moves since. Unless this is
// a practice game it never goes back past something revealed.
func (m *Match) Undo() error {
	point, err := m.undoPoint()
	if err != nil {
		return err
	}
	for _, step := range slices.Backward(m.steps[point:]) {
		m.undone = append(m.undone, step)
	}
	// Clipped, so that later moves do not write over a slice that Steps handed out.
	m.steps = slices.Clip(m.steps[:point])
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
	from := len(m.steps)
	for last := len(m.undone) - 1; last >= 0 && (len(m.steps) == from || m.undone[last].ByBot); last-- {
		m.steps, m.undone = append(m.steps, m.undone[last]), m.undone[:last]
	}
	m.changed()
	return m.Steps()[from:], nil
}

// Fork returns a practice game that takes up from the position after that many steps.
func (m *Match) Fork(steps int) *Match {
	fork := &Match{
		Header: newHeader(m.Players, m.Origin), Engine: m.Engine,
		start: m.start, opening: m.opening, steps: slices.Clone(m.steps[:steps]),
		lost: m.lost, historyLost: m.historyLost,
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
