package match

import (
	"errors"
	"slices"

	"caravan/internal/game"
)

// Legal lists the moves open to people now.
func (m *Match) Legal() []game.Move {
	view := m.View()
	return slices.DeleteFunc(view.Moves(), func(move game.Move) bool { return m.isBots(view, move) })
}

// isBots reports whether the move is for a bot to make.
func (m *Match) isBots(view game.View, move game.Move) bool {
	if move.Seat < 0 || int(move.Seat) >= len(m.Players) || m.Players[move.Seat].Bot == game.Person {
		return false
	}
	return m.People() == 0 || !view.Chore(move)
}

// Play makes a move, a person's or the one that a BotTask returned. A move that
// the rules refuse gives a *game.Refused and changes nothing.
func (m *Match) Play(move game.Move) ([]game.Event, error) {
	if err := m.play(move); err != nil {
		return nil, err
	}
	m.changed()
	return m.steps[len(m.steps)-1].Events, nil
}

func (m *Match) play(move game.Move) error {
	before := m.Position()
	after, events, err := before.Apply(move)
	if refusal, ok := errors.AsType[game.Refusal](err); ok {
		return &game.Refused{Move: move, Refusal: refusal}
	}
	if err != nil {
		return err
	}
	m.steps = append(m.steps, Step{Move: move, Events: events, After: after, ByBot: m.isBots(before.View(), move)})
	m.undone = nil
	return nil
}

// Parse reads a person's input line, refusing one for a bot's seat.
func (m *Match) Parse(line string) (game.Move, error) {
	view := m.View()
	move, err := view.Parse(line)
	if err == nil && m.isBots(view, move) && !view.Result().Over {
		return game.Move{}, game.Fail("match.bots-seat", "Who", move.Seat)
	}
	return move, err
}

// PlayLine plays a person's input line.
func (m *Match) PlayLine(line string) ([]game.Event, error) {
	move, err := m.Parse(line)
	if err != nil {
		return nil, err
	}
	return m.Play(move)
}

// BotTask returns the work of choosing the bots' next move, which may run on any
// goroutine and gives false when they wait for a person. Its move is stale if
// the match has changed meanwhile.
func (m *Match) BotTask() func() (game.Move, bool) {
	bots, view, levels, played := m.Engine.Bots, m.View(), m.Levels(), len(m.lost)+len(m.steps)
	idle := m.People() == len(m.Players) || view.Result().Over
	return func() (game.Move, bool) {
		if idle {
			return game.Move{}, false
		}
		return bots.Move(view, levels, played)
	}
}

// RunBots lets the bots play on as far as they can, and returns their steps.
func (m *Match) RunBots() ([]Step, error) {
	from := len(m.steps)
	var err error
	for move, ok := m.BotTask()(); ok; move, ok = m.BotTask()() {
		if err = m.play(move); err != nil {
			break
		}
	}
	if len(m.steps) > from {
		m.changed()
	}
	return m.Steps()[from:], err
}

// HintTask returns the work of finding the expert's choice for a seat, or for
// whoever is first to act with game.NoSeat. It may run on any goroutine.
func (m *Match) HintTask(seat game.Seat) func() (game.Hint, error) {
	bots, view, levels := m.Engine.Bots, m.View(), m.Levels()
	return func() (game.Hint, error) {
		if view.Result().Over {
			return game.Hint{}, game.Fail("match.hint-over")
		}
		hint, ok := bots.Hint(view, levels, seat)
		if !ok {
			return game.Hint{}, game.Fail("match.no-hint")
		}
		return hint, nil
	}
}

// Hint runs a HintTask.
func (m *Match) Hint(seat game.Seat) (game.Hint, error) { return m.HintTask(seat)() }
