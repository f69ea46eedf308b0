package table

import (
	"image"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
)

const (
	// narrowest is the width of a column when five share 80 cells.
	narrowest = 15
	// underRows is the least that a column needs besides a pot that it stands on.
	underRows = 5
)

// grid is how the pots share a page.
type grid struct {
	across int
	// cell is the room of each, with the gap at its right.
	cell image.Point
	// pot is nil where the chips are only listed. It stands beside the rest, or else over it.
	pot    *scale
	beside bool
}

// gridFor draws whole pots if one or two rows of them fit.
func gridFor(room image.Point, seats int) grid {
	for _, s := range []*scale{smallPot, tinyPot} {
		for rows := 1; rows <= 2; rows++ {
			g := grid{across: ceilDiv(seats, rows), pot: s}
			g.cell = image.Pt(min((room.X+1)/g.across, s.size.X+2*narrowest), room.Y/rows)
			if g.cell.X > s.size.X && g.cell.Y >= s.size.Y+2*underRows {
				g.cell.X = min(g.cell.X, s.size.X+underRows)
				return g
			}
			g.beside = g.cell.X > s.size.X+narrowest+1 && g.cell.Y > s.size.Y+2
			if g.beside || g.cell.X > s.size.X && g.cell.Y >= s.size.Y+underRows {
				return g
			}
		}
	}
	return grid{across: seats, cell: image.Pt(min((room.X+1)/seats, 2*narrowest), room.Y)}
}

// drawColumns draws every pot side by side, each with its own keys.
func (f *frame) drawColumns(c canvas.Canvas) {
	f.drawFortuneStrip(c.Row(0), []string{f.fortuneName() + "  " + f.fortuneNote()})
	f.drawScores(c.Row(c.H - 1))
	c = f.overCoach(c.Sub(0, 1, c.W, c.H-2))
	if f.pic.Edition != quacks.Base {
		f.drawWitchStrip(c.Row(0))
		c = c.Below(1)
	}
	g := gridFor(image.Pt(c.W, c.H), f.pic.Seats())
	c = c.Middle(g.across*g.cell.X-1, c.H)
	table.Part(c.Inset(1, 0), "others")
	for i := range f.pic.Seats() {
		col := f.column(game.Seat(i))
		cell := c.Sub(i%g.across*g.cell.X, i/g.across*g.cell.Y, g.cell.X-1, g.cell.Y)
		if !f.Fills() && i%g.across > 0 {
			c.Sub(i%g.across*g.cell.X-1, i/g.across*g.cell.Y, 1, g.cell.Y).Tile(f.G(theme.GlyphUpright), theme.Quiet.Style())
		}
		if _, exploding := col.during(quacks.Exploded, col.seat); exploding {
			col.draw(cell, cell.At(cell.Bounds().Add(image.Pt(shake(col.progress), 0))), g)
			cell.Tint(flames[0], 0.6*(1-col.progress))
			continue
		}
		col.draw(cell, cell, g)
	}
}

func (f *frame) fortuneNote() string {
	if card := f.pic.Fortune; card != quacks.NoFortune && !card.Purple() {
		return f.brief("fortune." + card.String())
	}
	return ""
}

// column is the frame as one seat has it, with that seat's own beat and question.
type column struct{ frame }

func (f *frame) column(seat game.Seat) *column {
	col := &column{*f}
	col.seat = seat
	if beat, progress, playing := f.t.lanes[seat].Current(); playing {
		col.moving, col.event, col.progress = true, beat.event, progress
	}
	if !col.moving {
		col.choices = f.t.choicesOf(seat)
	}
	return col
}

// draw fills a column from the bottom up, and leaves the pot what remains.
func (f *column) draw(whole, c canvas.Canvas, g grid) {
	whole.Fill(theme.Panel)
	f.opensPot(whole, f.seat)
	f.drawHead(c.Row(0))
	c = c.Below(1)
	if g.pot != nil {
		stove := c.Sub(0, 0, c.W, g.pot.size.Y).Middle(g.pot.size.X, g.pot.size.Y)
		if g.beside {
			stove, c = c.Sub(0, 0, g.pot.size.X, c.H).Middle(g.pot.size.X, g.pot.size.Y), c.Sub(g.pot.size.X, 0, c.W-g.pot.size.X, c.H)
		}
		f.drawSpiral(stove, g.pot)
	}
	if c.W > narrowest+1 {
		c = c.Inset(1, 0)
	}
	top := 0
	switch {
	case g.pot == nil:
		c.Text(0, 0, f.wealth(f.seat, c.W))
		c = c.Below(1)
	case !g.beside:
		top = g.pot.size.Y
	}
	foot, facts := f.foot(c.W), flow(f.facts(c.W), c.W)
	spare := c.H - top - len(foot) - len(facts)
	// The fullest bag sets the room for all, so that the columns read across.
	most := 0
	for _, seat := range f.pic.TurnOrder() {
		most = max(most, kinds(new(f.owned(seat))))
	}
	lower := min(1+ceilDiv(most, (c.W+1)/heapPitch), spare)
	if g.pot == nil {
		lower = min(max(spare/2, lower), spare-3)
	} else if spare > lower+2 {
		lower = spare - 1
	}
	if len(f.choices) > 0 {
		lower = min(max(lower, f.questionRows(c.W)), c.H-len(foot)-len(facts)-1)
	}
	y := c.H - len(foot) - lower - len(facts)
	if g.pot == nil {
		f.drawList(c.Sub(0, 0, c.W, y))
	}
	c.Below(y).Fill(theme.Panel)
	c.Draw(0, y, strings.Join(facts, "\n"))
	c.Draw(0, c.H-len(foot), strings.Join(foot, "\n"))
	if area := c.Sub(0, y+len(facts), c.W, lower); len(f.choices) > 0 {
		f.drawQuestion(area)
	} else {
		f.drawSack(area)
	}
}

