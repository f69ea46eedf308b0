package bot

import (
	"slices"

	"caravan/internal/desert"
)

const (
	// contention is how far a plan may trail the best and still get a second look.
	contention = 4 * percent
	// believed is how many tenths of what that look finds count, since it rests on few storms.
	believed = 6
)

var scoutEffort = effort{width: 1, gearWidth: 1, counts: true}

// reconsider picks among the best plans by looking past the end of each.
func (p *planner) reconsider(plans []plan) plan {
	rivals := plans[:min(max(p.effort.rivals, 1), len(plans))]
	for rivals[len(rivals)-1].value < plans[0].value-contention {
		rivals = rivals[:len(rivals)-1]
	}
	first := p.opening(plans[0])
	if plans[0].value >= certain || !slices.ContainsFunc(rivals, func(rival plan) bool { return p.opening(rival) != first }) {
		return plans[0]
	}
	best, highest := plans[0], -certain
	for _, rival := range rivals {
		if value := p.secondLook(rival); value > highest {
			best, highest = rival, value
		}
	}
	return best
}

// secondLook is a plan's value once the next stretch of play has been searched too.
// In the face of death the search is believed outright.
func (p *planner) secondLook(last plan) chance {
	ceiling, surprise := p.ceiling(last), p.surprise(last)
	if last.step.Verb == desert.End || survival(&p.nodes[last.from].state.View) > certain/2 {
		surprise = surprise * believed / 10
	}
	return min(last.value+surprise, ceiling)
}

// scouting is a surprise that has been worked out. The plans of one turn come up
// again at each of its actions, and remembering them changes no decision.
type scouting struct {
	view     desert.View
	action   desert.Action
	crew     crew
	storms   int
	network  *Network
	surprise chance
}

const mostScoutings = 32

// surprise is how much better than its rating a plan turns out, once the next
// stretch of play has been searched too.
func (p *planner) surprise(last plan) chance {
	key := scouting{view: p.nodes[last.from].state.View, action: last.step.Action, crew: p.crew, storms: p.effort.storms, network: p.network}
	for _, known := range p.scouted {
		if known.action == key.action && known.view == key.view && known.crew == key.crew && known.storms == key.storms && known.network == key.network {
			return known.surprise
		}
	}
	if p.scout == nil {
		p.scout = &planner{effort: scoutEffort}
	}
	p.scout.network, p.scout.crew = p.network, p.crew
	s := key.view.Deal(0)
	if key.action.Verb == desert.End {
		key.surprise = p.afterStorms(&s)
	} else if reveals(key.action) && key.action.Verb != desert.Peek {
		weighed, edge := p.gearWeighed, p.gearEdge
		p.gearWeighed, p.gearEdge = true, 0
		key.surprise = p.expect(&s, key.action, func(next *desert.State) chance { return certain/2 + p.scout.gain(next) }) - certain/2
		p.gearWeighed, p.gearEdge = weighed, edge
	}
	p.scouted = append(p.scouted[max(len(p.scouted)+1-mostScoutings, 0):], key)
	return key.surprise
}

// afterStorms is the mean gain that the next player finds after sampled storms.
// The storms' own luck is left out, since the plan's rating has weighed them all.
func (p *planner) afterStorms(s *desert.State) chance {
	var m mean
	for sample := range p.effort.storms {
		next := *s
		next.ShuffleStorm(sampleStream(&s.View, sample))
		next.Do(desert.Act(next.Turn, desert.End))
		for next.Phase == desert.StormPhase && !next.Over() {
			p.crew.take(&next, single(desert.Act(next.Turn, desert.Storm)))
		}
		m.add(p.scout.gain(&next), 1)
	}
	return m.value()
}

// gain is how much the best plan from a state improves on that state's rating.
func (p *planner) gain(s *desert.State) chance {
	if s.Over() {
		return 0
	}
	return p.search(s)[0].value - p.nodes[0].value
}
