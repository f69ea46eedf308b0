package quacks

import "caravan/internal/game"

// task is one pass round the table, in turn order. A Step is one or more tasks.
type task uint8

const (
	taskFortune task = iota
	// taskBrew alone has no order: it lasts until every seat has stopped.
	taskBrew
	taskLastChips
	taskReds
	taskDie
	taskChips
	taskSeven
	taskRuby
	taskPoints
	taskShop
	taskRubies
	taskOver
)

var taskNames = []string{
	"fortune", "brew", "last-chips", "reds", "die", "chips", "exact-seven", "ruby", "points", "shop", "rubies", "over",
}

// The parts of taskChips: black, one for each of the last two chips, and purple (Q27).
const (
	blackPart = iota
	greenPart
	secondGreenPart
	purplePart
)

// tasks gives each task's step, and how many parts it has for each seat.
var tasks = [...]struct {
	step  Step
	parts int
}{
	taskFortune: {StepFortune, 1}, taskBrew: {StepBrew, 0}, taskLastChips: {StepBrew, 1}, taskReds: {StepBrew, 1},
	taskDie: {StepA, 2}, taskChips: {StepB, purplePart + 1}, taskSeven: {StepB, 1}, taskRuby: {StepC, 1},
	taskPoints: {StepD, 1}, taskShop: {StepE, 1}, taskRubies: {StepF, 2}, taskOver: {StepF, 0},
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
	for parts := tasks[r.task].parts; r.turn < r.seats; r.turn, r.done = r.turn+1, 0 {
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
			if r.done == parts {
				break
			}
			r.done++
			r.perform(seat, r.done-1)
		}
	}
	return true
}

// again has the seat's present part come round once more.
func (r run) again() { r.done-- }

func (r run) perform(seat game.Seat, part int) {
	switch r.task {
	case taskFortune:
		r.purpleCard(seat)
	case taskLastChips:
		r.lastChips(seat)
	case taskReds:
		r.ask(seat, R2.Prompt())
	case taskDie:
		r.bonusDie(seat, part)
	case taskChips:
		r.chipActions(seat, part)
	case taskSeven:
		r.exactSeven(seat)
	case taskRuby:
		r.spaceRuby(seat)
	case taskPoints:
		r.points(seat)
	case taskShop:
		r.shop(seat)
	case taskRubies:
		r.spendRubies(seat, part)
	}
}

// idle reports whether a task has nothing to do for anyone this round.
func (v *View) idle(t task) bool {
	switch t {
	case taskLastChips:
		return cards[v.Fortune].asks.task != taskLastChips
	case taskReds:
		return v.Books[Red] != R2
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
	if r.task == taskDie {
		r.finishPots()
	}
	if step := tasks[r.task].step; step != r.Step {
		r.Step = step
		r.tell(Event{Kind: StepBegan, Seat: game.NoSeat})
	}
	switch r.task {
	case taskBrew:
		r.beginBrewing()
	case taskRubies:
		r.freeRefill()
	case taskOver:
		r.end()
	}
}
