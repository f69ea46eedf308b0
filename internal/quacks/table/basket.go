package table

import (
	"cmp"
	"slices"
	"strings"

	"caravan/internal/quacks"
	"caravan/internal/tui/ui"
)

// basket narrows the list of purchases to those that hold its chips.
type basket struct {
	chips []quacks.Chip
	// typed is the colour whose letter was the last key, and White if there was none.
	typed quacks.Colour
	// loose is true while the first chip was picked by its letter alone, and so may give way.
	loose bool
	list  ui.List
}

func (b *basket) holds(chip quacks.Chip) bool { return slices.Contains(b.chips, chip) }

// without is the basket's chips of every other colour.
func (b *basket) without(colour quacks.Colour) []quacks.Chip {
	return slices.DeleteFunc(slices.Clone(b.chips), func(chip quacks.Chip) bool { return chip.Colour() == colour })
}

func bought(action quacks.Action) []quacks.Chip {
	return slices.DeleteFunc([]quacks.Chip{action.Chip, action.Other}, func(chip quacks.Chip) bool { return chip == quacks.NoChip })
}

// purchases lists what the shopper can afford with the basket's chips: just those
// first, then the dearest. Buying nothing comes last.
func (t *Table) purchases() []quacks.Action {
	all := slices.DeleteFunc(t.view.LegalFor(t.shopper(), nil), func(action quacks.Action) bool {
		return slices.ContainsFunc(t.basket.chips, func(chip quacks.Chip) bool { return chip != action.Chip && chip != action.Other })
	})
	rank := func(action quacks.Action) int {
		if chips := len(bought(action)); chips == 0 || chips > len(t.basket.chips) {
			return 2*t.view.Cost(action) + chips/2
		}
		return 1 << 16
	}
	slices.SortStableFunc(all, func(a, b quacks.Action) int { return rank(b) - rank(a) })
	return all
}

// purchase is the one under the cursor.
func (t *Table) purchase() quacks.Action { return t.purchases()[t.basket.list.Cursor] }

// whyNotTake tells why a chip cannot join the basket, in place of any of its colour.
func (t *Table) whyNotTake(chip quacks.Chip) string {
	others := append(t.basket.without(chip.Colour()), quacks.NoChip)
	if len(others) > 2 {
		return t.env.T("quacks-table.why.basket-full")
	}
	if refusal := t.view.Refuse(quacks.Purchase(t.shopper(), others[0], chip)); refusal.Refused() {
		return t.painter().say.Refusal(t.shopper(), refusal)
	}
	return ""
}

func (t *Table) canTake(chip quacks.Chip) bool {
	others := append(t.basket.without(chip.Colour()), quacks.NoChip)
	return len(others) <= 2 && !t.view.Refuse(quacks.Purchase(t.shopper(), others[0], chip)).Refused()
}

// take puts a chip in the basket. One that is refused leaves none of its colour
// there, lest Enter buy what was not asked for.
func (t *Table) take(chip quacks.Chip) {
	why := t.whyNotTake(chip)
	if t.basket = (basket{chips: t.basket.without(chip.Colour())}); why != "" {
		t.env.Warn(why)
		return
	}
	t.basket.chips = append(t.basket.chips, chip)
}

// toggle is a click on a chip.
func (t *Table) toggle(chip quacks.Chip) {
	if t.basket.holds(chip) {
		t.basket = basket{chips: t.basket.without(chip.Colour())}
		return
	}
	t.take(chip)
}

// typeLetter takes a colour's highest chip that the coins allow. Typed again it
// takes the next below, and after the lowest none.
func (t *Table) typeLetter(colour quacks.Colour) {
	chips := t.view.ChipsOf(colour)
	defer func() {
		t.basket.typed, t.basket.loose = colour, len(t.basket.chips) == 1 && t.basket.chips[0].Colour() == colour
	}()
	t.makeRoom(chips[0])
	held := slices.IndexFunc(chips, t.basket.holds)
	if held >= 0 {
		chips, t.basket = chips[:held], basket{chips: t.basket.without(colour)}
	}
	for i, chip := range slices.Backward(chips) {
		if t.canTake(chip) || i == 0 && held < 0 {
			t.take(chip)
			return
		}
	}
}

