package table

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/ui"
)

const (
	keyDraw    ui.Key = "0"
	keyStop    ui.Key = "1"
	keyFlask   ui.Key = "2"
	keyBooks   ui.Key = "3"
	keyInspect ui.Key = "4"
	keyFinish  ui.Key = "5"
	keySafe    ui.Key = "5"
	// keyOdds is the host's.
	keyOdds ui.Key = "7"
)

// ownKeys are the keys of whoever has the keyboard to themselves.
var ownKeys = [...]ui.Binding{
	fingerStop:  {Keys: ui.On(keyStop), Also: ui.On("s")},
	fingerDraw:  {Keys: ui.On(keyDraw, ui.Space), Once: true},
	fingerFlask: {Keys: ui.On(keyFlask), Also: ui.On("f")},
	fingerSafe:  {Keys: ui.On(keySafe), Also: ui.On("d"), Once: true},
}

var (
	fingerNames = [...]string{fingerStop: "stop", fingerDraw: "draw", fingerFlask: "flask", fingerSafe: "safe"}
	// barOrder is the order of those keys on the key bar.
	barOrder = []finger{fingerDraw, fingerSafe, fingerStop, fingerFlask}
)

// Keys lists the table's own keys.
func (t *Table) Keys() ui.Keys {
	if beat, _, playing := t.beats.Current(); playing {
		return append(t.seatKeys(), t.keysMeanwhile(t.pageOf(beat.pic))...)
	}
	return append(t.seatKeys(), t.restingKeys()...)
}

// keysMeanwhile is what the key bar shows during a beat, where the keys to come
// would give away how it ends. None of them is ever run, since a key finishes
// the animation before it acts.
func (t *Table) keysMeanwhile(page page) ui.Keys {
	show := func(name string, b ui.Binding) ui.Binding { return t.binding(name, b, func() {}) }
	keys := ui.Keys{show("skip", ui.Binding{Keys: ui.On(ui.Enter), Result: true, Hidden: page == pagePot})}
	if page != pagePot || t.Sharing() {
		return keys
	}
	for _, f := range barOrder {
		b := ownKeys[f]
		b.Lit = f == fingerDraw
		keys = append(keys, show(fingerNames[f], b))
	}
	return append(keys, t.potsKey(), t.booksKey(), t.inspectKey())
}

func (t *Table) restingKeys() ui.Keys {
	page := t.page()
	var keys ui.Keys
	switch {
	case t.inspecting:
		return append(t.inspectKeys(), t.booksKey())
	case page == pageShop:
		return append(t.shopKeys(), t.inspectKey(), t.potsKey(), t.booksKey())
	case page == pagePot && !t.Sharing():
		keys = slices.Concat(t.answerKeys(), t.enterKey(), t.brewKeys(), t.witchKey())
	case page == pageColumns && t.hold == noHold:
		keys = append(slices.Concat(t.answerKeys(), t.enterKey()), t.tableKey())
	default:
		keys = slices.Concat(t.answerKeys(), t.enterKey())
	}
	keys = append(keys, t.potsKey())
	if t.peeking {
		keys = append(keys, ui.Binding{Keys: ui.On(ui.Esc), Label: t.env.T("ui.back"), Right: true, Do: func(ui.Key) { t.peeking = false }})
	}
	if keys = append(keys, t.booksKey()); page == pagePot {
		keys = append(keys, t.inspectKey())
	}
	if t.shown.Round < quacks.Rounds && t.shown.Step <= quacks.StepBrew {
		keys = append(keys, t.turnsKey()...)
	}
	return keys
}

func (t *Table) inspectKey() ui.Binding {
	return t.binding("inspect", ui.Binding{Keys: ui.On(keyInspect), Also: ui.On("i"), Spare: 4}, func() {
		if t.page() == pageShop {
			t.explain(t.inHand())
			return
		}
		t.inspect(max(t.shown.pots[t.seat].last(), t.shown.Players[t.seat].Start))
	})
}

// binding words a key, and gives it what it does.
func (t *Table) binding(name string, b ui.Binding, do func()) ui.Binding {
	b.Label, b.Do = t.env.T("quacks-table.key."+name), func(ui.Key) { do() }
	if help := "quacks-table.help." + name; t.env.Has(help) {
		b.Help = t.env.T(help)
	}
	return b
}

func (t *Table) booksKey() ui.Binding {
	return t.binding("books", ui.Binding{Keys: ui.On(keyBooks), Also: ui.On("b"), Spare: 2}, t.openBooks)
}

