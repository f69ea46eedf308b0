package table

import (
	"cmp"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/tui/ui"
)

// The table's own digits.
const (
	keyDraw     ui.Key = "0"
	keyDig      ui.Key = "1"
	keyGive     ui.Key = "1"
	keyExcavate ui.Key = "2"
	keyAbout    ui.Key = "2"
	keyRole     ui.Key = "3"
	keyItems    ui.Key = "4"
	keyEnd      ui.Key = "5"
)

// Keys lists what can be pressed now.
func (t *tabletop) Keys() ui.Keys { return append(t.playKeys(), t.inspectKeys()...) }

func (t *tabletop) playKeys() ui.Keys {
	switch {
	case t.held:
		return t.heldKeys()
	case t.v.Over():
		return nil
	case t.pointing != nil:
		return t.pointKeys()
	case t.question != noQuestion:
		return t.questionKeys()
	case t.mode == aiming:
		return t.aimKeys()
	case t.mode == onItems:
		return t.itemKeys()
	case t.asking():
		return t.answerKeys()
	case t.paused:
		return t.pausedKeys()
	case t.running():
		return t.runningKeys()
	case t.v.Phase == desert.StormPhase:
		return t.stormKeys()
	case t.botsTurn():
		return ui.Keys{t.arrowKeys(&t.cursor), t.itemsKey()}
	case t.v.Guided != game.NoSeat:
		return t.guideKeys()
	}
	return t.actionKeys()
}

func (t *tabletop) heldKeys() ui.Keys {
	enter := ui.Binding{Keys: ui.On(ui.Enter), Label: t.T("desert-table.key.result"), Lit: true, Result: true, Do: func(ui.Key) { t.held = false }}
	if t.v.Over() {
		return ui.Keys{enter}
	}
	enter.Label = t.T("desert-table.key.start", "Who", t.name(t.v.Turn))
	enter.Do = func(ui.Key) { t.held, t.cards, t.news = false, nil, nil }
	wait := ui.Binding{
		Also:   append(ui.Arrows(), keyDraw, ui.Space, keyDig, keyExcavate, keyRole, keyItems, keyEnd),
		Hidden: true, Why: t.T("desert-table.press-enter", "Who", t.name(t.v.Turn)),
	}
	return ui.Keys{enter, wait}
}

func (t *tabletop) actionKeys() ui.Keys {
	draw := t.drawKey()
	if draw.Hidden = true; t.v.ActionsLeft == 0 {
		draw.Why, draw.Do = "", t.endKey().Do
	}
	return light(t.suggestion(), ui.Keys{
		t.arrowKeys(&t.cursor), t.goKey(),
		t.actionKey(t.act(desert.Dig).At(t.cursor), "dig", keyDig, "d"),
		t.excavateKey(), t.roleKey(), t.itemsKey(), t.endKey(), draw,
	})
}

func (t *tabletop) guideKeys() ui.Keys {
	keys := ui.Keys{t.arrowKeys(&t.cursor), t.goKey()}
	if t.v.Players[t.v.Guided].Role == desert.Climber {
		keys = append(keys, t.carryKey())
	}
	return light(t.suggestion(), append(keys, t.actionKey(t.act(desert.Pass), "stop-guiding", keyEnd, "t")))
}

func (t *tabletop) stormKeys() ui.Keys {
	items := t.itemsKey()
	items.Also = append(items.Also, ui.Arrows()...)
	return light(keyDraw, ui.Keys{t.drawKey(), items})
}

// light marks the binding that the status line speaks of.
func light(key ui.Key, keys ui.Keys) ui.Keys {
	for i, b := range keys {
		keys[i].Lit = b.Keys[0] == key && b.Why == ""
	}
	return keys
}

// act starts an action of the seat on turn.
func (t *tabletop) act(verb desert.Verb) desert.Action { return desert.Act(t.v.Turn, verb) }

// binding makes a key with the label and help of that name.
func (t *tabletop) binding(name string, key ui.Key, do func(), also ...ui.Key) ui.Binding {
	return ui.Binding{
		Keys: ui.On(key), Also: also, Label: t.T("desert-table.key." + name), Help: t.T("desert-table.help." + name),
		Do: func(ui.Key) { do() },
	}
}

