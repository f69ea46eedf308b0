package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/store"
)

func (a *app) openCommand() *cobra.Command {
	command := &cobra.Command{Use: "open FILE", Short: a.printer.T("cli.about.open"), Args: words(1, 1)}
	play := a.addPlayFlags(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		m, saved, err := a.readGame(args[0])
		switch {
		case err != nil:
			return err
		case saved:
			return a.resume(args[0], m, play)
		}
		return a.begin(m, play)
	}
	return command
}

// readGame reads a save or a scenario without changing it, and tells which it was.
func (a *app) readGame(path string) (m *match.Match, saved bool, err error) {
	data, err := store.ReadFile(path)
	if err != nil {
		return nil, false, err
	}
	if saved = store.IsSave(data); saved {
		m, err = store.Load(a.titles.Engines(), data)
	} else {
		m, err = match.OpenScenario(a.titles.Engines(), data)
	}
	if stuck, ok := errors.AsType[*match.ActionFault](err); ok {
		table, unknown := a.plainTable(stuck.Match)
		if unknown != nil {
			return nil, saved, unknown
		}
		why := table.Narrator.Why(stuck.Match.View(), stuck.Cause)
		err = game.Fail("cli.because", "What", stuck.Place, "Why", why)
	}
	if err != nil {
		return nil, saved, inFile(path, err)
	}
	return m, saved, nil
}
