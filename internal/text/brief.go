package text

import "caravan/internal/game"

// Briefer is Words that can also tell a game in few words, for someone who
// hears every one of them. people are the seats that listen.
type Briefer interface {
	// Sum tells what a run of moves came to.
	Sum(p Printer, beats []Beat, people []game.Seat) []string
	// Situation is what the next decision rests on. With odds it has them too.
	Situation(p Printer, view game.View, people []game.Seat, odds bool) []Note
	// Recap is what someone needs who comes back to the game.
	Recap(p Printer, view game.View, people []game.Seat) []string
	// Phrase is what to type for a legal move. It is zero for the answer to a
	// passing question, which is picked from a list.
	Phrase(p Printer, view game.View, move game.Move) Phrase
	// Hear spells lower-case words in the notation, if they are the title's own
	// short ones or in the printer's language. Any others come back as they are.
	Hear(p Printer, view game.View, words []string) ([]string, error)
}

// Beat is one move and what came of it.
type Beat struct {
	Before, After game.View
	Move          game.Move
	Events        []game.Event
	ByBot         bool
}

// Note is a line that is said again only when it has changed.
type Note struct{ Topic, Line string }

// Phrase is the words for a move. They mean the same act all game long.
type Phrase struct {
	// Verb is shared by the moves of one kind, and Whole tells this one from them.
	Verb, Whole string
}
