package cli

import (
	"strconv"

	"caravan/internal/game"
	"caravan/internal/line"
	"caravan/internal/match"
	"caravan/internal/review"
)

// offerRetry lets a person at the keyboard pick a mistake to play again.
func (a *app) offerRetry(m *match.Match, r *review.Review) error {
	if !isTerminal(a.stdin) || !isTerminal(a.stdout) || !r.Over() || len(r.Mistakes) == 0 {
		return nil
	}
	number := 0
	err := a.console.Ask(a.printer, a.printer.T("review.plain.ask"), func(answer string) error {
		if number, _ = strconv.Atoi(answer); answer != "" && (number < 1 || number > len(r.Mistakes)) {
			return game.Fail("plain.no-such-choice", "Count", len(r.Mistakes))
		}
		return nil
	})
	if err != nil || number == 0 {
		return line.AtEnd(err)
	}
	return a.retry(m, r, number)
}

// retry plays a listed mistake again in sentences, and marks the attempt.
func (a *app) retry(m *match.Match, r *review.Review, number int) error {
	switch {
	case a.json:
		return game.Fail("review.cli.retry-json")
	case !r.Over():
		return game.Fail("review.status.unfinished")
	case len(r.Mistakes) == 0:
		return game.Fail("review.cli.no-mistake")
	}
	if err := game.InRange("--retry", number, 1, len(r.Mistakes)); err != nil {
		return err
	}
	puzzle := r.Retry(m, r.Mistakes[number-1])
	table, err := a.plainTable(puzzle.Match)
	if err != nil {
		return err
	}
	autosave, err := a.store.Keep(puzzle.Match, "")
	if err != nil {
		return err
	}
	// Run tells of a save that still fails.
	defer autosave.Close()
	defer a.leaveTidily()()
	said := ""
	table.Brief, table.Coach = !a.settings.Verbose, func() []string {
		says := puzzle.Says(table.Narrator)
		if says == said || says == "" {
			return nil
		}
		said = says
		return []string{says}
	}
	err = table.Run()
	// The attempt may have ended the game, after which nothing is offered.
	a.console.Say(table.Coach()...)
	return err
}
