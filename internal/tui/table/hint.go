package table

import (
	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/game"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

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
	h.env.Tell(theme.Quiet.Paint(h.env.T("table.thinking")))
	// Bots wait meanwhile, since a move of theirs would make the answer stale.
	h.wantsHint = true
}

type hinted struct {
	stamp
	hint game.Hint
	err  error
}

func (h *Host) askHint() tea.Cmd {
	if !h.wantsHint {
		return nil
	}
	h.wantsHint = false
	h.hinting++
	task, asked := h.Match().HintTask(h.board.table.Seat()), h.stamp()
	return func() tea.Msg {
		hint, err := task()
		return hinted{asked, hint, err}
	}
}

func (h *Host) takeHint(msg hinted) {
	if msg.host == h {
		h.hinting--
	}
	switch {
	case msg.stamp != h.stamp():
	case msg.err != nil:
		h.refuse(msg.err)
	default:
		h.showHint(msg.hint)
	}
}

func (h *Host) showHint(hint game.Hint) {
	h.board.scene.Hint, h.board.scene.Plan = &hint.Move, hint.Plan
	notice := theme.Good.Bold().Render(h.env.T("table.hint")) + "  " + h.board.Narrator().Say(hint.Reason)
	if keys := h.KeysFor(hint.Move); len(keys) > 0 {
		notice += "  " + theme.Glue(h.env.T("table.press", "Keys", caps(h.env, keys)))
	}
	h.env.Tell(notice)
}
