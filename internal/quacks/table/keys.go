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
	// keyOdds is the host's.
	keyOdds ui.Key = "7"
)

// Keys lists the table's own keys.
func (t *Table) Keys() ui.Keys {
	if beat, _, playing := t.beats.Current(); playing {
		return t.keysMeanwhile(t.pageOf(beat.pic))
	}
	return t.restingKeys()
}

// keysMeanwhile is what the key bar shows during a beat, where the keys to come
// would give away how it ends. None of them is ever run, since a key finishes
// the animation before it acts.
func (t *Table) keysMeanwhile(page page) ui.Keys {
	show := func(name string, keys ...ui.Key) ui.Binding {
		return ui.Binding{Keys: keys, Label: t.env.T("quacks-table.key." + name)}
	}
	skip := show("skip", ui.Enter)
	skip.Result, skip.Hidden = true, page == pagePot
	switch page {
	case pagePot:
		draw := show("draw", keyDraw, ui.Space)
		draw.Lit = true
		return ui.Keys{skip, draw, show("stop", keyStop), show("flask", keyFlask), show("next-pot", ui.Left, ui.Right), t.booksKey(), t.inspectKey()}
	case pageHands:
		return append(ui.Keys{skip}, t.handKeys()[1:]...)
	}
	return ui.Keys{skip}
}

func (t *Table) restingKeys() ui.Keys {
	page := t.page()
	var keys ui.Keys
	switch {
	case t.inspecting:
		return append(t.inspectKeys(), t.booksKey())
	case page == pageShop:
		return append(t.shopKeys(), t.booksKey())
	case page == pagePot:
		keys = slices.Concat(t.answerKeys(), t.enterKey(), t.brewKeys())
	case page == pageHands:
		keys = slices.Concat(t.enterKey(), t.handKeys())
	default:
		keys = slices.Concat(t.answerKeys(), t.enterKey())
	}
	keys = append(keys, t.potsKey())
	if t.peeking {
		keys = append(keys, ui.Binding{Keys: ui.On(ui.Esc), Label: t.env.T("ui.back"), Right: true, Do: func(ui.Key) { t.peeking = false }})
	}
	books := t.booksKey()
	if page == pageHands {
		books.Keys, books.Also = books.Also, nil
	}
	if keys = append(keys, books); page == pagePot {
		keys = append(keys, t.inspectKey())
	}
	return keys
}

func (t *Table) inspectKey() ui.Binding {
	return t.binding("inspect", ui.Binding{Keys: ui.On(keyInspect), Also: ui.On("i"), Spare: 4}, func() {
		if t.page() == pageShop {
			t.explain(t.basket.aimed())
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
	b := t.binding(name, ui.Binding{Keys: ui.On(ui.Left, ui.Right), Also: ui.On(ui.Tab, ui.ShiftTab)}, nil)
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
	prompted := t.hold == noHold && t.view.Step == quacks.StepBrew && slices.Contains(active, asked)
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
	b := ui.Binding{Keys: ui.On(ui.Enter), Lit: true, Result: true, Do: func(ui.Key) { t.goOnward() }}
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

func (t *Table) brewKeys() ui.Keys {
	name, _ := t.onward()
	idle := name != "" || len(t.choices()) > 0
	var keys ui.Keys
	for _, key := range []struct {
		name string
		verb quacks.Verb
		ui.Binding
	}{
		{"draw", quacks.Draw, ui.Binding{Keys: ui.On(keyDraw, ui.Space)}},
		{"stop", quacks.Stop, ui.Binding{Keys: ui.On(keyStop), Also: ui.On("s")}},
		{"flask", quacks.UseFlask, ui.Binding{Keys: ui.On(keyFlask), Also: ui.On("f")}},
	} {
		action := quacks.Action{Seat: t.seat, Verb: key.verb}
		do := func() { t.submit(action) }
		if t.awaitsBots() {
			do = func() { t.submitAfterBots(action) }
		} else {
			key.Why = t.whyNot(action)
		}
		key.Lit = key.Why == "" && (t.hinted(action) || t.scene.Hint == nil && key.verb == quacks.Draw)
		if idle && key.Why != "" {
			key.Spare = 3
		}
		keys = append(keys, t.binding(key.name, key.Binding, do))
	}
	return keys
}

// whyNot tells why a brewing key does nothing now, and is empty if it works.
func (t *Table) whyNot(action quacks.Action) string {
	say := t.painter().say
	player := &t.shown.Players[action.Seat]
	switch refusal := t.view.Refuse(action); {
	case !t.isPerson(action.Seat):
		return say.T("quacks-table.why.bot", "Who", action.Seat)
	case t.shown.Step == quacks.StepFortune:
		return say.T("quacks-table.why.not-yet")
	case player.Stopped && player.Exploded:
		return say.Refusal(action.Seat, quacks.Refusal{Code: quacks.PotExploded})
	case player.Stopped:
		return say.Refusal(action.Seat, quacks.Refusal{Code: quacks.AlreadyStopped})
	case refusal.Refused():
		return say.Refusal(action.Seat, refusal)
	case t.inSecret(t.shown) && action.Verb != quacks.UseFlask:
		return say.T("quacks-table.why.secret")
	}
	return ""
}

// choices lists the answers to the prompt that the page shows, if a person is to
// give one.
func (t *Table) choices() []quacks.Action {
	seat, page := t.decider(), t.page()
	prompt := t.view.Players[seat].Prompt
	if t.hold != noHold || page == pageHands || prompt == quacks.NoPrompt || prompt == quacks.PromptShop || !slices.Contains(t.active(), seat) {
		return nil
	}
	answers := t.view.LegalFor(seat, nil)
	slices.SortStableFunc(answers, func(a, b quacks.Action) int { return t.harm(a) - t.harm(b) })
	return answers
}

// harm orders a prompt's answers, so that Enter by habit never takes a smaller
// reward, adds a white or explodes the pot.
func (t *Table) harm(action quacks.Action) int {
	asks := t.view.Players[action.Seat].Prompt.Asks()
	switch landing, lands := landingOf(t.view, action); {
	case lands && landing.Explodes:
		return 2
	case t.view.Brewing() && action.Chip.Colour() == quacks.White && lands:
		return 1
	case asks == quacks.AskTier, asks == quacks.AskTrade:
		return -int(action.N)
	}
	return 0
}

func (t *Table) answerKeys() ui.Keys {
	choices := t.choices()
	if len(choices) == 0 {
		return nil
	}
	keys := ui.Keys{
		t.answers.Keys(t.env, len(choices)),
		t.binding("answer", ui.Binding{Keys: ui.On(ui.Enter), Lit: true, Result: true}, func() { t.submit(choices[t.answers.Cursor]) }),
	}
	if seat := choices[0].Seat; t.view.Players[seat].Prompt == quacks.PromptRubies {
		keys = append(keys, t.binding("keep-rubies", ui.Binding{Keys: ui.On(keyFinish)}, func() {
			t.submit(quacks.Action{Seat: seat, Verb: quacks.Pass})
		}))
	}
	return keys
}
