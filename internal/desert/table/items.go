package table

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/tui/ui"
)

// water stands for a canteen among the gear cards.
const water = desert.NumGear

// item is one player's water, or one kind of card in their hand.
type item struct {
	seat game.Seat
	gear desert.Gear
}

// itemOf is what a free play uses.
func itemOf(a desert.Action) item {
	if a.Verb == desert.GiveWater {
		return item{a.Seat, water}
	}
	return item{a.Seat, a.Gear}
}

// play is the action that plays the card, without a target.
func (i item) play() desert.Action { return desert.Act(i.seat, desert.Play).Using(i.gear) }

// give is the action that gives the item, without a receiver.
func (i item) give() desert.Action {
	if i.gear == water {
		return desert.Act(i.seat, desert.GiveWater)
	}
	return desert.Act(i.seat, desert.GiveGear).Using(i.gear)
}

// itemsOf lists a seat's items in the order that the arrows visit them.
func (t *tabletop) itemsOf(seat game.Seat) []item {
	items := []item{{seat, water}}
	for _, gear := range slices.Compact(t.v.Players[seat].Gear.Cards()) {
		items = append(items, item{seat, gear})
	}
	return items
}

func (t *tabletop) itemsKey() ui.Binding {
	b := t.binding("items", keyItems, func() { t.mode, t.item = onItems, t.likeliestItem() }, "g", ui.Tab)
	if t.env.Large() || t.v.Phase == desert.StormPhase {
		b.Label = t.T("desert-table.key.gear-and-water")
	}
	return b
}

// firstItem is a seat's first gear card, or else its water.
func (t *tabletop) firstItem(seat game.Seat) item {
	items := t.itemsOf(seat)
	return items[min(1, len(items)-1)]
}

// likeliestItem is one that could save a life, else a person's first gear card,
// else a person's water, starting from the seat on turn.
func (t *tabletop) likeliestItem() item {
	if rescue, found := t.rescue(); found {
		return itemOf(rescue)
	}
	var canteens []item
	for i, seat := 0, t.v.Turn; i < t.v.Seats(); i, seat = i+1, t.v.Next(seat) {
		if t.isBot(seat) {
			continue
		}
		first := t.firstItem(seat)
		if first.gear != water {
			return first
		}
		canteens = append(canteens, first)
	}
	return append(canteens, item{t.v.Turn, water})[0]
}

func (t *tabletop) itemKeys() ui.Keys {
	give := t.binding("give", keyGive, func() { t.askIfMany(askReceiver) })
	give.Why = t.whyNotGive()
	keys, lit := ui.Keys{{Keys: ui.Arrows(), Label: t.T("desert-table.key.pick"), Help: t.T("desert-table.help.pick"), Do: t.movePick}}, ui.Enter
	if t.item.gear == water {
		give.Keys = ui.On(ui.Enter, keyGive)
	} else {
		play := t.binding("play", ui.Enter, t.playItem)
		if play.Why = t.whyNotPlay(); play.Why != "" {
			lit = keyGive
		}
		keys = append(keys, play)
	}
	keys = append(keys, give, t.binding("about", keyAbout, t.inspect))
	if t.v.Phase == desert.StormPhase {
		keys = append(keys, t.drawKey())
	} else if !t.botsTurn() {
		keys = append(keys, t.endKey())
	}
	back := t.backKey(func() { t.mode = onBoard })
	back.Also = ui.On(keyItems, "g", ui.Tab)
	return light(lit, append(keys, back))
}

// movePick goes up and down the players, and left and right along a hand.
func (t *tabletop) movePick(key ui.Key) {
	x, y := key.Delta()
	place := slices.Index(t.itemsOf(t.item.seat), t.item)
	items := t.itemsOf(game.Seat((int(t.item.seat) + y + t.v.Seats()) % t.v.Seats()))
	t.item = items[(min(place, len(items)-1)+x+len(items))%len(items)]
}

func (t *tabletop) whyNotGive() string {
	gifts := t.toOthers(t.item.give())
	within := slices.DeleteFunc(slices.Clone(gifts), func(a desert.Action) bool {
		refusal := t.v.Refuse(a)
		return refusal == desert.NotTogether || refusal == desert.NotNeighbours
	})
	if len(within) == 0 && !t.barred(t.item.give()) {
		return t.T("desert-table.nobody-near", "Who", t.name(t.item.seat))
	}
	return t.whyNone(append(within, gifts...))
}

func (t *tabletop) whyNotPlay() string {
	switch play := t.item.play(); {
	case !play.Gear.Aimed() || t.barred(play):
		return t.why(play)
	case t.targets() == 0:
		return t.T("desert-table.no-target." + play.Gear.String())
	}
	return ""
}

// targets is the cells that the chosen card can be played on.
func (t *tabletop) targets() desert.Cells {
	var cells desert.Cells
	for _, a := range t.v.FreePlays(nil, t.item.seat) {
		if a.Verb == desert.Play && a.Gear == t.item.gear {
			cells |= a.Cell.Set()
		}
	}
	return cells
}

// playItem plays the chosen card, or starts to aim it: at the cursor if that is
// a target, else at the holder's tile.
func (t *tabletop) playItem() {
	if !t.item.gear.Aimed() {
		t.submit(t.item.play())
		return
	}
	t.mode, t.target = aiming, t.v.Players[t.item.seat].At
	if t.targets().Has(t.cursor) {
		t.target = t.cursor
	}
}

func (t *tabletop) aimKeys() ui.Keys {
	fire := t.actionKey(t.item.play().At(t.target), t.item.gear.String(), ui.Enter)
	fire.Do = func(ui.Key) { t.askIfMany(askCompany) }
	return light(ui.Enter, ui.Keys{t.arrowKeys(&t.target), fire, t.backKey(func() { t.mode = onItems })})
}
