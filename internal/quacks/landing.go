package quacks

import "caravan/internal/game"

// Landing is what placing a chip would do.
type Landing struct {
	// At is where it would lie, after a Move that the end of the pot may cut short.
	At, Move int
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
// pot (Q15, Q16). For a red under R2, that is when it is placed from aside.
func (v *View) Landing(seat game.Seat, chip Chip) (landing Landing) {
	landing.find(v, seat, chip)
	return landing
}

// find fills in a zero Landing.
func (l *Landing) find(v *View, seat game.Seat, chip Chip) {
	p := &v.Players[seat]
	l.Move, l.White, l.idle = chip.Value(), p.White, v.task == taskLastChips
	if v.Books[Yellow] == Y2 && p.Pot.Last().Is(Yellow) {
		l.Move, l.Doubled = 2*l.Move, true
	}
	switch colour := chip.Colour(); {
	case colour == White:
		l.Extra, l.Boost = v.whiteExtra(p, chip), R4
		l.White += chip.Value()
		if l.White > p.Limit {
			l.Spared = l.idle || v.Protected(seat)
			l.Explodes = !l.Spared
			l.Covered = l.Explodes && v.Cover(seat) > 0
		}
	case l.idle:
	case colour == Orange:
		l.Extra = v.Fortune.Rule().OrangeExtra
	case colour == Red:
		l.Extra, l.Boost = v.redExtra(p), v.Books[Red]
	case colour == Yellow:
		l.Extra, l.Boost = v.yellowExtra(p), Y4
	}
	if l.Extra == 0 {
		l.Boost = NoBook
	}
	l.Move += l.Extra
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
