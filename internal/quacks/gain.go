package quacks

import "caravan/internal/game"

// pay gives a reward. With tubes, its droplet moves are asked about after the rest.
func (r run) pay(seat game.Seat, reward Reward, cause Cause) {
	for _, chip := range reward.Chips {
		if chip != NoChip {
			r.gainChip(seat, chip, cause)
		}
	}
	if reward.VP > 0 {
		r.gainVP(seat, reward.VP, 0, cause)
	}
	if reward.Rubies > 0 {
		r.gainRubies(seat, reward.Rubies, cause)
	}
	if reward.Moves == 0 {
		return
	}
	if r.TubeOpen(seat) {
		r.Players[seat].Owed += reward.Moves
		r.tell(Event{Kind: GainedMoves, Seat: seat, Cause: cause, N: reward.Moves})
		return
	}
	r.moveDroplet(seat, reward.Moves, cause)
}

func (r run) gainVP(seat game.Seat, points, paid int, cause Cause) {
	p := &r.Players[seat]
	p.Score += points
	if r.telling() {
		r.tell(Event{Kind: GainedVP, Seat: seat, Cause: cause, N: points, Paid: paid, Total: p.Score})
	}
}

func (r run) gainRubies(seat game.Seat, rubies int, cause Cause) {
	p := &r.Players[seat]
	p.Rubies += rubies
	if r.telling() {
		r.tell(Event{Kind: GainedRubies, Seat: seat, Cause: cause, N: rubies, Total: p.Rubies})
	}
}

func (r run) payRubies(seat game.Seat, rubies int, cause Cause) {
	p := &r.Players[seat]
	p.Rubies -= rubies
	r.tell(Event{Kind: PaidRubies, Seat: seat, Cause: cause, N: rubies, Total: p.Rubies})
}

// gainChip puts a chip in the bag, or loses it with no substitute (Q4, Q5).
func (r run) gainChip(seat game.Seat, chip Chip, cause Cause) {
	if refusal := r.whyUnavailable(chip); refusal.Refused() {
		r.tell(Event{Kind: MissedChip, Seat: seat, Cause: cause, Chip: chip, Forced: refusal.Code})
		return
	}
	r.receive(GainedChip, seat, chip, 0, cause)
}

// receive moves a chip from the supply to a bag: the seat's own or, for a droplet move, its neighbour's (K5).
func (r run) receive(kind EventKind, seat game.Seat, chip Chip, paid int, cause Cause) {
	to := r.Receiver(seat, chip)
	r.Supply[chip]--
	r.Players[to].Bag[chip]++
	switch {
	case to != seat:
		r.tell(Event{Kind: kind, Seat: seat, Cause: cause, Chip: chip, Paid: paid, Given: true, To: to})
		r.pay(seat, Reward{Moves: 1}, K5.cause())
	case r.telling():
		r.tell(Event{Kind: kind, Seat: seat, Cause: cause, Chip: chip, Paid: paid})
	}
}

// giveUpFromBag returns a chip to the supply (Q4).
func (r run) giveUpFromBag(seat game.Seat, chip Chip, cause Cause) {
	r.Players[seat].Bag[chip]--
	r.Supply[chip]++
	r.tell(Event{Kind: GaveUpChip, Seat: seat, Cause: cause, Chip: chip})
}

// giveUpFromPot returns the nearest such chip to the supply. The scoring space stays.
func (r run) giveUpFromPot(seat game.Seat, chip Chip, cause Cause) {
	r.giveUpAt(seat, r.Players[seat].Pot.find(chip), cause)
}

// giveUpAt returns the chip at a place in the pot, and with it a G5 pick that has no other chip left (Q58).
func (r run) giveUpAt(seat game.Seat, i int, cause Cause) {
	p := &r.Players[seat]
	placed, lost := p.Pot.remove(i), 0
	r.Supply[placed.Chip]++
	if p.Picked.Count(placed.Chip) > int(p.Pot.Bag()[placed.Chip]) {
		p.Picked.Remove(placed.Chip)
		lost = 1
	}
	r.tell(Event{Kind: GaveUpChip, Seat: seat, Cause: cause, Chip: placed.Chip, From: int(placed.At), N: lost})
}

// moveDroplet never changes a pot that has been brewed (Q13).
func (r run) moveDroplet(seat game.Seat, moves int, cause Cause) {
	p := &r.Players[seat]
	from := p.Droplet
	p.Droplet = min(from+moves, LastStart)
	if r.Step == StepFortune {
		p.markStart()
	}
	r.tell(Event{Kind: DropletMoved, Seat: seat, Cause: cause, N: moves, From: from, At: p.Droplet})
}

// appendMoves lists the droplets that a move may go to (Q38).
func (v *View) appendMoves(actions []Action, seat game.Seat) []Action {
	actions = append(actions, Action{Seat: seat, Verb: ChooseDroplet})
	if v.TubeOpen(seat) {
		actions = append(actions, Action{Seat: seat, Verb: ChooseTube})
	}
	return actions
}

// makeMove carries out one of appendMoves.
func (r run) makeMove(action Action, cause Cause) {
	if action.Verb == ChooseDroplet {
		r.moveDroplet(action.Seat, 1, cause)
		return
	}
	p := &r.Players[action.Seat]
	p.Tube++
	r.tell(Event{Kind: TubeMoved, Seat: action.Seat, Cause: cause, At: p.Tube})
	r.pay(action.Seat, TubeReward(p.Tube), FromTube.cause())
}

func (r run) fillFlask(seat game.Seat, cause Cause) {
	r.Players[seat].Flask = true
	r.tell(Event{Kind: FlaskFilled, Seat: seat, Cause: cause})
}

// roll rolls the bonus die and pays it (Q7). cause is why the seat may roll.
func (r run) roll(seat game.Seat, cause Cause) {
	face := r.nextFace()
	r.tell(Event{Kind: Rolled, Seat: seat, Cause: cause, Face: face})
	r.pay(seat, face.Reward(), FromDie.cause())
}
