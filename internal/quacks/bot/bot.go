// Package bot plays, advises and judges The Quacks of Quedlinburg from the
// public view alone. docs/bots.md tells how.
//
// Every decision is worked out in integers, so a seed plays the same game on
// every platform.
package bot

import (
	"sync"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

// Bots is the title's game.Bots. Its views are *quacks.View, and its positions *quacks.Position.
type Bots struct{}

var _ game.Bots = Bots{}

// style is how a thinking bot weighs its options.
type style struct {
	// model values the rounds to come. Without one, rules of thumb do.
	model *Model
	// depth is how many chips ahead the search is exact.
	depth int
	// winWorth is what a certain win adds to the score in the last round.
	winWorth points
	// chanceOnly leaves the score itself out of the last round's values.
	chanceOnly bool
	character  Character
}

func steadyStyle() style { return style{depth: 1} }

func expertStyle(v *quacks.View) style {
	return style{model: Fitted(v.Edition), depth: 3, winWorth: 40 * point}
}

// mind is room to think in. What it keeps between decisions saves work, and never changes one.
type mind struct {
	legal   [quacks.MaxActions]quacks.Action
	options [quacks.MaxActions]option
	worths  [quacks.MaxSeats]worth
	memo    []int32
	events  []quacks.Event
}

var minds = sync.Pool{New: func() any { return new(mind) }}

func newMind() *mind { return minds.Get().(*mind) }

func (m *mind) release() { minds.Put(m) }

// Move is the next move of a bot's seat, or false when the bots are waiting for a person.
func (Bots) Move(view game.View, levels []game.Level, played int) (game.Move, bool) {
	m := newMind()
	defer m.release()
	v := view.(*quacks.View)
	seat := nextBot(v, levels, played)
	if seat == game.NoSeat {
		return game.Move{}, false
	}
	return m.decide(v, seat, levels[seat], played).Move(), true
}

// Play runs a table of bots to the end, and returns the last view.
func (Bots) Play(start game.Position, levels []game.Level) game.View {
	m := newMind()
	defer m.release()
	state := start.(*quacks.Position).State()
	for played := 0; ; played++ {
		seat := nextBot(&state.View, levels, played)
		if seat == game.NoSeat || state.Apply(m.decide(&state.View, seat, levels[seat], played), nil).Code != quacks.Allowed {
			return new(state.View)
		}
	}
}

func (m *mind) decide(v *quacks.View, seat game.Seat, level game.Level, played int) quacks.Action {
	switch {
	case level == game.Random:
		return m.random(v, seat, played)
	case level == game.Easy && v.Players[seat].Prompt == quacks.NoPrompt:
		return m.plainBrew(v, seat, easyBrew(v, seat))
	case level == game.Easy:
		return m.easyAnswer(v, seat)
	}
	character, _ := CharacterOf(level, seat)
	return m.think(v, seat, level, character)
}

// think is the move of a level that has a character.
func (m *mind) think(v *quacks.View, seat game.Seat, level game.Level, character Character) quacks.Action {
	how := steadyStyle()
	switch level {
	case game.Fair:
		return m.fair(v, seat, character)
	case game.Expert:
		how = expertStyle(v)
	}
	how.character = character
	return m.choose(v, seat, how)
}

// nextBot is a bot's seat that can act. The search begins one seat further on
// at each move, so that the bots brew side by side.
func nextBot(v *quacks.View, levels []game.Level, played int) game.Seat {
	if seat := v.Asked(); seat != game.NoSeat {
		if levels[seat] == game.Person {
			return game.NoSeat
		}
		return seat
	}
	var ready [quacks.MaxSeats]game.Seat
	count := uint32(0)
	for seat := range game.Seat(v.Seats()) {
		p := &v.Players[seat]
		ready[count] = seat
		count += uint32(one(levels[seat] != game.Person) & one(!p.Stopped) & one(!p.Chosen))
	}
	if count == 0 {
		return game.NoSeat
	}
	return ready[uint32(played)%count]
}

// random picks any legal action. The table stands in for a seed, which a bot may not see.
func (m *mind) random(v *quacks.View, seat game.Seat, played int) quacks.Action {
	salt := uint64(v.Seen)
	for i := range v.Seats() {
		p := &v.Players[i]
		salt = salt*1009 + uint64(p.Score*64+p.Space)
	}
	stream := game.NewStream(salt, uint64(played))
	legal := v.LegalFor(seat, m.legal[:0])
	return legal[stream.IntN(len(legal))]
}