func (t *Table) potsKey() ui.Binding {
	name := "see-pot"
	if t.page() == pagePot {
		name = "next-pot"
	}
	b := t.binding(name, ui.Binding{Keys: ui.On(ui.Left, ui.Right), Also: ui.On(ui.Tab, ui.ShiftTab), Spare: 1}, nil)
	b.Do = t.passKeyboard
	return b
}

func (t *Table) passKeyboard(key ui.Key) {
	switch {
	case t.page() != pagePot:
		t.open(t.decider())
	case key == ui.Left || key == ui.ShiftTab:
		t.open(t.view.Right(t.seat))
	default:
		t.open(t.view.Left(t.seat))
	}
}

// onward is where Enter leads when there is no prompt to answer: the name of its
// label, which is empty if it leads nowhere, and the pot that it opens, if any.
func (t *Table) onward() (name string, seat game.Seat) {
	page, active, asked := t.page(), t.active(), t.view.Asked()
	prompted := page != pageColumns && !t.Sharing() && t.hold == noHold && t.view.Step == quacks.StepBrew && slices.Contains(active, asked)
	switch {
	case len(t.choices()) > 0:
	case t.hold == holdPots, t.hold != noHold && !t.peeking:
		return string(t.hold), game.NoSeat
	case prompted:
		return "choose", asked
	case t.peeking:
		return "back", game.NoSeat
	case page == pagePot && !slices.Contains(active, t.seat) && len(active) > 0:
		return "hand-over", t.nextActive()
	case len(active) == 0 && !t.view.Over:
		return "hurry", game.NoSeat
	}
	return "", game.NoSeat
}

func (t *Table) enterKey() ui.Keys {
	name, seat := t.onward()
	if name == "" {
		return nil
	}
	b := ui.Binding{Keys: ui.On(ui.Enter), Lit: true, Result: true, Do: func(ui.Key) { t.goOnward(); t.scene.Gesture(t.Race) }}
	b.Label = t.env.T("quacks-table.enter."+name, "Who", t.painter().name(max(seat, 0)))
	return ui.Keys{b}
}

func (t *Table) goOnward() {
	switch name, seat := t.onward(); {
	case seat != game.NoSeat:
		t.open(seat)
	case name == "back":
		t.peeking = false
	case name == "hurry":
		t.scene.Hurry()
	default:
		t.dismiss()
	}
}

// brewKeys are those of the pot on screen, in barOrder.
func (t *Table) brewKeys() ui.Keys {
	name, _ := t.onward()
	seat, idle := t.seat, name != "" || len(t.choices()) > 0
	var keys ui.Keys
	for _, f := range barOrder {
		b := ownKeys[f]
		b.Why = t.whyNot(seat, f)
		b.Lit = b.Why == "" && (f != fingerSafe && t.hinted(f.action(seat)) || t.scene.Hint == nil && f == fingerDraw)
		if idle && b.Why != "" || t.menus[seat] {
			b.Spare, b.Lit = 3, false
		} else if f == fingerFlask && b.Why != "" {
			b.Spare = 1
		}
		keys = append(keys, t.binding(fingerNames[f], b, func() { t.brew(seat, f) }))
	}
	return keys
}

func (t *Table) answerKeys() ui.Keys {
	choices, sideBySide := t.choices(), t.page() == pageColumns
	if seat := t.asking(); sideBySide && seat != game.NoSeat {
		choices = t.choicesOf(seat)
	}
	if len(choices) == 0 {
		return nil
	}
	seat := choices[0].Seat
	// On the sheet, Enter first lets the story finish.
	enter := ui.Binding{Keys: ui.On(ui.Enter), Lit: true, Answer: true, Result: t.shown.Step != quacks.StepBrew}
	keys := ui.Keys{
		t.answers[seat].Keys(t.env, len(choices)),
		t.binding("answer", enter, func() { t.answer(choices[t.answers[seat].Cursor]) }),
	}
	// A column shows its own keys for this.
	keys[0].Hidden, keys[1].Hidden = sideBySide, sideBySide
	if t.view.Players[seat].Prompt == quacks.PromptRubies {
		keys = append(keys, t.binding("keep-rubies", ui.Binding{Keys: ui.On(keyFinish)}, func() {
			t.submit(quacks.Action{Seat: seat, Verb: quacks.Pass})
		}))
	}
	return keys
}
