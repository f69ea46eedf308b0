package table

import (
	"slices"
	"time"

	"caravan/internal/game"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// botTurn is how far the bots have got with the present position.
type botTurn struct {
	// since is when the position arose. The pause before a move counts from there.
	since time.Time
	asked bool
	move  *game.Move
}

// runBots lets the bots think while people watch the last move, and plays their
// choice once the table is still and the pause is over. It returns what is left
// of the pause.
func (h *Host) runBots() time.Duration {
	h.hurried = h.hurried && len(h.board.scene.Legal) == 0 && !h.Holding()
	if h.bots.move != nil && !h.waiting() {
		pause := h.pause()
		// There is nothing to watch in a secret choice.
		if left := h.bots.since.Add(pause).Sub(h.env.Now()); left > 0 && !h.Match().View().Secret(*h.bots.move) {
			return left
		}
		hint := h.board.scene.Hint
		if err := h.Play(*h.bots.move); err != nil {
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
	if m := h.Match(); !h.bots.asked && m.People() < len(m.Players) {
		h.bots.asked = true
		task, version := m.BotTask(), h.version
		h.env.Work(func() func() {
			move, moves := task()
			return func() {
				if moves && version == h.version {
					h.bots.move = &move
				}
			}
		})
	}
	return 0
}

// playBot skips the animation and the pause, and waits for the bots' choice.
func (h *Host) playBot() bool {
	if h.Finish(); h.waiting() {
		return false
	}
	if h.bots.move != nil {
		return h.Play(*h.bots.move) == nil
	}
	move, moves := h.Match().BotTask()()
	return moves && h.Play(move) == nil
}

// pause is the wait before a bot's move. Bots that play alongside each other
// share it, so that each keeps the pace.
func (h *Host) pause() time.Duration {
	if h.hurried {
		return 0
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

// whyNoHint is empty while a hint can be had. One given behind a result would
// tell what the table has yet to show.
func (h *Host) whyNoHint() string {
	switch {
	case h.Match().Over():
		return h.env.T("match.hint-over")
	case h.Holding():
		return h.env.T("table.hint-later", "Key", h.env.Cap(ui.Enter))
	case len(h.board.scene.Legal) == 0:
		return h.env.T("match.no-hint")
	}
	return ""
}

func (h *Host) hint() {
	task, version := h.Match().HintTask(h.board.table.Seat()), h.version
	h.env.Tell(theme.Quiet.Paint(h.env.T("table.thinking")))
	// A bot that moved meanwhile would make the answer stale.
	h.hinting++
	h.env.Work(func() func() {
		hint, err := task()
		return func() {
			h.hinting--
			switch {
			case version != h.version:
			case err != nil:
				h.refuse(err)
			default:
				h.showHint(hint)
			}
		}
	})
}

func (h *Host) showHint(hint game.Hint) {
	h.board.scene.Hint = &hint.Move
	notice := theme.Good.Bold().Paint(h.env.T("table.hint")) + "  " + h.board.Narrator().Say(hint.Reason)
	if keys := h.KeysFor(hint.Move); len(keys) > 0 {
		notice += "  " + canvas.Glue(h.env.T("table.press", "Keys", caps(h.env, keys)))
	}
	h.env.Tell(notice)
}
