package text

import (
	"fmt"
	"regexp"
	"strings"

	"caravan/internal/game"
)

// aside is the detail in brackets that ends a move's label.
var aside = regexp.MustCompile(`\s*\([^()]*\)$`)

// Brief labels a move without its detail, to stand in a list or a sentence.
func (n Narrator) Brief(view game.View, move game.Move) string {
	return aside.ReplaceAllString(strings.TrimSuffix(n.Words.Move(n.Printer, view, move), "."), "")
}

// Plan labels the moves of a line that ends at its first reveal, if it has one.
// A move by another seat than lead says whose it is.
func (n Narrator) Plan(view game.View, lead game.Seat, moves []game.Move) []string {
	labels, position := make([]string, 0, len(moves)), view.Sample(0)
	for _, move := range moves {
		after, _, err := position.Apply(move)
		if err != nil {
			break
		}
		labels = append(labels, n.Whose(lead, move.Seat, n.Brief(position.View(), move)))
		position = after
	}
	return labels
}

// Whose adds to a move's label who makes it, unless that is lead.
func (n Narrator) Whose(lead, seat game.Seat, label string) string {
	if seat == lead {
		return label
	}
	return n.T("hint.move-by", "Who", seat, "Move", label)
}

// Steps numbers labels on one line: "(1) Dig c3, (2) Move to c3".
func Steps(labels []string) string {
	numbered := make([]string, len(labels))
	for i, label := range labels {
		numbered[i] = fmt.Sprintf("(%d) %s", i+1, label)
	}
	return strings.Join(numbered, ", ")
}
