// Package quacks is the rules of The Quacks of Quedlinburg. Ids such as Q14, B1
// and F17 are those of docs/rules/quacks.md and herb-witches.md.
//
// A State is a plain value that copies by assignment. Its View is the public
// part, and answers every question about what may be done. Rules wraps both in
// the contract of package game.
package quacks

import "caravan/internal/game"

// Config is what is chosen before the deal.
type Config struct {
	Edition Edition
	// Books holds each colour's book.
	Books [NumColours]Book
	// Witches holds each metal's witch, and NoWitch in the base game.
	Witches [NumMetals]Witch
	// Tubes is the test-tube side (Q38).
	Tubes bool
	// FullRubies and AnyChipFlask are the rule switches (Q41, Q42).
	FullRubies, AnyChipFlask bool
}

// View is the public part of a game. A *View is the title's game.View.
type View struct {
	Config
	Round int
	Step  Step
	Over  bool
	// First is this round's start player.
	First game.Seat
	// Fortune is this round's card, and Seen every card turned so far.
	Fortune Fortune
	Seen    FortuneSet
	Supply  Bag
	// Players holds the seats in order. Only the first Seats() are in use.
	Players [MaxSeats]Player

	seats int
	// task is the work in hand, turn how many seats have been through it, and
	// done how far the next of them has got.
	task       task
	turn, done int
}

// Seats is the number of seats at the table.
func (v *View) Seats() int { return v.seats }

// Stage is the round.
func (v *View) Stage() int { return v.Round }

// InTurn is the seat that comes i places after the start player, for i below Seats().
func (v *View) InTurn(i int) game.Seat {
	seat := int(v.First) + i
	if seat >= v.seats {
		seat -= v.seats
	}
	return game.Seat(seat)
}

// TurnOrder lists the seats from the start player on.
func (v *View) TurnOrder() []game.Seat {
	seats := make([]game.Seat, v.seats)
	for i := range seats {
		seats[i] = v.InTurn(i)
	}
	return seats
}

// Left is the next seat clockwise.
func (v *View) Left(seat game.Seat) game.Seat { return game.Seat((int(seat) + 1) % v.seats) }

// Right is the seat before.
func (v *View) Right(seat game.Seat) game.Seat {
	return game.Seat((int(seat) + v.seats - 1) % v.seats)
}

// Brewing reports whether some seat has yet to stop.
func (v *View) Brewing() bool { return v.task == taskBrew }

// Lockstep reports whether draws and stops are now chosen in secret (Q24).
func (v *View) Lockstep() bool { return v.task == taskBrew && v.Round == Rounds }

// Unlocked reports whether chips of the colour can be gained yet (Q5).
func (v *View) Unlocked(colour Colour) bool { return v.Round >= colour.FirstRound() }

// Available reports whether the chip is unlocked and in the supply (Q5).
func (v *View) Available(chip Chip) bool { return v.Supply[chip] > 0 && v.Unlocked(chip.Colour()) }

// HighScore is the leader's score.
func (v *View) HighScore() int {
	highest := 0
	for seat := range v.seats {
		highest = max(highest, v.Players[seat].Score)
	}
	return highest
}

// Tails counts the rat tails that now lie between the seat and the leader.
func (v *View) Tails(seat game.Seat) int { return Tails(v.Players[seat].Score, v.HighScore()) }

// TubeOpen reports whether the seat's tube droplet can move (Q40).
func (v *View) TubeOpen(seat game.Seat) bool { return v.Tubes && v.Players[seat].Tube < LastTube }

// Wins reports whether the game is over and the seat has won or shares the win (Q33).
func (v *View) Wins(seat game.Seat) bool {
	p := &v.Players[seat]
	for i := range v.seats {
		if other := &v.Players[i]; other.Score > p.Score || other.Score == p.Score && other.Space > p.Space {
			return false
		}
	}
	return v.Over
}

// Winners lists the seats that have won. It is empty until the game is over.
func (v *View) Winners() []game.Seat {
	winners := []game.Seat{}
	for seat := range game.Seat(v.seats) {
		if v.Wins(seat) {
			winners = append(winners, seat)
		}
	}
	return winners
}

// Result tells how the game stands, or how it ended.
func (v *View) Result() game.Result {
	result := game.Result{Over: v.Over, Seats: make([]game.SeatResult, v.seats)}
	for seat := range game.Seat(v.seats) {
		p := &v.Players[seat]
		result.Seats[seat] = game.SeatResult{Won: v.Wins(seat), Score: p.Score, Counts: map[string]int{"explosions": p.Explosions}}
	}
	return result
}
