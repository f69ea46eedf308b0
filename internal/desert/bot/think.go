package bot

import (
	"sync"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// effort is how hard a level thinks, counted in work.
type effort struct {
	// width is how many plans the beam keeps for each action spent, and gearWidth
	// how many of those also try gear.
	width, gearWidth int
	// endWidth is the width once at most one part is left, when a way to win may hide.
	endWidth int
	// peeks is how many decks a peek is rated over; with 0 it is never tried.
	peeks int
	// anywhere lets a first flight or guide end on any tile, not only a landmark.
	anywhere bool
	// gifts lets the seat on turn give and be given gear.
	gifts bool
	// packs lets water be split unevenly before a parting or a well.
	packs bool
	// counts holds the rating of a turn's end to the counted chance of living through its storm.
	counts bool
	// rivals is how many of the best plans get a second look, and storms how many
	// storm phases that look plays out after each.
	rivals, storms int
}

var efforts = [...]effort{
	game.Easy:   {width: 2, gearWidth: 1},
	game.Fair:   {width: 2, gearWidth: 1},
	game.Steady: {width: 3, gearWidth: 1, peeks: 4},
	game.Expert: {width: 10, gearWidth: 3, endWidth: 30, peeks: 12, anywhere: true, gifts: true, packs: true, counts: true, rivals: 5, storms: 6},
}

// fairThumbs is how far the fair bot still goes by rules of thumb, in 100, by the number
// of seats. They serve a large team worse, so it leans on them less there.
var fairThumbs = [desert.MaxSeats + 1]int64{2: 95, 3: 92, 4: 83, 5: 79}

var planners = sync.Pool{New: func() any { return new(planner) }}

// borrowPlanner returns a planner, which the caller must dismiss.
func borrowPlanner(level game.Level, c crew) *planner {
	p := planners.Get().(*planner)
	p.effort, p.crew = efforts[level], c
	p.network, p.fair = nil, level == game.Fair
	if level > game.Easy {
		p.network = fitted()
	}
	return p
}

func (p *planner) release() { planners.Put(p) }

// choice is an action, with what the search made of it.
type choice struct {
	action desert.Action
	// line is the plan that the action begins or prepares, and root what it was planned from.
	line  []step
	root  desert.View
	value chance
}

// choose finds the crew's best action. It is false when the crew is not on turn
// and has no free play worth making. A storm card counts as anyone's action.
func (p *planner) choose(v *desert.View) (choice, bool) {
	acting := v.Phase == desert.ActionPhase && p.crew.has(v.Turn)
	if gift, found := p.crew.share(v); found && (!acting || !p.effort.packs) {
		return choice{action: gift}, true
	}
	if !acting {
		return p.interrupt(v)
	}
	s := v.Deal(0)
	if p.effort.packs {
		p.crew.pool(&s)
	}
	best := p.reconsider(p.search(&s))
	c := choice{action: p.opening(best), line: p.line(nil, best), root: s.View, value: best.value}
	if p.effort.packs {
		p.pack(&s, c.line, 0)
		if gifts := p.crew.giftsBefore(new(v.Deal(0)), &s, c.line[0]); len(gifts) > 0 {
			c.action = gifts[0]
		}
	}
	return c, true
}

// interrupt weighs each single gear play against letting the game go on.
func (p *planner) interrupt(v *desert.View) (best choice, found bool) {
	storming := v.Phase == desert.StormPhase
	best.action = desert.Act(v.Turn, desert.Storm)
	if v.Pending() || !p.holdsGear(v) {
		return best, storming
	}
	s := v.Deal(0)
	p.begin(&s)
	// A rating is too blunt for life and death, which get a look at the next card.
	value := p.rateState
	if storming && parched(v) > 0 {
		value = p.beforeCard
	}
	best.value = value(&s)
	bar := best.value + margin
	p.steps = p.gearSteps(p.steps[:0], v, true)
	for _, st := range p.steps {
		if reveals(st.Action) || st.Verb == desert.GiveGear {
			continue
		}
		next := s
		p.crew.take(&next, st)
		// Nobody is flown off in the middle of their own turn, except to win.
		if st.Other == v.Turn && !storming && !next.Over() {
			continue
		}
		if after := value(&next); after > bar || next.Over() {
			best, bar, found = choice{action: st.Action, line: []step{st}, root: *v, value: after}, after, true
		}
	}
	return best, found || storming
}

// beforeCard rates a state of the storm phase by every card that could come next.
func (p *planner) beforeCard(s *desert.State) chance {
	if s.Over() {
		return p.rate(&s.View)
	}
	return p.expect(s, desert.Act(s.Turn, desert.Storm), p.reckon)
}

func (p *planner) holdsGear(v *desert.View) bool {
	for seat := range game.Seat(v.NumSeats) {
		if p.crew.has(seat) && v.Players[seat].Gear != (desert.Hand{}) {
			return true
		}
	}
	return false
}

// worth is the value of the best plan that begins with an action.
func (p *planner) worth(v *desert.View, a desert.Action) chance {
	s := v.Deal(0)
	switch {
	case v.Phase == desert.ActionPhase:
		return p.searchFrom(&s, single(a))[0].value
	case reveals(a):
		return p.expect(&s, a, p.rateState)
	}
	p.crew.take(&s, single(a))
	return p.beforeCard(&s)
}
