package table

import (
	"iter"

	"caravan/internal/game"
	"caravan/internal/text"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/ui"
)

// Scene is what a Table knows of the screen that shows it. The fields are kept
// up to date, so a table reads them when it needs them, and never sets them.
type Scene struct {
	Env *ui.Env
	// Narrator speaks the present language, and knows the players' names.
	Narrator text.Narrator
	Players  []game.Player
	// Legal lists the moves open to people in the latest view.
	Legal []game.Move
	// ReadOnly is true in a replay or a review, where nobody is asked to act.
	ReadOnly bool
	// Odds is true while the odds are to be shown.
	Odds bool
	// InTurns is true while people who could all play at once take turns instead.
	InTurns bool
	// Hint is the move to highlight, or nil.
	Hint *game.Move
	// Plan is the line to number on the table, or nil. It starts with Hint, and is
	// legal move by move from the latest view.
	Plan []game.Move
	// Next is the move that will be made without a key, once the bots have chosen it.
	// While it has Answers, it waits for one of them.
	Next *game.Proposal
	// Points names the parts that a coach is pointing at, in case the table must
	// bring one into sight.
	Points []string

	board *Board
	host  *Host
}

// Submit plays one gesture's moves in order, stopping at the first that is
// refused, and reports whether all were played. It says why not, so an illegal
// move needs no words from the table.
func (s *Scene) Submit(moves ...game.Move) bool { return s.host != nil && s.host.submit(moves) }

// Confirm asks a question, and on Enter, labelled yes, submits the moves. A
// lesson does not ask.
func (s *Scene) Confirm(question, yes string, moves ...game.Move) {
	if s.host != nil {
		s.host.confirm(question, yes, moves)
	}
}

// Hurry has the bots play on without pausing, until a person can act or a result
// waits for Enter.
func (s *Scene) Hurry() {
	if s.host != nil {
		s.host.hurried = true
	}
}

// PlayBot has the bots make one move at once, for a key that was pressed ahead of
// them. It reports whether they did.
func (s *Scene) PlayBot() bool { return s.host != nil && s.host.playBot() }

// Coached reports whether a coach has something to say, so that Side wants more
// room than the log does.
func (s *Scene) Coached() bool { return s.board.advice != nil }

// CoachRows is how many rows the coach needs at a width: 0 when not Coached.
func (s *Scene) CoachRows(width int) int { return s.board.coachRows(width) }

// Side draws the coach on c if there is one, and else the log with its heading.
// Call it at most once a frame. A coach that needs more rows grows upwards over
// the table, and one that is given no place takes the bottom right corner.
func (s *Scene) Side(c canvas.Canvas) { s.board.side(c) }

// Log draws the log with its heading, for a table with room for the coach too.
func (s *Scene) Log(c canvas.Canvas) { c.Draw(0, 0, s.board.log.view(s.Env, c.W, c.H)) }

// Past yields the events that led to the latest view, newest first, so that a
// table can fill in a scoring sheet after a Jump.
func (s *Scene) Past() iter.Seq[game.Event] {
	return s.board.match.Past(s.board.step)
}
