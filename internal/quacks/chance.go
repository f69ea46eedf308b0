package quacks

import (
	"caravan/internal/game"
)

// The labels of a seed's streams. They are part of what a seed deals.
const (
	deckLabel = iota
	dieLabel
	booksLabel
	choicesLabel
	firstBagLabel
	// witchesLabel is clear of the bags' labels.
	witchesLabel = 100
)

// hidden is all that the table cannot see. Bags and the deck have no order:
// each draw takes at random from what is left, which comes to the same.
type hidden struct {
	deck chance[Fortune]
	die  chance[Face]
	bags [MaxSeats]chance[Chip]
	// wantsChip is each seat's secret choice, while Chosen.
	wantsChip [MaxSeats]bool
}

// chance is a source of results: first those that a scenario fixed, then a stream.
type chance[T any] struct {
	// fixed is shared between copies, and never written to.
	fixed  []T
	stream game.Stream
}

func (c *chance[T]) next() (result T, ok bool) {
	if len(c.fixed) == 0 {
		return result, false
	}
	result, c.fixed = c.fixed[0], c.fixed[1:]
	if len(c.fixed) == 0 {
		c.fixed = nil
	}
	return result, true
}

func newHidden(seed uint64, seats int) hidden {
	var h hidden
	h.deck.stream = game.NewStream(seed, deckLabel)
	h.die.stream = game.NewStream(seed, dieLabel)
	for seat := range seats {
		h.bags[seat].stream = game.NewStream(seed, firstBagLabel+uint64(seat))
	}
	return h
}

// Deal makes up everything hidden afresh, giving a State with this view.
func (v *View) Deal(seed uint64) State {
	s := State{View: *v, hidden: newHidden(seed, v.seats)}
	choices := game.NewStream(seed, choicesLabel)
	for seat := range game.Seat(v.seats) {
		s.wantsChip[seat] = v.Players[seat].Chosen && v.CanDraw(seat) && (!v.CanStop(seat) || choices.IntN(2) == 0)
	}
	return s
}

// pull takes a chip out of the seat's bag, which must not be empty.
func (s *State) pull(seat game.Seat) Chip {
	bag, source := &s.Players[seat].Bag, &s.bags[seat]
	for chip, ok := source.next(); ok; chip, ok = source.next() {
		if bag[chip] > 0 {
			bag[chip]--
			return chip
		}
	}
	chip := bag.nth(source.stream.IntN(bag.Len()))
	bag[chip]--
	return chip
}

// Unseen is the number of fortune cards still in the deck.
func (v *View) Unseen() int { return (v.Deck() &^ v.Seen).Len() }

func (s *State) nextCard() Fortune {
	if card, ok := s.deck.next(); ok {
		return card
	}
	unseen := s.Deck() &^ s.Seen
	left := s.deck.stream.IntN(unseen.Len())
	for card := NoFortune; ; card++ {
		if !unseen.Has(card) {
			continue
		}
		if left == 0 {
			return card
		}
		left--
	}
}

func (s *State) nextFace() Face {
	if face, ok := s.die.next(); ok {
		return face
	}
	sides := Die()
	return sides[s.die.stream.IntN(len(sides))]
}

var noCard = []Fortune{NoFortune}

// SkipCard makes the next round one without a fortune card, so that a bot can
// look ahead to it without guessing the card.
func (s *State) SkipCard() { s.deck.fixed = noCard }
