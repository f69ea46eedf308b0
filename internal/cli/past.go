package cli

import (
	"github.com/spf13/cobra"

	"caravan/internal/game"
	"caravan/internal/line"
	"caravan/internal/store"
	"caravan/internal/tui/ui"
)

func (a *app) resumeCommand() *cobra.Command {
	command := &cobra.Command{Use: "resume", Short: a.printer.T("cli.about.resume"), Args: words(0, 0)}
	play := a.addPlayFlags(command)
	command.RunE = func(*cobra.Command, []string) error {
		latest, found := a.store.Latest(a.titles.Engines())
		// Going on with an older game without a word would look like a lost one.
		if paths := a.store.Unfinished(); len(paths) > 0 && paths[0] != latest.Path {
			_, err := store.Read(a.titles.Engines(), paths[0])
			switch {
			case err != nil && !found:
				return err
			case err != nil:
				a.tell(err)
			}
		}
		if !found {
			return game.Fail("cli.nothing-to-resume")
		}
		m, err := store.Read(a.titles.Engines(), latest.Path)
		if err != nil {
			return err
		}
		return a.resume(latest.Path, m, play)
	}
	return command
}

// tell says something that does not stop the command: over the first screen, or
// else on standard error.
func (a *app) tell(err error) {
	if a.fullScreen() {
		a.notices = append(a.notices, err)
	} else {
		a.warn(err)
	}
}

func (a *app) replayCommand() *cobra.Command {
	return &cobra.Command{
		Use: "replay [FILE]", Short: a.printer.T("cli.about.replay"), Args: words(0, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				latest, found := a.store.LatestPlayed(a.titles.Engines())
				if !found {
					return game.Fail("cli.nothing-to-replay")
				}
				args = []string{latest.Path}
			}
			m, _, err := a.readGame(args[0])
			switch {
			case err != nil:
				return err
			case a.fullScreen():
				return a.show(ui.Replay{Match: m})
			case m.HistoryLost():
				a.warn(game.Fail("store.history-lost"))
			}
			table, err := a.plainTable(m)
			if err != nil {
				return err
			}
			replay := line.Replay{Console: a.console, Match: m, Narrator: table.Narrator}
			switch {
			case a.json:
				return replay.JSON()
			case isTerminal(a.stdin) && isTerminal(a.stdout):
				return replay.Step()
			}
			replay.Tell()
			return nil
		},
	}
}

func (a *app) statsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "stats", Short: a.printer.T("cli.about.stats"), Args: words(0, 0),
		RunE: func(*cobra.Command, []string) error {
			a.store.Latest(a.titles.Engines()) // records a result that a crash kept back
			if a.fullScreen() {
				return a.show(ui.Stats{})
			}
			results, spoilt, err := a.store.Results()
			if err != nil {
				return err
			}
			if spoilt > 0 {
				a.warn(game.Fail("stats.spoilt", "Count", spoilt))
			}
			summaries := a.summarise(results)
			a.addDrills(summaries)
			if a.json {
				return a.printJSON(summaries)
			}
			for _, title := range a.titles {
				summary := summaries[title.Name()]
				a.console.Say(summary.Lines(a.printer, title.Name())...)
				for _, standing := range summary.Drills {
					a.console.Say(title.Drills().Lines(a.printer, standing)...)
				}
			}
			return nil
		},
	}
}
