package table

import (
	"image"
	"slices"
	"strconv"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

const (
	// kindPitch is the room for a kind of chip and its count.
	kindPitch = 6
	// discRows is the room for a row of round chips.
	discRows = 3
)

// drawBag shows what the bag holds, sorted, and returns the rows used. It keeps
// the room that all the seat's chips need, so nothing shifts as the bag empties.
func (f *frame) drawBag(c canvas.Canvas) int {
	player := &f.pic.Players[f.seat]
	count := theme.Quiet.Paint(f.word("chips", "Count", player.Bag.Len()))
	if f.t.hinted(quacks.Action{Seat: f.seat, Verb: quacks.Draw}) {
		count = f.hintMark()
	}
	c.Section(0, f.word("section.bag"), count)
	all := f.owned(f.seat)
	heap := c.Sub(0, 1, c.W+1, max(ceilDiv(kinds(&all), (c.W+1)/kindPitch), 1))
	needed := min(ceilDiv(all.Len(), (c.W+1)/(smallDisc.width+1)), ceilDiv(kinds(&all), max((c.W+1)/(kindPitch+1), 1)))
	round := f.plan.large && !f.t.scene.Coached() && needed <= 2
	if round {
		heap = c.Sub(0, 1, c.W+1, max(needed, 1)*discRows)
	}
	whole := c.Sub(0, 0, c.W, heap.H+1)
	table.Part(whole, "bag")
	ui.OnClick(whole, func(ui.Click) { f.t.env.Press(f.t.brewKeys()[0], keyDraw) })
	f.bagAt = heap.Bounds().Min.Add(image.Pt(c.W/3, heap.H/2))
	if round {
		f.drawDiscs(heap, &player.Bag)
	} else {
		f.drawHeap(heap, f.seat, &player.Bag, true)
	}
	y := whole.H
	for _, heap := range f.heaps(f.seat) {
		c.Text(0, y, f.heapRow(f.seat, heap, c.W))
		table.Part(c.Row(y), heap.name)
		y++
	}
	if showing := player.Showing.Chips(); len(showing) > 0 && len(f.choices) == 0 {
		c.Text(0, y, f.heapRow(f.seat, waiting{"showing", showing}, c.W))
		y++
	}
	return y
}

// owned is all of a seat's chips but the reds that it keeps beside its pot.
func (p painter) owned(seat game.Seat) quacks.Bag {
	player := &p.pic.Players[seat]
	all := player.Bag
	all.Add(&player.Showing)
	if all.Add(&player.Offer); p.pic.Owes(seat) {
		all.Add(&player.Aside)
	}
	for _, chip := range slices.Concat(p.pic.pots[seat].chips(), player.Bowl.Chips(), player.Starters.Chips()) {
		all[chip]++
	}
	return all
}

func kinds(bag *quacks.Bag) int {
	count := 0
	for range bag.Kinds() {
		count++
	}
	return count
}

// danger marks a chip that would explode the pot, while the odds are shown.
func (f *frame) danger(seat game.Seat, chip quacks.Chip) string {
	_, placing := f.during(quacks.Placed, seat)
	if placing || !f.t.scene.Odds || f.pic.Step != quacks.StepBrew || f.pic.Players[seat].Stopped || !f.pic.Explodes(seat, chip) {
		return ""
	}
	return theme.Danger.Bold().Render(f.G(glyphExplosion))
}

// drawHeap lists chips by kind, each with its count. In the bag that is being
// drawn from, a click draws.
func (f *frame) drawHeap(c canvas.Canvas, seat game.Seat, bag *quacks.Bag, draws bool) {
	across, i := max(c.W/kindPitch, 1), 0
	for chip, count := range bag.Kinds() {
		cell := c.Sub(i%across*kindPitch, i/across, kindPitch, 1)
		if i++; i == across*c.H && kinds(bag) > i {
			cell.Text(0, 0, theme.Quiet.Paint("+"+strconv.Itoa(kinds(bag)-i+1)))
			return
		}
		cell.Text(0, 0, f.Chip(chip)+f.G(theme.GlyphTimes)+strconv.Itoa(count)+f.danger(seat, chip))
		f.markChip(cell, chip, draws)
	}
}

// drawDiscs lays the chips out one by one if they fit, and else by kind.
func (f *frame) drawDiscs(c canvas.Canvas, bag *quacks.Bag) {
	pitch, chips := smallDisc.width+1, bag.Chips()
	byKind := len(chips) > c.H/discRows*(c.W/pitch)
	if byKind {
		pitch, chips = kindPitch+1, nil
		if kinds(bag) <= c.H/discRows*(c.W/(pitch+1)) {
			pitch++
		}
		for chip := range bag.Kinds() {
			chips = append(chips, chip)
		}
	}
	across := c.W / pitch
	for i, chip := range chips {
		x, y := i%across*pitch, 1+i/across*discRows
		smallDisc.draw(c, x, y, chipPiece(chip))
		if byKind {
			c.Put(x+smallDisc.width, y, f.G(theme.GlyphTimes)+strconv.Itoa(int(bag[chip])), theme.Plain)
		}
		c.Put(x+pitch-1, y, f.danger(f.seat, chip), theme.Plain)
		f.markChip(c.Sub(x, y, smallDisc.width, 1), chip, true)
	}
}

func (f *frame) markChip(c canvas.Canvas, chip quacks.Chip, draws bool) {
	ui.OnClick(c, func(click ui.Click) {
		if !draws || click.Right || f.t.scene.ReadOnly {
			f.t.explain(chip)
			return
		}
		f.t.env.Press(f.t.brewKeys()[0], keyDraw)
	})
}

// drawOwned lists all of a seat's chips under a heading, for a choice of more.
func (f *frame) drawOwned(c canvas.Canvas, seat game.Seat) {
	all := f.owned(seat)
	x := c.Text(0, 0, theme.Quiet.Bold().Render(f.word("section.bag"))) + 1
	f.drawHeap(c.Sub(x, 0, c.W-x+1, c.H), seat, &all, false)
	table.Part(c, "bag")
}

func (p painter) hintMark() string { return p.Picked(theme.Good).Render(" " + p.word("hint") + " ") }
