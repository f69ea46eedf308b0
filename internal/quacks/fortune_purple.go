package quacks

import "caravan/internal/game"

// upgradeTier is the highest P4 tier whose swap F10 allows: to the next value only.
const upgradeTier = 2

// countsRats reports whether the card has the tails counted before it resolves.
func (f Fortune) countsRats() bool { return f >= DoubleRats && f <= BigChipOrRatPoints }

// turnCard reveals the round's card, and resolves what compares the players (Q35).
func (r run) turnCard() {
	r.Fortune = r.nextCard()
	if r.Fortune == NoFortune {
		return
	}
	r.Seen.add(r.Fortune)
	r.tell(Event{Kind: FortuneTurned, Seat: game.NoSeat, Cause: r.card()})
	if r.Fortune.countsRats() {
		r.placeRats()
	}
	var measures [MaxSeats]int
	for i := range r.seats {
		seat := r.InTurn(i)
		p := &r.Players[seat]
		p.Limit = r.limit(p)
		switch r.Fortune {
		case FewestRubies:
			measures[seat] = p.Rubies
		case LastPlace:
			measures[seat] = p.Score
		case LowestFive:
			measures[seat] = r.show(seat, LowestFiveChips, r.card())
			p.keepShown(NoChip)
		}
	}
	switch r.Fortune {
	case FewestRubies:
		r.payLowest(&measures, Reward{Rubies: 1}, Reward{})
	case LastPlace:
		r.payLowest(&measures, Reward{Chips: [2]Chip{Green1}}, Reward{})
	case LowestFive:
		r.payLowest(&measures, Reward{Chips: [2]Chip{Blue2}}, Reward{Rubies: 1})
	}
}

func (r run) payLowest(measures *[MaxSeats]int, lowest, others Reward) {
	least := measures[0]
	for _, measure := range measures[:r.seats] {
		least = min(least, measure)
	}
	for i := range r.seats {
		if seat := r.InTurn(i); measures[seat] == least {
			r.pay(seat, lowest, r.card())
		} else {
			r.pay(seat, others, r.card())
		}
	}
}

// purpleCard is one seat's turn at a card that each resolves alone.
func (r run) purpleCard(seat game.Seat) {
	switch r.Fortune {
	case DropletStep:
		r.pay(seat, Reward{Moves: 1}, r.card())
	case DropletOrPurple:
		r.ask(seat, PromptF2)
	case ThreeWayGift:
		r.ask(seat, PromptF3)
	case RubyForAChip:
		r.ask(seat, PromptF4)
	case PointsOrPurge:
		r.ask(seat, PromptF5)
	case FreeRoll:
		r.roll(seat, r.card())
	case UpgradeDraw:
		r.upgradeDraw(seat)
	case RatsForRubies:
		r.ask(seat, PromptF12)
	case BigChipOrRatPoints:
		r.ask(seat, PromptF13)
	}
}

func (r run) upgradeDraw(seat game.Seat) {
	r.show(seat, UpgradeDrawChips, r.card())
	if r.ask(seat, PromptF10); r.Players[seat].Prompt == NoPrompt {
		r.gainChip(seat, Green1, r.card())
	}
}

// appendPurpleCard lists the answers, but pass, to a purple card's prompt.
func (v *View) appendPurpleCard(actions []Action, seat game.Seat) []Action {
	switch p := &v.Players[seat]; p.Prompt {
	case PromptF2:
		actions = append(actions, Action{Seat: seat, Verb: ChooseDroplet})
		return v.appendGifts(actions, seat, Purple1)
	case PromptF3:
		actions = v.appendGifts(actions, seat, Black1, Green2, Blue2, Red2, Yellow2)
		return append(actions, Action{Seat: seat, Verb: ChooseRubies})
	case PromptF4:
		if p.Rubies > 0 {
			return v.appendGifts(actions, seat, Orange1, Green1, Blue1, Red1, Yellow1)
		}
	case PromptF5:
		actions = append(actions, Action{Seat: seat, Verb: ChooseVP})
		if p.Bag[White1] > 0 {
			return append(actions, Action{Seat: seat, Verb: ChooseChip, Chip: White1})
		}
	case PromptF10:
		return v.appendSwaps(actions, seat, &p.Showing, upgradeTier)
	case PromptF12:
		return appendNumbers(actions, seat, min(p.Rat, RatsForRubiesMost))
	case PromptF13:
		actions = v.appendGifts(actions, seat, Green4, Blue4, Red4, Yellow4)
		return append(actions, Action{Seat: seat, Verb: ChooseVP})
	}
	return actions
}

func (r run) answerPurpleCard(prompt Prompt, action Action) {
	seat, p := action.Seat, &r.Players[action.Seat]
	p.keepShown(NoChip)
	switch {
	case action.Verb == Pass:
	case action.Verb == ChooseDroplet:
		r.pay(seat, Reward{Moves: DropletOrPurpleMoves}, r.card())
	case action.Verb == ChooseRubies:
		r.gainRubies(seat, ThreeWayGiftRubies, r.card())
	case prompt == PromptF4:
		r.payRubies(seat, 1, r.card())
		r.gainChip(seat, action.Chip, r.card())
	case prompt == PromptF5 && action.Verb == ChooseVP:
		r.gainVP(seat, PointsOrPurgeVP, 0, r.card())
	case prompt == PromptF5:
		r.giveUpFromBag(seat, action.Chip, r.card())
	case prompt == PromptF10:
		r.giveUpFromBag(seat, action.Chip, r.card())
		r.gainChip(seat, action.Other, r.card())
	case prompt == PromptF12:
		r.placeRat(seat, p.Rat-int(action.N), r.card())
		r.gainRubies(seat, int(action.N), r.card())
	case prompt == PromptF13 && action.Verb == ChooseVP:
		r.gainVP(seat, p.Rat, 0, r.card())
	default:
		r.gainChip(seat, action.Chip, r.card())
	}
}
