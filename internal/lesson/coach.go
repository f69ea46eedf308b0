package lesson

import (
	"math"
	"slices"

	"caravan/assets"
	"caravan/internal/game"
	"caravan/internal/match"
)

// Coach watches a real game, and gives a tip the first time each rule matters.
type Coach struct {
	// AfterResults is true if what the coach says should wait for the table to
	// catch up with the position.
	AfterResults bool

	match *match.Match
	// unsaid holds the tips yet to be given, the most pressing first.
	unsaid    []Remark
	reminders []Remark

	saying *Remark
	isTip  bool
	// watched is how many of the match's steps have been looked at.
	watched int
}

// NewCoach returns a coach for a match at any point of its play.
func NewCoach(m *match.Match) (*Coach, error) {
	script, err := readScript(assets.Files, m.Engine.Rules.Name())
	if err != nil {
		return nil, err
	}
	return &Coach{AfterResults: script.AfterResults, match: m, unsaid: script.Tips, reminders: script.Reminders, watched: math.MaxInt}, nil
}

// Watch looks at the moves made since it was last called, and returns the tips
// that they brought up. A tip stays up, and holds back the next, until a
// person has moved again, so that bots never hurry the reader.
func (c *Coach) Watch() []Remark {
	steps := c.match.Steps()
	fresh := steps[min(c.watched, len(steps)):]
	if len(steps) < c.watched {
		// The first look, and one after undo, is at the position alone.
		fresh = []match.Step{{Move: game.Move{Seat: game.NoSeat}, After: c.match.Position()}}
	}
	c.watched = len(steps)
	var given []Remark
	for _, step := range fresh {
		if c.isTip && step.ByBot {
			continue
		}
		if c.consider(step); c.isTip {
			given = append(given, *c.saying)
		}
	}
	return given
}

func (c *Coach) consider(step match.Step) {
	view := step.After.View()
	f := factsOf(view, step.Move, step.Events)
	c.addPeople(f, view)
	i := slices.IndexFunc(c.unsaid, func(tip Remark) bool { return tip.When.holds(f) })
	if c.isTip = i >= 0; !c.isTip {
		c.saying = first(c.reminders, f)
		return
	}
	c.saying = new(c.unsaid[i])
	c.unsaid = slices.Delete(c.unsaid, i, i+1)
}

// addPeople lets conditions tell the people at the table from the bots.
func (c *Coach) addPeople(f facts, view game.View) {
	levels := c.match.Levels()
	players, _ := f["players"].([]any)
	var people, seats, legal []any
	for seat, player := range players {
		if levels[seat] == game.Person {
			people, seats = append(people, player), append(seats, seat+1)
		}
	}
	for _, move := range view.Moves() {
		if levels[move.Seat] == game.Person || view.Chore(move) {
			legal = append(legal, move.Action, verb(move))
		}
	}
	f["people"], f["ours"] = people, seats
	f["can"] = func(action string) bool { return slices.Contains(legal, any(action)) }
}

// Saying is what the coach has to say now, or nil. isTip is false for a reminder.
func (c *Coach) Saying() (remark *Remark, isTip bool) { return c.saying, c.isTip }
