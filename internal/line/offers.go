package line

import (
	"caravan/internal/game"
	"caravan/internal/text"
)

// refusal is an offer that a seat has declined.
type refusal struct {
	seat game.Seat
	name string
}

func (t *Table) standingOffer() (text.Offer, bool) {
	if offerer, offers := t.Narrator.Words.(text.Offerer); offers {
		return offerer.Offer(t.Narrator.Printer, t.Match.View())
	}
	return text.Offer{}, false
}

// noteRefusal remembers an offer that a move is about to decline, and the first time says what follows.
func (t *Table) noteRefusal(move game.Move) {
	offer, made := t.standingOffer()
	if !made || offer.Last || move != offer.Decline {
		return
	}
	if t.refused == nil {
		t.refused = map[refusal]int{}
		t.Console.Say(t.Narrator.T("plain.offers.quiet"))
	}
	t.refused[refusal{move.Seat, offer.Name}] = offer.Worth
}

// declineAgain declines an offer that the person has refused before, unless it
// is now worth half as much again or is the last.
func (t *Table) declineAgain() bool {
	offer, made := t.standingOffer()
	worth, refused := t.refused[refusal{offer.Decline.Seat, offer.Name}]
	if !made || !refused || offer.Last || 2*offer.Worth >= 3*worth {
		return false
	}
	t.Console.Say(offer.Missed)
	return t.Play(offer.Decline)
}
