package desert

import (
	"cmp"

	"caravan/internal/game"
)

// Check reports a state that play could not have reached, naming the key of the
// snapshot that is at fault.
func (s *State) Check() error {
	return cmp.Or(s.checkBoard(), s.checkTeam(), s.checkStorm(), s.checkTurn(), s.checkOutcome())
}

func impossible(key string) error { return game.At(key, game.Fail("desert.input.impossible")) }

func demand(key string, holds bool) error {
	if holds {
		return nil
	}
	return impossible(key)
}

func (s *State) checkBoard() error {
	var tiles [NumTiles]int8
	sand := int(s.Supply)
	for cell, square := range s.Board {
		face := s.faces[cell]
		if square.Sand < 0 || square.Tile != face && (square.Excavated || square.Tile != face.Back()) {
			return impossible("board")
		}
		tiles[face]++
		sand += int(square.Sand)
	}
	for part := range NumParts {
		if s.Parts[part] == NoCell && s.crossing(part) != NoCell {
			return impossible("parts")
		}
	}
	indexed := s.View
	indexed.index()
	return demand("board", tiles == boxTiles && sand == SandMarkers && s.Supply >= 0 &&
		s.Board[s.Hole] == Square{Tile: NoTile} && indexed == s.View)
}

func (s *State) checkTeam() error {
	var deck Hand
	for _, gear := range s.gear[:s.GearDeck.Len()] {
		deck[gear]++
	}
	unplayed := deck
	for seat, player := range s.Team() {
		if s.SeatOf(player.Role) != game.Seat(seat) || !s.Tiled().Has(player.At) || player.Water < 0 || player.Thirst() < 0 {
			return impossible("players")
		}
		for gear, copies := range player.Gear {
			unplayed[gear] += copies
		}
		// A card in play has left the deck and the hands.
		if player.Shield {
			unplayed[SolarShield]++
		}
	}
	if s.ActionsLeft > ActionsPerTurn {
		unplayed[TimeThrottle]++
	}
	for gear, copies := range unplayed {
		if copies > boxGear[gear] {
			return impossible("gear")
		}
	}
	return demand("gear", deck == s.GearDeck)
}

func (s *State) checkStorm() error {
	var cards CardCounts
	for i, card := range s.pile {
		if shown := s.cards[i]; shown != card && (shown != NoCard || i < int(s.drawn+s.Peeking)) {
			return impossible("known")
		}
		cards[card]++
	}
	return demand("storm", cards == boxCards && (s.DeckSize() > 0 || s.Outcome.Lost()))
}

func (s *State) checkTurn() error {
	role, acting := s.Players[s.Turn].Role, s.Phase == ActionPhase
	mayPause := acting && !s.Over()
	guided := s.Guided != game.NoSeat
	return cmp.Or(
		demand("actions_left", acting || s.ActionsLeft == 0),
		demand("cards_left", int(s.CardsLeft) <= s.Level() && (acting || s.CardsLeft > 0 || s.Over())),
		demand("cards_left", !acting || role == Meteorologist || int(s.CardsLeft) == s.Level()),
		demand("peeking", s.Peeking == 0 || mayPause && role == Meteorologist && s.Peeking == s.peekSize()),
		demand("steps_left", guided == (s.StepsLeft > 0)),
		demand("guided", !guided || mayPause && role == Navigator && s.Guided != s.Turn && !s.Buried(s.Guided) &&
			(s.StepsLeft < GuideSteps || s.Steps(s.Guided) != 0)),
	)
}

func (s *State) checkOutcome() error {
	return demand("outcome", (s.Outcome == Won) == s.escaped() &&
		(s.Outcome == LostToStorm) == (int(s.Tick) == s.Skull()) &&
		(s.Outcome != LostToSand || s.Supply == 0) && (s.Outcome != LostToThirst || len(s.Parched()) > 0) &&
		(!s.Outcome.Lost() || s.Phase == StormPhase))
}
