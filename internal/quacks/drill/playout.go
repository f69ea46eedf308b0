package drill

import (
	"math"
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/bot"
)

const (
	// batch is how many play-outs come between two looks at the evidence.
	batch = 40
	// mostPlayOuts bounds the play-outs of one action.
	mostPlayOuts = 10 * batch
	// sure is how many standard errors a difference must reach.
	sure = 2.5
	// mostRivals is how many of the best wrong answers are played out.
	mostRivals = 3
)

// trial plays a decision's options to the end of the game, and counts what they
// really bring: the seat's final score or, in the last round, its wins. Before
// the last round the seat chooses as the steady bot and its rivals as the easy one,
// and later pots are brewed by a rule of thumb. None of these uses the fitted
// values that chose the answer.
type trial struct {
	view *quacks.View
	seat game.Seat
	seed uint64
	// results holds each action's play-outs. The nth of every action has the same luck.
	results map[quacks.Action][]float64
}

// confirms reports whether the play-outs put the first answer clearly ahead of
// the best wrong ones, and no other answer far behind it.
func (t *trial) confirms(answers, wrong []quacks.Action, m margins) bool {
	for _, rival := range wrong[:min(len(wrong), mostRivals)] {
		if !t.beats(answers[0], rival, m.far/2) {
			return false
		}
	}
	return !slices.ContainsFunc(answers[1:], func(other quacks.Action) bool {
		lead, _ := t.lead(answers[0], other, max(len(t.results[answers[0]])/2, 2*batch))
		return lead > m.far
	})
}

func (t *trial) beats(best, rival quacks.Action, least float64) bool {
	for n := batch; n <= mostPlayOuts; n += batch {
		lead, spread := t.lead(best, rival, n)
		switch {
		case lead >= least && lead > sure*spread:
			return true
		// Even with some luck to come, all the play-outs would not show it.
		case lead+spread < max(least, sure*spread*math.Sqrt(float64(n)/mostPlayOuts)):
			return false
		}
	}
	return false
}

// lead is the mean difference of n pairs of play-outs, and its standard error.
func (t *trial) lead(best, rival quacks.Action, n int) (mean, spread float64) {
	mine, theirs := t.play(best, n), t.play(rival, n)
	var sum, squares float64
	for i := range n {
		difference := mine[i] - theirs[i]
		sum, squares = sum+difference, squares+float64(difference*difference)
	}
	mean = sum / float64(n)
	return mean, math.Sqrt(max(squares/float64(n)-float64(mean*mean), 0) / float64(n-1))
}

func (t *trial) play(a quacks.Action, n int) []float64 {
	for i := len(t.results[a]); i < n; i++ {
		t.results[a] = append(t.results[a], t.playOut(a, game.NewStream(t.seed, uint64(i))))
	}
	return t.results[a]
}

func (t *trial) playOut(a quacks.Action, luck game.Stream) float64 {
	state := t.finish(a, luck)
	switch {
	case t.view.Round < quacks.Rounds:
		return float64(state.Players[t.seat].Score)
	case state.Wins(t.seat):
		return 1 / float64(len(state.Winners()))
	}
	return 0
}

// finish makes the move and plays the game to its end.
func (t *trial) finish(a quacks.Action, luck game.Stream) *quacks.State {
	state, round := t.view.Deal(luck.Uint64()), t.view.Round
	_ = state.Apply(a, nil) // it is legal
	for !state.Over {
		// Dealing each round afresh keeps two play-outs in step after they drew different numbers of chips.
		if state.Round > round {
			state, round = state.Deal(luck.Uint64()), state.Round
		}
		seat := nextSeat(&state.View, t.seat)
		if state.Apply(t.decide(&state.View, seat), nil).Refused() {
			_ = state.Apply(bot.Decide(&state.View, seat, game.Steady), nil)
		}
	}
	return &state
}

func (t *trial) decide(v *quacks.View, seat game.Seat) quacks.Action {
	switch asked := v.Players[seat].Prompt != quacks.NoPrompt; {
	case t.view.Round == quacks.Rounds:
		// Only the expert plays to win. What is counted is still the wins, and not its estimate.
		return bot.Decide(v, seat, game.Expert)
	case seat == t.seat && (v.Round == t.view.Round || asked || v.CanCall(seat) || v.Owes(seat)):
		return bot.Decide(v, seat, game.Steady)
	case asked:
		return bot.Decide(v, seat, game.Easy)
	}
	return quacks.Action{Seat: seat, Verb: quickBrew(v, seat)}
}

// quickBrew stands in for a bot in the later rounds, at a fifth of the cost. The
// more the pot holds, the less it risks.
func quickBrew(v *quacks.View, seat game.Seat) quacks.Verb {
	p, fatal := &v.Players[seat], 0
	for _, white := range [...]quacks.Chip{quacks.White1, quacks.White2, quacks.White3} {
		if v.Explodes(seat, white) {
			fatal += int(p.Bag[white])
		}
	}
	daring := max(46-p.Space, 22)
	switch last := p.Pot.Last().Chip; {
	case fatal > 0 && v.CanFlask(seat) && (last == quacks.White2 || last == quacks.White3) && p.Bag.Len() > 2*fatal:
		return quacks.UseFlask
	case !p.Drawn, !p.Full() && (100*fatal < daring*p.Bag.Len() || v.Cover(seat) > 0):
		return quacks.Draw
	}
	return quacks.Stop
}

// leadIfStopping is how far ahead of the best rival the seat would finish by
// stopping now, in most deals of the die.
func (t *trial) leadIfStopping() int {
	const deals = 15
	leads := make([]int, deals)
	for i := range leads {
		state := t.finish(quacks.Action{Seat: t.seat, Verb: quacks.Stop}, game.NewStream(t.seed, uint64(i)))
		leads[i] = math.MaxInt
		for rival := range game.Seat(state.Seats()) {
			if rival != t.seat {
				leads[i] = min(leads[i], state.Players[t.seat].Score-state.Players[rival].Score)
			}
		}
	}
	slices.Sort(leads)
	return leads[deals/2]
}
