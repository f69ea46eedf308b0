package lesson

import (
	"slices"

	"caravan/internal/game"
)

// leadsOn reports whether the step's goal is met by the move, or can be by the
// end of that many moves, this one included.
func (s *Step) leadsOn(from game.Position, levels []game.Level, move game.Move, moves int) bool {
	if moves < 1 || len(s.Using) > 0 && !slices.Contains(s.Using, verb(move)) {
		return false
	}
	after, events, err := from.Apply(move)
	if err != nil {
		return false
	}
	if s.Goal.holds(factsOf(after.View(), move, events)) {
		return true
	}
	_, found := s.wayOn(after, levels, moves-1)
	return found
}

// wayOn is the learner's first move of a shortest way to the step's goal.
func (s *Step) wayOn(from game.Position, levels []game.Level, within int) (game.Move, bool) {
	for moves := 1; moves <= within; moves++ {
		for _, move := range from.View().Moves() {
			if levels[move.Seat] == game.Person && s.leadsOn(from, levels, move, moves) {
				return move, true
			}
		}
	}
	return game.Move{}, false
}
