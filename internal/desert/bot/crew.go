package bot

import (
	"caravan/internal/desert"
	"caravan/internal/game"
)

// crew is a set of seats: those whose water and gear a plan may spend.
type crew uint8

const everyone crew = 1<<desert.MaxSeats - 1

func (c crew) has(seat game.Seat) bool { return seat >= 0 && c>>uint8(seat)&1 != 0 }

// crewOf is the seats whose level is from least to most.
func crewOf(levels []game.Level, least, most game.Level) (c crew) {
	for seat, level := range levels {
		if level >= least && level <= most {
			c |= 1 << seat
		}
	}
	return c
}

// share finds the gift of water that best evens out the canteens, since the team
// loses with its emptiest one. No gift is ever given straight back.
func (c crew) share(v *desert.View) (gift desert.Action, found bool) {
	widest := int8(0)
	for to := range game.Seat(v.NumSeats) {
		receiver := &v.Players[to]
		if receiver.Thirst() == 0 {
			continue
		}
		for from := range game.Seat(v.NumSeats) {
			giver := &v.Players[from]
			gap := giver.Water - receiver.Water
			if gap <= widest || giver.At != receiver.At && giver.Role != desert.WaterCarrier || !c.has(from) {
				continue
			}
			if gap == 1 && (receiver.Water > 0 || v.Sheltered(to) || !v.Sheltered(from)) {
				continue
			}
			if a := desert.Act(from, desert.GiveWater).With(to); v.Refuse(a) == desert.Allowed {
				gift, widest = a, gap
			}
		}
	}
	return gift, widest > 0
}

// shareAll gives water until the canteens are as even as they can be.
func (c crew) shareAll(s *desert.State) {
	for gift, found := c.share(&s.View); found; gift, found = c.share(&s.View) {
		s.Do(gift)
	}
}
