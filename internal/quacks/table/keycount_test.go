package table

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/quacks"
	"caravan/internal/tui/ui"
)

// tally counts a game's keys, and those among them for which the other people can only wait.
type tally struct{ all, waited int }

// countKeys plays a game by keys. Each person decides as the steady bot would,
// draws while safe wherever it would draw in safety, and lets animations end.
func countKeys(t testing.TB, seed int, players ...game.Player) (count tally) {
	m, err := match.New(rules, game.Setup{Seed: game.Seed(seed)}, players)
	require.NoError(t, err)
	s := sitTogether(t, m)
	press := func(shared bool, keys ...ui.Key) {
		if count.all += len(keys); !shared {
			count.waited += len(keys)
		}
		s.strike(keys)
	}
	for !m.Over() || s.host.Holding() {
		if s.host.Holding() {
			press(false, ui.Enter)
			continue
		}
		active, together := s.table.active(), s.table.page() == pageColumns
		seat := active[count.all%len(active)]
		if waiting := s.table.undecided(); s.table.hidden() {
			if b := s.table.tableKey(); b.Why == "" {
				press(false, ui.Space)
				continue
			}
			seat = waiting[0]
		}
		levels := make([]game.Level, len(players))
		levels[seat] = game.Steady
		move, _ := rules.Bots.Move(m.View(), levels, 0)
		action, _ := quacks.ActionOf(move)
		switch safe := action.Verb == quacks.Draw && s.table.safe(seat); {
		case safe && together:
			press(len(active) > 1, s.table.keyOf(seat, fingerSafe))
		case safe:
			press(false, keySafe)
		case s.table.hidden():
			press(true, s.table.keyOf(seat, fingerFor(action)))
		default:
			press(together && len(active) > 1, s.host.KeysFor(move)...)
		}
	}
	return count
}

var (
	solo      = []game.Player{{}, {Bot: game.Steady}, {Bot: game.Steady}, {Bot: game.Steady}}
	foursome  = make([]game.Player, 4)
	keyBudget = tally{all: 200, waited: 300}
)

func TestAGameTakesFewKeys(t *testing.T) {
	assert.LessOrEqual(t, countKeys(t, 1, solo...).all, keyBudget.all)
	assert.LessOrEqual(t, countKeys(t, 1, foursome...).waited, keyBudget.waited)
}

// BenchmarkKeys counts the keys of a solo game, and the keys of a game of four
// people during which the others can only wait, over twenty deals.
func BenchmarkKeys(b *testing.B) {
	const deals = 20
	for name, count := range map[string]func(seed int) int{
		"solo":        func(seed int) int { return countKeys(b, seed, solo...).all },
		"four-waited": func(seed int) int { return countKeys(b, seed, foursome...).waited },
	} {
		b.Run(name, func(b *testing.B) {
			sum, most := 0, 0
			for b.Loop() {
				sum, most = 0, 0
				for seed := range deals {
					keys := count(seed + 1)
					sum, most = sum+keys, max(most, keys)
				}
			}
			b.ReportMetric(float64(sum)/deals, "keys/game")
			b.ReportMetric(float64(most), "most-keys")
		})
	}
}
