package table

import (
	"slices"
	"strings"

	"caravan/internal/desert"
	"caravan/internal/desert/words"
	"caravan/internal/game"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// inspectKeys stay off the key bar of a small window; the Esc menu lists them.
func (t *tabletop) inspectKeys() ui.Keys {
	keys := ui.Keys{
		t.binding("inspect", "i", t.inspect),
		t.binding("team", "p", t.inspectTeam),
		t.binding("storm", "s", t.inspectStorm),
		t.binding("parts", "m", t.inspectParts),
		t.binding("recap", keyRecap, t.inspectRecap),
	}
	for i := range keys {
		keys[i].Hidden = i > 0 || t.mode == onItems
		keys[i].Spare = 6
	}
	if t.v.Over() {
		return keys
	}
	if keys = append(keys, t.forecastKey()); t.scene.Friendly() {
		keys = append(keys, t.botsKey())
	}
	return keys
}

// inspect explains whatever the cursor is on.
func (t *tabletop) inspect() {
	switch cell, shown := t.focus(); {
	case t.mode == onItems:
		t.inspectItem(t.item)
	case shown:
		t.inspectTile(cell)
	default:
		t.inspectStorm()
	}
}

func (t *tabletop) explain(title string, paragraphs ...string) {
	t.env.Dialog(title, strings.Join(paragraphs, "\n\n"))
}

// entry is a name in bold, and what the thing does.
func (t *tabletop) entry(name string, about game.Message) string {
	return theme.Strong(name) + "  " + t.Say(about)
}

func (t *tabletop) inspectTile(cell desert.Cell) {
	t.explain(t.Say(words.Tile(t.v.Board[cell].Tile)), words.Square(t.scene.Narrator.Printer, t.v, cell)...)
}

func (t *tabletop) inspectItem(i item) {
	if i.gear == water {
		t.explain(t.T("desert-table.water"), t.T("desert-table.about-water"), t.roleEntry(i.seat))
		return
	}
	t.explain(t.Say(words.Gear(i.gear)), t.Say(words.AboutGear(i.gear)), theme.Quiet.Paint(t.T("desert-table.about-gear")))
}

func (t *tabletop) roleEntry(seat game.Seat) string {
	role := t.v.Players[seat].Role
	name := t.Say(words.Role(role))
	if t.scene.Players[seat].Name != "" {
		name = t.env.Join(t.name(seat), name)
	}
	return t.badge(seat, false) + " " + t.entry(name, words.AboutRole(role))
}

func (t *tabletop) inspectPlayer(seat game.Seat) {
	t.explain(t.name(seat), words.Player(t.scene.Narrator.Printer, t.v, seat)...)
}

func (t *tabletop) inspectTeam() {
	var roles, gear []string
	var held desert.Hand
	for seat, player := range t.v.Team() {
		roles = append(roles, t.roleEntry(game.Seat(seat)))
		for card, copies := range player.Gear {
			held[card] += copies
		}
	}
	for _, card := range slices.Compact(held.Cards()) {
		name := inkGear.Paint(t.env.G(glyphGear) + t.Say(words.Gear(card)))
		gear = append(gear, t.entry(name, words.AboutGear(card)))
	}
	t.explain(t.T("desert-table.key.team"), append(roles, gear...)...)
}

func (t *tabletop) inspectStorm() {
	p := t.scene.Narrator.Printer
	t.explain(t.T("desert-table.key.storm"),
		strings.Join(words.Storm(p, t.v), "\n"),
		strings.Join(words.Winds(p, t.v), "\n"),
		words.Discards(p, t.v)[0],
		strings.Join([]string{
			t.entry(t.env.G(theme.GlyphRight)+" "+t.T("desert.card.wind"), game.Say("desert.about.card.wind")),
			t.entry(t.cardSign(desert.Sun)+" "+t.Say(words.Card(desert.Sun)), words.AboutCard(desert.Sun)),
			t.entry(t.cardSign(desert.PicksUp)+" "+t.Say(words.Card(desert.PicksUp)), words.AboutCard(desert.PicksUp)),
		}, "\n"))
}

func (t *tabletop) inspectParts() {
	lines := words.Parts(t.scene.Narrator.Printer, t.v)
	for _, part := range desert.Parts() {
		lines[part] = partColours[part].Paint(t.env.G(partGlyphs[part])) + " " + lines[part]
	}
	t.explain(t.T("desert-table.key.parts"), strings.Join(lines, "\n"), t.T("desert-table.about-parts"))
}
