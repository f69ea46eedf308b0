package table

import (
	"slices"
	"time"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/tui/ui"
)

// picture is the table at one moment, which may lie in the middle of a move. Only
// the View's fields follow the events; its queries still answer for the move's
// start, which is why burial is kept beside it.
type picture struct {
	desert.View
	buried [desert.MaxSeats]bool
	cards  []desert.Card
}

func pictureOf(v *desert.View, cards []desert.Card) *picture {
	p := &picture{View: *v, cards: slices.Clip(cards)}
	for seat := range game.Seat(v.NumSeats) {
		p.buried[seat] = v.Buried(seat)
	}
	return p
}

// beat is one event being shown, between the pictures before and after it.
type beat struct {
	desert.Event
	before, after *picture
	// secret is true in a move that reveals something, which words must not spoil.
	secret bool
}

// lengths holds the milliseconds of each event that is worth a beat.
var lengths = map[desert.EventKind]time.Duration{
	desert.Moved: 80, desert.Tunnelled: 240, desert.Flew: 400, desert.Dug: 150, desert.Blasted: 350,
	desert.TileExcavated: 300, desert.TileSeen: 300, desert.GearDrawn: 250, desert.PartAppeared: 700, desert.PartTaken: 400,
	desert.WaterGained: 350, desert.Refilled: 350, desert.WaterGiven: 200,
	desert.CardDrawn: 250, desert.TileSlid: 180, desert.SandFell: 150, desert.Drank: 600, desert.StormRose: 400,
	desert.GameWon: 1500, desert.GameLost: 700,
}

// animate queues the beats of the latest move, and returns the cards on show after
// it. Brisk beats are cut to fit the move's slot.
func (t *tabletop) animate(before *desert.View, brisk bool) []desert.Card {
	secret := slices.ContainsFunc(t.news, func(e desert.Event) bool { return e.Reveals() != game.RevealsNothing })
	now := pictureOf(before, t.cards)
	var beats []beat
	for _, e := range t.news {
		next := now.with(e)
		if e.Kind == desert.TunnelSheltered || e.Kind == desert.ShieldSheltered || e.Kind == desert.DiedOfThirst {
			// The sun shines once on everybody, whatever becomes of each.
			e.Kind = desert.Drank
		}
		if last := len(beats) - 1; last >= 0 && beats[last].Kind == e.Kind && e.Kind != desert.TileSlid {
			beats[last].after = next
		} else {
			beats = append(beats, beat{e, now, next, secret})
		}
		now = next
	}
	var whole time.Duration
	for _, b := range beats {
		whole += lengths[b.Kind]
	}
	unit := time.Millisecond
	if brisk && whole > 0 {
		// They end a frame early, so that the next move is not kept waiting.
		unit = min(unit, (t.slot-time.Second/ui.FramesPerSecond)/whole)
	}
	for _, b := range beats {
		t.beats.Add(b, lengths[b.Kind]*unit)
	}
	return now.cards
}

// with returns the picture after an event.
func (p *picture) with(e desert.Event) *picture {
	next := *p
	switch e.Kind {
	case desert.Moved, desert.Tunnelled, desert.Flew:
		next.Players[e.Seat].At = e.Cell
		if e.Other != game.NoSeat {
			next.Players[e.Other].At = e.Cell
		}
	case desert.Dug, desert.Blasted, desert.SandFell:
		next.Supply += next.Board[e.Cell].Sand - int8(e.Total)
		next.Board[e.Cell].Sand = int8(e.Total)
	case desert.TileExcavated, desert.TileSeen:
		next.Board[e.Cell].Tile, next.Board[e.Cell].Excavated = e.Tile, e.Kind == desert.TileExcavated
	case desert.GearDrawn:
		next.Players[e.Seat].Gear[e.Gear]++
	case desert.GearPlayed:
		next.Players[e.Seat].Gear[e.Gear]--
		next.Players[e.Seat].Shield = p.Players[e.Seat].Shield || e.Gear == desert.SolarShield
	case desert.TurnBegan:
		next.Players[e.Seat].Shield = false
	case desert.GearGiven:
		next.Players[e.Seat].Gear[e.Gear]--
		next.Players[e.Other].Gear[e.Gear]++
	case desert.WaterGained, desert.Refilled, desert.Drank:
		next.Players[e.Seat].Water = int8(e.Total)
	case desert.WaterGiven:
		next.Players[e.Seat].Water -= int8(e.Amount)
		next.Players[e.Other].Water = int8(e.Total)
	case desert.PartAppeared:
		next.Parts[e.Part] = e.Cell
	case desert.PartTaken:
		next.Parts[e.Part] = desert.Collected
	case desert.CardDrawn:
		next.cards, next.CardsLeft = append(slices.Clip(p.cards), e.Card), int8(e.Total)
	case desert.TileSlid:
		next.slide(e.From, e.Cell)
	case desert.PawnBuried, desert.PawnFreed:
		next.buried[e.Seat] = e.Kind == desert.PawnBuried
	case desert.StormRose:
		next.Tick = int8(e.Total)
	}
	return &next
}

func (p *picture) slide(from, to desert.Cell) {
	p.Board[from], p.Board[to], p.Hole = p.Board[to], p.Board[from], from
	for _, seat := range p.SeatsAt(from) {
		p.Players[seat].At = to
	}
	for _, part := range p.PartsAt(from) {
		p.Parts[part] = to
	}
}

// moment is what one frame shows: a picture, and the beat that is playing over it.
type moment struct {
	*picture
	beat     beat
	progress float64
	playing  bool
}

// during reports whether the beat is of one of these kinds.
func (m moment) during(kinds ...desert.EventKind) bool {
	return m.playing && slices.Contains(kinds, m.beat.Kind)
}

func (t *tabletop) moment() moment {
	b, progress, playing := t.beats.Current()
	m := moment{b.before, b, progress, playing}
	switch {
	case !playing:
		m.picture = pictureOf(t.v, t.cards)
	case m.during(desert.Moved, desert.Tunnelled, desert.Flew, desert.TileSlid):
		// What travels is drawn on its way from where it was.
	case progress >= 0.5:
		m.picture = b.after
	}
	return m
}
