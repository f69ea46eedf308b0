package bot

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// Races is Worths for a seat that is brewing in the last round, with one point for a
// certain win and nothing for the score. It is in no order.
func Races(v *quacks.View, seat game.Seat) (worths []Worth) {
	m := newMind()
	defer m.release()
	for _, o := range m.consider(v, seat).wins {
		worths = append(worths, Worth{o.action, o.value.float()})
	}
	return worths
}

// Decide is what a bot of that level, with no character, would do in a seat that can act.
func Decide(v *quacks.View, seat game.Seat, level game.Level) quacks.Action {
	m := newMind()
	defer m.release()
	switch level {
	case game.Steady:
		return m.choose(v, seat, steadyStyle())
	case game.Expert:
		return m.choose(v, seat, expertStyle(v))
	}
	return m.decide(v, seat, level, 0)
}
