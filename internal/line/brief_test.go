package line_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/line"
	"caravan/internal/match"
	"caravan/internal/text"
	"caravan/internal/titles"
	"caravan/internal/tui/table"
)

// listener plays the first seat as a steady bot would, in the words that the
// table has for each move, and keeps what it is told. Leave that it gives a bot
// does not count as a move.
type listener struct {
	table        *line.Table
	told         strings.Builder
	moves, lines int
}

func (l *listener) Read(typed []byte) (int, error) {
	m, n := l.table.Match, l.table.Narrator
	if l.lines++; l.lines > 1000 {
		told := l.told.String()
		return 0, fmt.Errorf("the game goes round in circles:\n%s", told[max(len(told)-800, 0):])
	}
	if strings.HasSuffix(l.told.String(), n.T("plain.team.answer")+"\n") {
		l.told.WriteString("\n")
		return copy(typed, "yes\n"), nil
	}
	levels := m.Levels()
	levels[0] = game.Steady
	move, _ := m.Engine.Bots.Move(m.View(), levels, len(m.Steps()))
	if !slices.Contains(m.Legal(), move) {
		hint, err := m.Hint(0)
		if err != nil {
			return 0, err
		}
		move = hint.Move
	}
	words := n.Words.(text.Briefer).Phrase(n.Printer, m.View(), move).Whole
	if words == "" {
		words = move.String()
	}
	l.moves++
	return copy(typed, words+"\n"), nil
}

func besideTwoBots(t testing.TB, title table.Title, lang text.Lang, seed game.Seed) *listener {
	players := []game.Player{{Name: "Ann"}, {Bot: game.Steady}, {Bot: game.Steady}}
	m, err := match.New(title.Engine, game.Setup{Seats: len(players), Seed: seed}, players)
	require.NoError(t, err)
	l := new(listener)
	l.table = &line.Table{
		Console: line.NewConsole(l, &l.told), Match: m, Narrator: text.NewNarrator(lang, title.Words, players, m.View()), Odds: true, Brief: true,
		Teamwork: &line.Teamwork{Autoplay: true},
	}
	return l
}

func BenchmarkWordsAMove(b *testing.B) {
	const games = 20
	for _, title := range titles.All() {
		for _, lang := range text.Langs() {
			for _, brief := range []bool{true, false} {
				b.Run(fmt.Sprintf("%s/%s/brief=%t", title.Name(), lang, brief), func(b *testing.B) {
					for b.Loop() {
						words, moves, most := 0, 0, 0.0
						for seed := range game.Seed(games) {
							l := besideTwoBots(b, title, lang, seed+1)
							l.table.Brief = brief
							require.NoError(b, l.table.Run())
							told := len(strings.Fields(l.told.String()))
							words, moves, most = words+told, moves+l.moves, max(most, float64(told)/float64(l.moves))
						}
						b.ReportMetric(float64(words)/float64(moves), "words/move")
						b.ReportMetric(most, "words/move-worst-game")
						b.ReportMetric(float64(words)/games, "words/game")
					}
				})
			}
		}
	}
}

func TestAWholeGameCanBePlayedInWords(t *testing.T) {
	for _, title := range titles.All() {
		for _, lang := range text.Langs() {
			l := besideTwoBots(t, title, lang, 3)
			require.NoError(t, l.table.Run())
			assert.True(t, l.table.Match.Over())
			assert.False(t, text.Missing(l.told.String()), l.told.String())
			assert.NotContains(t, l.told.String(), "<no value>")
			assert.NotContains(t, l.told.String(), l.table.Narrator.T("plain.try-help"))
		}
	}
}

func TestEveryPhraseMeansItsOwnMove(t *testing.T) {
	for _, title := range titles.All() {
		for _, lang := range text.Langs() {
			l, chance := besideTwoBots(t, title, lang, 5), game.NewStream(5, 1)
			for m, n := l.table.Match, l.table.Narrator; !m.Over() && len(m.Steps()) < 120; {
				_, err := m.RunBots()
				require.NoError(t, err)
				legal := m.Legal()
				for _, move := range legal {
					if words := n.Words.(text.Briefer).Phrase(n.Printer, m.View(), move).Whole; words != "" {
						for _, typed := range []string{words, n.Name(move.Seat) + " " + words} {
							heard, _ := l.table.Choose(typed)
							require.Equal(t, move, heard, "%s\n%s", typed, l.told.String())
						}
					}
				}
				if len(legal) > 0 {
					require.True(t, l.table.Play(legal[chance.IntN(len(legal))]))
				}
			}
		}
	}
}
