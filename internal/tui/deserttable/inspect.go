package deserttable

import (
	"slices"
	"strings"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/text/deserttext"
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
	}
	for i := range keys {
		keys[i].Hidden = i > 0 || t.mode == onItems
		keys[i].Spare = 6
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
	t.explain(t.Say(deserttext.Tile(t.v.Board[cell].Tile)), deserttext.Square(t.scene.Narrator.Printer, t.v, cell)...)
}

func (t *tabletop) inspectItem(i item) {
	if i.gear == water {
		t.explain(t.T("desert-table.water"), t.T("desert-table.about-water"), t.roleEntry(i.seat))
		return
	}
	t.explain(t.Say(deserttext.Gear(i.gear)), t.Say(deserttext.AboutGear(i.gear)), theme.Quiet.Paint(t.T("desert-table.about-gear")))
}

func (t *tabletop) roleEntry(seat game.Seat) string {
	role := t.v.Players[seat].Role
	name := t.Say(deserttext.Role(role))
	if t.scene.Players[seat].Name != "" {
		name = t.env.Join(t.name(seat), name)
	}
	return pawnBadge(t.env.Theme, role, false) + " " + t.entry(name, deserttext.AboutRole(role))
}

func (t *tabletop) inspectPlayer(seat game.Seat) {
	t.explain(t.name(seat), deserttext.Player(t.scene.Narrator.Printer, t.v, seat)...)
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
		name := theme.Gear.Paint(t.env.G(theme.GlyphGear) + t.Say(deserttext.Gear(card)))
		gear = append(gear, t.entry(name, deserttext.AboutGear(card)))
	}
	t.explain(t.T("desert-table.key.team"), append(roles, gear...)...)
}

func (t *tabletop) inspectStorm() {
	p := t.scene.Narrator.Printer
	t.explain(t.T("desert-table.key.storm"),
		strings.Join(deserttext.Storm(p, t.v), "\n"),
		deserttext.Discards(p, t.v)[0],
		strings.Join([]string{
			t.entry(t.env.G(theme.GlyphRight)+" "+t.T("desert.card.wind"), game.Say("desert.about.card.wind")),
			t.entry(t.cardSign(desert.Sun)+" "+t.Say(deserttext.Card(desert.Sun)), deserttext.AboutCard(desert.Sun)),
			t.entry(t.cardSign(desert.PicksUp)+" "+t.Say(deserttext.Card(desert.PicksUp)), deserttext.AboutCard(desert.PicksUp)),
		}, "\n"))
}

func (t *tabletop) inspectParts() {
	lines := deserttext.Parts(t.scene.Narrator.Printer, t.v)
	for _, part := range desert.Parts() {
		lines[part] = partColours[part].Paint(t.env.G(partGlyphs[part])) + " " + lines[part]
	}
	t.explain(t.T("desert-table.key.parts"), strings.Join(lines, "\n"), t.T("desert-table.about-parts"))
}