// makeRoom lowers a loose first chip as far as it takes to afford a second, if any value will do.
func (t *Table) makeRoom(second quacks.Chip) {
	if !t.basket.loose || t.canTake(second) {
		return
	}
	for _, first := range slices.Backward(t.view.ChipsOf(t.basket.chips[0].Colour())) {
		if !t.view.Refuse(quacks.Purchase(t.shopper(), first, second)).Refused() {
			t.basket.chips = []quacks.Chip{first}
			return
		}
	}
}

func (t *Table) typeValue(value int) {
	colour := t.basket.typed
	if chip := quacks.ChipOf(colour, value); slices.Contains(t.view.ChipsOf(colour), chip) {
		t.take(chip)
		return
	}
	t.basket = basket{chips: t.basket.without(colour)}
	t.env.Warn(t.env.T("quacks-table.why.no-such-chip", "Chip", colour.Letter()+string(ui.Digit(value))))
}

func letterOf(colour quacks.Colour) ui.Key { return ui.Key(strings.ToLower(colour.Letter())) }

// shopKeysFor is the shorter way to a purchase: by the list, or by its letters.
func (t *Table) shopKeysFor(action quacks.Action) []ui.Key {
	putBack := slices.Repeat(ui.On(ui.Backspace), len(t.basket.chips))
	var letters []ui.Key
	for _, chip := range bought(action) {
		if letters = append(letters, letterOf(chip.Colour())); len(t.view.ChipsOf(chip.Colour())) > 1 {
			letters = append(letters, ui.Digit(chip.Value()))
		}
	}
	var keys []ui.Key
	if !slices.Contains(t.purchases(), action) {
		keys, t.basket = putBack, basket{}
	}
	list := t.purchases()
	keys = slices.Concat(keys, wayRound(t.basket.list.Cursor, slices.Index(list, action), len(list)))
	if typed := slices.Concat(putBack, letters); action.Verb == quacks.Buy && len(typed) < len(keys) {
		keys = typed
	}
	return append(keys, ui.Enter)
}

func (t *Table) shopKeys() ui.Keys {
	action := t.purchase()
	choose := t.basket.list.Keys(t.env, len(t.purchases()))
	move := choose.Do
	choose.Do = func(key ui.Key) { t.basket.typed = quacks.White; move(key) }
	stalls := t.view.OnSale()
	letters := ui.Binding{Hidden: true, Help: t.env.T("quacks-table.help.letters")}
	for _, colour := range stalls {
		letters.Keys = append(letters.Keys, letterOf(colour))
	}
	letters.Do = func(key ui.Key) { t.typeLetter(stalls[slices.Index(letters.Keys, key)]) }
	// Until something is chosen, Enter first lets the sheet finish.
	untouched := len(t.basket.chips) == 0 && t.basket.list.Cursor == 0
	buy := map[bool]string{true: "buy", false: "buy-nothing"}[action.Verb == quacks.Buy]
	keys := ui.Keys{choose, letters, t.binding(buy, ui.Binding{Keys: ui.On(ui.Enter), Lit: true, Answer: true, Result: untouched}, func() { t.submit(action) })}
	if t.basket.typed != quacks.White {
		keys = append(keys, ui.Binding{Keys: ui.On("1", "2", "4", "6"), Hidden: true, Do: func(key ui.Key) { t.typeValue(int(key[0] - '0')) }})
	}
	if held := len(t.basket.chips); held > 0 {
		keys = append(keys, t.binding("put-back", ui.Binding{Keys: ui.On(ui.Backspace), Also: ui.On(ui.Delete)}, func() {
			t.basket = basket{chips: t.basket.chips[:held-1]}
		}))
	}
	return keys
}

// inHand is the chip that the shop's cursor is about.
func (t *Table) inHand() quacks.Chip {
	if held := len(t.basket.chips); held > 0 {
		return t.basket.chips[held-1]
	}
	return cmp.Or(t.purchase().Chip, quacks.Orange1)
}
