package bot

import (
	"caravan/internal/desert"
	"caravan/internal/game"
)

// canteens is a number of waters for each seat.
type canteens [desert.MaxSeats]int8

func canteensOf(v *desert.View) (water canteens) {
	for seat := range v.Team() {
		water[seat] = v.Players[seat].Water
	}
	return water
}

// pour adds to each canteen, without the gifts that would bring that about.
func (c canteens) pour(s *desert.State) {
	for seat, water := range c {
		s.Players[seat].Water += water
	}
}

// pool deals the water on each tile evenly among the crew there. The result is the
// same however it was held before, so a bot that has begun to pack for a trip
// finds the same plan again, and never hands the water back.
func (c crew) pool(s *desert.State) {
	for settled := s.Pending(); !settled; {
		c.level(s)
		levelled := canteensOf(&s.View)
		c.shareAll(s)
		settled = levelled == canteensOf(&s.View)
	}
}

// level is pool without the gifts to other tiles, or to those outside the crew.
func (c crew) level(s *desert.State) {
	var pools [desert.NumCells]int8
	total := int8(0)
	for seat := range game.Seat(s.NumSeats) {
		if player := &s.Players[seat]; c.has(seat) {
			pools[player.At], total, player.Water = pools[player.At]+player.Water, total+player.Water, 0
		}
	}
	for seat := s.Turn; total > 0; seat = s.Next(seat) {
		if player := &s.Players[seat]; c.has(seat) && pools[player.At] > 0 && player.Thirst() > 0 {
			player.Water, pools[player.At], total = player.Water+1, pools[player.At]-1, total-1
		}
	}
}

// toward finds a gift that brings the canteens nearer to what is wanted.
func (c crew) toward(v *desert.View, want canteens) (gift desert.Action, found bool) {
	have, best := canteensOf(v), 0
	if have == want {
		return gift, false
	}
	for from := range game.Seat(v.NumSeats) {
		for to := range game.Seat(v.NumSeats) {
			a := desert.Act(from, desert.GiveWater).With(to)
			if from == to || !c.has(from) || v.Refuse(a) != desert.Allowed {
				continue
			}
			spare, short, rank := have[from] > want[from], have[to] < want[to], 0
			// Water for the next tile may have to go by way of the Water Carrier.
			switch {
			case spare && short:
				rank = 3
			case short && v.Players[from].At != v.Players[to].At:
				rank = 2
			case spare && v.Players[to].Role == desert.WaterCarrier && have[to] == 0:
				rank = 1
			}
			if rank > best {
				gift, best = a, rank
			}
		}
	}
	return gift, best > 0
}

// giftsBefore lists the gifts that a step calls for, where it was planned on another
// state that differs only in who holds the water. Water that can as well be shared
// later stays where it is.
func (c crew) giftsBefore(s, planned *desert.State, st step) (gifts []desert.Action) {
	packed := *planned
	st.pack.pour(&packed)
	want, now := canteensOf(&packed.View), *s
	if want == canteensOf(&s.View) {
		return nil
	}
	if st.Verb == desert.End && !s.Pending() && parched(&s.View) == 0 {
		// Pawns on one tile stay together all through the storm.
		levelled := now
		c.level(&levelled)
		c.level(&packed)
		if canteensOf(&levelled.View) == canteensOf(&packed.View) {
			return nil
		}
	}
	if st.pack == (canteens{}) && st.Verb != desert.End && s.Refuse(st.Action) == desert.Allowed {
		if reveals(st.Action) && !atSpring(&s.View, st) {
			return nil
		}
		if !reveals(st.Action) {
			unshared := now
			for _, state := range []*desert.State{&unshared, &packed} {
				c.take(state, st)
				c.pool(state)
			}
			if unshared.View == packed.View {
				return nil
			}
		}
	}
	for gift, found := c.toward(&now.View, want); found && len(gifts) < mostGifts; gift, found = c.toward(&now.View, want) {
		now.Do(gift)
		gifts = append(gifts, gift)
	}
	return gifts
}

// mostGifts is more than any packing takes.
const mostGifts = 16

