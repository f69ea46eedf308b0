package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"caravan/internal/game"
	"caravan/internal/line"
	"caravan/internal/tui/ui"
)

// menuEntry is a choice of the plain menu, which stands for a command line.
type menuEntry struct {
	label string
	args  []string
}

// openMenu offers everything, or only today's deals.
func (a *app) openMenu(today bool) error {
	switch {
	case a.fullScreen() && today:
		return a.show(ui.Daily{})
	case a.fullScreen():
		return a.show(ui.Menu{})
	case a.json:
		return game.Fail("cli.json-needs-game", "Games", a.usage())
	}
	a.console.Say(a.printer.T("cli.about.caravan"))
	for {
		entries := a.menuEntries()
		if today {
			entries = slices.DeleteFunc(entries, func(entry menuEntry) bool { return !slices.Contains(entry.args, "--daily") })
		}
		var labels []string
		for _, entry := range entries {
			labels = append(labels, entry.label)
		}
		picked, err := a.console.Pick(a.printer, append(labels, a.printer.T("cli.menu.quit")))
		if err != nil || picked == len(entries) {
			return line.AtEnd(err)
		}
		if err := a.execute(entries[picked].args...); err != nil {
			a.console.Say(a.printer.Error(err))
		}
	}
}

func (a *app) menuEntries() []menuEntry {
	p := a.printer
	var entries []menuEntry
	if latest, ok := a.store.Latest(a.titles.Engines()); ok {
		entries = append(entries, menuEntry{p.T("cli.menu.continue", "Title", p.T(latest.Engine.Rules.Name()+".title")), []string{"resume"}})
	}
	forEach := func(id string, args func(name string) []string) {
		for _, name := range a.titles.Names() {
			entries = append(entries, menuEntry{p.T(id, "Title", p.T(name+".title")), args(name)})
		}
	}
	forEach("cli.about.game", func(name string) []string { return []string{name} })
	forEach("cli.menu.solo", func(name string) []string { return []string{name, "--players=1"} })
	forEach("cli.menu.learn", func(name string) []string { return []string{"learn", name} })
	forEach("cli.menu.daily", func(name string) []string { return []string{name, "--daily"} })
	forEach("cli.menu.rules", func(name string) []string { return []string{"rules", name} })
	for _, command := range []string{"review", "stats", "games", "settings"} {
		entries = append(entries, menuEntry{p.T("cli.menu." + command), []string{command}})
	}
	forEach("drill.menu.plain", func(name string) []string { return []string{"drill", name} })
	return entries
}

// screenCommand opens a screen, which in plain mode is a series of questions and has no JSON form.
func (a *app) screenCommand(name string, screen ui.Route, ask func() error) *cobra.Command {
	return &cobra.Command{
		Use: name, Short: a.printer.T("cli.about." + name), Args: words(0, 0),
		RunE: func(*cobra.Command, []string) error {
			switch {
			case a.fullScreen():
				return a.show(screen)
			case a.json:
				return game.Fail("cli.not-together", "First", name, "Second", "--json")
			}
			return line.AtEnd(ask())
		},
	}
}
