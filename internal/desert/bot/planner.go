package bot

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// planner searches the rest of a turn with a beam: of the plans that have spent
// so many actions, only the best rated go on. A plan ends when the turn does, or
// at a step that reveals something, which is rated as the mean of its outcomes.
type planner struct {
	rater
	effort effort
	crew   crew
	// These narrow down where gear and guides may aim.
	goals, landmarks, leads, sights desert.Cells

	nodes []node
	// now and next hold the plans that have spent this many actions and one more.
	now, next, endings []plan
	visited            visited
	steps              []step
	actions            []desert.Action
	// veto, if set, tells the steps that the people have ruled out.
	veto func(step) bool
	// insisting is true while the planner tries a step that it was told to.
	insisting bool
	// gearEdge is how much better the mean gear card is than the commonest, once gearWeighed.
	gearEdge    chance
	gearWeighed bool
	// scout searches on from the end of a plan, and scouted is what it has found.
	scout   *planner
	scouted []scouting
}

// plan is a step from a node.
type plan struct {
	from  int32
	step  step
	value chance
}

// node is a plan that the beam has kept, and where it leads. The root is node 0.
type node struct {
	plan
	state desert.State
}

// begin sets the planner at the root of a new search.
func (p *planner) begin(s *desert.State) {
	p.nodes = append(p.nodes[:0], node{state: *s})
	p.now, p.next, p.endings = p.now[:0], p.next[:0], p.endings[:0]
	p.gearWeighed = false
	p.visited.reset()
	p.visited.add(&s.View)
	p.nodes[0].value = p.rate(&s.View)
	p.goals = p.survey.goals()
	p.landmarks, p.leads, p.sights = p.survey.landmarks(&s.View), p.survey.leads, sightsOf(&s.View, &p.survey)
}

// search finds the plans for the rest of the turn, best first.
func (p *planner) search(s *desert.State) []plan {
	p.begin(s)
	p.expand(0, true)
	return p.finish()
}

// searchFrom is search among the plans that begin with one step.
func (p *planner) searchFrom(s *desert.State, first step) []plan {
	p.begin(s)
	p.visited.reset()
	p.insisting = true
	p.try(0, first)
	p.insisting = false
	return p.finish()
}

func (p *planner) finish() []plan {
	width := p.effort.width
	if p.nodes[0].state.PartsCollected() >= int(desert.NumParts)-1 {
		width = max(width, p.effort.endWidth)
	}
	// The root's free plays spent no action, so they fill the first beam.
	for len(p.now)+len(p.next) > 0 {
		for kept := 0; kept < width && len(p.now) > 0; kept++ {
			best := 0
			for i := range p.now {
				if p.now[i].value > p.now[best].value {
					best = i
				}
			}
			chosen := p.now[best]
			p.now = slices.Delete(p.now, best, best+1)
			p.nodes = append(p.nodes, node{plan: chosen, state: p.nodes[chosen.from].state})
			p.crew.take(&p.nodes[len(p.nodes)-1].state, chosen.step)
			if p.expand(int32(len(p.nodes)-1), kept < p.effort.gearWidth) {
				kept--
			}
		}
		p.now, p.next = p.next, p.now[:0]
	}
	slices.SortStableFunc(p.endings, func(a, b plan) int { return int(b.value - a.value) })
	if p.effort.counts {
		p.cap(max(p.effort.rivals, 1))
	}
	return p.endings
}

// expand tries every step from a node. It reports whether the node was only
// midway through a guide, which takes up no room in the beam.
func (p *planner) expand(at int32, withGear bool) (midway bool) {
	v, first := &p.nodes[at].state.View, at == 0
	if midway = v.Pending(); midway {
		p.steps = p.pendingSteps(p.steps[:0], v)
	} else {
		p.steps = p.paidSteps(p.steps[:0], v, first)
		if withGear || v.PartsCollected() == int(desert.NumParts) {
			p.steps = p.gearSteps(p.steps, v, first)
		}
	}
	for _, st := range p.steps {
		p.try(at, st)
	}
	return midway
}

// try rates a step from a node, and files it under the plans that go on or end.
func (p *planner) try(at int32, st step) {
	if p.veto != nil && p.veto(st) {
		return
	}
	from := &p.nodes[at]
	if reveals(st.Action) {
		p.endings = append(p.endings, plan{at, st, p.expect(&from.state, st.Action, p.rateState)})
		return
	}
	if st.Verb == desert.End && from.state.ActionsLeft == 0 {
		p.endings = append(p.endings, plan{at, st, from.value})
		return
	}
	s := from.state
	p.crew.take(&s, st)
	ends := st.Verb == desert.End || s.Over()
	if !ends && !from.state.Pending() && !p.visited.add(&s.View) {
		return
	}
	tried := plan{at, st, p.rate(&s.View)}
	switch {
	case ends:
		p.endings = append(p.endings, tried)
	case st.Verb == desert.GiveGear && tried.value < from.value+margin && !p.insisting:
		// Each gift must raise the rating, so gear is never passed round in circles.
	case st.Verb.Free() || from.state.Pending() || s.Pending():
		p.now = append(p.now, tried)
	default:
		p.next = append(p.next, tried)
	}
}

// margin is the least gain for which a bot bothers with a gift or an interruption.
const margin = percent / 4

// line lists a plan's steps from the root.
func (p *planner) line(steps []step, last plan) []step {
	if last.from > 0 {
		steps = p.line(steps, p.nodes[last.from].plan)
	}
	return append(steps, last.step)
}

// opening is the first action of a plan.
func (p *planner) opening(last plan) desert.Action {
	for last.from > 0 {
		last = p.nodes[last.from].plan
	}
	return last.step.opening(&p.nodes[0].state.View)
}

// visited is the positions that one search has met, by hash. A position met
// again has cost at least as many actions, so it is not worth a second look.
type visited struct {
	slots [1 << 12]uint64
	// epoch salts the hashes, so that a reset need not clear the slots.
	epoch uint64
}

func (vs *visited) reset() { vs.epoch++ }

// add reports whether the position is new.
func (vs *visited) add(v *desert.View) bool {
	hash := fingerprint(v)
	slot, salted := &vs.slots[hash%uint64(len(vs.slots))], hash+vs.epoch
	fresh := *slot != salted
	*slot = salted
	return fresh
}

// fingerprint hashes what the steps of one turn can change, apart from the actions left.
func fingerprint(v *desert.View) uint64 {
	var west, east uint64
	for cell := range desert.NumCells / 2 {
		west = west<<5 ^ uint64(v.Board[cell].Sand)
		east = east<<5 ^ uint64(v.Board[cell+desert.NumCells/2].Sand)
	}
	hash := game.Mix(game.Mix(west+uint64(v.Supply)<<58) + east)
	for seat := range v.Team() {
		player := &v.Players[seat]
		packed := uint64(player.At)<<3 | uint64(player.Water)
		for _, copies := range player.Gear {
			packed = packed<<2 | uint64(copies)
		}
		hash = (hash + packed) * 0x9e3779b97f4a7c15
	}
	for _, at := range v.Parts {
		hash = hash*31 + uint64(at)
	}
	return game.Mix(hash*8 + uint64(v.CardsLeft))
}
