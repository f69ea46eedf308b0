package table

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/ui"
)

// card is a secret choice. The engine gets the cards only when they are turned
// over, so they can be changed until then and are never in a save.
type card uint8

const (
	noCard card = iota
	stopCard
	drawCard
)

func (c card) finger() finger { return finger(c - 1) }

func (c card) action(seat game.Seat) quacks.Action { return c.finger().action(seat) }

// choosers lists the people who are to choose in round 9 now.
func (t *Table) choosers() []game.Seat {
	if t.hold != noHold || !t.view.Lockstep() || t.view.Asked() != game.NoSeat {
		return nil
	}
	return t.active()
}

// hidden reports whether choices are laid face down. The last person brewing
// has nobody to hide from, and just plays.
func (t *Table) hidden() bool { return len(t.choosers()) > 1 }

// onlyCard is the card of a seat that has no choice, as on its first draw.
func (t *Table) onlyCard(seat game.Seat) card {
	switch stops, draws := !t.view.Refuse(stopCard.action(seat)).Refused(), !t.view.Refuse(drawCard.action(seat)).Refused(); {
	case draws && !stops:
		return drawCard
	case stops && !draws:
		return stopCard
	}
	return noCard
}

// cardOf is the card that the seat has laid, or has to.
func (t *Table) cardOf(seat game.Seat) card {
	if only := t.onlyCard(seat); only != noCard {
		return only
	}
	if t.running[seat] && t.view.CanDraw(seat) {
		return drawCard
	}
	return t.cards[seat]
}

func (t *Table) undecided() []game.Seat {
	return slices.DeleteFunc(t.choosers(), func(seat game.Seat) bool { return t.cardOf(seat) != noCard })
}

func (t *Table) reveal() {
	var actions []quacks.Action
	for _, seat := range t.choosers() {
		actions = append(actions, t.cardOf(seat).action(seat))
	}
	t.submit(actions...)
}

// secretKeysFor lays the action's card and every card still missing, and turns
// them over. A hint speaks for one seat, so it names only that seat's key.
func (t *Table) secretKeysFor(action quacks.Action) []ui.Key {
	keys := ui.On(t.keyOf(action.Seat, fingerFor(action)))
	if t.hinted(action) {
		return keys
	}
	for _, seat := range t.undecided() {
		if seat == action.Seat {
			continue
		}
		if !t.view.CanStop(seat) {
			// It has a chip to place before it can choose.
			return keys[:1]
		}
		keys = append(keys, t.keyOf(seat, fingerStop))
	}
	return append(keys, ui.Space)
}
