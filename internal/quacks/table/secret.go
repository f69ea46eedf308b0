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

// key is the seat's key for the card: 1 and 2 for the first seat, and so on.
func (c card) key(seat game.Seat) ui.Key { return ui.Digit(2*int(seat) + int(c)) }

func (c card) action(seat game.Seat) quacks.Action {
	if c == stopCard {
		return quacks.Action{Seat: seat, Verb: quacks.Stop}
	}
	return quacks.Action{Seat: seat, Verb: quacks.Draw}
}

// choosers lists the people who are to choose in secret now.
func (t *Table) choosers() []game.Seat {
	if t.hold != noHold || !t.view.Lockstep() || t.view.Asked() != game.NoSeat {
		return nil
	}
	return t.active()
}

// awaitsBots reports whether the only person, at their own pot in round 9, has
// more to brew once the bots have chosen.
func (t *Table) awaitsBots() bool {
	player := &t.view.Players[t.seat]
	return t.hold == noHold && t.view.Lockstep() && len(t.people()) == 1 && t.isPerson(t.seat) &&
		!player.Stopped && !player.Exploded && !t.view.CanAct(t.seat)
}

// submitAfterBots lets a brewing key act however fast it was typed, as it does
// in the other rounds.
func (t *Table) submitAfterBots(action quacks.Action) {
	for played := true; played && t.awaitsBots(); {
		played = t.scene.PlayBot()
	}
	if why := t.whyNot(action); why != "" {
		t.env.Warn(why)
		return
	}
	t.Finish()
	t.submit(action)
}

// onlyCard is the card of a seat that has no choice, as on its first draw.
func (t *Table) onlyCard(seat game.Seat) card {
	switch {
	case t.view.Refuse(stopCard.action(seat)).Refused():
		return drawCard
	case t.view.Refuse(drawCard.action(seat)).Refused():
		return stopCard
	}
	return noCard
}

// cardOf is the card that the seat has laid, or has to.
func (t *Table) cardOf(seat game.Seat) card {
	if only := t.onlyCard(seat); only != noCard {
		return only
	}
	return t.cards[seat]
}

func (t *Table) undecided() []game.Seat {
	return slices.DeleteFunc(t.choosers(), func(seat game.Seat) bool { return t.cardOf(seat) != noCard })
}

func (t *Table) reveal() {
	var moves []game.Move
	for _, seat := range t.choosers() {
		moves = append(moves, t.cardOf(seat).action(seat).Move())
	}
	t.scene.Submit(moves...)
}

func (t *Table) handKeys() ui.Keys {
	say, choosers := t.painter().say, t.choosers()
	reveal := t.binding("reveal", ui.Binding{Keys: ui.On(keyDraw, ui.Space)}, t.reveal)
	switch waiting := t.undecided(); {
	case len(choosers) == 0:
		reveal.Why = say.T("quacks-table.why.no-cards")
	case len(waiting) > 0:
		reveal.Why = say.T("quacks-table.status.waiting", "Who", waiting)
	default:
		reveal.Lit = true
	}
	keys := ui.Keys{reveal}
	// The keys of an empty seat are taken too, lest a slip open the log or a hint.
	for seat := range game.Seat(quacks.MaxSeats) {
		b := ui.Binding{Keys: ui.On(stopCard.key(seat), drawCard.key(seat)), Hidden: true}
		if slices.Contains(choosers, seat) {
			b.Help = say.T("quacks-table.help.secret", "Who", seat)
			b.Do = func(key ui.Key) { t.cards[seat] = card(1 + slices.Index(b.Keys, key)) }
		}
		keys = append(keys, b)
	}
	return keys
}

// secretKeysFor lays the action's card and every card still missing, and turns
// them over. A hint speaks for one seat, so it names only that seat's key.
func (t *Table) secretKeysFor(action quacks.Action) []ui.Key {
	wanted := drawCard
	if action.Verb == quacks.Stop {
		wanted = stopCard
	}
	var keys []ui.Key
	if t.hinted(action) {
		return ui.On(wanted.key(action.Seat))
	}
	if t.cardOf(action.Seat) != wanted {
		keys = append(keys, wanted.key(action.Seat))
	}
	for _, seat := range t.undecided() {
		if seat != action.Seat {
			keys = append(keys, stopCard.key(seat))
		}
	}
	return append(keys, keyDraw)
}
