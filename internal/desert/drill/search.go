package drill

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// search tries every order of a turn's actions and free plays, shortest first.
type search struct {
	goal
	// without is a trick that may not be used, or empty.
	without string
	// budget is how many more positions may be visited. Once it is spent, finding
	// no line proves nothing.
	budget int
	// dead holds the positions from which the goal cannot be reached.
	dead map[key]bool
}

func newSearch(g goal, budget int) *search {
	return &search{goal: g, budget: budget, dead: map[key]bool{}}
}

func (s *search) spent() bool { return s.budget <= 0 }

// key is all that a turn can change, but for what the goal cannot depend on.
type key struct {
	sand    [2]uint64
	players [desert.MaxSeats]uint32
	rest    uint32
	turned  desert.Cells
}

func (s *search) keyOf(v *desert.View) key {
	k := key{turned: v.Excavated(), rest: uint32(v.ActionsLeft) | uint32(v.Guided+1)<<4 | uint32(v.StepsLeft)<<8}
	for cell := range v.Sandy().All() {
		// Five bits tell apart all the heights that one turn can leave of a heap.
		const perWord = 12
		if cell < 2*perWord {
			k.sand[cell/perWord] |= uint64(v.Board[cell].Sand&31) << (cell % perWord * 5)
		} else {
			k.rest |= uint32(v.Board[cell].Sand) << 24
		}
	}
	for i, at := range v.Parts {
		k.rest |= bit(at == desert.Collected) << (12 + i)
	}
	for seat := range v.Team() {
		p := &v.Players[seat]
		word := uint32(p.At) | uint32(p.Gear[desert.DuneBlaster])<<5 | uint32(p.Gear[desert.JetPack])<<7 | uint32(p.Gear[desert.TimeThrottle])<<9
		if s.kind == sun {
			word |= uint32(p.Water)<<10 | uint32(p.Gear[desert.SolarShield])<<13 | uint32(p.Gear[desert.WaterReserve])<<15 |
				bit(p.Shield)<<16 | uint32(v.CardsLeft)<<17
		}
		k.players[seat] = word
	}
	return k
}

func bit(set bool) uint32 {
	if set {
		return 1
	}
	return 0
}

// node is a position, and the way to it.
type node struct {
	state  desert.State
	parent *node
	action desert.Action
}

func (n *node) line() (actions []desert.Action) {
	for ; n.parent != nil; n = n.parent {
		actions = append(actions, n.action)
	}
	slices.Reverse(actions)
	return actions
}

// solve finds a shortest line to the goal.
func (s *search) solve(start *desert.State) (line []desert.Action, found bool) {
	if s.met(&start.View) {
		return nil, true
	}
	seen := map[key]bool{s.keyOf(&start.View): true}
	var actions []desert.Action
	for queue := []*node{{state: *start}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		actions = from.state.Legal(actions[:0])
		for _, a := range actions {
			if !s.helps(&from.state.View, a) || s.without != "" && slices.Contains(tricksOf(&from.state.View, a), s.without) {
				continue
			}
			next := from.state
			unlucky(&next, a)
			if s.met(&next.View) {
				return append(from.line(), a), true
			}
			if s.hopeless(&next.View) {
				continue
			}
			if k := s.keyOf(&next.View); !seen[k] && !s.dead[k] {
				if s.budget--; s.spent() {
					return nil, false
				}
				seen[k], queue = true, append(queue, &node{next, from, a})
			}
		}
	}
	for k := range seen {
		s.dead[k] = true
	}
	return nil, false
}

// hopeless reports whether too few actions are left even to pick up the parts.
func (s *search) hopeless(v *desert.View) bool {
	needed := s.target - v.PartsCollected()
	switch s.kind {
	case escape:
		needed = int(desert.NumParts) - v.PartsCollected()
	case sun, sand:
		return false
	}
	actions := int(v.ActionsLeft)
	for seat := range v.Team() {
		actions += desert.ThrottleActions * int(v.Players[seat].Gear[desert.TimeThrottle])
	}
	return actions < needed
}

