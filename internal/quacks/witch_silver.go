package quacks

import "caravan/internal/game"

// W2Chips is how many chips W2 draws.
const W2Chips = 6

func (v *View) silverWilling(seat game.Seat, witch Witch) bool {
	switch p := &v.Players[seat]; witch {
	case LateFlask:
		return p.Exploded && p.Flask && p.LastPlaced().Colour() == White
	case SixChips:
		return v.CanDraw(seat)
	case WhitesBack:
		return !p.Exploded && p.whiteBefore(p.laid()) >= 0
	default:
		return p.Exploded
	}
}

// CanCall reports whether the action CallWitch is open to a seat that is brewing, once any prompt is answered.
func (v *View) CanCall(seat game.Seat) bool {
	witch := v.Witches[Silver]
	return witch.Waits() && v.Players[seat].Starters.Len() == 0 && v.willing(seat, witch)
}

func (r run) callWitch(seat game.Seat) {
	p, witch := &r.Players[seat], r.Witches[Silver]
	r.payPenny(seat, witch)
	if witch == SixChips {
		r.show(seat, W2Chips, witch.cause())
		p.Offer, p.Showing, p.Drawn, p.Fresh = p.Showing, Bag{}, true, false
	}
	r.ask(seat, witch.Prompt())
}

// undoExplosion is W1.
func (r run) undoExplosion(seat game.Seat) {
	p := &r.Players[seat]
	p.Flask, p.Exploded, p.Covered = false, false, false
	r.takeBack(seat, p.laid()-1, LateFlask.cause())
}

func (r run) answerW2(action Action) {
	p := &r.Players[action.Seat]
	if action.Verb == Pass {
		p.returnOffer()
		return
	}
	p.Offer[action.Chip]--
	r.play(action.Seat, action.Chip, SixChips.cause())
}

func (p *Player) returnOffer() {
	p.Bag.Add(&p.Offer)
	p.Offer = Bag{}
}

func (r run) answerW3(action Action) {
	// The later one goes first, which leaves the earlier one in its place.
	last, earlier := r.Players[action.Seat].latestWhites()
	if action.Verb != ChooseEarlier {
		r.takeBack(action.Seat, last, WhitesBack.cause())
	}
	if action.Verb != ChooseLast {
		r.takeBack(action.Seat, earlier, WhitesBack.cause())
	}
}

// Safe reports whether the pot is whole, or is scored as if it were (W4).
func (p *Player) Safe() bool { return !p.Exploded || p.Called[Silver] == NoPenalty }
