package game

import "strings"

// Move is one seat's action in the title's notation, spelled as View.Moves
// spells it. Moves compare with ==.
type Move struct {
	Seat   Seat
	Action string
}

// String is the move as an input line: "2: dig c3".
func (m Move) String() string { return m.Seat.String() + ": " + m.Action }

// MarshalText writes the move as an input line.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// SplitLine cuts an input line into its seat, NoSeat if it names none, and its
// words in lower case, of which there is at least one.
func SplitLine(line string, seats int) (Seat, []string, error) {
	seat, line := NoSeat, narrow(line)
	if before, after, found := strings.Cut(line, ":"); found {
		var err error
		if seat, err = ParseSeat(strings.TrimSpace(before), seats); err != nil {
			return NoSeat, nil, err
		}
		line = after
	}
	words := strings.Fields(strings.ToLower(line))
	if len(words) == 0 {
		return NoSeat, nil, Fail("input.no-action")
	}
	return seat, words, nil
}

// Refused is a Refusal together with the move that drew it.
type Refused struct {
	Move    Move
	Refusal Refusal
}

func (r *Refused) Error() string { return r.Move.String() + ": " + r.Refusal.Reason() }

// Unwrap returns the Refusal.
func (r *Refused) Unwrap() error { return r.Refusal }
