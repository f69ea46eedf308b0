package quacks

import "caravan/internal/game"

func (r run) finishPots() {
	for i := range r.seats {
		seat := r.InTurn(i)
		p := &r.Players[seat]
		if p.Exploded {
			p.Explosions++
		}
		if r.telling() {
			r.tell(Event{Kind: Finished, Seat: seat, At: p.Space, White: p.White, Limit: p.Limit, Burst: p.Exploded, Covered: p.Covered})
		}
	}
}

// Furthest reports whether the seat's pot is safe, and no safe pot is further along (Q26).
func (v *View) Furthest(seat game.Seat) bool {
	p := &v.Players[seat]
	for i := range v.seats {
		if other := &v.Players[i]; other.Safe() && other.Space > p.Space {
			return false
		}
	}
	return p.Safe()
}

// bonusDie is step A, or the card's extra roll in it.
func (r run) bonusDie(seat game.Seat, extra bool) {
	switch {
	case !r.Furthest(seat):
	case !extra:
		r.roll(seat, FromSpace.cause())
	case r.Fortune.Rule().ExtraRolls > 0:
		r.roll(seat, r.card())
	}
}

// spaceRuby is step C (Q28). W11's rubies stand in for the space's and the card's.
func (r run) spaceRuby(seat game.Seat) {
	switch p, bonus := &r.Players[seat], &r.Fortune.Rule().RubyBonus; {
	case !track[p.Space].Ruby:
	case p.Called.Has(RubyHaul):
		r.pay(seat, Reward{VP: bonus.VP}, r.card())
	default:
		r.gainRubies(seat, 1, FromSpace.cause())
		r.pay(seat, *bonus, r.card())
	}
}

// points is step D (Q29). In the last round an exploded pot takes its VP unasked (Q32, Q66).
func (r run) points(seat game.Seat) {
	switch {
	case !r.Players[seat].Either():
		r.takeVP(seat)
		r.takeCoins(seat)
	case r.Round == Rounds && !r.coinsMayPay(seat):
		r.answerExploded(Action{Seat: seat, Verb: ChooseVP})
	default:
		r.Players[seat].Prompt = PromptExploded
	}
}

func (r run) answerExploded(action Action) {
	space := track[r.Players[action.Seat].Space]
	if action.Verb == ChooseVP {
		r.takeVP(action.Seat)
		r.tell(Event{Kind: ForwentCoins, Seat: action.Seat, Cause: FromSpace.cause(), N: space.Coins})
	} else {
		r.takeCoins(action.Seat)
		r.tell(Event{Kind: ForwentVP, Seat: action.Seat, Cause: FromSpace.cause(), N: space.VP + r.Players[action.Seat].Bowl.VP()})
	}
}

func (r run) takeVP(seat game.Seat) {
	p := &r.Players[seat]
	r.gainVP(seat, track[p.Space].VP, 0, FromSpace.cause())
	if points := p.Bowl.VP(); points > 0 {
		r.gainVP(seat, points, 0, FromBowl.cause())
	}
}

func (r run) takeCoins(seat game.Seat) {
	p := &r.Players[seat]
	p.Coins = track[p.Space].Coins
	if r.telling() {
		r.tell(Event{Kind: GainedCoins, Seat: seat, Cause: FromSpace.cause(), N: p.Coins})
	}
}

// RubiesPerVP is how many leftover rubies make 1 VP in the last round (Q32, Q41).
func (c *Config) RubiesPerVP() int {
	if c.FullRubies {
		return 1
	}
	return 2
}

// spendRubies is step F (Q31).
func (r run) spendRubies(seat game.Seat) {
	if p := &r.Players[seat]; p.Rubies >= p.RubyCost() {
		r.ask(seat, PromptRubies)
	}
}

// cashLeftovers turns the last round's rubies into VP, and then its pennies (Q32, Q64).
func (r run) cashLeftovers(seat game.Seat) {
	if r.Round < Rounds {
		return
	}
	if points := r.Players[seat].Rubies / r.RubiesPerVP(); points > 0 {
		paid := points * r.RubiesPerVP()
		r.payRubies(seat, paid, FromRubies.cause())
		r.gainVP(seat, points, paid, FromRubies.cause())
	}
	r.cashPennies(seat)
}

func (v *View) appendRubies(actions []Action, seat game.Seat) []Action {
	switch p := &v.Players[seat]; {
	case p.Rubies < p.RubyCost():
	case v.Round < Rounds:
		actions = v.appendMoves(actions, seat)
		if !p.Flask {
			actions = append(actions, Action{Seat: seat, Verb: ChooseFlask})
		}
	case v.TubeOpen(seat):
		actions = append(actions, Action{Seat: seat, Verb: ChooseTube})
	}
	return actions
}

func (r run) answerRubies(action Action) {
	if action.Verb == Pass {
		return
	}
	r.payRubies(action.Seat, r.Players[action.Seat].RubyCost(), FromRubies.cause())
	if action.Verb == ChooseFlask {
		r.fillFlask(action.Seat, FromRubies.cause())
	} else {
		r.makeMove(action, FromRubies.cause())
	}
	r.again()
}

// Payout is what a pot earns by itself, before the die, blacks and any choice.
type Payout struct {
	// Space is the scoring index, which pays Coins and VP. BowlVP is the bowl's share of that VP.
	Space, Coins, VP, BowlVP int
	// Either is true if the pot pays only one of those two.
	Either bool
	// Rubies is from the space and F23, and GreenRubies from G1.
	Rubies, GreenRubies int
	// BonusVP is from F22, P3 and P6, and in the last round from P5.
	BonusVP int
	// PurpleCoins is for P5's purchase, before the last round.
	PurpleCoins int
	// CoinVP is what the coins turn into, in the last round only.
	CoinVP int
	// Advance is how much further G3 could move the last chip. The rest leaves it out.
	Advance int
	// Furthest is true if the pot would roll the bonus die as things stand.
	Furthest bool
}

// Payout tells what the seat's pot pays as it stands: what stopping now would give.
func (v *View) Payout(seat game.Seat) Payout {
	p := &v.Players[seat]
	space := track[p.Space]
	out := Payout{Space: p.Space, Coins: space.Coins, VP: space.VP, Either: p.Either(), Furthest: v.Furthest(seat)}
	out.BowlVP = p.Bowl.VP()
	out.VP += out.BowlVP
	if space.Ruby {
		bonus := v.Fortune.Rule().RubyBonus
		out.Rubies, out.BonusVP = 1+bonus.Rubies, bonus.VP
	}
	if v.Books[Green] == G1 {
		out.GreenRubies = p.Pot.LastGreens()
	}
	out.BonusVP += v.PurplePoints(seat)
	if coins := v.PurpleCoins(seat); v.Round == Rounds {
		out.BonusVP += coins / CoinsPerVP
	} else {
		out.PurpleCoins = coins
	}
	if v.Round == Rounds && !out.Either {
		out.CoinVP = space.Coins / CoinsPerVP
	}
	if v.task < taskChips || p.Prompt.Asks() == AskAdvance {
		out.Advance = v.G3Advance(seat)
	}
	return out
}
