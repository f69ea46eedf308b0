package table

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/game"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// advised is a hint that is on show.
type advised struct {
	game.Hint
	// at is how many steps the match had when the hint was last in date.
	at int
	// begun is true once the plan has been set out on, which leaves only its rest.
	begun bool
	// listing is true while the options are, with the picked one previewed.
	listing bool
	picked  int
}

// line is the plan to show on the table.
func (a *advised) line() []game.Move {
	if a.listing {
		return a.Options[a.picked].Line()
	}
	return a.Line()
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

// hint asks for a hint, then lists its options, then steps through them.
func (h *Host) hint() {
	switch a := h.advised; {
	case a == nil, a.begun, !h.board.match.Engine.Rules.Cooperative() && !slices.Contains([]game.Seat{game.NoSeat, a.Move.Seat}, h.board.table.Seat()):
		h.env.Tell(theme.Quiet.Paint(h.env.T("table.thinking")))
		// Bots wait meanwhile, since a move of theirs would make the answer stale.
		h.wantsHint = true
	case len(a.Options) < 2:
		h.showHint(a.Hint)
		if h.hintInPanel() {
			h.env.Tell(h.env.T("hint.only"))
		}
	case a.listing:
		h.pick(1)
	default:
		a.listing, a.picked = true, 0
		h.showPlan()
	}
}

func (h *Host) pick(step int) {
	a := h.advised
	a.picked = (a.picked + step + len(a.Options)) % len(a.Options)
	h.showPlan()
}

func (h *Host) listing() bool { return h.advised != nil && h.advised.listing }

// optionKeys come before all others while the options are listed.
func (h *Host) optionKeys() ui.Keys {
	if !h.listing() {
		return nil
	}
	a := h.advised
	return ui.Keys{
		{Keys: ui.On(ui.Up, ui.Down), Label: h.env.T("hint.preview"), Do: func(key ui.Key) {
			_, step := key.Delta()
			h.pick(step)
		}},
		{Keys: ui.On(ui.Enter), Label: h.env.T("hint.play"), Lit: true, Do: func(ui.Key) { h.submit(a.line()[:1]) }},
		{Keys: ui.On(ui.Esc), Label: h.env.T("ui.close"), Right: true, Do: func(ui.Key) {
			h.advised = nil
			h.showPlan()
		}},
	}
}

// followHint keeps what is still true of the hint once the match has changed: the
// rest of a plan that is being followed, or a move that bots play alongside.
func (h *Host) followHint() {
	a, steps := h.advised, h.Match().Steps()
	h.advised = nil
	defer h.showPlan()
	if a == nil || len(steps) <= a.at {
		return
	}
	plan := a.line()
	for _, step := range steps[a.at:] {
		switch {
		case len(plan) > 1 && step.Move == plan[0]:
			plan = plan[1:]
		case len(plan) > 1 || !step.ByBot:
			return
		}
	}
	if slices.Contains(h.board.scene.Legal, plan[0]) {
		h.advised = &advised{Hint: game.Hint{Move: plan[0], Plan: plan}, at: len(steps), begun: true}
	}
}

func (h *Host) showPlan() {
	var plan []game.Move
	if h.advised != nil {
		plan = h.advised.line()
	}
	h.board.Show(plan)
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
	h.advised = &advised{Hint: hint, at: len(h.Match().Steps())}
	h.showPlan()
	if h.hintInPanel() {
		h.env.Tell("")
		return
	}
	notice := theme.Good.Bold().Render(h.hintTitle("table.hint")) + "  " + h.board.Narrator().Say(hint.Reason)
	if keys := h.KeysFor(hint.Move); len(keys) > 0 {
		notice += "  " + theme.Glue(h.env.T("table.press", "Keys", caps(h.env, keys)))
	}
	h.env.Tell(notice)
}
