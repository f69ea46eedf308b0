package table

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/ui"
)

// KeysFor lists the keys that would make a legal move.
func (t *Table) KeysFor(move game.Move) []ui.Key {
	action, err := quacks.ActionOf(move)
	if err != nil || !slices.Contains(t.scene.Legal, move) {
		return nil
	}
	// The way is found by walking it on a copy of the table.
	walker, seat := *t, action.Seat
	walker.timelines = newTimelines(t.env)
	keys := walker.walkTo(action)
	if walker.menus[seat] && !slices.Contains(walker.choicesOf(seat), action) {
		closing := walker.answerKeysFor(quacks.Action{Seat: seat, Verb: quacks.Pass})
		keys, walker.menus[seat] = append(keys, closing...), false
	}
	if extra := slices.Contains(walker.extras(seat), action); !walker.menus[seat] && (extra || action.Verb == quacks.UseFlask && walker.detours(seat, fingerFlask)) {
		keys = append(keys, map[bool]ui.Key{true: t.keyOf(seat, fingerFlask), false: ui.Enter}[walker.Sharing()])
		walker.openMenu(seat)
	}
	switch {
	case walker.page() == pageShop:
		return append(keys, walker.shopKeysFor(action)...)
	case slices.Contains(walker.choicesOf(seat), action):
		return append(keys, walker.answerKeysFor(action)...)
	case walker.hidden() && t.view.Secret(move):
		return append(keys, walker.secretKeysFor(action)...)
	case walker.Sharing():
		return append(keys, t.keyOf(seat, fingerFor(action)))
	}
	return append(keys, ownKeys[fingerFor(action)].Keys[0])
}

// answerKeysFor moves a seat's cursor to an answer, and gives it.
func (t *Table) answerKeysFor(action quacks.Action) []ui.Key {
	seat, choices := action.Seat, t.choicesOf(action.Seat)
	from, to := t.answers[seat].Cursor, slices.Index(choices, action)
	if t.page() != pageColumns {
		return append(wayRound(from, to, len(choices)), ui.Enter)
	}
	return append(slices.Repeat(ui.On(t.keyOf(seat, fingerStop)), (to-from+len(choices))%len(choices)), t.keyOf(seat, fingerFlask))
}

func fingerFor(action quacks.Action) finger {
	return map[quacks.Verb]finger{quacks.Draw: fingerDraw, quacks.Stop: fingerStop, quacks.UseFlask: fingerFlask}[action.Verb]
}

// walkTo goes to the page on which an action is made, and returns the keys for that.
func (t *Table) walkTo(action quacks.Action) []ui.Key {
	var keys []ui.Key
	if t.inspecting {
		keys, t.inspecting = append(keys, ui.Enter), false
	}
	if seat := action.Seat; t.hold == holdPots && t.view.Players[seat].Prompt.Invites() && t.canBeckon(seat) && !t.beckons[seat] {
		for ; !t.together() && t.seat != seat; t.passKeyboard(ui.Right) {
			keys = append(keys, ui.Right)
		}
		keys = append(keys, t.beckonKey(seat))
	}
	for t.hold != noHold {
		keys = append(keys, ui.Enter)
		t.goOnward()
	}
	if t.view.Step != quacks.StepBrew || t.sideBySide(t.shown) {
		if t.peeking {
			keys, t.peeking = append(keys, ui.Esc), false
		}
		return keys
	}
	for t.page() != pagePot || t.seat != action.Seat {
		if _, seat := t.onward(); seat == action.Seat {
			keys = append(keys, ui.Enter)
			t.goOnward()
		} else {
			keys = append(keys, ui.Right)
			t.passKeyboard(ui.Right)
		}
	}
	return keys
}

// wayRound is the fewest arrows from one row to another of a list that wraps.
func wayRound(from, to, rows int) []ui.Key {
	down := (to - from + rows) % rows
	if 2*down > rows {
		return slices.Repeat(ui.On(ui.Up), rows-down)
	}
	return slices.Repeat(ui.On(ui.Down), down)
}
