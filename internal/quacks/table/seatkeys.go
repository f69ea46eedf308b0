package table

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

// finger is one of a seat's four keys, in the order of store.SeatKeys.
//
// In a question the stop key moves on and the flask key answers. The keys that
// draw never answer, so a draw already on its way does no harm, however late it is.
type finger uint8

const (
	fingerStop finger = iota
	fingerDraw
	fingerFlask
	fingerSafe
)

var (
	_ table.Shared     = (*Table)(nil)
	_ table.SharedLook = Look{}
)

// Shares marks the table as one at which people can play at once.
func (Look) Shares() {}

// together reports whether several people brew at once.
func (t *Table) together() bool { return !t.scene.InTurns && !t.scene.ReadOnly && len(t.people()) > 1 }

// Sharing reports whether each person has their own keys now.
func (t *Table) Sharing() bool {
	return t.together() && t.page() != pageShop && t.page() != pageEnd || t.inSecret(t.shown) && !t.spectating()
}

func (t *Table) keyOf(seat game.Seat, f finger) ui.Key {
	return ui.Key(t.env.Settings.Keys.Hands()[seat][f : f+1])
}

// seatKeys binds every person's keys. They stay live while anything moves.
func (t *Table) seatKeys() ui.Keys {
	if !t.Sharing() {
		return nil
	}
	var keys ui.Keys
	if seat := t.seat; t.page() == pagePot && t.isPerson(seat) && !t.shown.Players[seat].Stopped && t.shown.Step == quacks.StepBrew && len(t.choicesOf(seat)) == 0 {
		// A pot in full has no column to show its keys in.
		for _, f := range barOrder {
			b := ui.Binding{Keys: ui.On(t.keyOf(seat, f)), Once: true, Alongside: true, Lit: f == fingerDraw}
			keys = append(keys, t.binding(fingerNames[f], b, func() { t.press(seat, f) }))
		}
	}
	for seat, hand := range t.env.Settings.Keys.Hands() {
		seat, b := game.Seat(seat), ui.Binding{Hidden: true, Once: true, Alongside: true}
		for _, key := range hand {
			b.Keys = append(b.Keys, ui.Key(key))
		}
		switch {
		case int(seat) < t.view.Seats() && t.isPerson(seat):
			b.Help = t.env.T("quacks-table.help.seat", "Who", t.scene.Narrator.Name(seat))
			b.Do = func(key ui.Key) { t.press(seat, finger(slices.Index(b.Keys, key))) }
		case t.shown.Step <= quacks.StepBrew:
			// Nobody's digits are taken too, lest a slip open the log or a hint.
			b.Keys = slices.DeleteFunc(b.Keys, func(key ui.Key) bool { return key < "0" || key > "9" })
		default:
			continue
		}
		keys = append(keys, b)
	}
	// The menu has each flask too, for a keyboard without letters.
	for _, seat := range t.active() {
		if t.hold == noHold && t.view.Brewing() && len(t.choicesOf(seat)) == 0 && (t.view.CanFlask(seat) || t.detours(seat, fingerFlask)) {
			label := t.scene.Narrator.Name(seat) + ": " + t.env.T("quacks-table.key."+t.thirdKey(seat))
			keys = append(keys, ui.Binding{Label: label, Hidden: true, Do: func(ui.Key) { t.press(seat, fingerFlask) }})
		}
	}
	return keys
}

// thirdKey names what a seat's flask key does while it brews.
func (t *Table) thirdKey(seat game.Seat) string {
	if t.detours(seat, fingerFlask) {
		return "more"
	}
	return "flask"
}

// asking is the person whose question the status line tells, and the arrows answer.
func (t *Table) asking() game.Seat {
	for _, seat := range append([]game.Seat{t.seat}, t.active()...) {
		if len(t.choicesOf(seat)) > 0 {
			return seat
		}
	}
	return game.NoSeat
}

