package quacks

import "caravan/internal/game"

// mostAnswers bounds the answers to any prompt but the shop.
const mostAnswers = int(NumChips)

// ask puts a prompt to the seat. One with a single answer is answered at once,
// and one with none is skipped.
func (r run) ask(seat game.Seat, prompt Prompt) {
	r.Players[seat].Prompt = prompt
	var buffer [mostAnswers]Action
	switch answers := r.Answers(seat, buffer[:0]); len(answers) {
	case 0:
		r.Players[seat].Prompt = NoPrompt
	case 1:
		r.answer(answers[0])
	}
}

// Answers appends the answers to the seat's prompt, even while it must wait its turn to give one.
func (v *View) Answers(seat game.Seat, actions []Action) []Action {
	p := &v.Players[seat]
	offer := func(open bool, verb Verb) {
		if open {
			actions = append(actions, Action{Seat: seat, Verb: verb})
		}
	}
	switch p.Prompt.Asks() {
	case AskOffer:
		actions = v.appendOffer(actions, seat)
	case AskUpgrade:
		actions = v.appendSwaps(actions, seat, &p.Showing, upgradeTier)
	case AskTails:
		actions = appendNumbers(actions, seat, min(p.Rat, mostTails))
	case AskPlace:
		actions = appendEach(actions, seat, ChooseChip, &p.Showing)
	case AskWhiteBack:
		offer(p.Prompt.Book() == NoBook && p.LastPlaced().Colour() == White || p.Prompt.Book() != NoBook && p.yellowAfterWhite(), ChooseReturn)
	case AskRestart:
		offer(true, ChooseRestart)
	case AskAside:
		actions = v.appendR2(actions, seat)
	case AskGift:
		actions = v.appendG2(actions, seat)
	case AskAdvance:
		offer(v.G3Advance(seat) > 0, ChooseAdvance)
	case AskMove:
		actions = v.appendG4(actions, seat)
	case AskTier, AskTrade:
		actions = v.appendTiers(actions, seat)
	case AskSwap:
		actions = v.appendP4(actions, seat)
	case AskExploded:
		offer(p.Either(), ChooseVP)
		offer(p.Either(), ChooseCoins)
	case AskShop:
		actions = v.appendPurchases(actions, seat)
	case AskRubies:
		actions = v.appendRubies(actions, seat)
	case AskTube:
		actions = v.appendMoves(actions, seat)
	case AskDraw:
		offer(p.mayLook(), ChooseDraw)
	case AskLeftover:
		actions = appendEach(actions, seat, ChooseChip, &p.Aside)
	case AskPush:
		offer(p.Rubies >= Y6Price && p.Pot.Last().Is(Yellow) && !p.Full(), ChooseAdvance)
	case AskStarter:
		actions = v.appendG5(actions, seat)
	case AskWitch:
		offer(v.willing(seat, p.Prompt.Witch()), ChooseWitch)
	case AskSix:
		actions = appendEach(actions, seat, ChooseChip, &p.Offer)
	case AskWhites:
		last, earlier := p.latestWhites()
		offer(last >= 0, ChooseLast)
		offer(earlier >= 0, ChooseEarlier)
		offer(earlier >= 0, ChooseBoth)
	case AskRaise:
		actions = v.appendW5(actions, seat)
	case AskCopy:
		actions = v.appendGifts(actions, seat, p.Bought[:]...)
	}
	offer(prompts[p.Prompt].optional, Pass)
	return actions
}

// answer carries out a legal answer to its seat's prompt.
func (r run) answer(action Action) {
	p := &r.Players[action.Seat]
	prompt := &prompts[p.Prompt]
	// The commonest answers need no terms.
	switch prompt.question {
	case AskShop:
		p.Prompt = NoPrompt
		r.answerShop(action, prompt.Cause)
	case AskRubies:
		p.Prompt = NoPrompt
		r.answerRubies(action)
	default:
		r.answerOnTerms(action, prompt)
	}
}

func (r run) answerOnTerms(action Action, prompt *promptRow) {
	p, terms := &r.Players[action.Seat], r.Terms(action)
	p.Prompt = NoPrompt
	if terms.Penny {
		r.payPenny(action.Seat, prompt.Witch)
	}
	switch prompt.question {
	case AskOffer, AskUpgrade, AskTails:
		r.answerCard(action, terms)
	case AskPlace:
		if r.Brewing() {
			r.answerB1(action)
		} else {
			r.answerLastPick(action)
		}
	case AskWhiteBack:
		r.answerWhiteBack(action, prompt.Cause)
	case AskRestart:
		r.answerRestart(action)
	case AskAside:
		r.answerR2(action)
	case AskGift, AskTier, AskTrade, AskSwap:
		for range terms.Chips {
			r.giveUpFromPot(action.Seat, terms.Chip, prompt.Cause)
		}
		r.pay(action.Seat, terms.Gain, prompt.Cause)
	case AskAdvance:
		r.answerG3(action)
	case AskMove:
		r.answerG4(action)
	case AskExploded:
		r.answerExploded(action)
	case AskTube:
		r.makeMove(action, Cause{})
	case AskDraw:
		r.answerR6(action)
	case AskLeftover:
		r.placeWaiting(action.Seat, action.Chip)
	case AskPush:
		r.answerY6(action)
	case AskStarter:
		r.answerG5(action)
	case AskWitch:
		r.answerWitch(action, prompt.Witch, &terms)
	case AskSix:
		r.answerW2(action)
	case AskWhites:
		r.answerW3(action)
	case AskRaise:
		r.answerW5(action, &terms)
	case AskCopy:
		p.Bought = Pair{}
		r.pay(action.Seat, terms.Gain, prompt.Cause)
	}
}

// appendEach lists an answer for each kind of chip in a heap.
func appendEach(actions []Action, seat game.Seat, verb Verb, heap *Bag) []Action {
	for chip := range heap.Kinds() {
		actions = append(actions, Action{Seat: seat, Verb: verb, Chip: chip})
	}
	return actions
}

// appendGifts lists an answer for each of the chips that is available.
func (v *View) appendGifts(actions []Action, seat game.Seat, chips ...Chip) []Action {
	for _, chip := range chips {
		if v.Available(chip) {
			actions = append(actions, Action{Seat: seat, Verb: ChooseChip, Chip: chip})
		}
	}
	return actions
}

func appendNumbers(actions []Action, seat game.Seat, most int) []Action {
	for n := 1; n <= most; n++ {
		actions = append(actions, Action{Seat: seat, Verb: ChooseNumber, N: uint8(n)})
	}
	return actions
}
