package quacks

import (
	"slices"

	"caravan/internal/game"
)

// task is one pass round the table, in turn order. A Step is one or more tasks.
type task uint8

const (
	taskFortune task = iota
	// taskBrew alone has no order: it lasts until every seat has stopped.
	taskBrew
	taskLastChips
	taskReds
	taskPardon
	taskDie
	taskChips
	taskSeven
	taskRuby
	taskPoints
	taskShop
	taskRubies
	taskOver
	numTasks
)

var taskNames = []string{
	"fortune", "brew", "last-chips", "reds", "no-penalty", "die", "chips", "exact-seven", "ruby", "points", "shop", "rubies", "over",
}

// part is one thing that a seat does in a task. Each may end in a prompt.
type part uint8

const (
	noPart part = iota
	partCard
	partLastChip
	partReds
	partRoll
	partExtraRoll
	partBlack
	// Each of the last two chips has a part, and another for a second roll.
	partGreen
	partGreenAgain
	partSecondGreen
	partSecondGreenAgain
	partPurple
	partSeven
	partRuby
	partPoints
	partShop
	partRubies
	partLeftovers
	// The rest are the witches' moments.
	partBeforeDie
	partBeforeRuby
	partAfterPoints
	partBeforeShop
	partAfterShop
	partBeforeRubies
)

// agenda lists a task's parts in each edition. Saves count along it, so an edition's never changes.
type agenda [NumEditions][]part

func always(parts ...part) agenda { return agenda{parts, parts} }

// tasks gives each task's step, and its parts for each seat (Q27, Q64).
var tasks = [numTasks]struct {
	step  Step
	parts agenda
}{
	taskFortune:   {StepFortune, always(partCard)},
	taskBrew:      {step: StepBrew},
	taskLastChips: {StepBrew, always(partLastChip)},
	taskReds:      {StepBrew, always(partReds)},
	taskPardon:    {StepA, always(partBeforeDie)},
	taskDie:       {StepA, always(partRoll, partExtraRoll)},
	taskChips: {StepB, agenda{
		{partBlack, partGreen, partSecondGreen, partPurple},
		{partBlack, partGreen, partGreenAgain, partSecondGreen, partSecondGreenAgain, partPurple},
	}},
	taskSeven:  {StepB, always(partSeven)},
	taskRuby:   {StepC, agenda{{partRuby}, {partBeforeRuby, partRuby}}},
	taskPoints: {StepD, agenda{{partPoints}, {partPoints, partAfterPoints}}},
	taskShop:   {StepE, agenda{{partShop}, {partBeforeShop, partShop, partAfterShop}}},
	taskRubies: {StepF, agenda{{partRubies, partLeftovers}, {partBeforeRubies, partRubies, partLeftovers}}},
	taskOver:   {step: StepF},
}

func (v *View) parts() []part { return tasks[v.task].parts[v.Edition] }

// partInHand is the part that the seat being asked has reached.
func (v *View) partInHand() part {
	if v.done == 0 {
		return noPart
	}
	return v.parts()[v.done-1]
}

// advance runs the game up to the next decision.
func (r run) advance() {
	for !r.Over {
		if r.task == taskBrew && r.anyBrewing() || r.task != taskBrew && !r.goRound() {
			return
		}
		r.nextTask()
	}
}

// goRound takes the seats through the task. It is false if a prompt holds it up.
func (r run) goRound() bool {
	for parts := r.parts(); r.turn < r.seats; r.turn, r.done = r.turn+1, 0 {
		seat := r.InTurn(r.turn)
		for p := &r.Players[seat]; ; {
			if p.Prompt != NoPrompt {
				return false
			}
			if p.Owed > 0 {
				p.Owed--
				r.ask(seat, PromptTube)
				continue
			}
			if r.done == len(parts) {
				break
			}
			r.done++
			r.perform(seat, parts[r.done-1])
		}
	}
	return true
}

// again has the seat's present part come round once more.
func (r run) again() { r.done-- }

// skipTo leaves out the seat's parts before a later one.
func (r run) skipTo(next part) { r.done = slices.Index(r.parts(), next) }

func (r run) perform(seat game.Seat, next part) {
	switch next {
	case partCard:
		r.purpleCard(seat)
	case partLastChip:
		r.lastChips(seat)
	case partReds:
		r.ask(seat, R2.Prompt())
	case partRoll, partExtraRoll:
		r.bonusDie(seat, next == partExtraRoll)
	case partBlack:
		r.blackAction(seat)
	case partGreen:
		r.greenAction(seat, 0)
	case partGreenAgain:
		r.greenAgain(seat, 0)
	case partSecondGreen:
		r.greenAction(seat, 1)
	case partSecondGreenAgain:
		r.greenAgain(seat, 1)
	case partPurple:
		r.purpleAction(seat)
	case partSeven:
		r.exactSeven(seat)
	case partRuby:
		r.spaceRuby(seat)
	case partPoints:
		r.points(seat)
	case partShop:
		r.shop(seat)
	case partRubies:
		r.spendRubies(seat)
	case partLeftovers:
		r.cashLeftovers(seat)
	default:
		r.offerWitch(seat, next)
	}
}

// idle reports whether a task has nothing to do for anyone this round.
func (v *View) idle(t task) bool {
	switch t {
	case taskLastChips:
		return cards[v.Fortune].asks.task != taskLastChips
	case taskReds:
		return v.Books[Red] != R2
	case taskPardon:
		return v.Witches[Silver] != NoPenalty
	case taskSeven:
		return v.Fortune.Rule().ExactBonus == Reward{}
	}
	return false
}

func (r run) nextTask() {
	r.turn, r.done = 0, 0
	switch {
	case r.task == taskFortune && !cards[r.Fortune].countsRats:
		r.placeRats()
	case r.task == taskRubies && r.Round < Rounds:
		r.nextRound()
		return
	}
	for r.task++; r.idle(r.task); {
		r.task++
	}
	if tasks[r.task].step == StepA && r.Step != StepA {
		r.finishPots()
	}
	if step := tasks[r.task].step; step != r.Step {
		r.Step = step
		r.tell(Event{Kind: StepBegan, Seat: game.NoSeat})
	}
	switch r.task {
	case taskBrew:
		r.beginBrewing()
	case taskChips:
		r.rankBlacks()
	case taskRubies:
		r.freeRefill()
	case taskOver:
		r.end()
	}
}
