// Package desert holds the rules of Forbidden Desert. Ids such as D25 are those
// of docs/rules/desert.md.
//
// A State is a plain value: copying it, listing its actions and applying one
// allocate nothing. Rules presents the engine as a game.Rules.
package desert

import (
	"slices"

	"caravan/internal/game"
)

// State is a whole game: the View, and what is hidden from it.
type State struct {
	View

	// faces holds each cell's true tile.
	faces [NumCells]Tile
	// pile is the View's cards with nothing hidden.
	pile [StormCards]Card
	// gear is the gear deck from the bottom up; GearDeck tells how much is left.
	gear [GearCards]Gear
	// shuffles orders the storm deck each time it runs out.
	shuffles game.Stream
}

// The labels of a seed's streams.
const (
	tileStream = iota + 1
	stormStream
	gearStream
	roleStream
)

// Deal fills in everything that the view hides at random, from the seed alone.
func (v *View) Deal(seed uint64) State {
	s := State{View: *v, shuffles: game.NewStream(seed, stormStream)}
	s.dealTiles(game.NewStream(seed, tileStream))
	s.dealPile()
	s.dealGear(game.NewStream(seed, gearStream), nil)
	return s
}

// ShuffleStorm deals only the unseen storm cards afresh, which is quicker than Deal.
func (s *State) ShuffleStorm(stream game.Stream) {
	s.shuffles = stream
	s.dealPile()
}

// dealTiles gives every hidden tile a face that suits its back.
func (s *State) dealTiles(stream game.Stream) {
	hidden := s.HiddenTiles()
	var buffer [NumCells]Tile
	faces := appendCopies(buffer[:0], hidden[:])
	game.Shuffle(&stream, faces)
	for cell, square := range &s.Board {
		s.faces[cell] = square.Tile
		for i, face := range faces {
			if square.Tile.Hidden() && face.Back() == square.Tile {
				s.faces[cell], faces[i] = face, NoTile
				break
			}
		}
	}
}

// dealPile shuffles the unseen storm cards into the places that no peek showed.
func (s *State) dealPile() {
	unseen := s.Unseen()
	var buffer [StormCards]Card
	cards := appendCopies(buffer[:0], unseen[:])
	game.Shuffle(&s.shuffles, cards)
	s.pile = s.cards
	for i, card := range &s.pile {
		if card == NoCard {
			s.pile[i], cards = cards[0], cards[1:]
		}
	}
}

// dealGear shuffles the gear deck under the given top cards.
func (s *State) dealGear(stream game.Stream, top []Gear) {
	rest := s.GearDeck
	for _, gear := range top {
		rest[gear]--
	}
	deck := appendCopies(s.gear[:0], rest[:])
	game.Shuffle(&stream, deck)
	for i, gear := range top {
		s.gear[len(deck)+len(top)-1-i] = gear
	}
}

// SupposeTile rearranges the hidden tiles so that the cell has the given face,
// for a search that weighs each face in turn. It reports whether it could.
func (s *State) SupposeTile(cell Cell, face Tile) bool {
	if s.faces[cell] == face {
		return true
	}
	for other, square := range &s.Board {
		if s.faces[other] == face && square.Tile.Hidden() && square.Tile == s.Board[cell].Tile {
			s.faces[cell], s.faces[other] = face, s.faces[cell]
			return true
		}
	}
	return false
}

// SupposeCard is SupposeTile for the top card of the storm pile.
func (s *State) SupposeCard(card Card) bool {
	top := int(s.drawn)
	if s.cards[top] != NoCard {
		return s.pile[top] == card
	}
	for other := top; other < StormCards; other++ {
		if s.pile[other] == card && s.cards[other] == NoCard {
			s.pile[top], s.pile[other] = card, s.pile[top]
			return true
		}
	}
	return false
}

// SupposeGear is SupposeTile for the top card of the gear deck.
func (s *State) SupposeGear(gear Gear) bool {
	deck := s.gear[:s.GearDeck.Len()]
	at := slices.Index(deck, gear)
	if at >= 0 {
		deck[at], deck[len(deck)-1] = deck[len(deck)-1], gear
	}
	return at >= 0
}
