package line

import (
	"slices"
	"strings"

	"caravan/internal/game"
)

// A list is read aloud in full, so a long one folds its families of moves, such
// as every target of one card, into a choice each.
const (
	longList    = 12
	largeFamily = 4
	// A question with more answers than this, such as a shop, offers its best first.
	manyAnswers = 6
)

// choice is one number's move, or the family of moves that it opens.
type choice []game.Move

func singly(moves []game.Move) []choice {
	choices := make([]choice, len(moves))
	for i, move := range moves {
		choices[i] = choice{move}
	}
	return choices
}

func grouped(moves []game.Move) []choice {
	if len(moves) <= longList {
		return singly(moves)
	}
	families := map[game.Move]choice{}
	for _, move := range moves {
		families[familyOf(move)] = append(families[familyOf(move)], move)
	}
	var choices []choice
	for _, move := range moves {
		switch family := families[familyOf(move)]; {
		case len(family) < largeFamily:
			choices = append(choices, choice{move})
		case family[0] == move:
			choices = append(choices, family)
		}
	}
	return choices
}

// familyOf cuts a move down to its seat and first two words.
func familyOf(move game.Move) game.Move {
	words := strings.Fields(move.Action)
	return game.Move{Seat: move.Seat, Action: strings.Join(words[:min(len(words), 2)], " ")}
}

// listSecrets keeps each move's number from one offer to the next, since people
// type it unseen and should not have to hunt for it.
func (t *Table) listSecrets() {
	for _, move := range t.Match.Legal() {
		if !slices.Contains(t.secrets, move) {
			t.secrets = append(t.secrets, move)
		}
	}
	t.list(singly(t.secrets))
}

// list numbers the choices, and leaves out those that are not open now. It names the seat where more than one can act.
func (t *Table) list(choices []choice) {
	n, view, legal := t.Narrator, t.Match.View(), t.Match.Legal()
	t.choices, t.heard.listed = choices, legal
	named := slices.ContainsFunc(choices, func(c choice) bool { return c[0].Seat != choices[0][0].Seat })
	for i, moves := range choices {
		if !slices.Contains(legal, moves[0]) {
			continue
		}
		label := n.Words.Move(n.Printer, view, moves[0])
		if len(moves) > 1 {
			label = n.T("plain.family", "First", strings.TrimSuffix(label, "."), "Count", len(moves)-1)
		} else if phrase := t.phrase(moves[0]); phrase.Whole != "" && !strings.EqualFold(phrase.Whole, label) {
			label = n.T("plain.typed", "Move", label, "Words", phrase.Whole)
		}
		if named {
			label = n.T("plain.whose", "Who", moves[0].Seat, "Move", label)
		}
		t.Console.Say(Numbered(i+1, label))
	}
}

// narrower lists the moves of one family, folded again only if that leaves a choice.
func narrower(family choice) []choice {
	if choices := grouped(family); len(choices) > 1 {
		return choices
	}
	return singly(family)
}

// arranged is the choices as they are offered. Where a question has many answers
// they are the best few, one choice for all the rest, and the answer that declines.
func (t *Table) arranged() []choice {
	legal := t.Match.Legal()
	if len(legal) <= manyAnswers || !t.wordless(legal[0]) {
		return grouped(legal)
	}
	var choices []choice
	for len(legal) > 0 {
		seat := legal[0].Seat
		own := slices.DeleteFunc(slices.Clone(legal), func(move game.Move) bool { return move.Seat != seat })
		legal = slices.DeleteFunc(slices.Clone(legal), func(move game.Move) bool { return move.Seat == seat })
		choices = append(choices, t.bestFirst(own)...)
	}
	return choices
}

func (t *Table) bestFirst(answers []game.Move) []choice {
	if len(answers) <= manyAnswers || !t.wordless(answers[0]) {
		return grouped(answers)
	}
	hint, err := t.Match.Hint(answers[0].Seat)
	if err != nil {
		return grouped(answers)
	}
	best := []game.Move{hint.Move}
	for _, option := range hint.Options {
		best = append(best, option.Move)
	}
	var choices []choice
	rest, decline := slices.Clone(answers[:len(answers)-1]), answers[len(answers)-1]
	for _, move := range best {
		if i := slices.Index(rest, move); i >= 0 && len(choices) < manyAnswers-2 {
			choices, rest = append(choices, choice{move}), slices.Delete(rest, i, i+1)
		}
	}
	return append(choices, rest, choice{decline})
}
