package bot

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// whyDraw sets what the safe chips reach against what an explosion costs.
func (d *decision) whyDraw() game.Message {
	odds := OddsFor(d.view, d.seat)
	switch {
	case !d.player().Drawn && !d.view.CanCall(d.seat):
		return game.Say("quacks.hint.why.must-draw")
	case odds.Explode == 0:
		return game.Say("quacks.hint.why.draw-safe", "Gain", d.drawGain(&odds))
	case odds.Explode == odds.Chips:
		nearest := quacks.Spoon
		for chip := range odds.Fatal.Kinds() {
			nearest = min(nearest, d.spaceAfter(chip))
		}
		space := quacks.SpaceAt(nearest)
		either := amount("points", space.VP)
		if d.prefersCoins(nearest) {
			either = amount("coins", space.Coins)
		}
		return game.Say("quacks.hint.why.draw-doomed", "Stake", d.stake(&odds), "Pays", either)
	}
	return game.Say("quacks.hint.why.draw-risk", "Explode", odds.Explode, "Chips", odds.Chips, "Stake", d.stake(&odds), "Gain", d.drawGain(&odds))
}

func (d *decision) whyStop() game.Message {
	p, odds := d.player(), OddsFor(d.view, d.seat)
	switch {
	case odds.Explode == odds.Chips && odds.Chips > 0:
		return game.Say("quacks.hint.why.stop-doomed", "Stake", d.stake(&odds))
	case odds.Explode > 0:
		return game.Say("quacks.hint.why.stop-risk", "Explode", odds.Explode, "Chips", odds.Chips, "Stake", d.stake(&odds))
	case odds.Chips == 0:
		return game.Say("quacks.hint.why.pays", "Pays", d.pays(p.Space))
	}
	holds := game.Say("quacks.hint.holds.pays", "Pays", d.pays(p.Space))
	switch greens := p.Pot.LastGreens(); {
	case d.view.Affords(d.seat, quacks.BagPoints) && d.view.Round > lateRound && countedIn(&p.Bag) > 0:
		holds = game.Say("quacks.hint.holds.counted", "Points", amount("points", d.view.Gives(d.seat, quacks.BagPoints).Gain.VP))
	case p.Full():
		holds = game.Say("quacks.hint.holds.full")
	case greens > 0 && d.view.Books[quacks.Green] != quacks.G3:
		holds = game.Say("quacks.hint.holds.greens", "Greens", chipsOf(quacks.Green, greens))
	case odds.Payout.Rubies > 0:
		holds = game.Say("quacks.hint.holds.ruby")
	}
	return game.Say("quacks.hint.why.stop-safe", "Holds", holds)
}

// prefersCoins reports whether a pot that exploded on that space would do best to take its coins.
func (d *decision) prefersCoins(index int) bool {
	w, space := d.worth(d.view, d.seat, Fitted(d.view.Edition)), quacks.SpaceAt(index)
	return d.view.Round < quacks.Rounds && w.coins[space.Coins] > w.vp.times(space.VP)
}

// stake lists what the pot has in hand that an explosion would take: the die, and
// the half of the payout that the seat would then give up.
func (d *decision) stake(odds *Odds) game.Message {
	var things []game.Message
	// A pot that is finished further on than this one can get has the die anyway.
	reach := d.player().Space + valueOf(&d.player().Bag)
	open := true
	for other := range game.Seat(d.view.Seats()) {
		q := &d.view.Players[other]
		open = open && (!q.Stopped || q.Exploded || q.Space <= reach)
	}
	switch {
	case odds.Payout.Furthest && d.othersStopped():
		things = append(things, game.Say("quacks.hint.stake.die"))
	case open:
		things = append(things, game.Say("quacks.hint.stake.die-chance"))
	}
	switch pays := odds.Payout; {
	case odds.Covered && things == nil:
		return game.Say("quacks.hint.stake.covered")
	case odds.Covered:
	case d.view.Round == quacks.Rounds && pays.CoinVP > 0:
		things = append(things, amount("points", pays.CoinVP))
	case d.view.Round == quacks.Rounds:
	case !d.prefersCoins(min(pays.Space+1, quacks.Spoon)):
		things = append(things, amount("coins", pays.Coins))
	case pays.VP > 0:
		things = append(things, amount("points", pays.VP))
	}
	if things == nil {
		return game.Say("quacks.hint.stake.ends")
	}
	return game.Say("quacks.hint.stake.costs", "Things", things)
}

