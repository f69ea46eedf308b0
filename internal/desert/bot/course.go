package bot

import (
	"cmp"
	"slices"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// course is one way to go on from a position, up to the first reveal or the end of the actions.
type course struct {
	actions []desert.Action
	// value is the rating, and ceiling the counted chance of living through this turn.
	value, ceiling chance
	// end is the view after the actions, or before the last if that reveals or ends.
	end desert.View
	// supposed is true when only the first action was played, and the rest is the best way on.
	supposed bool
}

// adviceEffort looks deeper than the expert: each of the best first steps gets a beam
// of its own, and the end of each a second look past more storms.
var adviceEffort = effort{width: 6, gearWidth: 2, endWidth: 20, peeks: 12, anywhere: true, gifts: true, packs: true, counts: true, rivals: 2, storms: 16}

// mostCourses is how many first steps are searched apart.
const mostCourses = 5

func borrowAdviser(c crew) *planner {
	p := borrowPlanner(game.Expert, c)
	p.effort = adviceEffort
	return p
}

// courses weighs the best few ways to go on, best first. No two begin or end alike.
func (p *planner) courses(v *desert.View) []course {
	var found []course
	if v.Phase == desert.StormPhase {
		found = p.stormCourses(v)
	} else {
		found = p.turnCourses(v)
	}
	slices.SortStableFunc(found, func(a, b course) int { return cmp.Compare(b.value, a.value) })
	var distinct []course
	for _, c := range found {
		if !slices.ContainsFunc(distinct, func(d course) bool { return d.actions[0] == c.actions[0] || d.like(&c) }) {
			distinct = append(distinct, c)
		}
	}
	return distinct
}

func (c *course) last() desert.Action { return c.actions[len(c.actions)-1] }

// like reports whether two courses do the same things in another order.
func (c *course) like(other *course) bool { return c.last() == other.last() && c.end == other.end }

func (p *planner) turnCourses(v *desert.View) (found []course) {
	root := v.Deal(0)
	p.crew.pool(&root)
	p.effort.width, p.effort.gearWidth, p.effort.endWidth = 2*adviceEffort.width, 2*adviceEffort.gearWidth, 2*adviceEffort.endWidth
	plans := slices.Clone(p.search(&root))
	p.effort = adviceEffort
	var firsts []step
	var ends []course
	for _, last := range plans {
		line := p.line(nil, last)
		if len(firsts) == mostCourses || slices.Contains(firsts, line[0]) {
			continue
		}
		if c := p.crew.spell(&root.View, &root.View, line); !slices.ContainsFunc(ends, func(d course) bool { return d.like(&c) }) {
			firsts, ends = append(firsts, line[0]), append(ends, c)
			found = append(found, p.weigh(v, last, true))
		}
	}
	for i, first := range firsts {
		if own := p.courseFrom(v, &root, first, true); own.value > found[i].value {
			found[i] = own
		}
	}
	// What a gift of water is for shows best against going on without it.
	best := slices.MaxFunc(found, func(a, b course) int { return cmp.Compare(a.value, b.value) })
	if i := slices.IndexFunc(best.actions, func(a desert.Action) bool { return a.Verb != desert.GiveWater }); i > 0 && v.Refuse(best.actions[i]) == desert.Allowed {
		bare := p.courseAfter(v, best.actions[i])
		bare.value = min(bare.value, best.value)
		found = append(found, bare)
	}
	return found
}

// courseAfter is the best course that begins with a legal action.
func (p *planner) courseAfter(v *desert.View, a desert.Action) course {
	if v.Phase == desert.StormPhase {
		return p.stormCourse(v, a)
	}
	s := v.Deal(0)
	// Unless the action parts company or draws water, there is still time to share.
	if st := single(a); st.mover(v) == game.NoSeat && !drawsWater(v, st) && a.Verb != desert.GiveWater {
		p.crew.pool(&s)
	}
	c := p.courseFrom(v, &s, single(a), false)
	if c.actions[0] != a {
		c.actions, c.end = []desert.Action{a}, *ending(v, []desert.Action{a})
	}
	return c
}

// courseFrom is the best course that begins with a step, which may be packed for.
func (p *planner) courseFrom(v *desert.View, root *desert.State, first step, packing bool) course {
	plans := p.searchFrom(root, first)
	best := p.weigh(v, plans[0], packing)
	for _, rival := range plans[1:min(len(plans), p.effort.rivals)] {
		if rival.value < plans[0].value-contention {
			break
		}
		if c := p.weigh(v, rival, packing); c.value > best.value {
			best = c
		}
	}
	return best
}

// weigh takes a second look at a plan of the latest search, and spells it out.
func (p *planner) weigh(v *desert.View, last plan, packing bool) course {
	line, value := p.line(nil, last), last.value
	if value < certain {
		value = p.secondLook(last)
		value += p.pack(&p.nodes[0].state, line, count(!packing))
		value = min(max(value, 0), certain-1)
	}
	c := p.crew.spell(v, &p.nodes[0].state.View, line)
	if c.ceiling = certain; value < certain && c.last().Verb == desert.End {
		c.ceiling = survival(&c.end)
		value = min(value, c.ceiling)
	}
	c.value = value
	return c
}

// stormCourses weighs the next card against the water and gear that could come first.
func (p *planner) stormCourses(v *desert.View) []course {
	found, shared := []course{p.stormCourse(v, desert.Act(v.Turn, desert.Storm))}, v.Deal(0)
	if gift, needed := p.crew.share(v); needed {
		found = append(found, p.stormCourse(v, gift))
	}
	p.begin(&shared)
	for _, st := range p.gearSteps(nil, v, true) {
		if !reveals(st.Action) && st.Verb == desert.Play {
			found = append(found, p.stormCourse(v, st.Action))
		}
	}
	return found
}

// stormCourse is one play, the water that can then be shared, and the next card.
func (p *planner) stormCourse(v *desert.View, first desert.Action) course {
	s, draw := v.Deal(0), desert.Act(v.Turn, desert.Storm)
	c := course{actions: []desert.Action{first}, ceiling: certain}
	if first != draw && !reveals(first) {
		s.Do(first)
		for gift, found := p.crew.share(&s.View); found; gift, found = p.crew.share(&s.View) {
			s.Do(gift)
			c.actions = append(c.actions, gift)
		}
		if !s.Over() {
			c.actions = append(c.actions, draw)
		}
	}
	c.end = s.View
	if first == draw || !reveals(first) {
		c.value = p.beforeCard(&s)
	} else {
		c.value = p.expect(&s, first, p.beforeCard)
	}
	if !s.Over() {
		c.ceiling = survival(&s.View)
		// Gear that can wait for a later card is better kept.
		if first.Verb == desert.Play {
			c.value -= min(margin, c.value/50, (certain-c.value)/50)
		}
	}
	return c
}

// spell lists the actions that carry out a line in a view, where it was planned
// from root, which is that view with its water pooled.
func (c crew) spell(v, root *desert.View, line []step) (spelt course) {
	s, planned, stopped := v.Deal(0), root.Deal(0), false
	play := func(a desert.Action) {
		if stopped = stopped || s.Refuse(a) != desert.Allowed; stopped {
			return
		}
		if spelt.actions = append(spelt.actions, a); !reveals(a) && a.Verb != desert.End {
			s.Do(a)
		}
	}
	for _, st := range line {
		for _, gift := range c.giftsBefore(&s, &planned, st) {
			play(gift)
		}
		if st.trip.Verb != desert.Move || s.Guided == game.NoSeat {
			play(st.Action)
		}
		if st.trip.Verb == desert.Move && !stopped {
			for _, cell := range s.Path(s.Guided, st.trip.Cell) {
				play(st.trip.At(cell))
			}
			if s.Guided != game.NoSeat {
				play(desert.Act(st.Seat, desert.Pass))
			}
		}
		if !reveals(st.Action) {
			c.take(&planned, st)
		}
	}
	spelt.end = s.View
	return spelt
}

func movesOf(actions []desert.Action) []game.Move {
	moves := make([]game.Move, len(actions))
	for i, a := range actions {
		moves[i] = a.Move()
	}
	return moves
}