// actionKey makes a key that takes one action, or says why it cannot.
func (t *tabletop) actionKey(a desert.Action, name string, key ui.Key, also ...ui.Key) ui.Binding {
	b := t.binding(name, key, func() { t.submit(a) }, also...)
	b.Why = t.why(a)
	return b
}

func (t *tabletop) arrowKeys(cell *desert.Cell) ui.Binding {
	return ui.Binding{Keys: ui.Arrows(), Label: t.T("desert-table.key.aim"), Help: t.T("desert-table.help.aim"), Do: func(key ui.Key) {
		x, y := key.Delta()
		if next := desert.CellAt(cell.Column()+x, cell.Row()+y); next.OnBoard() {
			*cell = next
		}
		t.news = nil
	}}
}

func (t *tabletop) backKey(do func()) ui.Binding {
	b := t.binding("back", ui.Esc, do)
	b.Right = true
	return b
}

func (t *tabletop) drawKey() ui.Binding {
	b := t.actionKey(t.act(desert.Storm), "draw", keyDraw)
	b.Keys, b.Do = append(b.Keys, ui.Space), func(ui.Key) { t.draw() }
	return b
}

func (t *tabletop) goKey() ui.Binding {
	steps, why := t.route()
	b := t.binding("go", ui.Enter, func() { t.submit(steps...) })
	b.Why = why
	return b
}

func (t *tabletop) excavateKey() ui.Binding {
	takes := t.takes()
	if len(takes) == 0 {
		return t.actionKey(t.act(desert.Excavate), "excavate", keyExcavate, "e")
	}
	b := t.actionKey(takes[0], "take", keyExcavate, "e")
	b.Do = func(ui.Key) { t.askIfMany(askPart) }
	return b
}

func (t *tabletop) roleKey() ui.Binding {
	role := t.v.Players[t.v.Turn].Role
	switch role {
	case desert.Climber:
		return t.carryKey()
	case desert.WaterCarrier:
		return t.actionKey(t.act(desert.Refill), "refill", keyRole, "r")
	case desert.Meteorologist:
		b := t.binding("forecast", keyRole, func() { t.ask(askRole) }, "r")
		b.Why = t.why(t.act(desert.Peek))
		return b
	case desert.Navigator:
		b := t.binding("guide", keyRole, func() { t.ask(askGuide) }, "r")
		b.Why = t.whyNone(t.toOthers(t.act(desert.Guide)))
		return b
	}
	b := t.binding("role", keyRole, nil, "r")
	b.Why = t.T("desert-table.always-on." + role.String())
	return b
}

func (t *tabletop) carryKey() ui.Binding {
	if t.passenger != game.NoSeat {
		return t.binding("set-down", keyRole, func() { t.passenger = game.NoSeat }, "r")
	}
	b := t.binding("carry", keyRole, func() { t.askIfMany(askPassenger) }, "r")
	if len(t.choices(askPassenger)) == 0 {
		b.Why = t.T("desert-table.nobody-to-carry")
	}
	return b
}

// toOthers aims an action at each other seat in turn.
func (t *tabletop) toOthers(a desert.Action) []desert.Action {
	var actions []desert.Action
	for other := range game.Seat(t.v.NumSeats) {
		if other != a.Seat {
			actions = append(actions, a.With(other))
		}
	}
	return actions
}

// whyNone is empty if a person can take any of the actions, and else tells why
// not the first.
func (t *tabletop) whyNone(actions []desert.Action) string {
	first := ""
	for _, a := range actions {
		why := t.why(a)
		if why == "" {
			return ""
		}
		first = cmp.Or(first, why)
	}
	return first
}

func (t *tabletop) endKey() ui.Binding {
	end := t.act(desert.End)
	b := t.actionKey(end, "end", keyEnd, "t")
	// Ending is itself one of the turn's actions, and may be the only one.
	if t.rehearsal == nil && len(t.v.TurnActions(nil)) > 1 {
		b.Do = func(ui.Key) {
			unused := t.T("desert-table.unused", "Who", t.name(t.v.Turn), "Count", t.v.ActionsLeft)
			t.scene.Confirm(spaced("\n", t.perilAhead(), unused), t.T("desert-table.end-anyway"), end.Move())
		}
	}
	return b
}
