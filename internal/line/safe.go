package line

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/text"
)

// meansSafe reports whether a line asks to draw while it is safe, and for whom:
// the seat that it names, or else every person.
func (t *Table) meansSafe(line string) ([]game.Seat, bool) {
	seat, words := t.addressed(line)
	if _, draws := t.Narrator.Words.(text.Drawer); !draws || len(words) != 1 || !t.Means(words[0], "safe") {
		return nil, false
	}
	return slices.DeleteFunc(t.Match.PeoplesSeats(), func(person game.Seat) bool { return seat != game.NoSeat && person != seat }), true
}

// drawWhileSafe makes the seats' moves up to a risk or a question, tells them
// together, and reports whether there were any.
func (t *Table) drawWhileSafe(seats []game.Seat) bool {
	m, from, stage := t.Match, len(t.Match.Steps()), t.Match.View().Stage()
	var err error
	for moves := t.safeMoves(seats); len(moves) > 0 && err == nil && m.View().Stage() == stage; moves = t.safeMoves(seats) {
		for _, move := range moves {
			if err == nil {
				_, err = m.Play(move)
			}
		}
		if err == nil {
			_, err = m.RunBots()
		}
	}
	if t.Report(err) && len(m.Steps()) == from {
		t.Console.Say(t.Narrator.T("plain.not-safe"))
		return false
	}
	t.Tell(m.Steps()[from:])
	t.heard.byWords = true
	return true
}

// safeMoves lists the next safe move of each seat. Where choices are secret, a
// table draws only if all of it can, lest a missing move give one away.
func (t *Table) safeMoves(seats []game.Seat) (moves []game.Move) {
	view := t.Match.View()
	for _, seat := range seats {
		if move, safe := t.Narrator.Words.(text.Drawer).Safe(view, seat); safe {
			moves = append(moves, move)
		} else if slices.ContainsFunc(t.Match.Legal(), func(move game.Move) bool { return move.Seat == seat && view.Secret(move) }) {
			return nil
		}
	}
	return moves
}

func (t *Table) saySummary() {
	if summariser, sums := t.Narrator.Words.(text.Summariser); sums {
		t.Console.Say(summariser.Summary(t.Narrator.Printer, t.Match.View(), t.Match.History(len(t.Match.Steps())))...)
	}
}
