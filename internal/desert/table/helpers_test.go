package table_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	deserttable "caravan/internal/desert/table"
	"caravan/internal/desert/words"
	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/store"
	"caravan/internal/tui/table"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

var title = table.Title{
	Engine: game.Engine{Rules: desert.Rules{}, Bots: bot.Bots{}},
	Words:  words.Words{},
	Look:   deserttable.Look{},
}

// byHand leaves the storm cards to the people.
func byHand(s *store.Settings) { s.Autoplay = store.AutoplayNever }

// sitting is a player at a table.
type sitting struct {
	*tuitest.Player
	host *table.Host
}

func scenario(t testing.TB, toml string) *match.Match {
	if !strings.HasPrefix(toml, "game") {
		toml = "game = 'desert'\n" + toml
	}
	m, err := match.OpenScenario([]game.Engine{title.Engine}, []byte(toml))
	require.NoError(t, err)
	return m
}

// crowded is five players in mid-game, with long hands and a buried, dry Explorer.
func crowded(t testing.TB) *match.Match {
	file, err := os.ReadFile("testdata/crowded.toml")
	require.NoError(t, err)
	return scenario(t, string(file))
}

func sit(t testing.TB, m *match.Match, options ...tuitest.Option) sitting {
	p := tuitest.New(t, options...)
	host := table.NewHost(p.Env, title, m, table.Options{})
	return sitting{p.Open(host), host}
}

// keys presses keys named with spaces between them.
func (s sitting) keys(names string) sitting {
	for name := range strings.FieldsSeq(names) {
		s.Press(ui.Key(name))
	}
	return s
}

// make presses the keys for a move, and agrees to any question that follows.
func (s sitting) make(t testing.TB, move game.Move) {
	keys := s.host.KeysFor(move)
	require.NotEmpty(t, keys, "no keys for %s\n%s", move, s.Text())
	s.Press(keys...)
	if s.Env.Depth() > 1 {
		s.Press(ui.Enter)
	}
}

func (s sitting) view() *desert.View { return s.host.Match().View().(*desert.View) }

// played lists the moves so far.
func (s sitting) played() []string { return s.host.Match().Log() }

// cell is the bottom right corner of a tile in an 80x24 window.
func (s sitting) cell(name string) (x, y int) {
	return 10 + 10*int(name[0]-'a'), 4 + 4*int(name[1]-'1')
}