// answers lists the first moves after which the goal can still be reached.
func (s *search) answers(start *desert.State) (good []desert.Action) {
	for _, a := range start.Legal(nil) {
		if a.Verb == desert.End || s.gamble(&start.View, a) {
			continue
		}
		next := *start
		unlucky(&next, a)
		if _, found := s.solve(&next); found {
			good = append(good, a)
		}
	}
	return good
}

// The tricks that a solution can turn on. Playing a gear card is a trick of the card's name.
const (
	carry    = "carry"
	climb    = "climb"
	diagonal = "diagonal"
	guide    = "guide"
	shovel   = "shovel"
	calm     = "calm"
	refill   = "refill"
	pour     = "pour"
	handOver = "hand-over"
	share    = "share"
	tunnel   = "tunnel"
	well     = "well"
	dig      = "dig"
	lift     = "lift"
	uncover  = "uncover"
)

var roleTricks = []string{carry, climb, diagonal, guide, shovel, calm, refill, pour}

// tricksOf lists the tricks that a legal action uses.
func tricksOf(v *desert.View, a desert.Action) (tricks []string) {
	uses := func(trick string, used bool) {
		if used {
			tricks = append(tricks, trick)
		}
	}
	at := v.Players[a.Seat].At
	if a.Verb == desert.Move {
		at = v.Players[v.Mover()].At
	}
	far := a.Cell != desert.NoCell && !at.Set().Grown(false).Has(a.Cell)
	switch a.Verb {
	case desert.Move:
		underground := far && v.Tunnels().Has(at) && v.Tunnels().Has(a.Cell)
		uses(carry, a.Other != game.NoSeat)
		uses(climb, v.Blocked().Has(a.Cell))
		uses(tunnel, underground)
		uses(diagonal, far && !underground)
	case desert.Dig:
		uses(diagonal, far)
		uses(dig, true)
	case desert.Guide:
		uses(guide, true)
	case desert.Calm:
		uses(calm, true)
	case desert.Refill:
		uses(refill, true)
	case desert.Excavate:
		uses(well, v.Board[at].Tile == desert.WaterMark && !slices.Contains(v.Parts[:], at))
		uses(uncover, slices.Contains(v.Parts[:], at))
	case desert.GiveWater:
		uses(pour, v.Players[a.Other].At != at)
		uses(share, true)
	case desert.GiveGear:
		uses(handOver, true)
	case desert.Play:
		uses(lift, a.Other != game.NoSeat)
		uses(a.Gear.String(), true)
		uses(diagonal, far && a.Gear == desert.DuneBlaster)
	}
	return tricks
}

// keys lists the tricks of a line without which the goal cannot be reached, in
// the line's order. It is false if the budget did not stretch to telling.
func (g goal) keys(start *desert.State, line []desert.Action, budget int) (needed []string, sure bool) {
	var tried []string
	state := *start
	for _, a := range line {
		for _, trick := range tricksWithShovel(&state.View, a) {
			if slices.Contains(tried, trick) {
				continue
			}
			tried = append(tried, trick)
			s, from := newSearch(g, budget), *start
			if s.without = trick; trick == shovel {
				// The Meteorologist digs like anyone else, and is kept from calming.
				from.Players[from.Turn].Role, s.without = desert.Meteorologist, calm
			}
			if _, found := s.solve(&from); s.spent() {
				return nil, false
			} else if !found {
				needed = append(needed, trick)
			}
		}
		state.Do(a)
	}
	return needed, true
}

// tricksWithShovel is tricksOf and the Archeologist's dig, which is no action of its own to forbid.
func tricksWithShovel(v *desert.View, a desert.Action) []string {
	if a.Verb == desert.Dig && v.Players[a.Seat].Role == desert.Archeologist && v.Board[a.Cell].Sand > 1 {
		return append([]string{shovel}, tricksOf(v, a)...)
	}
	return tricksOf(v, a)
}
