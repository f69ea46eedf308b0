package table

import (
	"image"
	"math"
	"time"

	"caravan/internal/quacks"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// traveller is a piece on its way, which is drawn over everything else.
type traveller struct {
	piece piece
	at    image.Point
}

// legs splits a placed chip's beat into how far it has flown, hopped and moved
// the gauge, each from 0 to 1.
func (f *frame) legs(e quacks.Event) (flown, hopped, gauged float64) {
	flight, hops, gauge := journey(e)
	elapsed := time.Duration(f.progress * float64(flight+hops+gauge))
	share := func(from, lasts time.Duration) float64 {
		return min(max(float64(elapsed-from)/float64(max(lasts, 1)), 0), 1)
	}
	return share(0, flight), share(flight, hops), share(flight+hops, gauge)
}

// stir changes the brew to how it looks partway through the beat, and returns
// the piece that is on the move, if any.
func (f *frame) stir(grid canvas.Canvas, s *scale, b *brew) *traveller {
	if f.event == nil {
		return nil
	}
	e := *f.event
	along := func(from, to int, share float64) image.Point {
		place := float64(from) + share*float64(to-from)
		b.level = int(place)
		return between(s.labelAt(grid, b.level), s.labelAt(grid, b.level+1), place-math.Floor(place))
	}
	switch {
	case e.Kind == quacks.StepBegan && b.rat >= 0:
		at := along(b.droplet, b.rat, f.progress)
		b.rat = -1
		return &traveller{f.ratPiece(s), at}
	case e.Seat != f.seat:
	case e.Kind == quacks.Placed:
		flown, hopped, _ := f.legs(e)
		b.chips[e.At], b.heat = quacks.NoChip, heat(f.white(), e.Limit)
		return &traveller{chipPiece(e.Chip), between(f.bagAt, along(e.From, e.At, hopped), ui.Ease(flown))}
	case e.Kind == quacks.Returned && e.From > 0:
		return &traveller{chipPiece(e.Chip), between(s.labelAt(grid, e.From), f.bagAt, ui.Ease(f.progress))}
	case e.Kind == quacks.Overflowed:
		return &traveller{chipPiece(e.Chip), between(f.bagAt, s.labelAt(grid, quacks.Spoon), ui.Ease(f.progress))}
	case e.Kind == quacks.SetAside:
		return &traveller{chipPiece(e.Chip), f.bagAt.Add(image.Pt(0, int(3*f.progress)))}
	}
	return nil
}

// shake is how far an exploding pot is thrown sideways.
func shake(progress float64) int {
	return int(math.Round(2.4 * (1 - progress) * math.Sin(9*math.Pi*progress)))
}

// drawBlast flashes the pot, and throws sparks from the chip that set it off.
func (f *frame) drawBlast(c canvas.Canvas, from image.Point) {
	const sparks = 48
	c.Tint(flames[1], 0.7*max(1-3*f.progress, 0))
	from = from.Sub(c.Bounds().Min)
	for spark := range sparks {
		angle, reach := 2*math.Pi*float64(spark)/sparks, math.Sqrt(f.progress)*float64(6+noise(spark, 0)%(c.W/2))
		x, y := from.X+2+int(reach*math.Cos(angle)), 2*from.Y+int(reach*math.Sin(angle)+10*f.progress*f.progress)
		if !f.Pictures() {
			c.Put(x, y/2, f.G(glyphExplosion), theme.Danger.Bold())
			continue
		}
		size := 2 - int(1.6*f.progress)
		c.Pixels(x, y, size, size, flames[spark%len(flames)].Mix(smoke, f.progress*f.progress))
	}
	if f.progress < 0.8 {
		burst := f.G(glyphExplosion)
		banner := c.Middle(18, 3)
		banner.Tile(" ", f.Picked(inkChipRed))
		banner.Centre(1, f.Picked(inkChipRed).Render(burst+" "+f.word("boom")+" "+burst))
	}
}
