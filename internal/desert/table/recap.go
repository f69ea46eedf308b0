package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/desert"
	"caravan/internal/desert/words"
	"caravan/internal/game"
	"caravan/internal/text"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

const keyRecap ui.Key = "n"

// recap is what has happened since the last turn of whoever has the keyboard. It is
// kept with the view that it leads up to.
type recap struct {
	view *desert.View
	lang text.Lang
	*words.Summary
	gifts []string
}

func (t *tabletop) since() *recap {
	if lang := t.scene.Narrator.Lang(); t.recap.view != t.v || t.recap.lang != lang {
		var seats []game.Seat
		for seat := range game.Seat(t.v.NumSeats) {
			if seat == t.v.Turn && !t.botsTurn() || t.scene.Alone() && !t.isBot(seat) {
				seats = append(seats, seat)
			}
		}
		if t.recap = (recap{view: t.v, lang: lang, Summary: words.Since(t.v, t.scene.Past(), seats)}); t.recap.Summary != nil {
			t.recap.gifts = t.recap.Gifts(t.scene.Narrator.Printer, t.v)
		}
	}
	return &t.recap
}

// recapping reports whether a person has yet to spend an action of their turn, with something to catch up on.
func (f *frame) recapping() bool {
	return !f.scene.ReadOnly && !f.scene.Teaching() && !f.now.playing && !f.unattended() && !f.v.Over() &&
		f.v.ActionsLeft >= desert.ActionsPerTurn && f.since().Summary != nil
}

func (t *tabletop) inspectRecap() {
	lines := t.since().Sentences(t.scene.Narrator.Printer, t.v)
	if len(lines) == 0 {
		lines = []string{t.T("table.log-empty")}
	}
	t.explain(t.T("desert-table.key.recap"), strings.Join(lines, "\n"))
}

// recapPanel gives a line to the storm, to the sun and to each pawn that did anything. A brief
// one keeps each pawn to a row, and leaves out the least of what it did.
func (f *frame) recapPanel(width int, brief bool) []string {
	r := f.since()
	rows := []string{f.env.Section(width, f.T("desert-table.heading.recap"), f.env.Cap(keyRecap))}
	line := func(head string, items ...string) {
		if text := spaced(theme.Quiet.Paint(",")+" ", items...); text != "" {
			for i, row := range theme.Wrap(text, width-4) {
				if i > 0 {
					head = ""
				}
				rows = append(rows, theme.Block(4, 1, head)+row)
			}
		}
	}
	say := func(so bool, colour theme.Colour, id string, what any) string {
		if !so {
			return ""
		}
		return colour.Paint(theme.Glue(f.T("desert-table.recap."+id, "What", what)))
	}
	for i, pawn := range r.Pawns {
		seat := game.Seat(i)
		items := []string{say(pawn.Moved, theme.Text, "went", f.env.G(theme.GlyphArrowRight)+f.v.Players[seat].At.String())}
		for _, part := range pawn.Took {
			items = append(items, say(true, partColours[part], "took", f.T("desert-table.part."+part.String())))
		}
		for _, tile := range pawn.Found {
			items = append(items, f.find(tile))
		}
		for _, gear := range slices.Concat(pawn.Drew, pawn.Given) {
			if slices.Contains(pawn.Used, gear) {
				continue
			}
			items = append(items, inkGear.Paint(f.env.G(glyphGear)+theme.Glue(f.T("desert-table.gear."+gear.String()))))
		}
		for _, gear := range pawn.Used {
			items = append(items, say(true, theme.Quiet, "used", f.T("desert-table.gear."+gear.String())))
		}
		items = append(items, say(pawn.Water > 0, theme.Water, "water", fmt.Sprint("+", pawn.Water)), say(pawn.Dug > 0, theme.Quiet, "dug", pawn.Dug))
		for brief && len(items) > 1 && lipgloss.Width(spaced(", ", items...)) > width-4 {
			items = items[:len(items)-1]
		}
		line(f.badge(seat, false), items...)
	}
	for _, part := range r.Appeared {
		if brief {
			// The list of parts says the same.
			break
		}
		line(" "+partColours[part].Paint(f.env.G(partGlyphs[part])), partColours[part].Paint(f.T("desert-table.part."+part.String()))+" "+f.whereabouts(part)[0])
	}
	var blocked []string
	for cell := range r.Blocked.All() {
		blocked = append(blocked, f.env.G(glyphBlocked)+cell.String())
	}
	line(" "+inkStorm.Paint(f.env.G(glyphStorm)), say(r.Sand > 0, theme.Sand, "sand", r.Sand), say(blocked != nil, theme.Danger, "went", strings.Join(blocked, " ")),
		say(len(r.Buried) > 0, theme.Danger, "buried", f.tags(r.Buried)), say(r.Rises > 0, theme.Danger, "rose", strings.Repeat(f.env.G(theme.GlyphUp), r.Rises)))
	if suns := theme.Lit.Paint(fmt.Sprint(" ", f.env.G(glyphSun), r.Suns)); r.Suns > 0 {
		line(suns, say(len(r.Drinkers) > 0, theme.Text, "drank", f.tags(r.Drinkers)), say(len(r.Drinkers) == 0, theme.Good, "shaded", nil))
	}
	return rows
}

// find names a tile that was turned up, as briefly as the board does.
func (f *frame) find(tile desert.Tile) string {
	part, row, isClue := tile.Clue()
	if !isClue {
		return theme.Good.Paint(f.T("desert-table.tile." + tile.String()))
	}
	line := f.T("desert-table.column")
	if row {
		line = f.T("desert-table.row")
	}
	return partColours[part].Paint(f.env.G(partGlyphs[part]) + line)
}

// tags names seats as their pawns are marked on the board.
func (f *frame) tags(seats []game.Seat) string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = f.pawn(seat).label
	}
	return strings.Join(names, " ")
}

// drawChanges marks where each pawn set out from, what was turned up, and where sand fell.
func (f *frame) drawChanges() {
	for cell, change := range f.since().Tiles {
		var left, found, sand string
		for _, seat := range change.Left {
			if pawn := f.pawn(seat); f.v.Players[seat].At != desert.Cell(cell) {
				left += f.env.Picked(roleColours[pawn.role]).Render(strings.ToLower(pawn.tag))
			}
		}
		if left != "" {
			left += f.env.Picked(theme.Quiet).Render(f.env.G(theme.GlyphArrowRight))
		}
		if change.Revealed {
			found = f.env.Picked(theme.Good).Render(f.T("desert-table.recap.new"))
		}
		if change.Sand > 0 {
			sand = f.env.Picked(inkStorm).Render(fmt.Sprint("+", change.Sand))
		}
		if label := fitting(f.tagRoom(desert.Cell(cell)), spaced(" ", left, found, sand), left+found+sand, found+sand); label != "" {
			f.tag(desert.Cell(cell), label)
		}
	}
}