// press is one of a seat's own keys. It ends that seat's animation alone.
func (t *Table) press(seat game.Seat, f finger) {
	t.lanes[seat].Finish()
	if t.page() == pageColumns {
		t.seat = seat
	} else {
		t.beats.Finish()
	}
	choices := t.choicesOf(seat)
	switch {
	case len(choices) > 0 && f == fingerStop:
		t.answers[seat].Cursor = (t.answers[seat].Cursor + 1) % len(choices)
	case len(choices) > 0 && f == fingerFlask:
		t.answer(choices[t.answers[seat].Cursor])
	case f == fingerFlask && t.canBeckon(seat):
		t.beckon(seat)
	case len(choices) > 0 && !t.menus[seat]:
		t.env.Tell(t.painter().word("why.answer-first", "Who", seat, "Next", t.env.Cap(t.keyOf(seat, fingerStop)), "Take", t.env.Cap(t.keyOf(seat, fingerFlask))))
	default:
		if why := t.whyNot(seat, f); why != "" {
			t.env.Warn(why)
			return
		}
		t.brew(seat, f)
	}
}

func (f finger) action(seat game.Seat) quacks.Action {
	return quacks.Action{Seat: seat, Verb: [...]quacks.Verb{quacks.Stop, quacks.Draw, quacks.UseFlask, quacks.Draw}[f]}
}

// brew is a brewing key that whyNot allows.
func (t *Table) brew(seat game.Seat, f finger) {
	if t.menus[seat] = false; t.detour(seat, f) {
		return
	}
	if f != fingerFlask && t.hidden() {
		// Nothing that shows may differ between the two cards.
		if t.running[seat], t.cards[seat] = false, card(f+1); f == fingerSafe {
			t.drawWhileSafe(seat)
		}
		return
	}
	if t.beats.Finish(); f == fingerSafe {
		t.drawWhileSafe(seat)
		return
	}
	t.submit(f.action(seat))
}

// whyNot tells why a brewing key does nothing now, and is empty if it works.
func (t *Table) whyNot(seat game.Seat, f finger) string {
	player, refusal := &t.shown.Players[seat], t.view.Refuse(f.action(seat))
	brewing := t.isPerson(seat) && t.shown.Step == quacks.StepBrew && !player.Stopped
	if brewing && (t.detours(seat, f) || !refusal.Refused() && (f != fingerSafe || t.safe(seat))) {
		return ""
	}
	say := t.painter().say
	switch {
	case !t.isPerson(seat):
		return say.T("quacks-table.why.bot", "Who", seat)
	case t.shown.Step == quacks.StepFortune:
		return say.T("quacks-table.why.not-yet")
	case player.Stopped && player.Exploded:
		return say.Refusal(seat, quacks.Refusal{Code: quacks.PotExploded})
	case player.Stopped:
		return say.Refusal(seat, quacks.Refusal{Code: quacks.AlreadyStopped})
	case refusal.Refused():
		return say.Refusal(seat, refusal)
	}
	return say.T("quacks-table.why.not-safe", "Who", seat)
}

// tableKey is Space while the pots stand side by side: everyone draws while it
// is safe or, once cards are laid, they are turned over.
func (t *Table) tableKey() ui.Binding {
	say, safe, waiting := t.painter().say, t.safeSeats(), t.undecided()
	b := ui.Binding{Keys: ui.On(ui.Space), Once: true, Alongside: !t.inSecret(t.shown)}
	laid := slices.ContainsFunc(t.choosers(), func(seat game.Seat) bool { return t.cards[seat] != noCard })
	switch {
	case !t.hidden() && len(safe) == 0:
		b.Why, b.Spare = say.T("quacks-table.why.nobody-safe"), 3
	case !t.hidden(), !laid && len(safe) == len(t.choosers()):
		b.Lit = true
	case len(waiting) > 0:
		b.Why = say.T("quacks-table.status.waiting", "Who", waiting)
		return t.binding("reveal", b, nil)
	default:
		b.Lit, b.Also = true, ui.On(ui.Enter)
		return t.binding("reveal", b, t.reveal)
	}
	return t.binding("all-safe", b, func() { t.drawWhileSafe(safe...) })
}

func (t *Table) turnsKey() ui.Keys {
	if len(t.people()) < 2 {
		return nil
	}
	name := map[bool]string{false: "in-turns", true: "together"}[t.scene.InTurns]
	return ui.Keys{t.binding(name, ui.Binding{Keys: ui.On("v"), Spare: 6}, func() {
		t.scene.SwitchTurns()
		t.peeking, t.inspecting = false, false
	})}
}
