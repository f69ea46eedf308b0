package game

import (
	"errors"
	"fmt"
)

// Message is a sentence as data, which package text words in either language.
type Message struct {
	// ID is the key in the catalogues.
	ID string
	// Args alternate names and values. A Message value is worded in place, and a
	// Seat becomes that player's name.
	Args []any
}

// Say makes a Message.
func Say(id string, args ...any) Message { return Message{ID: id, Args: args} }

// Fault is bad input: a flag, a file or a line.
type Fault struct {
	Message
	// Key is the dotted path of the key at fault, with list indexes from 0, such
	// as "players.1.role".
	Key string
	// Word is the text at fault, which narrows the line down within a long value.
	Word string
	// Line counts from 1, and is 0 when unknown.
	Line int
}

// Fail makes a Fault.
func Fail(id string, args ...any) *Fault { return &Fault{Message: Say(id, args...)} }

// Error is for programmers; people get text.Printer.Error.
func (f *Fault) Error() string {
	return fmt.Sprintf("%s %v (key %q, line %d)", f.ID, f.Args, f.Key, f.Line)
}

// At blames err on a key of the file being read. It returns nil for nil.
func At(key string, err error) error {
	if err == nil {
		return nil
	}
	located := Fault{Message: Say("input.cause", "Cause", err)}
	if fault, ok := errors.AsType[*Fault](err); ok {
		located = *fault
	}
	located.Key = key
	return &located
}

// FailOn makes a Fault about a word, which its message gets as Word.
func FailOn(word, id string, args ...any) error {
	return &Fault{Message: Say(id, append([]any{"Word", word}, args...)...), Word: word}
}

// InRange blames key for a number outside its range.
func InRange(key string, value, least, most int) error {
	if value >= least && value <= most {
		return nil
	}
	return At(key, Fail("input.out-of-range", "Value", value, "Min", least, "Max", most))
}
