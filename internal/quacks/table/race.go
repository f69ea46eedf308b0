package table

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/words"
	"caravan/internal/tui/table"
)

var _ table.Racer = (*Table)(nil)

// submit plays people's moves and all that follows from them. None of it goes
// by the clock, so the same keys give the same game at any speed.
func (t *Table) submit(actions ...quacks.Action) {
	t.scene.Gesture(func() {
		if t.send(actions) {
			t.carryOn()
		}
	})
}

func (t *Table) send(actions []quacks.Action) bool {
	moves := make([]game.Move, len(actions))
	for i, action := range actions {
		moves[i] = action.Move()
	}
	played := t.scene.Submit(moves...)
	if !played {
		t.running = [quacks.MaxSeats]bool{}
	}
	return played
}

// carryOn lets the bots keep up, and draws on for those who draw while it is safe.
func (t *Table) carryOn() {
	defer func() { t.brisk = false }()
	for {
		t.Race()
		draws := t.safeDraws()
		if t.brisk = true; len(draws) == 0 || !t.send(draws) {
			return
		}
	}
}

// drawWhileSafe has some seats draw until a chip could explode their pots.
func (t *Table) drawWhileSafe(seats ...game.Seat) {
	for _, seat := range seats {
		t.running[seat], t.cards[seat] = true, noCard
	}
	t.scene.Gesture(t.carryOn)
}

// safeDraws is the next draw of each seat that is drawing while safe. A question
// only pauses that. In secret, the draws wait until nobody has a choice to make.
func (t *Table) safeDraws() []quacks.Action {
	var draws []quacks.Action
	for _, seat := range t.people() {
		if !t.running[seat] {
			continue
		}
		step, safe := words.SafeStep(t.view, seat)
		switch player := &t.view.Players[seat]; {
		case t.hold != noHold || !t.view.Brewing() || player.Stopped:
			t.running[seat] = false
		case player.Prompt != quacks.NoPrompt || !t.view.CanAct(seat), !safe && step.Verb == quacks.Place:
		case step.Verb == quacks.Place:
			return []quacks.Action{step}
		case safe:
			draws = append(draws, step)
		default:
			t.running[seat] = false
		}
	}
	if t.hidden() && len(draws) < len(t.choosers()) {
		return nil
	}
	return draws
}

func (t *Table) safe(seat game.Seat) bool {
	_, safe := words.SafeStep(t.view, seat)
	return safe
}

// safeSeats lists the people who could draw while safe now.
func (t *Table) safeSeats() []game.Seat {
	return slices.DeleteFunc(t.active(), func(seat game.Seat) bool { return t.hold != noHold || !t.safe(seat) })
}

// Race plays the bots' moves that are due, and sends quiet witches away.
func (t *Table) Race() {
	for {
		if seat := t.dueBot(); (seat == game.NoSeat || !t.scene.PlayBotAt(seat)) && !t.passWitch() {
			return
		}
	}
}

// dueBot is the bot that is furthest behind. While people brew in the open, a bot
// draws one chip for each of theirs; whenever none of them can act, it plays on.
func (t *Table) dueBot() game.Seat {
	var drawn [quacks.MaxSeats]int
	pace := 0
	for _, e := range t.latest.told {
		if e.Source == quacks.FromDraw {
			if drawn[e.Seat]++; t.isPerson(e.Seat) {
				pace = max(pace, drawn[e.Seat])
			}
		}
	}
	due, free := game.NoSeat, len(t.active()) == 0
	for _, seat := range t.view.TurnOrder() {
		if t.isPerson(seat) || t.view.Over || !t.view.CanAct(seat) {
			continue
		}
		behind := !t.view.Lockstep() && (drawn[seat] < pace || t.view.Players[seat].Prompt != quacks.NoPrompt)
		if (free || behind) && (due == game.NoSeat || drawn[seat] < drawn[due]) {
			due = seat
		}
	}
	return due
}

// leads reports whether the seat has begun, and would roll the bonus die as things stand.
func (pic *picture) leads(seat game.Seat) bool {
	return pic.Step == quacks.StepBrew && pic.Players[seat].Drawn && pic.Furthest(seat)
}

// behind is how many spaces part a whole pot from the bonus die.
func (pic *picture) behind(seat game.Seat) (spaces int) {
	for _, other := range pic.TurnOrder() {
		if pic.Furthest(other) && pic.Players[seat].Safe() {
			spaces = pic.Players[other].Space - pic.Players[seat].Space
		}
	}
	return spaces
}
