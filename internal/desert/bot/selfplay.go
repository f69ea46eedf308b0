package bot

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// Example is a position from self-play, and the chance of escape that the
// network should have given it.
type Example struct {
	// Rows lists the position's readings.
	Rows   []uint16
	Target float32
}

// Practice is how the bots play a game in order to learn from it.
type Practice struct {
	Network *Network
	// Trust, from 0 to 1, is how much of what a storm card's sequel taught is
	// passed back to the position before it.
	Trust float64
	// Whims is how many plans in 100 give way to a lesser one, or to a random
	// action, so that the network also meets positions it would have avoided.
	Whims int
}

var practiceEffort = effort{width: 3, gearWidth: 1, endWidth: 12, peeks: 2, gifts: true}

// moment is a position of a practice game.
type moment struct {
	rows []uint16
	// rating is the network's own, and backup is the mean rating of what the best
	// action leads to.
	rating, backup float64
	trust          float64
}

type rehearsal struct {
	Practice
	*planner
	state   desert.State
	whims   game.Stream
	moments []moment
}

// Play plays a game to its end, and returns an example for each position.
//
// Each target is the position's backup, corrected by how wrong the next
// position's rating proved. Luck and whims thus cancel out of the targets, which
// are far steadier than the game's result.
func (pr Practice) Play(start desert.State, whims game.Stream) ([]Example, desert.Outcome) {
	r := rehearsal{Practice: pr, planner: borrowPlanner(game.Easy, everyone), state: start, whims: whims}
	defer r.release()
	r.effort, r.network = practiceEffort, pr.Network
	for !r.state.Over() {
		if r.state.Phase == desert.StormPhase {
			r.weatherCard()
		} else {
			r.act()
		}
	}
	examples, surprise := make([]Example, len(r.moments)), 0.0
	for i, m := range slices.Backward(r.moments) {
		target := m.backup + float64(m.trust*surprise)
		examples[i], surprise = Example{m.rows, float32(target)}, target-m.rating
	}
	return examples, r.state.Outcome
}

// note records the present position.
func (r *rehearsal) note(backup chance, trust float64) {
	rating := r.rate(&r.state.View)
	r.moments = append(r.moments, moment{slices.Clone(r.taken()), rating.float(), backup.float(), trust})
}

func (r *rehearsal) weatherCard() {
	choice, _ := r.choose(&r.state.View)
	st, trust := single(choice.action), 1.0
	if st.Verb == desert.Storm {
		trust = r.Trust
	}
	r.note(r.after(st), trust)
	everyone.take(&r.state, st)
}

// act follows a plan to its end, without searching again at each step.
func (r *rehearsal) act() {
	s := &r.state
	plans := r.search(new(s.Deal(0)))
	chosen := plans[0]
	whim := r.whims.IntN(100) < r.Whims
	if whim {
		chosen = plans[r.whims.IntN(min(len(plans), 12))]
	}
	line, backup := r.line(nil, chosen), plans[0].value
	r.pack(&r.nodes[0].state, line, 0)
	if whim && r.whims.IntN(3) == 0 {
		actions := s.Legal(nil)
		line = []step{single(actions[r.whims.IntN(len(actions))])}
	}
	for i, st := range line {
		idle := st.Verb == desert.End && s.ActionsLeft == 0
		if !s.Pending() && !idle {
			if i > 0 || !whim {
				backup = r.after(st)
			}
			r.note(backup, r.trustAfter(i == 0 && whim))
		}
		everyone.take(s, st)
		if st.Verb == desert.End {
			r.endTurn(st.Action)
		}
	}
}

// trustAfter is lower for a whim, whose sequel says less about the best plan.
func (r *rehearsal) trustAfter(whim bool) float64 {
	if whim {
		return r.Trust * r.Trust
	}
	return 1
}

// after is the mean rating of what a step leads to.
func (r *rehearsal) after(st step) chance {
	if reveals(st.Action) {
		r.gearWeighed = false
	}
	return r.replay(&r.state, []step{st})
}

// endTurn also notes a turn that draws no cards, which has no storm phase to do so.
func (r *rehearsal) endTurn(end desert.Action) {
	next := r.state
	next.Do(end)
	if next.Phase == desert.ActionPhase {
		r.note(r.rateState(&next), 1)
	}
	r.state = next
}
