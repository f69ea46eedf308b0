// Package table is the contract between a title's table and the screens that
// show it: Host, which plays a match, and Board, which only shows one.
//
// A Table draws the body of the screen and turns keys and clicks into moves. The
// host does the rest: it plays the moves, says why one is refused, runs the
// bots, keeps the log, and owns the keys 6 to 9, Esc, ?, /, c, q and y wherever
// the table does not bind them.
package table

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/game"
	"caravan/internal/text"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// Look is how a title is drawn.
type Look interface {
	// NewTable returns a table, which is sent a Jump before anything else.
	NewTable(scene *Scene) Table
	// Emblem draws the title's picture for the menu, on 12x5 or 20x8 cells.
	Emblem(c canvas.Canvas)
	// Sample is a line of the title's pieces, to show what the settings do to them.
	Sample(t theme.Theme) string
	// Miniature draws a view on about 31x16 cells, with a seat picked out.
	Miniature(c canvas.Canvas, n text.Narrator, view game.View, seat game.Seat)
	// Badge paints a seat's name with its pawn or colour.
	Badge(env *ui.Env, n text.Narrator, view game.View, seat game.Seat) string
}

// Step is a move that has been played.
type Step struct {
	// Move has game.NoSeat for the deal, whose Events lead up to the first decision.
	Move   game.Move
	Events []game.Event
	// Before is nil for the deal.
	Before, After game.View
	// ByBot is true for a bot's own decision, and for a chore done without a key.
	ByBot bool
}

// Jump shows a view: at the start, after an undo, or in a replay. The table drops
// any animation, held result or half-made gesture.
type Jump struct{ View game.View }

// Undone follows the Jump of an undo, with the moves that were taken back.
type Undone struct{ Moves []game.Move }

// Pacer is a Table that sets the pause before Scene.Next itself.
type Pacer interface{ Pause() time.Duration }

// Table is one title's table. It may also be ui.Roomy.
type Table interface {
	// Update takes a Jump, or a Step from the last view, whose animation it queues
	// on a ui.Timeline. Several can come at once, and from inside Scene.Submit.
	//
	// View is the screen's body, at least 80x21. It marks clicks, names its parts
	// with Part, and gives Scene.Side a place.
	tea.Model
	// Chrome is the text for the top bar and the status line.
	Chrome() ui.Chrome
	// Busy and Finish are those of the animation.
	ui.Animated
	// Holding reports whether a result is waiting for Enter, whose binding should
	// be a Result. Bots wait meanwhile, and so does the end screen: hold the
	// final board, with its cause. A ReadOnly table never holds.
	Holding() bool

	// Keys lists the table's own keys. Bind Esc only while there is a step to go
	// back. It is not called on a ReadOnly table.
	Keys() ui.Keys

	// Seat is the person who has the keyboard, for hints, or game.NoSeat.
	Seat() game.Seat
	// Topic is the reference's word for what is in hand, or empty.
	Topic() string
	// KeysFor lists the keys that would make a legal move from the table as it is
	// now, once any animation has finished. It is nil if there are none.
	KeysFor(move game.Move) []ui.Key
}

type part string

// Part gives an area of the table the names by which a coach points at it. The
// host draws the pointer.
func Part(c canvas.Canvas, names ...string) {
	for _, name := range names {
		c.Mark(part(name))
	}
}

// PartName is the name that Part gave a zone, if it made the zone.
func PartName(zone canvas.Zone) (string, bool) {
	name, named := zone.Value.(part)
	return string(name), named
}

// Part is the function Part for a view.
func (s *Scene) Part(view, name string) string { return s.Env.Marks.Mark(view, part(name)) }
