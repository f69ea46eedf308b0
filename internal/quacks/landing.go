package quacks

import (
	"cmp"

	"caravan/internal/game"
)

// Landing is what placing a chip would do.
type Landing struct {
	// At is where it would lie, after a Move that the end of the pot may cut short.
	At, Move int
	// Bowl is true if the pot is full, so that it would go in the bowl and do nothing (Q50).
	Bowl bool
	// As is the chip that a locoweed would stand for (Q57).
	As Chip
	// Doubled is true if Y2 doubles its value. Extra is added to that, by the
	// book Boost or, without one, by F15.
	Doubled bool
	Extra   int
	Boost   Book
	// White is the white total afterwards.
	White int
	// Explodes is true if the pot would explode, and Covered if B2 would then
	// save both VP and coins. Spared is true if only a fortune card prevents it.
	Explodes, Covered, Spared bool

	idle bool
}

// Landing tells what would happen if the chip were placed next in the seat's
// pot (Q15, Q16, Q54). For a red under R2, that is when it is placed from aside.
func (v *View) Landing(seat game.Seat, chip Chip) (landing Landing) {
	landing.find(v, seat, chip)
	return landing
}

// find fills in a zero Landing.
func (l *Landing) find(v *View, seat game.Seat, chip Chip) {
	p := &v.Players[seat]
	l.White, l.idle = p.White, v.task == taskLastChips
	if chip.Colour() == White {
		if l.White += chip.Value(); l.White > p.Limit {
			l.Spared = l.idle || v.Protected(seat)
			l.Explodes = !l.Spared
			l.Covered = l.Explodes && v.Cover(seat) > 0
		}
	}
	if p.Full() && v.HasBowl() {
		l.At, l.Bowl = LastSpace, true
		return
	}
	if chip == Locoweed1 && v.Books[Locoweed] == L6 && !l.idle {
		l.As = p.Pot.Imitated()
		chip = cmp.Or(l.As, chip)
	}
	times, value := 1, chip.Value()
	if v.Books[Yellow] == Y2 && p.Pot.Last().Is(Yellow) {
		times, l.Doubled = 2, true
	}
	// R5 and L5 put another number in place of the value, so Y2 doubles their Extra too.
	switch colour := chip.Colour(); {
	case colour == White:
		l.Extra, l.Boost = v.whiteExtra(p, chip), R4
	case l.idle:
	case colour == Orange && l.As == NoChip:
		l.Extra = v.Fortune.Rule().OrangeExtra
	case colour == Red && v.Books[Red] == R5:
		l.Extra, l.Boost = times*max(p.Pot.highestRed()-value, 0), R5
	case colour == Red:
		l.Extra, l.Boost = v.redExtra(p), v.Books[Red]
	case colour == Yellow:
		l.Extra, l.Boost = v.yellowExtra(p), Y4
	case colour == Locoweed && v.Books[Locoweed] == L5:
		l.Extra, l.Boost = times*(L5Move(p.Rat)-value), L5
	}
	if l.Extra == 0 {
		l.Boost = NoBook
	}
	l.Move = times*value + l.Extra
	l.At = min(p.Space-1+l.Move, LastSpace)
}

// Explodes reports whether the chip would explode the seat's pot if it came next (Q16).
func (v *View) Explodes(seat game.Seat, chip Chip) bool {
	p := &v.Players[seat]
	return chip.Colour() == White && p.White+chip.Value() > p.Limit && v.task != taskLastChips && !v.Protected(seat)
}

// limit is the highest safe white total for the pot as it stands.
func (v *View) limit(p *Player) int {
	switch {
	case v.Fortune.Rule().Limit > 0:
		return v.Fortune.Rule().Limit
	case v.Books[Yellow] == Y3:
		return Y3Limit(p.Pot.Count(Yellow))
	}
	return BaseLimit
}