func (d *decision) othersStopped() bool {
	for other := range game.Seat(d.view.Seats()) {
		if other != d.seat && !d.view.Players[other].Stopped {
			return false
		}
	}
	return true
}

// spaceAfter is the scoring space once the chip has been drawn.
func (d *decision) spaceAfter(chip quacks.Chip) int {
	if d.view.SetsAside(chip) {
		return d.player().Space
	}
	return d.view.Landing(d.seat, chip).At + 1
}

// prospect is one thing that the next chip could bring.
type prospect struct {
	// chips is how many chips bring it, and worth their gains added up.
	chips int
	worth points
	// least is the smallest amount that one of them reaches, or the colour of the prize.
	least int
}

func (p *prospect) add(chips int, worth points, reached int) {
	if worth <= 0 {
		return
	}
	if p.chips == 0 || reached < p.least {
		p.least = reached
	}
	p.chips, p.worth = p.chips+chips, p.worth+worth.times(chips)
}

// drawGain names the most valuable thing that a safe chip could bring.
func (d *decision) drawGain(odds *Odds) game.Message {
	var (
		s                           search
		die, ruby, vp, coins, prize prospect
	)
	v, p := d.view, d.player()
	if p.Full() {
		return game.Say("quacks.hint.gain.bowl")
	}
	root, now := d.newSearch(&s, v, d.seat, Fitted(d.view.Edition)), quacks.SpaceAt(p.Space)
	lead := 0
	for other := range game.Seat(v.Seats()) {
		if q := &v.Players[other]; other != d.seat && !q.Exploded {
			lead = max(lead, q.Space)
		}
	}
	for chip, count := range p.Bag.Kinds() {
		if odds.Fatal[chip] > 0 {
			continue
		}
		index := d.spaceAfter(chip)
		then := quacks.SpaceAt(index)
		if p.Space < lead && index >= lead {
			die.add(count, s.die[index]-s.die[p.Space]+1, 0)
		}
		if then.Ruby && !now.Ruby {
			ruby.add(count, s.worth.ruby+1, 0)
		}
		vp.add(count, s.worth.vp.times(d.pointsAt(index)-d.pointsAt(p.Space)), d.pointsAt(index))
		if v.Round < quacks.Rounds {
			coins.add(count, s.worth.coins[then.Coins]-s.worth.coins[now.Coins], then.Coins)
		}
		if colour := chip.Colour(); colour == quacks.Purple || colour == quacks.Black {
			next, one := root, prospect{}
			s.place(&next, chip)
			if one.add(count, s.kept(&next)-s.kept(&root), int(colour)); one.worth > prize.worth {
				prize = one
			}
		}
	}
	which := func(p prospect) game.Message {
		if p.chips == odds.Chips-odds.Explode {
			return game.Say("quacks.hint.gain.every"+[...]string{"", "-other"}[one(odds.Explode > 0)], "Count", p.chips)
		}
		return game.Say("quacks.hint.gain.some", "Count", p.chips)
	}
	switch max(die.worth, ruby.worth, vp.worth, coins.worth, prize.worth) {
	case 0:
		return game.Say("quacks.hint.gain.further", "Chips", amount("chips", odds.Chips-odds.Explode))
	case die.worth:
		return game.Say("quacks.hint.gain.die", "Which", which(die))
	case ruby.worth:
		return game.Say("quacks.hint.gain.ruby", "Which", which(ruby))
	case vp.worth:
		return game.Say("quacks.hint.gain.points", "Which", which(vp), "Points", amount("points", vp.least))
	case prize.worth:
		return game.Say("quacks.hint.gain.prize", "Chips", chipsOf(quacks.Colour(prize.least), prize.chips))
	}
	// A pair would make the sentence too long for its place.
	if basket := d.basket(coins.least); len(basket) == 1 {
		return game.Say("quacks.hint.gain.basket", "Which", which(coins), "Coins", amount("coins", coins.least), "Basket", basket)
	}
	return game.Say("quacks.hint.gain.coins", "Which", which(coins), "Coins", amount("coins", coins.least))
}

