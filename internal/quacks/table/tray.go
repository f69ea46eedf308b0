package table

import (
	"caravan/internal/quacks"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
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
		title, text = f.say.Topic(f.pic.Players[f.seat].Prompt), f.say.Question(f.seat)
	}
	return title, canvas.Wrap(text, width-2)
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

// drawTray gives the answers their room first, and the question what is left.
func (f *frame) drawTray(c canvas.Canvas) {
	title, lines := f.trayText(c.W)
	if title == "" {
		return
	}
	c = c.Sub(0, 0, c.W, min(c.H, f.trayRows(c.W)))
	ui.OnClick(c, func(ui.Click) {})
	table.Part(c, "prompt")
	inside := c.Panel(theme.Raised)
	if f.Fills() {
		c.Row(0).Fill(theme.Lit)
		c.Text(1, 0, theme.Lit.Badge().Paint(title))
	} else {
		c.Text(1, 0, theme.Lit.Bold().Paint(" "+title+" "))
	}
	if f.t.inspecting {
		for y, line := range lines {
			inside.Text(0, y, line)
		}
		return
	}
	lines = lines[:min(len(lines), max(inside.H-len(f.choices), 1))]
	for y, line := range lines {
		inside.Text(0, y, line)
	}
	f.t.answers.Draw(inside.Below(len(lines)), len(f.choices), func(i int) (text, note string) {
		text = f.say.Action(f.choices[i])
		if f.t.hinted(f.choices[i]) {
			if note = f.hintMark(); canvas.Width(text+note)+listMargins > inside.W {
				note = f.lit(theme.Good).Paint(f.G(theme.GlyphLeft))
			}
		} else if landing, lands := landingOf(&f.pic.View, f.choices[i]); lands && landing.Explodes {
			note = theme.Danger.Bold().Paint(f.G(theme.GlyphExplosion) + " " + f.word("boom"))
		}
		return text, note
	}, func() { f.t.submit(f.choices[f.t.answers.Cursor]) })
}

// landing tells where the chip of the answer under the cursor would land.
func (f *frame) landing() (chip quacks.Chip, landing quacks.Landing, lands bool) {
	if len(f.choices) == 0 {
		return chip, landing, false
	}
	action := f.choices[f.t.answers.Cursor]
	landing, lands = landingOf(&f.pic.View, action)
	return action.Chip, landing, lands
}

// landingOf tells where an answer's chip would land, if it puts one in the pot.
func landingOf(view *quacks.View, action quacks.Action) (landing quacks.Landing, lands bool) {
	asks := view.Players[action.Seat].Prompt.Asks()
	setAside := view.Brewing() && view.SetsAside(action.Chip)
	places := asks == quacks.AskPlace || asks == quacks.AskAside
	if !places || setAside || action.Verb != quacks.ChooseChip {
		return landing, false
	}
	return view.Landing(action.Seat, action.Chip), true
}
