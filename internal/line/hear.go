package line

import (
	"slices"
	"strings"

	"caravan/internal/game"
	"caravan/internal/text"
)

// hear returns the moves that a line may mean: one, unless it is a verb alone
// that leaves a choice. A legal move in the notation always means itself.
func (t *Table) hear(line string) (choice, error) {
	legal := t.Match.Legal()
	move, err := t.Match.Parse(line)
	briefer, ok := t.Narrator.Words.(text.Briefer)
	if !ok || err == nil && slices.Contains(legal, move) {
		return choice{move}, err
	}
	seat, words := t.addressed(line)
	meant, err := t.hearFrom(briefer, seat, words)
	// Korean has the name of whoever is guided, carried or given to first.
	if seat != game.NoSeat && (err != nil || !slices.Contains(legal, meant[0])) {
		if other, err := t.hearFrom(briefer, game.NoSeat, strings.Fields(strings.ToLower(line))); err == nil && slices.Contains(legal, other[0]) {
			return other, nil
		}
	}
	return meant, err
}

// hearFrom reads the words of one seat, or with game.NoSeat of whoever can say them.
func (t *Table) hearFrom(briefer text.Briefer, seat game.Seat, words []string) (choice, error) {
	legal := t.Match.Legal()
	spelt, err := briefer.Hear(t.Narrator.Printer, t.Match.View(), words)
	if err != nil {
		return nil, err
	}
	if seat != game.NoSeat {
		spelt = append([]string{seat.String() + ":"}, spelt...)
	}
	move, err := t.Match.Parse(strings.Join(spelt, " "))
	if err == nil && slices.Contains(legal, move) {
		return choice{move}, nil
	}
	typed := text.Squeezed(strings.Join(words, ""))
	var meant choice
	for _, open := range legal {
		phrase := t.phrase(open)
		named := typed != "" && (typed == text.Squeezed(phrase.Verb) || typed == text.Squeezed(phrase.Whole))
		if verb, _, _ := strings.Cut(open.Action, " "); (named || slices.Equal(spelt, []string{verb})) && (seat == game.NoSeat || seat == open.Seat) {
			meant = append(meant, open)
		}
	}
	if len(meant) > 0 {
		return meant, nil
	}
	return choice{move}, err
}

// addressed splits off the seat that a line starts with: "2: draw" or "Ben draw".
func (t *Table) addressed(line string) (game.Seat, []string) {
	line = strings.ToLower(line)
	for seat := range game.Seat(len(t.Match.Players)) {
		name := strings.ToLower(t.Narrator.Name(seat))
		for _, prefix := range []string{seat.String() + ":", name + ":", name + " "} {
			if rest, found := strings.CutPrefix(line, prefix); found {
				return seat, strings.Fields(rest)
			}
		}
	}
	return game.NoSeat, strings.Fields(line)
}

// meansAMove reports whether a line stands for moves that are open now.
func (t *Table) meansAMove(line string) bool {
	meant, err := t.hear(line)
	return err == nil && slices.Contains(t.Match.Legal(), meant[0])
}

// sayNotUnderstood gives the cause, unless a bot is waiting for an answer.
func (t *Table) sayNotUnderstood(err error) {
	if t.Teamwork != nil && len(t.Teamwork.asking.Answers) > 0 {
		t.Console.Say(t.Narrator.T("plain.team.answer"))
		return
	}
	t.Console.Say(t.Narrator.Why(t.Match.View(), err) + " " + t.Narrator.T("plain.try-help"))
}
