package table

import (
	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/game"
	"caravan/internal/tui/ui"
)

// Guide is a coach at the table: a lesson, or the tips of an ordinary game.
type Guide interface {
	// Advice is what the coach shows now, or nil. It is asked for every frame.
	Advice() *Advice
	// Keys come before the table's and the host's. They are also listed in the
	// Esc menu, as is a binding without keys.
	Keys() ui.Keys
	// Allow is asked before a person's legal move is played. A guide that says no
	// explains itself through its Advice.
	Allow(move game.Move) bool
	// Played is told of each step at once: a person's, a bot's or Host.Play's.
	Played(step Step)
	// Holding reports whether bots and the end screen must wait.
	Holding() bool
}

// Thinker is a Guide with slow work to do.
type Thinker interface {
	// Think returns work for another goroutine, or nil. The function that the work
	// returns is called back on the screen's own.
	Think() func() func()
}

type thought func()

func (h *Host) askGuide() tea.Cmd {
	thinker, thinks := h.guide.(Thinker)
	if !thinks {
		return nil
	}
	work := thinker.Think()
	if work == nil {
		return nil
	}
	return func() tea.Msg { return thought(work()) }
}

// Advice is the coach's panel. Its text may be painted, in inks for light paper.
type Advice struct {
	// Heading, if set, replaces the right end of the top bar.
	Heading string
	// Title defaults to "Coach".
	Title string
	// Step of Steps is shown beside the title when Steps is above zero.
	Step, Steps int
	Text        string
	// Ask is what to do now, shown in bold.
	Ask string
	// Helps puts the keys for a hint and the rules in place of Ask.
	Helps bool
	// Press are the keys to press next, such as Host.KeysFor gives.
	Press []ui.Key
	// Waits keeps the panel away while a result is waiting for Enter.
	Waits bool
	// Points names the parts of the table to point at.
	Points []string

	// rows are a hint's options, which stand above the Text.
	rows []optionRow
}
