package quacks

import "caravan/internal/game"

// Y6Price is the rubies that move a yellow on by Y6Advance.
const (
	Y6Price   = 1
	Y6Advance = 3
)

// Y3Limit is the limit with that many yellows in the pot.
func Y3Limit(yellows int) int { return BaseLimit + min((yellows+1)/2, 2) }

// Y4Extra is how much further the round's nth yellow moves, counting from 1.
func Y4Extra(nth int) int {
	const boosted = 3
	if nth > boosted {
		return 0
	}
	return nth
}

// yellowExtra is how much further the next yellow moves (Y4).
func (v *View) yellowExtra(p *Player) int {
	if v.Books[Yellow] != Y4 {
		return 0
	}
	return Y4Extra(p.Pot.Count(Yellow) + 1)
}

// yellowAction is the action of the yellow just placed. Y2 acts in Landing.
func (r run) yellowAction(seat game.Seat) {
	p := &r.Players[seat]
	switch book := r.Books[Yellow]; {
	case book == Y1 && p.yellowAfterWhite() && !p.Exploded:
		p.Prompt = Y1.Prompt()
	case book == Y5 && p.Bag.Len() > 0 && !p.Full():
		value := r.show(seat, 1, Y5.cause())
		p.keepShown(NoChip)
		r.moveLastChip(seat, value, Y5.cause())
	case book == Y6:
		r.ask(seat, Y6.Prompt())
	}
	if limit := r.limit(p); limit > p.Limit {
		p.Limit = limit
		r.tell(Event{Kind: LimitRaised, Seat: seat, Cause: Y3.cause(), White: p.White, Limit: limit})
	}
}

func (r run) answerY6(action Action) {
	if action.Verb != Pass {
		r.payRubies(action.Seat, Y6Price, Y6.cause())
		r.moveLastChip(action.Seat, Y6Advance, Y6.cause())
	}
}

func (p *Player) yellowAfterWhite() bool {
	two := p.Pot.LastTwo()
	return len(two) == 2 && two[0].Is(White) && two[1].Is(Yellow)
}
