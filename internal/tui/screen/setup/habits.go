package setup

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/store"
	"caravan/internal/tui/form"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

func seatingOf(habits *store.Habits, solo bool) **store.Seating {
	if solo {
		return &habits.Solo
	}
	return &habits.Group
}

// recalled fills a route in from the last game of its kind. Flags that choose
// anything about the game stand alone, so that they mean the same every day.
func recalled(title table.Title, route ui.Setup, habits store.Habits) ui.Setup {
	last := *seatingOf(&habits, route.Solo)
	if last == nil || route.Setup != nil || len(route.Players) > 0 {
		return route
	}
	setup := game.Setup{Seats: len(last.Players), Seed: match.RandomSeed(), Rules: last.Rules, First: last.First, Options: last.Options}
	if _, _, err := title.Rules.New(setup); err == nil {
		route.Setup, route.Players = &setup, last.Players
	}
	return route
}

func (s *screen) remember(setup game.Setup, players []game.Player) {
	// The game's save says so if the folder cannot be written.
	_ = s.env.Store.ChangeHabits(s.name, func(habits *store.Habits) {
		*seatingOf(habits, s.solo) = &store.Seating{Players: players, Rules: setup.Rules, First: setup.First, Options: setup.Options}
		habits.InTurns = s.inTurns
	})
}

// turnsRows asks how people share the keyboard, where they could all play at once.
func (s *screen) turnsRows() []form.Row {
	people := slices.DeleteFunc(slices.Clone(s.players[:s.setup.Seats]), func(p game.Player) bool { return p.Bot != game.Person })
	if _, shares := s.title.Look.(table.SharedLook); !shares || len(people) < 2 {
		return nil
	}
	word := func(inTurns bool) form.Choice {
		name := map[bool]string{false: "together", true: "in-turns"}[inTurns]
		return form.Choice{Label: s.env.T("setup." + name), Help: s.env.T("setup.help." + name)}
	}
	return []form.Row{form.Ask(s.env.T("setup.turns"), "", form.Among([]bool{false, true}, s.inTurns, word, func(inTurns bool) { s.inTurns = inTurns }))}
}
