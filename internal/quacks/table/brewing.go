package table

import (
	"image"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// ticks is how often the fire flickers in a beat.
const ticks = 5

// drawBrewing draws the pot page: one pot in full, with its bag and the rest of
// the table beside it.
func (f *frame) drawBrewing(body canvas.Canvas) {
	body = body.Middle(f.plan.size.X, f.plan.size.Y)
	f.drawGallery(body.Sub(f.plan.main, 0, body.W-f.plan.main, body.H))
	main := f.overTrack(body.Sub(0, 0, f.plan.main, body.H).Middle(f.plan.main, largeBody.Y))
	s, gap := smallPot, 1
	if f.plan.large {
		s, gap = largePot, 2
	}
	side := main.Sub(s.size.X+gap, gap-1, main.W-s.size.X-2*gap+1, main.H-gap+1)
	roomy := f.drawSide(side)

	stove := main.Sub(0, 0, s.size.X, main.H)
	fire := s == smallPot && stove.H >= s.size.Y+fireRows
	if fire {
		stove = stove.Middle(stove.W, s.size.Y+fireRows).Sub(0, 0, stove.W, s.size.Y+fireRows)
	} else {
		stove = stove.Middle(stove.W, s.size.Y)
	}
	f.drawOwnPot(main, stove, s, fire)
	if !roomy {
		f.drawTray(f.awayFromAction(stove.Inset(3, 1)))
	}
}

func (f *frame) drawOwnPot(main, stove canvas.Canvas, s *scale, fire bool) {
	c := stove.Sub(0, 0, s.size.X, s.size.Y)
	_, exploding := f.during(quacks.Exploded, f.seat)
	if exploding {
		c = main.At(c.Bounds().Add(image.Pt(shake(f.progress), 0)))
	}
	b, grid, tick := f.brewOf(f.seat), s.grid(c), int(ticks*f.progress)
	moving := f.stir(grid, s, &b)
	if chip, landing, lands := f.landing(); lands && !f.t.inspecting {
		b.chips[landing.At], b.level = chip, landing.At
	}
	drawCauldron(c, s, &b, tick)
	if fire {
		drawFire(stove.Below(s.size.Y), &b, tick)
	}
	f.drawTrack(grid, s, &b)
	if player := &f.pic.Players[f.seat]; player.Stopped || player.Exploded {
		grid.Centre(0, theme.Around(theme.Plain.Bold(true).Background(theme.Table.Ink()), " "+f.state(f.seat)+" "))
	}
	f.markSpaces(grid, s, &b)
	f.drawAim(grid, s)
	if _, restarting := f.during(quacks.Restarted, f.seat); restarting {
		grid.Tint(theme.Water, 0.6*(1-f.progress))
	}
	if exploding {
		f.drawBlast(c, s.labelAt(grid, b.level))
	}
	if moving != nil {
		s.chip.drawAt(main, moving.at, moving.piece)
	}
}

func (f *frame) markSpaces(grid canvas.Canvas, s *scale, b *brew) {
	table.Part(grid, "pot")
	if f.t.hinted(quacks.Action{Seat: f.seat, Verb: quacks.Stop}) {
		at := s.space(grid, b.level+1).Bounds().Min.Sub(grid.Bounds().Min)
		grid.Sub(at.X-1, at.Y-1, s.pitch.X+1, 1).Centre(0, f.hintMark())
	}
	table.Part(s.space(grid, b.level+1), "space")
	table.Part(s.space(grid, b.droplet), "droplet")
	if b.rat >= 0 {
		table.Part(s.space(grid, b.rat), "rat")
	}
	if f.t.scene.ReadOnly {
		return
	}
	ui.OnClick(grid, func(click ui.Click) {
		index := indexAt(image.Pt(click.X/s.pitch.X, click.Y/s.pitch.Y))
		if index < 0 || f.t.inspecting && f.t.looked == index {
			f.t.inspecting = false
			return
		}
		f.t.inspect(index)
	})
}

// drawAim shows the inspected space, or where the chosen answer's chip would land.
func (f *frame) drawAim(grid canvas.Canvas, s *scale) {
	index := f.t.looked
	if !f.t.inspecting {
		_, landing, lands := f.landing()
		if !lands {
			return
		}
		index = landing.At
	}
	at := s.labelAt(grid, index).Sub(grid.Bounds().Min)
	grid.Put(at.X-1, at.Y, f.G(theme.GlyphRight), f.Picked(theme.Cursor))
	grid.Put(at.X+s.pitch.X-1, at.Y, f.G(theme.GlyphLeft), f.Picked(theme.Cursor))
}

// awayFromAction is room for the tray over the pot, clear of the space in question.
func (f *frame) awayFromAction(c canvas.Canvas) canvas.Canvas {
	index := f.pic.Players[f.seat].Space
	if f.t.inspecting {
		index = f.t.looked
	}
	height := min(f.trayRows(c.W), c.H/2)
	if spiral[index].Y < rows/2 {
		return c.Below(c.H - height)
	}
	return c.Sub(0, 0, c.W, height)
}

// others lists the seats after the one on screen, clockwise.
func (f *frame) others() []game.Seat {
	var seats []game.Seat
	for seat := f.pic.Left(f.seat); seat != f.seat; seat = f.pic.Left(seat) {
		seats = append(seats, seat)
	}
	return seats
}

func (f *frame) drawGallery(c canvas.Canvas) {
	s := f.plan.gallery
	if s == nil {
		return
	}
	each := s.size.Add(image.Pt(1, 1))
	c = c.Middle(c.W, min(f.plan.rows*(each.Y+1), c.H))
	table.Part(c, "others")
	for i, seat := range f.others() {
		f.drawOtherPot(c.Sub(i/f.plan.rows*each.X, i%f.plan.rows*(c.H/f.plan.rows), s.size.X, each.Y), s, seat)
	}
}

// drawOtherPot draws a whole pot under a line on how it stands.
func (f *frame) drawOtherPot(c canvas.Canvas, s *scale, seat game.Seat) {
	c.Ends(0, f.badge(seat)+" "+f.standing(seat), f.whites(seat)+"  "+f.pays(f.pic.Players[seat].Space))
	b := f.brewOf(seat)
	drawCauldron(c.Below(1), s, &b, 0)
	f.drawTrack(s.grid(c.Below(1)), s, &b)
	f.opensPot(c, seat)
}

func (f *frame) opensPot(c canvas.Canvas, seat game.Seat) {
	if !f.t.scene.ReadOnly {
		ui.OnClick(c, func(ui.Click) { f.t.open(seat) })
	}
}

// standing is a seat's state or, as the hands open, what it chose.
func (f *frame) standing(seat game.Seat) string {
	if choice, shown := f.opened(seat); shown && opens(*f.event) {
		return f.choiceStyle(choice).Render(" " + f.word("card."+choice.Kind.String()) + " ")
	}
	return f.state(seat)
}
