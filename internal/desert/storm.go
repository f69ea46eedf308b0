package desert

import "caravan/internal/game"

func (s *State) drawCard(st *story) {
	card := s.pile[s.drawn]
	s.cards[s.drawn] = card
	s.drawn++
	s.deck[card]--
	s.CardsLeft--
	st.tell(CardDrawn, s.Turn, NoCell, Event{Card: card, Total: int(s.CardsLeft)})
	switch card {
	case Sun:
		s.shine(st)
	case PicksUp:
		s.Tick++
		st.tell(StormRose, game.NoSeat, NoCell, Event{Amount: s.Level(), Total: int(s.Tick)})
		if int(s.Tick) == s.Skull() {
			s.Outcome = LostToStorm
		}
	default:
		s.blow(card, st)
	}
	// A lost game keeps its last card on show.
	if s.drawn == StormCards && !s.Over() {
		s.cards, s.drawn, s.deck = [StormCards]Card{}, 0, boxCards
		s.dealPile()
		st.tell(Reshuffled, game.NoSeat, NoCell, Event{})
	}
}

// blow slides tiles into the hole, then drops sand on each (D36, D37).
func (s *State) blow(card Card, st *story) {
	var moved [LongestWind]Cell
	_, count := card.Gust(s.Hole)
	for i := range count {
		from := s.Hole.Toward(card.Direction().Opposite())
		moved[i] = s.Hole
		st.add(TileSlid, game.NoSeat, game.NoSeat, from, s.Hole, Event{Card: card})
		s.slide(from)
	}
	if count == 0 {
		st.tell(WindSpent, game.NoSeat, NoCell, Event{Card: card})
	}
	for _, cell := range moved[:count] {
		if s.Supply == 0 {
			s.Outcome = LostToSand
			s.indexCell(cell)
			continue
		}
		s.addSand(cell, 1)
		st.tell(SandFell, game.NoSeat, cell, Event{Amount: 1, Total: int(s.Board[cell].Sand)})
	}
	s.indexCell(s.Hole)
}

// slide moves a tile into the hole, and leaves both cells to be indexed.
func (s *State) slide(from Cell) {
	to := s.Hole
	s.Board[to], s.Board[from] = s.Board[from], s.Board[to]
	s.faces[to], s.faces[from] = s.faces[from], NoTile
	s.Hole = from
	for seat := range s.Team() {
		if s.Players[seat].At == from {
			s.Players[seat].At = to
		}
	}
	for part, at := range s.Parts {
		if at == from {
			s.Parts[part] = to
		}
	}
}

// shine makes everyone outside the shade drink (D39).
func (s *State) shine(st *story) {
	shade, emptied := s.Shade(), uint8(0)
	for seat := range game.Seat(s.NumSeats) {
		switch player := &s.Players[seat]; {
		case s.tunnels.Has(player.At):
			st.tell(TunnelSheltered, seat, player.At, Event{})
		case shade.Has(player.At):
			st.tellOf(ShieldSheltered, seat, s.shieldBearer(player.At), Event{})
		case player.Water == 0:
			s.Outcome = LostToThirst
			st.tell(DiedOfThirst, seat, NoCell, Event{})
		default:
			if player.Water--; player.Water == 0 {
				emptied |= 1 << seat
			}
			st.tell(Drank, seat, NoCell, Event{Amount: 1, Total: int(player.Water)})
		}
	}
	if s.Outcome == LostToThirst {
		s.lastDrop = emptied
	}
}

func (v *View) shieldBearer(cell Cell) game.Seat {
	for seat, player := range v.Team() {
		if player.Shield && player.At == cell {
			return game.Seat(seat)
		}
	}
	return game.NoSeat
}

// peekSize is how many cards a peek shows (D51, D52).
func (v *View) peekSize() int8 { return int8(min(v.Level(), v.DeckSize())) }

func (s *State) peek(st *story) {
	s.Peeking = s.peekSize()
	shown := s.pile[s.drawn:][:s.Peeking]
	copy(s.cards[s.drawn:], shown)
	details := Event{Amount: len(shown)}
	copy(details.Cards[:], shown)
	st.tell(Peeked, s.Turn, NoCell, details)
}

// sink puts the nth card from the top at the bottom of the pile.
func (s *State) sink(nth int8, st *story) {
	at := s.drawn + nth - 1
	card := s.pile[at]
	copy(s.pile[at:], s.pile[at+1:])
	copy(s.cards[at:], s.cards[at+1:])
	s.pile[StormCards-1], s.cards[StormCards-1] = card, card
	s.Peeking = 0
	st.tell(CardSunk, s.Turn, NoCell, Event{Card: card})
}
