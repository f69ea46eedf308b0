package cli

import (
	"path/filepath"
	"slices"
	"time"

	"caravan/internal/game"
	"caravan/internal/store"
	"caravan/internal/text"
)

// gamesPerPage is as many saves as can be kept in mind when they are read aloud.
const gamesPerPage = 7

// askGame stands in for the list of past games in plain mode. Unfinished games come first.
func (a *app) askGame() error {
	p, paths := a.printer, slices.Concat(a.store.Unfinished(), a.store.Finished())
	if len(paths) == 0 {
		a.console.Say(p.T("cli.games.none"))
	}
	for len(paths) > 0 {
		page := paths[:min(len(paths), gamesPerPage)]
		paths = paths[len(page):]
		var entries []store.Entry
		labels := []string{p.T("form.done")}
		for _, path := range page {
			entry := store.Describe(a.titles.Engines(), path)
			entries, labels = append(entries, entry), append(labels, a.gameLine(entry))
		}
		if len(paths) > 0 {
			labels = append(labels, p.T("cli.games.older"))
		}
		picked, err := a.console.Pick(p, labels)
		if err != nil || picked == 0 {
			return err
		}
		if picked <= len(entries) {
			return a.askAboutGame(entries[picked-1])
		}
	}
	return nil
}

func (a *app) gameLine(entry store.Entry) string {
	p, when := a.printer, entry.Saved.Local().Format(time.DateOnly+" 15:04")
	if entry.Err != nil {
		return p.T("cli.games.damaged", "File", game.Printable(filepath.Base(entry.Path)), "Cause", entry.Err)
	}
	title, err := a.titles.Of(entry.Engine)
	if err != nil {
		return p.Error(err)
	}
	n := text.NewNarrator(p.Lang(), title.Words, entry.Players, entry.View)
	var seats []game.Seat
	for seat := range entry.Players {
		seats = append(seats, game.Seat(seat))
	}
	standing := n.Words.Progress(n.Printer, entry.View) + "."
	if entry.View.Result().Over {
		standing = n.Words.Outcome(n.Printer, entry.View)[0]
	}
	return n.T("cli.games.line", "Title", p.T(title.Name()+".title"), "Standing", standing, "Who", seats, "When", when)
}

func (a *app) askAboutGame(entry store.Entry) error {
	p, open, question := a.printer, "saved.resume", "saved.delete-unfinished"
	if entry.Err == nil && entry.View.Result().Over {
		open, question = "saved.open", "saved.delete-finished"
	}
	commands := []string{"open", "replay", "review"}
	picked, err := a.console.Pick(p, []string{p.T(open), p.T("saved.replay"), p.T("saved.review"), p.T("saved.delete"), p.T("form.done")})
	switch {
	case err != nil || picked > len(commands):
		return err
	case picked < len(commands):
		return a.execute(commands[picked], entry.Path)
	}
	a.console.Say(p.T(question))
	if picked, err = a.console.Pick(p, []string{p.T("cli.games.keep"), p.T("saved.delete")}); err != nil || picked == 0 {
		return err
	}
	if err = store.Delete(entry.Path); err == nil {
		a.console.Say(p.T("cli.games.deleted"))
	}
	return err
}