// drawsWater reports whether a step may fill canteens.
func drawsWater(v *desert.View, st step) bool {
	return st.Verb == desert.Refill || st.Verb == desert.Play && st.Gear == desert.WaterReserve || atSpring(v, st)
}

// atSpring reports whether a step excavates what may be a well.
func atSpring(v *desert.View, st step) bool {
	tile := v.Board[v.Players[st.Seat].At].Tile
	return st.Verb == desert.Excavate && (tile == desert.WaterMark || tile == desert.Well)
}

// packGain is the least gain for which water is split unevenly.
const packGain = percent / 10

// pack decides, for each step of a line that parts company or draws water, who
// should hold the water first: a pawn that stays in a tunnel needs little, and a
// full canteen gains nothing at a well. It begins at a step, and returns the gain.
func (p *planner) pack(root *desert.State, line []step, from int) (gain chance) {
	s := *root
	for i := range line {
		for i >= from {
			more := p.packOne(&s, line[i:])
			if gain += more; more == 0 {
				break
			}
		}
		if i < len(line)-1 {
			p.crew.take(&s, line[i])
		}
	}
	return gain
}

// packOne adds the best gift, if any is worth making, to the first step of a line.
func (p *planner) packOne(s *desert.State, line []step) (gain chance) {
	packed, before, best := *s, line[0].pack, line[0].pack
	before.pour(&packed)
	gifts := p.crew.packings(&packed.View, line[0])
	if len(gifts) == 0 {
		return 0
	}
	value := p.replay(s, line)
	for _, gift := range gifts {
		line[0].pack = before
		line[0].pack[gift.Seat]--
		line[0].pack[gift.Other]++
		if more := p.replay(s, line) - value; more > max(gain, packGain) {
			best, gain = line[0].pack, more
		}
	}
	line[0].pack = best
	return gain
}

// packings lists the gifts worth weighing before a step: the likeliest one each way.
func (c crew) packings(v *desert.View, st step) (gifts []desert.Action) {
	const anyone = desert.MaxSeats
	try := func(giver, receiver game.Seat, suits func(from, to *desert.Player) bool) {
		var best desert.Action
		widest := int8(-anyone - 1)
		for from := range game.Seat(v.NumSeats) {
			for to := range game.Seat(v.NumSeats) {
				f, t := &v.Players[from], &v.Players[to]
				if giver != anyone && giver != from || receiver != anyone && receiver != to || from == to ||
					f.At != t.At && f.Role != desert.WaterCarrier || !c.has(from) || f.Water-t.Water <= widest || !suits(f, t) {
					continue
				}
				// A passenger shares the mover's water wherever they go.
				if a := desert.Act(from, desert.GiveWater).With(to); from != st.rider() && to != st.rider() && v.Refuse(a) == desert.Allowed {
					best, widest = a, f.Water-t.Water
				}
			}
		}
		if best.Verb == desert.GiveWater {
			gifts = append(gifts, best)
		}
	}
	here := v.Players[st.Seat].At
	switch mover := st.mover(v); {
	case mover != game.NoSeat:
		always := func(_, _ *desert.Player) bool { return true }
		try(mover, anyone, always)
		try(anyone, mover, always)
	case st.Verb == desert.Refill:
		try(st.Seat, anyone, func(from, _ *desert.Player) bool { return from.Thirst() < desert.WaterGain })
	case drawsWater(v, st):
		try(anyone, anyone, func(from, to *desert.Player) bool {
			return from.At == here && from.Thirst() < desert.WaterGain && (to.At != here || to.Thirst() > desert.WaterGain)
		})
	}
	return gifts
}

// replay is the value of a whole line from a state.
func (p *planner) replay(from *desert.State, line []step) chance {
	s := *from
	for _, st := range line {
		if reveals(st.Action) {
			st.pack.pour(&s)
			return p.expect(&s, st.Action, p.rateState)
		}
		p.crew.take(&s, st)
	}
	if p.effort.counts && line[len(line)-1].Verb == desert.End {
		return min(p.rate(&s.View), survival(&s.View))
	}
	return p.rate(&s.View)
}
