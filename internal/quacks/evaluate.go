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

// Furthest reports whether the seat's pot is whole, and no whole pot is further along (Q26).
func (v *View) Furthest(seat game.Seat) bool {
	p := &v.Players[seat]
	for i := range v.seats {
		if other := &v.Players[i]; !other.Exploded && other.Space > p.Space {
			return false
		}
	}
	return !p.Exploded
}

// bonusDie is step A. Its second part is the card's extra roll.
func (r run) bonusDie(seat game.Seat, part int) {
	switch {
	case !r.Furthest(seat):
	case part == 0:
		r.roll(seat, FromSpace.cause())
	case part <= r.Fortune.Rule().ExtraRolls:
		r.roll(seat, r.card())
	}
}

// chipActions is step B (Q27).
func (r run) chipActions(seat game.Seat, part int) {
	switch part {
	case blackPart:
		r.blackAction(seat)
	case greenPart, secondGreenPart:
		r.greenAction(seat, part-greenPart)
	case purplePart:
		r.purpleAction(seat)
	}
}

// spaceRuby is step C (Q28).
func (r run) spaceRuby(seat game.Seat) {
	if track[r.Players[seat].Space].Ruby {
		r.gainRubies(seat, 1, FromSpace.cause())
		r.pay(seat, r.Fortune.Rule().RubyBonus, r.card())
	}
}

// points is step D (Q29). In the last round an exploded pot takes its VP unasked (Q32).
func (r run) points(seat game.Seat) {
	switch {
	case !r.Players[seat].Either():
		r.takeVP(seat)
		r.takeCoins(seat)
	case r.Round == Rounds:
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
		r.tell(Event{Kind: ForwentVP, Seat: action.Seat, Cause: FromSpace.cause(), N: space.VP})
	}
}

func (r run) takeVP(seat game.Seat) {
	r.gainVP(seat, track[r.Players[seat].Space].VP, 0, FromSpace.cause())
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

// spendRubies is step F (Q31). Its second part turns the last round's leftovers into VP.
func (r run) spendRubies(seat game.Seat, part int) {
	rubies := r.Players[seat].Rubies
	if part == 0 && rubies >= RubyPrice {
		r.ask(seat, PromptRubies)
	}
	if points := rubies / r.RubiesPerVP(); part == 1 && r.Round == Rounds && points > 0 {
		paid := points * r.RubiesPerVP()
		r.payRubies(seat, paid, FromRubies.cause())
		r.gainVP(seat, points, paid, FromRubies.cause())
	}
}

func (v *View) appendRubies(actions []Action, seat game.Seat) []Action {
	switch p := &v.Players[seat]; {
	case p.Rubies < RubyPrice:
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
	r.payRubies(action.Seat, RubyPrice, FromRubies.cause())
	if action.Verb == ChooseFlask {
		r.fillFlask(action.Seat, FromRubies.cause())
	} else {
		r.makeMove(action, FromRubies.cause())
	}
	r.again()
}

// Payout is what a pot earns by itself, before the die, blacks and any choice.
type Payout struct {
	// Space is the scoring index, which pays Coins and VP.
	Space, Coins, VP int
	// Either is true if the pot pays only one of those two.
	Either bool
	// Rubies is from the space and F23, and GreenRubies from G1.
	Rubies, GreenRubies int
	// BonusVP is from F22 and P3.
	BonusVP int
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
	if space.Ruby {
		bonus := v.Fortune.Rule().RubyBonus
		out.Rubies, out.BonusVP = 1+bonus.Rubies, bonus.VP
	}
	if v.Books[Green] == G1 {
		out.GreenRubies = p.Pot.LastGreens()
	}
	if v.Books[Purple] == P3 {
		out.BonusVP += p.Pot.p3Points()
	}
	if v.Round == Rounds && !out.Either {
		out.CoinVP = space.Coins / CoinsPerVP
	}
	if v.task < taskChips || p.Prompt.Asks() == AskAdvance {
		out.Advance = v.G3Advance(seat)
	}
	return out
}
