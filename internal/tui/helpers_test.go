package tui_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/titles"
	"caravan/internal/tui"
	"caravan/internal/tui/table"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

// quickBots answers as the easy bot would, since these tests are about screens
// and an expert's thinking would be most of their time.
type quickBots struct{ game.Bots }

func easy(levels []game.Level) []game.Level {
	levels = slices.Clone(levels)
	for seat := range levels {
		levels[seat] = min(levels[seat], game.Easy)
	}
	return levels
}

func (b quickBots) Move(view game.View, levels []game.Level, played int) (game.Move, bool) {
	return b.Bots.Move(view, easy(levels), played)
}

func (b quickBots) Play(start game.Position, levels []game.Level) game.View {
	return b.Bots.Play(start, easy(levels))
}

func (b quickBots) Chances(view game.View) []float64 {
	return slices.Repeat([]float64{1 / float64(view.Seats()+view.Stage()%3)}, view.Seats())
}

func (b quickBots) Judge(view game.View, move game.Move) game.Verdict {
	best := game.Hint{Move: view.Moves()[0], Reason: game.Say("table.hint")}
	if best.Move == move {
		return game.Verdict{Best: best}
	}
	return game.Verdict{Best: best, Cost: 0.1}
}

var quickTitles = func() table.Titles {
	all := titles.All()
	for i := range all {
		all[i].Bots = quickBots{all[i].Bots}
	}
	return all
}()

// sitDown returns a player in the whole program, at the screen of a route.
func sitDown(t testing.TB, route ui.Route, options ...tuitest.Option) *tuitest.Player {
	t.Helper()
	p := tuitest.New(t, options...)
	p.Env.Router = tui.Router(p.Env, quickTitles)
	return visit(t, p, route)
}

func visit(t testing.TB, p *tuitest.Player, route ui.Route) *tuitest.Player {
	t.Helper()
	screen, err := p.Env.Router(route)
	require.NoError(t, err)
	return p.Open(screen)
}

// fullTable seats as many people as the title takes, by these names in turn.
func fullTable(title table.Title, names ...string) []game.Player {
	_, most := title.Rules.Seats()
	players := make([]game.Player, most)
	for seat := range min(most, len(names)) {
		players[seat].Name = names[seat]
	}
	return players
}

// dealt returns a match in which the easy bot has made up to that many moves for everyone.
func dealt(t testing.TB, title table.Title, players []game.Player, seed game.Seed, moves int) *match.Match {
	t.Helper()
	m, err := match.New(title.Engine, game.Setup{Seed: seed}, players)
	require.NoError(t, err)
	for len(m.Steps()) < moves && !m.Over() {
		_, err := m.Play(easyMove(t, m))
		require.NoError(t, err)
	}
	return m
}

func easyMove(t testing.TB, m *match.Match) game.Move {
	t.Helper()
	move, found := m.Engine.Bots.Move(m.View(), slices.Repeat([]game.Level{game.Easy}, len(m.Players)), len(m.Steps()))
	require.True(t, found)
	return move
}

const toTheEnd = 1 << 20

// place is a screen to try, with the most that it can be asked to hold.
type place struct {
	name  string
	route func(t testing.TB) ui.Route
}

// places lists every route, for every title.
func places(names ...string) []place {
	var all []place
	fixed := func(name string, route ui.Route) {
		all = append(all, place{name, func(testing.TB) ui.Route { return route }})
	}
	fixed("menu", ui.Menu{})
	fixed("settings", ui.Settings{})
	fixed("saved", ui.Saved{})
	fixed("daily", ui.Daily{})
	fixed("stats", ui.Stats{})
	fixed("learn", ui.Learn{})
	for _, title := range quickTitles {
		name, people := title.Name(), fullTable(title, names...)
		withBots := slices.Clone(people)
		for seat := 1; seat < len(withBots); seat++ {
			withBots[seat].Bot = game.Easy
		}
		fixed(name+" setup", ui.Setup{Title: name, Players: people})
		fixed(name+" solo", ui.Setup{Title: name, Solo: true})
		fixed(name+" lessons", ui.Learn{Title: name})
		fixed(name+" rules", ui.Rules{Title: name})
		played := func(what string, players []game.Player, moves int, route func(*match.Match) ui.Route) {
			all = append(all, place{name + " " + what, func(t testing.TB) ui.Route { return route(dealt(t, title, players, 1, moves)) }})
		}
		play := func(m *match.Match) ui.Route { return ui.Play{Match: m} }
		played("start", people, 0, play)
		played("bots", withBots, 0, play)
		played("coached", people, 60, func(m *match.Match) ui.Route { return ui.Play{Match: m, Coach: true} })
		all = append(all, place{name + " last moves", func(t testing.TB) ui.Route {
			m := dealt(t, title, people, 2, toTheEnd)
			return ui.Play{Match: m.Fork(max(len(m.Steps())-30, 0))}
		}})
		played("end", people, toTheEnd, play)
		played("replay", people, toTheEnd, func(m *match.Match) ui.Route { return ui.Replay{Match: m, Step: len(m.Steps()) / 2} })
		played("review", people, toTheEnd, func(m *match.Match) ui.Route { return ui.Review{Match: m} })
	}
	return all
}
