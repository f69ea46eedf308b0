package match

import (
	"errors"
	"slices"

	"caravan/internal/game"
)

// Legal lists the moves open to people now.
func (m *Match) Legal() []game.Move {
	view, playing := m.View(), m.Playing()
	return slices.DeleteFunc(view.Moves(), func(move game.Move) bool { return m.isBots(view, playing, move) })
}

// isBots reports whether the move is for a bot to make, with these playing the seats.
func (m *Match) isBots(view game.View, playing []game.Level, move game.Move) bool {
	if move.Seat < 0 || int(move.Seat) >= len(playing) || playing[move.Seat] == game.Person {
		return false
	}
	return m.People() == 0 || !view.Chore(move)
}

// Play makes a move, a person's or the one that a BotTask returned. A move that
// the rules refuse gives a *game.Refused and changes nothing.
func (m *Match) Play(move game.Move) ([]game.Event, error) { return m.PlayIn(Manner{}, move) }

// PlayIn is Play in some Manner. A move in a turn that was taken over is Lent anyway.
func (m *Match) PlayIn(manner Manner, move game.Move) ([]game.Event, error) {
	if err := m.playIn(manner, move); err != nil {
		return nil, err
	}
	m.changed()
	return m.steps[len(m.steps)-1].Events, nil
}

func (m *Match) play(move game.Move) error { return m.playIn(Manner{}, move) }

func (m *Match) playIn(manner Manner, move game.Move) error {
	before := m.ahead()
	after, events, err := before.Apply(move)
	if refusal, ok := errors.AsType[game.Refusal](err); ok {
		return &game.Refused{Move: move, Refusal: refusal}
	}
	if err != nil {
		return err
	}
	view := before.View()
	bots := m.isBots(view, m.Levels(), move)
	manner.Lent = bots && (manner.Lent || !m.isBots(view, m.Playing(), move))
	m.steps = append(m.steps, Step{Move: move, Events: events, After: after, ByBot: manner.Unasked || bots && !manner.Lent, Manner: manner})
	m.steps[len(m.steps)-1].standing, m.undone = m.outlasting(len(m.steps)-1), nil
	return nil
}

// Parse reads a person's input line, refusing one for a bot's seat.
func (m *Match) Parse(line string) (game.Move, error) {
	view := m.View()
	move, err := view.Parse(line)
	if err == nil && m.isBots(view, m.Playing(), move) && !view.Result().Over {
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
// the match has changed meanwhile. It takes people's leave for granted.
func (m *Match) BotTask() func() (game.Move, bool) {
	task := m.NextTask(false)
	return func() (game.Move, bool) {
		next, found := task()
		return next.Move, found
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
	bots, view, levels := m.Engine.Bots, m.View(), m.Playing()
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
