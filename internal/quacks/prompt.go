package quacks

import "caravan/internal/game"

// mostAnswers bounds the answers to any prompt but the shop.
const mostAnswers = 16

// prompts tells when each prompt is asked: in which task, under which card or
// book, and whether it may be passed.
var prompts = [NumPrompts]struct {
	task     task
	card     Fortune
	book     Book
	optional bool
}{
	PromptF2:       {task: taskFortune, card: DropletOrPurple},
	PromptF3:       {task: taskFortune, card: ThreeWayGift},
	PromptF4:       {task: taskFortune, card: RubyForAChip, optional: true},
	PromptF5:       {task: taskFortune, card: PointsOrPurge},
	PromptF10:      {task: taskFortune, card: UpgradeDraw, optional: true},
	PromptF12:      {task: taskFortune, card: RatsForRubies, optional: true},
	PromptF13:      {task: taskFortune, card: BigChipOrRatPoints},
	PromptB1:       {task: taskBrew, book: B1, optional: true},
	PromptY1:       {task: taskBrew, book: Y1, optional: true},
	PromptF16:      {task: taskBrew, card: FirstWhiteBack, optional: true},
	PromptF17:      {task: taskBrew, card: Restart, optional: true},
	PromptF18:      {task: taskLastChips, card: LastPick, optional: true},
	PromptF19:      {task: taskLastChips, card: NeighboursGain},
	PromptR2:       {task: taskReds, book: R2, optional: true},
	PromptG2:       {task: taskChips, book: G2, optional: true},
	PromptG3:       {task: taskChips, book: G3, optional: true},
	PromptG4:       {task: taskChips, book: G4, optional: true},
	PromptP1:       {task: taskChips, book: P1},
	PromptP2:       {task: taskChips, book: P2, optional: true},
	PromptP4:       {task: taskChips, book: P4, optional: true},
	PromptExploded: {task: taskPoints},
	PromptShop:     {task: taskShop, optional: true},
	PromptRubies:   {task: taskRubies, optional: true},
}

// Fortune is the card that asks the prompt, if one does.
func (p Prompt) Fortune() Fortune { return prompts[p].card }

// Book is the book that asks the prompt, if one does.
func (p Prompt) Book() Book { return prompts[p].book }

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
	switch p.Prompt {
	case PromptB1, PromptF18:
		actions = appendEach(actions, seat, ChooseChip, &p.Showing)
	case PromptY1:
		offer(p.yellowAfterWhite(), ChooseReturn)
	case PromptF16:
		offer(p.Pot.Last().Is(White), ChooseReturn)
	case PromptF17:
		offer(true, ChooseRestart)
	case PromptF19:
		actions = v.appendGifts(actions, seat, Green2, Blue2, Red2, Yellow2)
	case PromptR2:
		actions = v.appendR2(actions, seat)
	case PromptG2:
		actions = v.appendG2(actions, seat)
	case PromptG3:
		offer(v.G3Advance(seat) > 0, ChooseAdvance)
	case PromptG4:
		actions = v.appendG4(actions, seat)
	case PromptP1, PromptP2:
		actions = v.appendTiers(actions, seat)
	case PromptP4:
		actions = v.appendP4(actions, seat)
	case PromptExploded:
		offer(p.Either(), ChooseVP)
		offer(p.Either(), ChooseCoins)
	case PromptShop:
		actions = v.appendPurchases(actions, seat)
	case PromptRubies:
		actions = v.appendRubies(actions, seat)
	case PromptTube:
		actions = v.appendMoves(actions, seat)
	default:
		actions = v.appendPurpleCard(actions, seat)
	}
	offer(prompts[p.Prompt].optional, Pass)
	return actions
}

// answer carries out a legal answer to its seat's prompt.
func (r run) answer(action Action) {
	p := &r.Players[action.Seat]
	prompt := p.Prompt
	p.Prompt = NoPrompt
	switch prompt {
	case PromptB1:
		r.answerB1(action)
	case PromptY1:
		r.answerY1(action)
	case PromptF16:
		r.answerF16(action)
	case PromptF17:
		r.answerF17(action)
	case PromptF18:
		r.answerF18(action)
	case PromptF19:
		r.gainChip(action.Seat, action.Chip, r.card())
	case PromptR2:
		r.answerR2(action)
	case PromptG2:
		r.pay(action.Seat, Reward{Chips: [2]Chip{action.Chip}}, G2.cause())
	case PromptG3:
		r.answerG3(action)
	case PromptG4:
		r.answerG4(action)
	case PromptP1:
		r.pay(action.Seat, P1Tier(int(action.N)), P1.cause())
	case PromptP2:
		r.answerP2(action)
	case PromptP4:
		r.answerP4(action)
	case PromptExploded:
		r.answerExploded(action)
	case PromptShop:
		r.answerShop(action)
	case PromptRubies:
		r.answerRubies(action)
	case PromptTube:
		r.makeMove(action, Cause{})
	default:
		r.answerPurpleCard(prompt, action)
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
