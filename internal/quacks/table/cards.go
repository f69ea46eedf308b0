package table

import (
	"slices"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/theme"
)

// card is the row on which a seat's secret choice lies in the last round, and is
// empty in the others.
func (f *column) card(width int) string {
	if f.pic.Round != quacks.Rounds {
		return ""
	}
	face := func(style lipgloss.Style, text string) string {
		return style.Render(lipgloss.PlaceHorizontal(width, lipgloss.Center, text))
	}
	back, player := f.Picked(inkCardBack), &f.pic.Players[f.seat]
	choice, shown := f.opened(f.seat)
	chooses := !f.moving && f.t.hidden() && slices.Contains(f.t.choosers(), f.seat)
	switch {
	case shown && opens(*f.event) && f.progress < 0.4:
		return face(back, f.G(glyphFortune))
	case shown:
		return face(f.choiceStyle(choice), f.word("card."+choice.Kind.String()))
	case chooses && f.t.running[f.seat]:
		return face(back, f.word("card.safe"))
	case chooses && !player.Drawn && f.t.cardOf(f.seat) != noCard:
		return face(back, f.word("card.first"))
	case player.Chosen, chooses && f.t.cardOf(f.seat) != noCard:
		return face(back, f.ticked(f.word("state.ready")))
	case chooses:
		return face(theme.Lit.Bold(), "?")
	}
	return " "
}

// opened is the choice that a seat shows while the hands are open.
func (f *frame) opened(seat game.Seat) (choice quacks.Event, shown bool) {
	if f.event == nil || f.pic.Round != quacks.Rounds || f.pic.Step != quacks.StepBrew {
		return choice, false
	}
	found := false
	for _, e := range slices.Backward(f.pic.told) {
		if found && !opens(e) {
			break
		}
		if found = opens(e); found && e.Seat == seat {
			return e, true
		}
	}
	return choice, false
}

func (p painter) choiceStyle(choice quacks.Event) lipgloss.Style {
	if choice.Kind == quacks.ChoseDraw {
		return p.Picked(theme.Lit)
	}
	return p.Picked(theme.Good)
}

func (f *frame) secretStatus() string {
	choosers, waiting := f.t.choosers(), f.t.undecided()
	switch {
	case !f.pic.Players[choosers[0]].Drawn && len(waiting) == 0:
		return f.word("status.first-together")
	case len(waiting) > 0:
		return f.fitting(f.word("status.waiting", "Who", waiting), theme.Quiet.Paint(f.word("status.cover")))
	}
	return f.word("status.ready")
}
