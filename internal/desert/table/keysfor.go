package table

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/tui/ui"
)

// longestGesture is more keys than any move needs.
const longestGesture = 40

// KeysFor rehearses a move on a copy of the table, through the same bindings that
// a player's keys reach, so the two cannot disagree.
func (t *tabletop) KeysFor(move game.Move) []ui.Key {
	want, err := t.v.Action(move)
	if err != nil || t.why(want) != "" || t.asking() {
		return nil
	}
	var made []desert.Action
	trial := *t
	trial.rehearsal = func(a desert.Action) { made = append(made, a) }
	var keys []ui.Key
	for len(made) == 0 && len(keys) < longestGesture {
		key := trial.nextKey(want)
		binding, bound := trial.playKeys().Find(key)
		if !bound || binding.Why != "" {
			return nil
		}
		binding.Do(key)
		keys = append(keys, key)
	}
	if !slices.Contains(made, want) {
		return nil
	}
	return keys
}

// nextKey is the key that brings the gesture one step nearer to an action.
func (t *tabletop) nextKey(a desert.Action) ui.Key {
	inHand := a.Verb.Free() && itemOf(a) == t.item
	switch {
	case t.held:
		return ui.Enter
	case t.pointing != nil:
		return ui.Esc
	case t.question != noQuestion:
		return t.answerKey(a)
	case t.mode == aiming && inHand && a.Verb == desert.Play:
		return towards(t.target, a.Cell, ui.Enter)
	case t.mode == aiming:
		return ui.Esc
	case a.Verb == desert.Storm:
		return keyDraw
	case t.mode == onItems && a.Verb.Free():
		return t.itemKeyFor(a)
	case t.mode == onItems:
		return ui.Esc
	case a.Verb.Free():
		return keyItems
	}
	switch a.Verb {
	case desert.Move:
		if t.passenger != a.Other {
			return keyRole
		}
		return towards(t.cursor, a.Cell, ui.Enter)
	case desert.Dig:
		return towards(t.cursor, a.Cell, keyDig)
	case desert.Excavate, desert.Take:
		return keyExcavate
	case desert.End, desert.Pass:
		return keyEnd
	}
	return keyRole
}

func (t *tabletop) answerKey(a desert.Action) ui.Key {
	if t.question == askPassenger {
		a = a.At(desert.NoCell)
	}
	switch i := slices.Index(t.choices(t.question), a); {
	case i < 0:
		return ui.Esc
	case i < t.numbered():
		return ui.Digit(i + 1)
	case i == t.choice:
		return ui.Enter
	}
	return ui.Right
}

func (t *tabletop) itemKeyFor(a desert.Action) ui.Key {
	want, items := itemOf(a), t.itemsOf(a.Seat)
	switch {
	case want.seat < t.item.seat:
		return ui.Up
	case want.seat > t.item.seat:
		return ui.Down
	case slices.Index(items, want) < slices.Index(items, t.item):
		return ui.Left
	case want != t.item:
		return ui.Right
	case a.Verb == desert.Play:
		return ui.Enter
	}
	return keyGive
}

// towards is the arrow from one cell to another, or then once they are the same.
func towards(from, to desert.Cell, then ui.Key) ui.Key {
	switch {
	case to.Column() < from.Column():
		return ui.Left
	case to.Column() > from.Column():
		return ui.Right
	case to.Row() < from.Row():
		return ui.Up
	case to.Row() > from.Row():
		return ui.Down
	}
	return then
}
