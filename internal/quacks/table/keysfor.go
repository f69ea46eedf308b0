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
	walker := *t
	walker.beats = ui.NewTimeline[beat](t.env)
	keys := walker.walkTo(action)
	switch choices := walker.choices(); {
	case walker.page() == pageShop:
		return append(keys, walker.basket.keysFor(&t.view.Config, action)...)
	case walker.page() == pageHands:
		return append(keys, walker.secretKeysFor(action)...)
	case len(choices) > 0:
		steps := slices.Index(choices, action) - walker.answers.Cursor
		return slices.Concat(keys, presses(steps, ui.Up, ui.Down), ui.On(ui.Enter))
	}
	return append(keys, map[quacks.Verb]ui.Key{quacks.Draw: keyDraw, quacks.Stop: keyStop, quacks.UseFlask: keyFlask}[action.Verb])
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
	atPot := t.view.Step == quacks.StepBrew && (!t.inSecret(t.shown) || !t.view.Secret(action.Move()))
	if !atPot {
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

// presses is the keys that move a cursor that many steps forward, or back.
func presses(steps int, back, forward ui.Key) []ui.Key {
	if steps < 0 {
		return slices.Repeat(ui.On(back), -steps)
	}
	return slices.Repeat(ui.On(forward), steps)
}