// pointsAt is what a whole pot scores on a space, with its coins in the last round.
func (d *decision) pointsAt(index int) int {
	space := quacks.SpaceAt(index)
	return space.VP + space.Coins/quacks.CoinsPerVP*one(d.view.Round == quacks.Rounds)
}

// pays lists what a space shows.
func (d *decision) pays(index int) []game.Message {
	space := quacks.SpaceAt(index)
	return append([]game.Message{amount("coins", space.Coins)}, gains(quacks.Reward{VP: space.VP, Rubies: one(space.Ruby)})...)
}

// basket names the best chips that so many coins buy.
func (d *decision) basket(coins int) []game.Message {
	v, w := d.view, d.worth(d.view, d.seat, Fitted(d.view.Edition))
	var (
		chips [2]quacks.Chip
		most  points
	)
	for _, chip := range quacks.Coloured {
		for other := quacks.NoChip; other < chip; other++ {
			sold := w.chips[chip] > 0 && (other == quacks.NoChip || w.chips[other] > 0 && other.Colour() != chip.Colour())
			if value := w.chips[chip] + w.chips[other]; sold && value > most && v.Price(chip)+v.Price(other) <= coins {
				chips, most = [2]quacks.Chip{other, chip}, value
			}
		}
	}
	return gains(quacks.Reward{Chips: chips})
}

// whyFlask tells what taking the last chip back does to the risk.
func (d *decision) whyFlask(flask quacks.Action) game.Message {
	state, p := d.view.Deal(0), d.player()
	_ = state.Apply(flask, nil)
	var refill any = ""
	if d.view.Round == quacks.Rounds {
		refill = game.Say("quacks.hint.why.refill-never")
	} else if d.view.Fortune.Rule().Refills {
		refill = game.Say("quacks.hint.why.refill-free")
	}
	before, after, chip := OddsFor(d.view, d.seat), OddsFor(&state.View, d.seat), p.LastPlaced()
	switch {
	case state.CanAct(d.seat) && d.choose(&state.View, d.seat, expertStyle(d.view)).Verb == quacks.Stop:
		return game.Say("quacks.hint.why.flask-stop", "Chip", chipName(chip), "Pays", d.pays(state.Players[d.seat].Space), "Refill", refill)
	case after.Explode*before.Chips < before.Explode*after.Chips:
		return game.Say("quacks.hint.why.flask", "Chip", chipName(chip), "Refill", refill,
			"Explode", before.Explode, "Chips", before.Chips, "ExplodeAfter", after.Explode, "ChipsAfter", after.Chips)
	case chip.Colour() == quacks.White:
		return game.Say("quacks.hint.why.whites-drop", "White", p.White, "After", p.White-chip.Value(), "Refill", refill)
	}
	return game.Say("quacks.hint.why.flask-chip", "Chip", chipName(chip), "Refill", refill)
}

// whyPlace tells where a chip of the seat's choosing would land.
func (d *decision) whyPlace(chip quacks.Chip) game.Message {
	landing, p := d.view.Landing(d.seat, chip), d.player()
	switch {
	case landing.Bowl && !landing.Explodes:
		bowl := p.Bowl
		bowl.Add(chip)
		return game.Say("quacks.hint.why.lands-bowl", "Points", amount("points", bowl.VP()), "White", landing.White, "Limit", p.Limit)
	case !d.view.Brewing():
		return game.Say("quacks.hint.why.reaches", "Pays", d.pays(landing.At+1), "Now", d.pays(p.Space))
	case d.view.SetsAside(chip):
		return game.Say("quacks.hint.why.lands-aside")
	case landing.Explodes:
		return game.Say("quacks.hint.why.lands-explodes", "Pays", d.pays(landing.At+1))
	}
	return game.Say("quacks.hint.why.lands", "Pays", d.pays(landing.At+1), "White", landing.White, "Limit", p.Limit)
}
