package table

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

func (t *Table) isPerson(seat game.Seat) bool { return t.scene.Players[seat].Bot == game.Person }

func (t *Table) people() []game.Seat {
	return slices.DeleteFunc(t.view.TurnOrder(), func(seat game.Seat) bool { return !t.isPerson(seat) })
}

// spectating reports whether nobody at this table has a pot of their own.
func (t *Table) spectating() bool { return t.scene.ReadOnly || len(t.people()) == 0 }

// active lists the people who can act in the latest view, in turn order.
func (t *Table) active() []game.Seat {
	return slices.DeleteFunc(t.people(), func(seat game.Seat) bool {
		return t.scene.ReadOnly || t.view.Over || !t.view.CanAct(seat)
	})
}

// nextActive is the next person after the pot on screen who can act, if any.
func (t *Table) nextActive() game.Seat {
	active := t.active()
	for seat := t.view.Left(t.seat); seat != t.seat; seat = t.view.Left(seat) {
		if slices.Contains(active, seat) {
			return seat
		}
	}
	return game.NoSeat
}

func (t *Table) firstPerson(view *quacks.View) game.Seat {
	seats := view.TurnOrder()
	return seats[max(slices.IndexFunc(seats, t.isPerson), 0)]
}

// decider is the seat that the page is about: the pot's owner, or whoever is asked.
func (t *Table) decider() game.Seat {
	if asked := t.view.Asked(); asked != game.NoSeat && t.hold == noHold && t.pageOf(t.shown) != pagePot && t.pageOf(t.shown) != pageColumns {
		return asked
	}
	return t.seat
}

// shopper is the person who is to shop in the latest view, if any.
func (t *Table) shopper() game.Seat {
	if active := t.active(); len(active) == 1 && t.view.Players[active[0]].Prompt.Asks() == quacks.AskShop {
		return active[0]
	}
	return game.NoSeat
}
