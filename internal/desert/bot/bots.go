// Package bot plays Forbidden Desert, and works out odds, hints and verdicts. It
// sees only a desert.View. docs/bots.md tells how the bots think.
package bot

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// Bots is the title's game.Bots.
type Bots struct{}

// table is who plays the seats, sorted into the groups that decide together.
type table struct {
	levels                    []game.Level
	people, randoms, thinkers crew
	// buffer holds a random bot's legal actions.
	buffer []desert.Action
}

func seat(levels []game.Level) table {
	return table{
		levels: levels, people: crewOf(levels, game.Person, game.Person),
		randoms: crewOf(levels, game.Random, game.Random), thinkers: crewOf(levels, game.Easy, game.Expert),
	}
}

// Move is the next move of a bot's seat, or false when the bots wait for a person.
func (Bots) Move(view game.View, levels []game.Level, played int) (game.Move, bool) {
	t := seat(levels)
	action, found := t.decide(view.(*desert.View), played)
	if !found {
		return game.Move{}, false
	}
	return action.Move(), true
}

// Play runs a table of bots to the end.
func (Bots) Play(start game.Position, levels []game.Level) game.View {
	s, t := start.(desert.Position).State(), seat(levels)
	t.buffer = make([]desert.Action, 0, desert.MaxActions/4)
	for played := 0; ; played++ {
		action, found := t.decide(&s.View, played)
		if !found {
			return new(s.View)
		}
		s.Do(action)
	}
}

func (t *table) decide(v *desert.View, played int) (desert.Action, bool) {
	if v.Over() {
		return desert.Action{}, false
	}
	storming := v.Phase == desert.StormPhase
	if t.thinkers != 0 {
		p := borrowPlanner(t.level(v), t.thinkers)
		best, found := p.choose(v)
		p.release()
		if found && best.action.Verb != desert.Storm {
			return best.action, true
		}
	}
	switch {
	case t.people.has(v.Turn) || storming && t.people != 0:
		return desert.Action{}, false
	case t.randoms.has(v.Turn):
		return t.pick(v, played), true
	}
	return desert.Act(v.Turn, desert.Storm), true
}

// level is how hard the thinkers think now: as the one on turn, or else as the best.
func (t *table) level(v *desert.View) game.Level {
	if v.Phase == desert.StormPhase || !t.thinkers.has(v.Turn) {
		return slices.Max(t.levels)
	}
	return t.levels[v.Turn]
}

// pick chooses evenly among the turn's actions and the random bots' free plays.
func (t *table) pick(v *desert.View, played int) desert.Action {
	t.buffer = v.TurnActions(t.buffer[:0])
	salt := uint64(v.Hole)
	for seat := range game.Seat(v.NumSeats) {
		salt = salt<<8 | uint64(v.Players[seat].At)<<3 | uint64(v.Players[seat].Role)
		if t.randoms.has(seat) {
			t.buffer = v.FreePlays(t.buffer, seat)
		}
	}
	stream := game.Stream(game.Mix(salt) + uint64(played))
	return t.buffer[stream.IntN(len(t.buffer))]
}
