package quacks

import "caravan/internal/game"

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

func (r run) blackAction(seat game.Seat) {
	blacks := r.Players[seat].Pot.Count(Black)
	if blacks == 0 {
		return
	}
	book := r.Books[Black]
	left, right := &r.Players[r.Left(seat)].Pot, &r.Players[r.Right(seat)].Pot
	r.pay(seat, BlackReward(book, blacks, left.Count(Black), right.Count(Black)), book.cause())
}
