package game

// Level is who plays a seat: a person, or a bot of some strength.
type Level uint8

// The levels, weakest bot first.
const (
	Person Level = iota
	Random
	Easy
	Fair
	Steady
	Expert
)

var levelNames = []string{"", "random", "easy", "fair", "steady", "expert"}

// String is the bot's name in flags and files, and empty for a person.
func (l Level) String() string { return levelNames[l] }

// ParseLevel reads a bot's name; the empty name is Person.
func ParseLevel(word string) (Level, error) {
	if word == "" {
		return Person, nil
	}
	i, err := Lookup(word, levelNames)
	return Level(i), err
}

// MarshalText writes the level's name.
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads a level's name.
func (l *Level) UnmarshalText(text []byte) (err error) {
	*l, err = ParseLevel(string(text))
	return err
}

// Bots plays and judges one title. Every method is a pure function of its
// arguments, is safe to call from many goroutines, and counts its effort in
// work rather than time. levels has one entry for each seat.
type Bots interface {
	// Move is the next move of a bot's seat, or false when the bots are waiting
	// for a person. played, the number of moves so far, varies their choices.
	Move(view View, levels []Level, played int) (Move, bool)
	// Play runs a table of bots to the end, as repeated calls of Move would but
	// without the cost of the text notation, and returns the last view.
	Play(start Position, levels []Level) View
	// Hint is the expert's choice among the moves open to people. Where several
	// people can act it advises seat, or the first of them for NoSeat. It is
	// false when no person can act.
	Hint(view View, levels []Level, seat Seat) (Hint, bool)
	// Chances estimates each seat's chance of winning if bots play on. It is
	// exact once the game is over, and quick enough to call some ten thousand
	// times for one review.
	Chances(view View) []float64
	// Judge compares a legal move with the best one that its seat had.
	Judge(view View, move Move) Verdict
	// Measure describes the unit of a Verdict's Loss.
	Measure() Measure
	// Gauges reads the supplies that a review plots: the same ones for every view.
	Gauges(view View) []Gauge
	// Evidence is a sentence of facts from one game that show a seat's habit, or
	// the zero Message. history holds the view before each move, and the last one.
	Evidence(habit string, seat Seat, history []View) Message
}

// Hint is a move and the reason for it.
type Hint struct {
	Move   Move
	Reason Message
	// Plan is the line that Move begins, up to the first reveal.
	Plan []Move
	// Options are the best few moves, best first.
	Options []Alternative
}

// Alternative is one move that was weighed, with its line.
type Alternative struct {
	Move Move
	Plan []Move
	// Value is in the title's Measure, and Worth words it in a few words, with its unit.
	Value  float64
	Worth  Message
	Reason Message
}

// Verdict is a judgement of one move on what was known when it was made.
type Verdict struct {
	// Forced is true when the seat had no real choice.
	Forced bool
	// Best is the best move found, which may be the move itself.
	Best Hint
	// Cost is the chance of winning that the move gave up, from 0 to 1.
	Cost float64
	// Noise is how large a Cost could be through error of estimate alone.
	Noise float64
	// Loss is what the move gave up by the title's Measure, which does not go
	// flat when a game is nearly won or lost. LossNoise is its Noise.
	Loss, LossNoise float64
	// Habit names the kind of error, in lower case with hyphens, if there was one.
	Habit string
}
