package table

import (
	"cmp"
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/ui"
)

// basket is a purchase in the making.
type basket struct {
	// cursor is NoChip until it moves from the first chip for sale.
	cursor quacks.Chip
	chips  [2]quacks.Chip
}

func (b *basket) aimed() quacks.Chip { return cmp.Or(b.cursor, quacks.Coloured[0]) }

func (b *basket) aim(chip quacks.Chip) { b.cursor = chip }

func (b *basket) holds(chip quacks.Chip) bool { return slices.Contains(b.chips[:], chip) }

func (b *basket) full() bool { return b.chips[1] != quacks.NoChip }

// move goes along the chips, or to the stall in the other row.
func (b *basket) move(shop *quacks.Config, key ui.Key) {
	if dx, _ := key.Delta(); dx != 0 {
		box := shop.Box()
		wares := slices.DeleteFunc(slices.Clone(quacks.Coloured), func(chip quacks.Chip) bool { return box[chip] == 0 })
		b.aim(wares[(slices.Index(wares, b.aimed())+dx+len(wares))%len(wares)])
		return
	}
	stalls := shop.OnSale()
	across := (slices.Index(stalls, b.aimed().Colour()) + stallsAcross) % (2 * stallsAcross)
	b.aim(shop.ChipsOf(stalls[min(across, len(stalls)-1)])[0])
}

// toggle puts the aimed chip in, or takes it out.
func (b *basket) toggle() {
	switch chip := b.aimed(); {
	case chip == b.chips[0]:
		b.chips = [2]quacks.Chip{b.chips[1]}
	case chip == b.chips[1]:
		b.chips[1] = quacks.NoChip
	case b.chips[0] == quacks.NoChip:
		b.chips[0] = chip
	default:
		b.chips[1] = chip
	}
}

func (b *basket) action(seat game.Seat) quacks.Action {
	if b.chips[0] == quacks.NoChip {
		return quacks.Action{Seat: seat, Verb: quacks.Pass}
	}
	return quacks.Purchase(seat, b.chips[0], b.chips[1])
}

// keysFor empties out what the action does not buy, takes what it does, and pays.
func (b *basket) keysFor(shop *quacks.Config, action quacks.Action) []ui.Key {
	var keys []ui.Key
	wanted := []quacks.Chip{action.Chip, action.Other}
	for _, chip := range slices.Concat(b.chips[:], wanted) {
		if chip != quacks.NoChip && b.holds(chip) != slices.Contains(wanted, chip) {
			keys = slices.Concat(keys, b.wayTo(shop, chip), ui.On(ui.Enter))
			b.aim(chip)
			b.toggle()
		}
	}
	return append(keys, keyFinish)
}

// wayTo is the fewest arrows that aim at a chip.
func (b *basket) wayTo(shop *quacks.Config, chip quacks.Chip) []ui.Key {
	ways := map[quacks.Chip][]ui.Key{b.aimed(): nil}
	for queue := []basket{*b}; queue[0].aimed() != chip; queue = queue[1:] {
		from, across := queue[0].aimed(), ui.Down
		if slices.Index(shop.OnSale(), from.Colour()) >= stallsAcross {
			across = ui.Up
		}
		for _, key := range ui.On(across, ui.Right, ui.Left) {
			next := queue[0]
			next.move(shop, key)
			if _, seen := ways[next.aimed()]; !seen {
				ways[next.aimed()] = slices.Concat(ways[from], ui.On(key))
				queue = append(queue, next)
			}
		}
	}
	return ways[chip]
}

// whyNotTake is the engine's reason why a chip cannot join the basket.
func (t *Table) whyNotTake(chip quacks.Chip) quacks.Refusal {
	return t.view.Refuse(quacks.Purchase(t.shopper(), t.basket.chips[0], chip))
}

func (t *Table) canTake(chip quacks.Chip) bool {
	return !t.basket.full() && !t.whyNotTake(chip).Refused()
}

// obstacle tells why Enter can neither take the aimed chip nor put it back.
func (t *Table) obstacle() string {
	say := t.painter().say
	switch chip := t.basket.aimed(); {
	case t.basket.holds(chip), t.canTake(chip):
		return ""
	case t.basket.full():
		return say.T("quacks-table.why.basket-full")
	default:
		return say.Refusal(t.shopper(), t.whyNotTake(chip))
	}
}

func (t *Table) canTakeMore() bool {
	for _, chip := range quacks.Coloured {
		if t.canTake(chip) {
			return true
		}
	}
	return false
}

func (t *Table) coinsLeft() int {
	return t.view.Players[t.shopper()].Coins - t.view.Cost(t.basket.action(t.shopper()))
}

// pay asks once if the coins would stretch to another chip.
func (t *Table) pay() {
	action := t.basket.action(t.shopper())
	if !t.canTakeMore() {
		t.submit(action)
		return
	}
	say := t.painter().say
	question := say.T("quacks-table.shop.confirm", "Coins", say.T("quacks.count.coins", "Count", t.coinsLeft()))
	t.scene.Confirm(question, say.T("quacks-table.shop.leave"), action.Move())
}

func (t *Table) shopKeys() ui.Keys {
	take, more := "take", t.canTakeMore()
	if t.basket.holds(t.basket.aimed()) {
		take = "put-back"
	}
	pay := "pay"
	if t.basket.chips[0] == quacks.NoChip {
		pay = "buy-nothing"
	}
	return ui.Keys{
		{Keys: ui.Arrows(), Label: t.env.T("ui.choose"), Do: func(key ui.Key) { t.basket.move(&t.view.Config, key) }},
		t.binding(take, ui.Binding{Keys: ui.On(ui.Enter), Lit: more, Result: t.basket == basket{}, Why: t.obstacle()}, t.basket.toggle),
		t.binding(pay, ui.Binding{Keys: ui.On(keyFinish), Lit: !more}, t.pay),
		t.inspectKey(),
		t.binding("see-pot", ui.Binding{Keys: ui.On(ui.Tab), Spare: 5}, func() { t.open(t.shopper()) }),
	}
}
