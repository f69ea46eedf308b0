package table

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/game"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// hintInPanel reports whether a hint takes the coach's place. A notice would lie
// over the coach, or over the steps of a plan, and go at the next key.
func (h *Host) hintInPanel() bool {
	return h.Match().Engine.Bots.Measure().ByTurns || h.guide != nil && h.guide.Advice() != nil
}

// helpAtHand names the keys for a hint and the rules. A table may have taken the digit for a seat.
func (h *Host) helpAtHand() string {
	key := ui.Key("8")
	if _, taken := h.board.table.Keys().Find(key); taken {
		key = "h"
	}
	return h.env.T("lesson.help-at-hand", "Hint", h.env.Cap(key), "Rules", h.env.Cap("/"))
}

// hintTitle heads a hint, and says whose it is where that could be in doubt.
func (h *Host) hintTitle(id string) string {
	if m := h.Match(); m.People() > 1 && !m.Engine.Rules.Cooperative() || h.advised.Move.Seat != h.board.table.Seat() {
		return h.env.Join(h.env.T(id), h.Narrator().Name(h.advised.Move.Seat))
	}
	return h.env.T(id)
}

// hintLabel names what the hint's key will do.
func (h *Host) hintLabel(b ui.Binding) ui.Binding {
	if a := h.advised; a != nil && len(a.Options) > 1 {
		b.Label, b.Help = h.env.T("hint.more"), h.env.T("hint.options-help")
	}
	return b
}

// hintAdvice is the panel of the hint on show, or nil.
func (h *Host) hintAdvice() *Advice {
	a := h.advised
	switch {
	case a == nil, h.Holding():
		return nil
	case a.listing:
		return h.optionsAdvice()
	case a.begun && h.Match().Engine.Bots.Measure().ByTurns:
		return &Advice{Title: h.env.T("hint.rest"), Text: h.viewPlan(a.Line()), Press: h.KeysFor(a.Move)}
	case a.begun, !h.hintInPanel():
		return nil
	}
	advice := &Advice{Title: h.hintTitle("table.hint"), Text: h.Narrator().Say(a.Reason), Press: h.KeysFor(a.Move)}
	if len(a.Plan) > 1 {
		advice.Ask = h.viewPlan(a.Plan)
	}
	return advice
}

func (h *Host) viewPlan(plan []game.Move) string {
	const mostSteps = 4
	labels := h.Narrator().Plan(h.Match().View(), plan[0].Seat, plan)
	for i, label := range labels {
		labels[i] = theme.Glue(strconv.Itoa(i+1)+". ") + label
	}
	// The rest comes into sight as the plan is followed.
	if len(labels) > mostSteps+1 {
		labels = append(labels[:mostSteps], h.env.T("review.and-more", "Number", len(labels)-mostSteps))
	}
	return strings.Join(labels, "\n")
}

func (h *Host) optionsAdvice() *Advice {
	a, n := h.advised, h.Narrator()
	advice := &Advice{Title: h.hintTitle("hint.options"), Text: n.Say(a.Options[a.picked].Reason)}
	for i, option := range a.Options {
		advice.rows = append(advice.rows, optionRow{
			label: n.Whose(a.Move.Seat, option.Move.Seat, n.Brief(h.Match().View(), option.Move)), worth: n.Say(option.Worth),
			picked: i == a.picked, pick: func() { h.pick(i - a.picked) },
		})
	}
	return advice
}

// optionRow is one of the options in the panel.
type optionRow struct {
	label, worth string
	picked       bool
	pick         func()
}

// viewOptions gives each option a line, or two where one would cut it short.
func viewOptions(env *ui.Env, rows []optionRow, width int) (lines []string) {
	for _, row := range rows {
		label := "  " + row.label
		if row.picked {
			label = theme.Strong(env.G(theme.GlyphRight) + " " + row.label)
		}
		own := []string{env.Ends(width, label, row.worth)}
		if lipgloss.Width(label+" "+row.worth) > width {
			own = []string{env.Ends(width, label, ""), env.Ends(width, "", row.worth)}
		}
		for _, line := range own {
			lines = append(lines, env.Clickable(line, func(ui.Click) { row.pick() }))
		}
	}
	return lines
}
