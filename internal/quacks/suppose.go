package quacks

import "caravan/internal/game"

// SupposeChip makes a chip in the seat's bag the next to come out, so that a bot can count every draw.
func (s *State) SupposeChip(seat game.Seat, chip Chip) { s.bags[seat].fixed = []Chip{chip} }

// SupposeRolls makes these the die's next results, so that a bot can count every roll.
func (s *State) SupposeRolls(faces []Face) { s.die.fixed = faces }
