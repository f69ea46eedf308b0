package line

import (
	"slices"
	"strings"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/text"
)

// heard is what a brief table has said already, and so leaves out.
type heard struct {
	notes map[string]string
	// verbs have been offered, and need no second mention.
	verbs []string
	// listed are the moves that were last read out with numbers.
	listed []game.Move
	// byWords is true while people type words, and so need no numbers.
	byWords bool
}

// briefer returns the title's short words, and whether to tell the game in them.
func (t *Table) briefer() (text.Briefer, bool) {
	briefer, ok := t.Narrator.Words.(text.Briefer)
	return briefer, ok && t.Brief
}

func (t *Table) sum(briefer text.Briefer, steps []match.Step) {
	first, people := len(t.Match.Steps())-len(steps), t.Match.PeoplesSeats()
	var beats []text.Beat
	for i, step := range steps {
		before := t.Match.At(first + i).View()
		if before.Secret(step.Move) && !step.ByBot && len(people) > 1 {
			t.Console.Say(t.Narrator.T("plain.chosen", "Who", step.Move.Seat))
		}
		beats = append(beats, text.Beat{Before: before, After: step.After.View(), Move: step.Move, Events: step.Events, ByBot: step.ByBot})
	}
	t.Console.Say(briefer.Sum(t.Narrator.Printer, beats, people)...)
}

// sayNews says the notes that differ from the last ones, on one line.
func (t *Table) sayNews(briefer text.Briefer) {
	notes := map[string]string{}
	var news []string
	for _, note := range briefer.Situation(t.Narrator.Printer, t.Match.View(), t.Match.PeoplesSeats(), t.Odds) {
		if notes[note.Topic] = note.Line; note.Line != "" && note.Line != t.heard.notes[note.Topic] {
			news = append(news, note.Line)
		}
	}
	if t.heard.notes = notes; len(news) > 0 {
		t.Console.Say(strings.Join(news, " "))
	}
}

// offerBriefly reads a list only where it is needed: to someone who types
// numbers, or for a question whose answers have no words of their own.
func (t *Table) offerBriefly(choices []choice) {
	legal := t.Match.Legal()
	if slices.ContainsFunc(legal, t.wordless) {
		t.list(choices)
		return
	}
	known := len(t.heard.verbs)
	for _, move := range legal {
		if verb := t.phrase(move).Verb; !slices.Contains(t.heard.verbs, verb) {
			t.heard.verbs = append(t.heard.verbs, verb)
		}
	}
	t.choices = choices
	switch fresh := t.heard.verbs[known:]; {
	case !t.heard.byWords && !slices.Equal(legal, t.heard.listed):
		t.list(choices)
	case len(fresh) > 0:
		t.Console.Say(t.Narrator.T("plain.open", "Words", strings.Join(fresh, ", ")))
	}
}

// sayAgain answers an empty line, with all that bears on the decision.
func (t *Table) sayAgain() {
	byWords := t.heard.byWords
	t.heard = heard{verbs: t.heard.verbs}
	t.Offer()
	t.heard.byWords = byWords
}

func (t *Table) phrase(move game.Move) text.Phrase {
	if briefer, ok := t.Narrator.Words.(text.Briefer); ok {
		return briefer.Phrase(t.Narrator.Printer, t.Match.View(), move)
	}
	return text.Phrase{}
}

// wordless reports whether a move can only be picked from a list.
func (t *Table) wordless(move game.Move) bool { return t.phrase(move).Verb == "" }

func (t *Table) sayRecap() {
	if briefer, ok := t.Narrator.Words.(text.Briefer); ok {
		t.Console.Say(briefer.Recap(t.Narrator.Printer, t.Match.View(), t.Match.PeoplesSeats())...)
	}
}
