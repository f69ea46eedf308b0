package table

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/quacks"
	"caravan/internal/quacks/bot"
	"caravan/internal/quacks/words"
	"caravan/internal/tui/table"
	"caravan/internal/tui/tuitest"
)

var rules = game.Engine{Rules: quacks.Rules{}, Bots: bot.Bots{}}

// sitting is a match on the screen, and a player at its keyboard.
type sitting struct {
	*tuitest.Player
	t     testing.TB
	match *match.Match
	host  *table.Host
	table *Table
}

// spy hands the test the table that the host asks for.
type spy struct {
	Look
	made **Table
}

func (s spy) NewTable(scene *table.Scene) table.Table {
	*s.made = s.Look.NewTable(scene).(*Table)
	return *s.made
}

func (s *sitting) title() table.Title {
	return table.Title{Engine: rules, Words: words.Words{}, Look: spy{made: &s.table}}
}

func sitWith(t testing.TB, m *match.Match, host table.Options, options ...tuitest.Option) *sitting {
	t.Helper()
	return sitDown(t, m, host, true, options...)
}

// sitTogether opens the table that a group meets. The other helpers take turns.
func sitTogether(t testing.TB, m *match.Match, options ...tuitest.Option) *sitting {
	t.Helper()
	return sitDown(t, m, table.Options{}, false, options...)
}

func sitDown(t testing.TB, m *match.Match, host table.Options, inTurns bool, options ...tuitest.Option) *sitting {
	t.Helper()
	s := &sitting{Player: tuitest.New(t, options...), t: t, match: m}
	s.host = table.NewHost(s.Env, s.title(), m, host)
	s.table.scene.InTurns = inTurns
	s.Open(s.host)
	return s
}

func sit(t testing.TB, m *match.Match, options ...tuitest.Option) *sitting {
	t.Helper()
	return sitWith(t, m, table.Options{}, options...)
}

func scenario(t testing.TB, source string) *match.Match {
	t.Helper()
	m, err := match.OpenScenario([]game.Engine{rules}, []byte("game = 'quacks'\n"+source))
	require.NoError(t, err)
	return m
}

// dealt starts a game whose books and tubes follow from the seed.
func dealt(t testing.TB, seed int, players ...game.Player) *match.Match {
	t.Helper()
	m, err := match.New(rules, game.Setup{
		Seats: len(players), Seed: game.Seed(seed),
		Options: map[string]string{"books": strconv.Itoa(1 + seed%quacks.Sets), "tubes": strconv.FormatBool(seed%3 == 0)},
	}, players)
	require.NoError(t, err)
	return m
}

func (s *sitting) view() *quacks.View { return s.match.View().(*quacks.View) }

func (s *sitting) log() []string {
	var lines []string
	for _, step := range s.match.Steps() {
		lines = append(lines, step.Move.String())
	}
	return lines
}

// make presses the keys that the table gives for a move.
func (s *sitting) make(move game.Move) {
	s.t.Helper()
	keys := s.host.KeysFor(move)
	require.NotEmpty(s.t, keys, move)
	for _, key := range keys {
		s.host.Finish()
		s.Press(key)
	}
}

// lively picks a move at random, but mostly draws and buys, so that pots fill
// and books come into play.
func lively(view *quacks.View, moves []game.Move, chance *game.Stream) game.Move {
	move := moves[chance.IntN(len(moves))]
	if purple := quacks.Purchase(move.Seat, quacks.Purple1, quacks.NoChip); !view.Refuse(purple).Refused() && chance.IntN(3) == 0 {
		return purple.Move()
	}
	draw := quacks.Action{Seat: move.Seat, Verb: quacks.Draw}
	if bold := view.Players[move.Seat].White < quacks.BaseLimit-1 || chance.IntN(3) == 0; bold && !view.Refuse(draw).Refused() && chance.IntN(8) > 0 {
		return draw.Move()
	}
	return move
}