// drawHead names the seat, and marks the one that leads for the die.
func (f *column) drawHead(c canvas.Canvas) {
	style, name, note := f.Picked(theme.Seat(int(f.seat))), f.name(f.seat), ""
	if f.pic.leads(f.seat) {
		note = f.dieMark()
	}
	c.Tile(" ", style)
	c.Sub(1, 0, c.W-1, 1).Ends(0, style.Render(name), note)
	if x := lipgloss.Width(name) + 2; c.W >= tinyPot.size.X {
		c.Text(x, 0, f.Fill(theme.Panel, " "+f.wealth(f.seat, 0)+" "))
	}
}

func (p painter) dieMark() string {
	return theme.White.Badge().Render("[" + p.word("die") + "]")
}

func (f *column) drawSpiral(c canvas.Canvas, s *scale) {
	b, grid := f.brewOf(f.seat), s.grid(c)
	f.bagAt = image.Pt(c.Bounds().Min.X+c.W/2, c.Bounds().Max.Y-1)
	moving := f.stir(grid, s, &b)
	if chip, landing, lands := f.landing(); lands {
		b.chips[landing.At], b.level = chip, landing.At
	}
	drawCauldron(c, s, &b, 0)
	f.drawTrack(grid, s, &b)
	if moving != nil {
		s.chip.drawAt(c, moving.at, moving.piece)
	}
}

// drawList lists the pot's chips, and lights the one that has just come.
func (f *column) drawList(c canvas.Canvas) {
	if c.H > 3 {
		c = c.Below(1)
	}
	f.drawChips(c, f.seat)
	if e, placing := f.during(quacks.Placed, f.seat); placing {
		chips, across := len(f.pic.pots[f.seat].chips()), (c.W+1)/3
		last := min(chips, across*c.H) - 1
		c.Put(last%across*3, last/across, chipLabel(e.Chip), f.Picked(chipColours[e.Chip.Colour()].Mix(theme.White, 0.8*(1-f.progress))))
	}
}

// facts is what a player weighs before the next draw.
func (f *column) facts(width int) []string {
	player, narrow := &f.pic.Players[f.seat], width < tinyPot.size.X-2
	live := !player.Stopped && !player.Exploded
	label := func(name, value string) string {
		if name = theme.Quiet.Paint(f.word(name)); narrow && lipgloss.Width(name+value) < width {
			return f.Ends(width, name, value)
		} else if narrow {
			return f.Ends(width, value, "")
		}
		return value
	}
	whites := f.meter(f.seat) + " " + f.whites(f.seat)
	if short := f.meter(f.seat) + " " + strconv.Itoa(player.White); narrow && lipgloss.Width(f.word("whites")+whites) >= width && lipgloss.Width(f.word("whites")+short) < width {
		whites = short
	}
	facts := []string{label("step.pot", f.payout(f.seat))}
	if narrow {
		facts = append(facts, f.Ends(width, map[bool]string{true: f.ahead(width)}[live], ""))
	}
	facts = append(facts, label("whites", whites))
	state := ""
	switch {
	case !live:
		state = theme.Strong(f.state(f.seat))
	case f.pic.Protected(f.seat):
		state = theme.Water.Paint(f.word("protected", "Count", f.pic.Fortune.Rule().Protects-player.Placements))
	case f.t.scene.Odds && player.Bag.Len() > 0:
		if state = label("odds", f.risk(f.seat)); !narrow {
			state = f.G(glyphExplosion) + " " + state
		}
	case f.pic.Fortune.Rule().Protects > 0:
		state = theme.Lit.Paint(f.word("unprotected"))
	}
	if narrow {
		state = f.Ends(width, state, "")
	}
	facts = append(facts, state)
	for _, heap := range f.heaps(f.seat) {
		facts = append(facts, f.heapRow(f.seat, heap, width))
	}
	return facts
}

// ahead is the coins and rubies of the next few spaces.
func (f *column) ahead(width int) string {
	line := theme.Quiet.Paint(f.G(theme.GlyphArrowRight))
	for at := f.pic.Players[f.seat].Space + 1; at <= quacks.Spoon; at++ {
		next := " " + inkCoins.Paint(strconv.Itoa(quacks.SpaceAt(at).Coins))
		if quacks.SpaceAt(at).Ruby {
			next += inkRuby.Paint(f.G(glyphRuby))
		}
		if lipgloss.Width(line+next) > width {
			break
		}
		line += next
	}
	return line
}

// heapPitch is the usual room for a kind of chip in a column, where a lone chip has no count.
const heapPitch = 4

// drawSack shows the bag by kind. Where that is too long it keeps the whites,
// which decide the risk.
func (f *column) drawSack(c canvas.Canvas) {
	player := &f.pic.Players[f.seat]
	title := theme.Quiet.Paint(f.word("bag")) + " " + strconv.Itoa(player.Bag.Len())
	items := []string{title}
	if c.H > 2 {
		c.Section(0, title, "")
		c, items = c.Below(1), nil
	}
	var tight []string
	for chip, count := range player.Bag.Kinds() {
		item := f.Chip(chip)
		if count > 1 {
			item += f.G(theme.GlyphTimes) + strconv.Itoa(count)
		}
		tight = append(tight, item)
	}
	lines := theme.Wrap(strings.Join(append(items, tight...), " "), c.W)
	if len(lines) > c.H && c.H > 0 {
		lines[c.H-1] = f.Fit(lines[c.H-1]+" "+lines[c.H], c.W)
	}
	c.Draw(0, 0, strings.Join(lines, "\n"))
}
