package match

import (
	"reflect"
	"slices"

	"caravan/internal/game"
)

// Order is something that the bots were told, after so many steps.
type Order struct {
	After int
	Move  game.Move
}

// Team is the title's bots as teammates, if they are any.
func (m *Match) Team() (game.Team, bool) {
	team, found := m.Engine.Bots.(game.Team)
	return team, found
}

// OrdersAt lists the orders that were given after exactly that many steps.
func (m *Match) OrdersAt(steps int) []game.Move {
	var given []game.Move
	for _, order := range m.orders {
		if order.After == steps {
			given = append(given, order.Move)
		}
	}
	return given
}

// StandingAt lists the orders that held after that many steps.
func (m *Match) StandingAt(steps int) []game.Move {
	var standing []game.Move
	if steps > 0 {
		standing = slices.Clone(m.steps[steps-1].standing)
	}
	for _, order := range m.OrdersAt(steps) {
		standing = append(slices.DeleteFunc(standing, func(old game.Move) bool { return old.Seat == order.Seat }), order)
	}
	return standing
}

// Standing lists the orders that hold now.
func (m *Match) Standing() []game.Move { return m.StandingAt(len(m.steps)) }

// outlasting is what a step leaves of the orders that held before it.
func (m *Match) outlasting(step int) []game.Move {
	standing := m.StandingAt(step)
	if team, found := m.Team(); found && len(standing) > 0 {
		return team.Standing(standing, m.At(step).View(), m.steps[step].Events, m.steps[step].After.View())
	}
	return nil
}

// Playing is Levels, with Person for a bot whose turn has been taken over.
func (m *Match) Playing() []game.Level {
	if team, found := m.Team(); found && len(m.orders) > 0 {
		return team.Playing(m.View(), m.Levels(), m.Standing())
	}
	return m.Levels()
}

// ParseOrder reads an order such as "2: dig c3".
func (m *Match) ParseOrder(line string) (game.Move, error) { return m.parseOrder(m.View(), line) }

func (m *Match) parseOrder(view game.View, line string) (game.Move, error) {
	team, found := m.Team()
	if !found {
		return game.Move{}, game.Fail("match.no-orders")
	}
	seat, words, err := game.SplitLine(line, len(m.Players))
	if err != nil {
		return game.Move{}, err
	}
	return team.ParseOrder(view, m.Levels(), seat, words)
}

// Tell gives an order, if the bot agrees to it.
func (m *Match) Tell(order game.Move) game.Reply {
	team, found := m.Team()
	if !found || m.Over() {
		return game.Reply{Says: game.Say("match.no-orders")}
	}
	reply := team.Consider(m.View(), m.Levels(), order)
	if reply.Agrees {
		m.orders, m.undone = append(slices.Clip(m.orders), Order{len(m.steps), order}), nil
		m.changed()
	}
	return reply
}

// Borrowable reports whether the move is a bot's, which it would let a person make.
func (m *Match) Borrowable(move game.Move) bool {
	team, found := m.Team()
	view := m.View()
	return found && m.People() > 0 && m.isBots(view, m.Playing(), move) && team.Lends(view, move)
}

// NextTask is BotTask with what the bots have to say. With flow it also proposes
// the chores, until people have a real decision.
func (m *Match) NextTask(flow bool) func() (game.Proposal, bool) {
	bots, view, played := m.Engine.Bots, m.View(), len(m.lost)+len(m.steps)
	levels, orders := m.Playing(), m.Standing()
	team, together := m.Team()
	overrules := m.overruling(levels, played)
	idle := !slices.ContainsFunc(levels, func(level game.Level) bool { return level != game.Person })
	return func() (next game.Proposal, found bool) {
		switch {
		case view.Result().Over:
			return next, false
		case idle:
		case together:
			if next, found = team.Propose(view, levels, played, orders); found && overrules(next.Move) {
				next, found = game.Proposal{}, false
			}
		default:
			next.Move, found = bots.Move(view, levels, played)
		}
		if found || !flow || !together {
			return next, found
		}
		moves := view.Moves()
		if chore := slices.IndexFunc(moves, view.Chore); chore >= 0 && !team.Stops(view, levels) {
			return game.Proposal{Move: moves[chore]}, true
		}
		return game.Proposal{}, false
	}
}

// PlayNext makes the move that a NextTask proposed.
func (m *Match) PlayNext(move game.Move) ([]game.Event, error) {
	return m.PlayIn(Manner{Unasked: !m.isBots(m.View(), m.Playing(), move)}, move)
}

// overruling returns a test for a bot's move that would only take back what a
// person has just decided, such as handing back a gift of water.
func (m *Match) overruling(levels []game.Level, played int) func(game.Move) bool {
	last := len(m.steps) - 1
	if last < 0 || m.steps[last].ByBot {
		return func(game.Move) bool { return false }
	}
	bots, before, now := m.Engine.Bots, m.At(last).View(), m.steps[last].After
	return func(move game.Move) bool {
		after, _, err := now.Apply(move)
		if err != nil || !reflect.DeepEqual(after.View(), before) {
			return false
		}
		// In a bot's own turn it must go on, or nobody could.
		_, busy := bots.Move(before, levels, played)
		return !busy
	}
}
