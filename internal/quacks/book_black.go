package quacks

import (
	"math/bits"

	"caravan/internal/game"
)

// BlackReward is what a pot with that many blacks earns under K1 or K2, against
// the blacks of its neighbours. With two players, both are the opponent.
func BlackReward(book Book, blacks, left, right int) Reward {
	switch {
	case blacks == 0:
	case blacks > left && blacks > right:
		return Reward{Moves: 1, Rubies: 1}
	case blacks > left || blacks > right, book == K1 && blacks == left:
		return Reward{Moves: 1}
	}
	return Reward{}
}

// BlackPrize is what the blacks earn the seat in step B, as the pots stand.
func (v *View) BlackPrize(seat game.Seat) Reward {
	p, left := &v.Players[seat], &v.Players[v.Left(seat)].Pot
	switch book := v.Books[Black]; {
	case book == K5:
		return Reward{Rubies: left.Count(Black) + p.Pot.amongLastTwo(Black)}
	case p.Pot.Count(Black) == 0:
		return Reward{}
	case book == K6 && v.task >= taskChips:
		return p.ranked.reward()
	case book == K6:
		return v.rank(seat).reward()
	default:
		return BlackReward(book, p.Pot.Count(Black), left.Count(Black), v.Players[v.Right(seat)].Pot.Count(Black))
	}
}

func (r run) blackAction(seat game.Seat) {
	if r.Books[Black] == K5 || r.Players[seat].Pot.Count(Black) > 0 {
		r.pay(seat, r.BlackPrize(seat), r.Books[Black].cause())
	}
}

// Receiver is the seat whose bag takes a chip that the seat gains (K5).
func (v *View) Receiver(seat game.Seat, chip Chip) game.Seat {
	if chip == Black1 && v.Books[Black] == K5 {
		return v.Left(seat)
	}
	return seat
}

// ranking tells whether a pot holds the table's furthest black, and its second furthest (K6).
type ranking struct {
	Furthest bool `json:"furthest"`
	Second   bool `json:"second"`
}

func (k ranking) reward() (reward Reward) {
	if k.Furthest {
		reward.Moves = 1
	}
	if k.Second {
		reward.Rubies = 1
	}
	return reward
}

func (v *View) rank(seat game.Seat) ranking {
	var all uint64
	for i := range v.seats {
		all |= v.Players[i].Pot.indexes(Black)
	}
	top := func(indexes uint64) uint64 { return 1 << bits.Len64(indexes) >> 1 }
	own := v.Players[seat].Pot.indexes(Black)
	return ranking{Furthest: own&top(all) != 0, Second: own&top(all&^top(all)) != 0}
}

// rankBlacks fixes K6's ranking as step B begins, before G3 can move a black.
func (r run) rankBlacks() {
	for seat := game.Seat(0); int(seat) < r.seats && r.Books[Black] == K6; seat++ {
		r.Players[seat].ranked = r.rank(seat)
	}
}

// indexes has a bit for each index on which a chip of the colour lies.
func (p *Pot) indexes(colour Colour) (set uint64) {
	for _, placed := range p.Chips() {
		if placed.Is(colour) {
			set |= 1 << placed.At
		}
	}
	return set
}
