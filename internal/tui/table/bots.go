package table

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/game"
)

// botTurn is how far the bots have got with the present position.
type botTurn struct {
	// since is when the position arose. The pause before a move counts from there.
	since time.Time
	// flow is whether the question covers the chores.
	flow            bool
	asked, answered bool
	// move is nil until they have answered with one that needs nobody's leave.
	move *game.Move
}

// runBots lets the bots think while people watch the last move, and plays their
// choice once the table is still and the pause is over. It returns what is left
// of the pause.
func (h *Host) runBots() time.Duration {
	h.hurried = h.hurried && len(h.board.scene.Legal) == 0 && !h.Holding()
	if h.bots.flow != h.flows() {
		h.changed()
	}
	if h.bots.move != nil && !h.waiting() {
		pause := h.pause()
		// There is nothing to watch in a secret choice.
		if left := h.bots.since.Add(pause).Sub(h.env.Now()); left > 0 && !h.Match().View().Secret(*h.bots.move) {
			return left
		}
		hint := h.board.scene.Hint
		if err := h.playNext(*h.bots.move); err != nil {
			h.bots.move = nil
			h.refuse(err)
		} else if pause == 0 {
			h.Finish()
		}
		// Where bots play alongside, a hint outlasts their moves.
		if hint != nil && slices.Contains(h.board.scene.Legal, *hint) {
			h.board.scene.Hint = hint
		}
	}
	return 0
}

type botMoved struct {
	stamp
	next  game.Proposal
	found bool
}

// askBots has the bots think about the position, once.
func (h *Host) askBots() tea.Cmd {
	m := h.Match()
	if h.races() || h.bots.asked || m.People() == len(m.Players) && !h.bots.flow {
		return nil
	}
	h.bots.asked = true
	task, asked := m.NextTask(h.bots.flow), h.stamp()
	return func() tea.Msg {
		next, found := task()
		return botMoved{asked, next, found}
	}
}

// playBot skips the animation and the pause, and waits for the bots' choice.
func (h *Host) playBot() bool {
	if h.Finish(); h.waiting() {
		return false
	}
	if !h.bots.answered {
		next, found := h.Match().NextTask(h.bots.flow)()
		h.takeProposal(botMoved{next: next, found: found})
	}
	return h.bots.move != nil && h.playNext(*h.bots.move) == nil
}

// pause is the wait before a bot's move. Bots that play alongside each other
// share it, so that each keeps the pace.
func (h *Host) pause() time.Duration {
	if h.hurried {
		return 0
	}
	if pacer, paces := h.board.table.(Pacer); paces {
		return pacer.Pause()
	}
	playing := map[game.Seat]bool{}
	for _, move := range h.Match().View().Moves() {
		if h.Match().Players[move.Seat].Bot != game.Person {
			playing[move.Seat] = true
		}
	}
	if len(playing) == 0 || h.Match().View().Result().Team {
		return h.env.Settings.Pace.Delay()
	}
	return h.env.Settings.Pace.Delay() / time.Duration(len(playing))
}
