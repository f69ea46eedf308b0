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
	choices := walker.choicesOf(seat)
	at := slices.Index(choices, action)
	switch {
	case walker.page() == pageShop:
		return append(keys, walker.shopKeysFor(action)...)
	case at >= 0 && walker.page() == pageColumns:
		steps := (at - walker.answers[seat].Cursor + len(choices)) % len(choices)
		return slices.Concat(keys, slices.Repeat(ui.On(t.keyOf(seat, fingerStop)), steps), ui.On(t.keyOf(seat, fingerFlask)))
	case at >= 0:
		return slices.Concat(keys, wayRound(walker.answers[seat].Cursor, at, len(choices)), ui.On(ui.Enter))
	case walker.hidden() && t.view.Secret(move):
		return append(keys, walker.secretKeysFor(action)...)
	case walker.Sharing():
		return append(keys, t.keyOf(seat, fingerFor(action)))
	}
	return append(keys, ownKeys[fingerFor(action)].Keys[0])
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
