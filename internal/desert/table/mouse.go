package table

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/tui/ui"
)

// press acts as one of the table's keys would.
func (t *tabletop) press(key ui.Key) {
	if binding, bound := t.playKeys().Find(key); bound {
		t.env.Press(binding, key)
	}
}

// pressLit acts as the lit key would, and else as Enter, which says why not.
func (t *tabletop) pressLit() {
	for _, binding := range t.playKeys() {
		if binding.Lit && binding.Keys[0] != keyEnd {
			t.press(binding.Keys[0])
			return
		}
	}
	t.press(ui.Enter)
}

// watching reports whether a click can only ask about things.
func (t *tabletop) watching() bool {
	return t.scene.ReadOnly || t.held || t.v.Over() || t.v.Peeking > 0
}

// clickTile aims at a tile, and acts on a second click or with a card in hand.
func (t *tabletop) clickTile(cell desert.Cell, click ui.Click) {
	if t.watching() {
		t.inspectTile(cell)
		return
	}
	t.question = noQuestion
	switch {
	case t.mode == onItems && t.item.gear.Aimed() && !click.Right:
		t.mode, t.target = aiming, cell
		t.press(ui.Enter)
	case (t.mode == aiming || t.pointing != nil) && cell != t.target:
		t.target = cell
	case t.mode == aiming || t.pointing != nil:
		t.press(ui.Enter)
	case t.unattended():
		t.inspectTile(cell)
	case click.Right:
		t.mode, t.cursor = onBoard, cell
		t.press(keyDig)
	case t.mode == onBoard && cell == t.cursor:
		t.pressLit()
	default:
		t.mode, t.cursor, t.news = onBoard, cell, nil
	}
}

// clickPawn answers a question with a player or gives them the item in hand, and
// else is a click on their tile.
func (t *tabletop) clickPawn(seat game.Seat, click ui.Click) {
	inHand := t.mode == onItems && t.question == noQuestion
	if inHand && t.item.gear.Aimed() && t.why(t.item.give().With(seat)) != "" || click.Right || !t.pickPlayer(seat) {
		t.clickTile(t.v.Players[seat].At, click)
	}
}

// clickPlayer is clickPawn for a player's card, which otherwise takes a bot's orders or explains itself.
func (t *tabletop) clickPlayer(seat game.Seat, click ui.Click) {
	switch {
	case !click.Right && t.pickPlayer(seat):
	case !click.Right && t.isBot(seat) && t.scene.Friendly() && !t.watching():
		t.openOrders(seat)
	default:
		t.inspectPlayer(seat)
	}
}

// pickPlayer reports whether the gesture had a use for a player.
func (t *tabletop) pickPlayer(seat game.Seat) bool {
	if i := slices.IndexFunc(t.choices(t.question), func(a desert.Action) bool { return a.Other == seat }); i >= 0 {
		t.choose(i)
		return true
	}
	if t.mode != onItems || seat == t.item.seat {
		return false
	}
	t.submit(t.item.give().With(seat))
	return true
}

// clickItem picks an item up, and plays or gives it on a second click.
func (t *tabletop) clickItem(i item, click ui.Click) {
	switch {
	case click.Right || t.watching() || t.v.Pending():
		t.inspectItem(i)
	case t.mode == onItems && t.item == i && t.question == noQuestion:
		t.pressLit()
	default:
		t.mode, t.item, t.question, t.pointing = onItems, i, noQuestion, nil
	}
}

// clickDeck draws a card in the storm, and else tells of the deck.
func (t *tabletop) clickDeck(click ui.Click) {
	if t.v.Phase != desert.StormPhase || t.watching() || click.Right {
		t.inspectStorm()
		return
	}
	t.draw()
}

// clickPeeked chooses a card of a peek, and sinks it on a second click.
func (t *tabletop) clickPeeked(i int) {
	switch {
	case t.question != askSink:
		t.inspectStorm()
	case t.choice == i:
		t.choose(i)
	default:
		t.choice = i
	}
}
