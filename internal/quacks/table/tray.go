package table

import (
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// The tray is the panel that holds a prompt's answers, or what is being inspected.

// listMargins is how much of a row a list keeps for its cursor and its gaps.
const listMargins = 4

// trayText is the tray's title, and its text wrapped to its width.
func (f *frame) trayText(width int) (title string, lines []string) {
	text := ""
	switch {
	case f.t.inspecting:
		title, text = f.inspected()
	case len(f.choices) > 0:
		title, text = f.topic(f.seat), f.question(f.seat)
	}
	return title, theme.Wrap(text, width-2)
}

// topic heads a seat's prompt, or its menu.
func (f *frame) topic(seat game.Seat) string {
	if prompt := f.pic.Players[seat].Prompt; prompt != quacks.NoPrompt {
		return f.say.Topic(prompt)
	}
	return f.word("key." + extrasName(f.t.extras(seat)))
}

func (f *frame) question(seat game.Seat) string {
	switch player := &f.pic.Players[seat]; {
	case player.Prompt != quacks.NoPrompt:
		return f.say.Question(seat)
	case player.Starters.Len() > 0:
		return f.word("witch.starters")
	case f.pic.Owes(seat):
		return f.word("witch.owed")
	}
	return f.say.WitchBrief(f.pic.Witches[quacks.Silver])
}

// trayRows is how many rows the tray needs, and 0 when there is none.
func (f *frame) trayRows(width int) int {
	title, lines := f.trayText(width)
	switch {
	case title == "":
		return 0
	case f.t.inspecting:
		return 2 + len(lines)
	}
	return 2 + len(lines) + len(f.choices)
}

func (f *frame) drawTray(c canvas.Canvas) {
	if rows := min(c.H, f.trayRows(c.W)); rows > 0 {
		c.Sub(0, 0, c.W, rows).Fill(theme.Table)
		c.Draw(0, 0, f.t.scene.Part(f.t.env.Clickable(f.viewTray(c.W-2, rows-2), func(ui.Click) {}), "prompt"))
	}
}

// viewTray gives the answers their room first, and the question what is left.
func (f *frame) viewTray(w, h int) string {
	title, lines := f.trayText(w + 2)
	if !f.t.inspecting {
		lines = lines[:min(len(lines), max(h-len(f.choices), 1))]
		lines = append(lines, f.t.answers[f.seat].View(f.t.env, w, h-len(lines), len(f.choices), func(i int) (string, string) { return f.answer(i, w) },
			func() { f.t.answer(f.choices[f.t.answers[f.seat].Cursor]) }))
	}
	inside := theme.Block(w, h, strings.Join(lines, "\n"))
	if !f.Fills() {
		return f.Window(title, inside)
	}
	head := theme.Lit.Badge().Render(f.Ends(w+2, " "+title, ""))
	return head + "\n" + f.Fill(theme.Raised, theme.Plain.Padding(0, 1, 1).Render(inside))
}

func (f *frame) answer(i, w int) (text, note string) {
	text = f.label(f.choices[i])
	if f.t.hinted(f.choices[i]) {
		if note = f.hintMark(); lipgloss.Width(text+note)+listMargins > w {
			note = f.Picked(theme.Good).Render(f.G(theme.GlyphLeft))
		}
	} else if note = strings.TrimSpace(f.worth(f.choices[i])); lipgloss.Width(text+note)+listMargins > w {
		// The status line tells it in full.
		note = ""
	}
	return text, note
}

// landing tells where the chip of the answer under the cursor would land.
func (f *frame) landing() (chip quacks.Chip, landing quacks.Landing, lands bool) {
	if len(f.choices) == 0 {
		return chip, landing, false
	}
	action := f.choices[f.t.answers[f.seat].Cursor]
	landing, lands = landingOf(&f.pic.View, action)
	return action.Chip, landing, lands && !landing.Bowl
}

// places reports whether the chip that answers a prompt goes in the pot.
func places(prompt quacks.Prompt) bool {
	return slices.Contains([]quacks.Question{quacks.AskPlace, quacks.AskAside, quacks.AskSix, quacks.AskLeftover}, prompt.Asks())
}

// landingOf tells where an answer's chip would land, if it puts one in the pot.
func landingOf(view *quacks.View, action quacks.Action) (landing quacks.Landing, lands bool) {
	placed := action.Verb == quacks.Place || action.Verb == quacks.ChooseChip && places(view.Players[action.Seat].Prompt)
	if !placed || view.Brewing() && view.SetsAside(action.Chip) && !view.Players[action.Seat].Full() {
		return landing, false
	}
	return view.Landing(action.Seat, action.Chip), true
}
