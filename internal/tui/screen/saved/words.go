package saved

import (
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"caravan/internal/game"
	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// Continue opens a save at its table, or says why it cannot.
func Continue(env *ui.Env, titles table.Titles, path string) {
	save, err := env.Store.Resume(titles.Engines(), path)
	if err != nil {
		env.Warn(env.Error(store.Cause(err)))
		return
	}
	env.Go(ui.Play{Match: save.Match, Save: save})
}

// Summary tells a save's game, progress and players in one line.
func (entry Game) Summary(env *ui.Env) string {
	n := entry.narrator(env)
	return env.Join(env.T(entry.Engine.Rules.Name()+".short"), mark(env, entry), standing(n, entry.View), players(env, n, entry))
}

// When is a moment in local time, as briefly as is clear today.
func When(env *ui.Env, moment time.Time) string {
	now := env.Now()
	moment = moment.In(now.Location())
	switch clock := moment.Format("15:04"); moment.Format(time.DateOnly) {
	case now.Format(time.DateOnly):
		return env.T("saved.today", "Time", clock)
	case now.AddDate(0, 0, -1).Format(time.DateOnly):
		return env.T("saved.yesterday", "Time", clock)
	}
	return moment.Format(time.DateOnly)
}

// Game is a save with its title.
type Game struct {
	store.Entry
	title table.Title
}

// GameOf finds a save's title. A save without one has an Err.
func GameOf(titles table.Titles, entry store.Entry) Game {
	g := Game{Entry: entry}
	if g.Err == nil {
		g.title, g.Err = titles.Of(entry.Engine)
	}
	return g
}

func (entry Game) narrator(env *ui.Env) text.Narrator {
	return text.NewNarrator(env.Lang(), entry.title.Words, entry.Players, entry.View)
}

// mark tells a game that is not an ordinary one.
func mark(env *ui.Env, entry Game) string {
	kind := ""
	switch {
	case entry.Practice:
		kind = "practice"
	case entry.Daily != "":
		kind = "daily"
	case entry.Origin.Setup == nil:
		kind = "scenario"
	default:
		return ""
	}
	return theme.Luck.Bold().Render(env.T("saved.mark." + kind))
}

// players names the people, or counts them if none has a name, and counts the bots.
func players(env *ui.Env, n text.Narrator, entry Game) string {
	const longestName = 16
	var names []string
	bots, named := 0, false
	for seat, player := range entry.Players {
		if player.Bot != game.Person {
			bots++
			continue
		}
		named = named || player.Name != ""
		names = append(names, ansi.Truncate(n.Name(game.Seat(seat)), longestName, env.G(theme.GlyphMore)))
	}
	if !named && len(names) > 0 {
		names = []string{env.T("saved.people", "Count", len(names))}
	}
	if bots > 0 {
		names = append(names, env.T("saved.bots", "Count", bots))
	}
	return strings.Join(names, ", ")
}

// standing is the result of a finished game, or else how far it has come.
func standing(n text.Narrator, view game.View) string {
	if view.Result().Over {
		return n.Words.Outcome(n.Printer, view)[0]
	}
	return text.Capital(n.Words.Progress(n.Printer, view))
}
