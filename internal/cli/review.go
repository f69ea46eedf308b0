package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/review"
	"caravan/internal/stats"
	"caravan/internal/text"
	"caravan/internal/tui/ui"
)

func (a *app) reviewCommand() *cobra.Command {
	p := a.printer
	command := &cobra.Command{
		Use: "review [FILE]", Short: p.T("review.cli.about"), Long: p.T("review.cli.about") + "\n" + p.T("review.cli.file"), Args: words(0, 1),
	}
	position := command.Flags().Int("position", 0, p.T("review.cli.position"))
	retry := command.Flags().Int("retry", 0, p.T("review.cli.retry"))
	command.RunE = func(_ *cobra.Command, args []string) error {
		m, err := a.gameToReview(args)
		switch {
		case err != nil:
			return err
		case command.Flags().Changed("position"):
			return a.printPosition(m, *position)
		case command.Flags().Changed("retry"):
			return a.withReview(m, func(r *review.Review, _ text.Narrator) error { return a.retry(m, r, *retry) })
		case a.fullScreen():
			return a.show(ui.Review{Match: m})
		}
		return a.printReview(m)
	}
	return command
}

// gameToReview reads the file named, or else the game that was finished last, or
// else the one that is being played.
func (a *app) gameToReview(args []string) (*match.Match, error) {
	if len(args) == 0 {
		latest, found := a.store.LatestFinished(a.titles.Engines())
		if !found {
			latest, found = a.store.Latest(a.titles.Engines())
		}
		if !found {
			return nil, game.Fail("review.cli.no-game")
		}
		args = []string{latest.Path}
	}
	m, _, err := a.readGame(args[0])
	return m, err
}

func (a *app) printPosition(m *match.Match, steps int) error {
	if last := review.NewTask(m).Steps(); steps < 0 || steps > last {
		return game.At("--position", game.Fail("input.out-of-range", "Value", steps, "Min", 0, "Max", last))
	}
	scenario, err := m.Scenario(steps)
	if err == nil {
		a.stdout.unicode()
		_, err = a.stdout.Write(scenario)
	}
	return err
}

func (a *app) printReview(m *match.Match) error {
	return a.withReview(m, func(r *review.Review, n text.Narrator) error {
		if a.json {
			return a.printJSON(r.JSON(n.Printer))
		}
		a.console.Say(r.Sentences(n)...)
		return a.offerRetry(m, r)
	})
}

// withReview works a review out, showing its progress, and hands it on.
func (a *app) withReview(m *match.Match, then func(*review.Review, text.Narrator) error) error {
	if m.HistoryLost() {
		a.warn(game.Fail("review.partial"))
	}
	table, err := a.plainTable(m)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	task := review.NewTask(m)
	hide := a.showProgress(task.Progress)
	r, err := task.Run(ctx)
	hide()
	stop()
	switch {
	case errors.Is(err, context.Canceled):
		return game.Fail("review.cli.cancelled")
	case err != nil:
		return err
	}
	stats.Keep(a.store, m, r)
	return then(r, table.Narrator)
}
