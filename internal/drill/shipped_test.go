package drill_test

import (
	"io/fs"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/assets"
	"caravan/internal/drill"
	"caravan/internal/game"
	"caravan/internal/text"
	"caravan/internal/titles"
	"caravan/internal/tui/table"
)

func eachTitle(t *testing.T, test func(t *testing.T, title table.Title, drills []*drill.Drill)) {
	for _, title := range titles.All() {
		t.Run(title.Name(), func(t *testing.T) {
			drills, err := title.Drills().Shipped()
			require.NoError(t, err)
			test(t, title, drills)
		})
	}
}

// answer makes a move as a table does.
func answer(t *testing.T, a *drill.Attempt, line string) {
	t.Helper()
	move, err := a.Match.Parse(line)
	require.NoError(t, err, a.ID)
	require.Contains(t, a.Match.Legal(), move, a.ID)
	play, err := a.Try(move)
	require.NoError(t, err, a.ID)
	if play {
		_, err = a.Match.Play(move)
		require.NoError(t, err, a.ID)
	}
}

func TestEveryShippedDrillIsSolvedByItsLine(t *testing.T) {
	eachTitle(t, func(t *testing.T, title table.Title, drills []*drill.Drill) {
		// Without bots, any use of their weights would panic.
		title.Bots = nil
		for _, d := range drills {
			a, err := title.Drills().Attempt(d)
			require.NoError(t, err, d.ID)
			require.Equal(t, drill.IDOf(d.Scenario), d.ID)
			require.Subset(t, game.Names(a.Match.Legal()), d.Answers, d.ID)
			require.Less(t, len(d.Answers), len(a.Match.Legal()), d.ID)
			require.Contains(t, d.Answers, d.Line[0], d.ID)
			for _, line := range d.Line {
				require.False(t, a.Decided(), d.ID)
				answer(t, a, line)
			}
			require.Equal(t, drill.Right, a.Mark.Outcome, d.ID)
			for _, lang := range text.Langs() {
				n := text.NewNarrator(lang, title.Words, a.Match.Players, a.Start().View())
				said := []string{n.Say(a.Task()), drill.Sentences(n.Printer, a.Reason...), n.Say(title.Drills().ThemeName(d.Theme)), d.RulesName(n.Printer)}
				for _, w := range a.Worths {
					said = append(said, w.Name(n, a.Start().View(), true), n.Say(w.Value))
				}
				for _, words := range said {
					require.True(t, words != "" && !text.Missing(words), "%s: %q", d.ID, said)
				}
			}
		}
	})
}

func TestEachGameShipsAThousandDrillsOfEveryThemeAndRuleSet(t *testing.T) {
	eachTitle(t, func(t *testing.T, title table.Title, drills []*drill.Drill) {
		ids, themes, rules, base := map[string]bool{}, map[string]int{}, map[game.RuleSet]bool{}, 0
		for _, d := range drills {
			ids[d.ID], rules[d.Rules] = true, true
			if themes[d.Theme]++; d.Needs == "" {
				base++
			}
		}
		assert.GreaterOrEqual(t, base, 1000)
		assert.Len(t, ids, len(drills))
		assert.Len(t, rules, 2)
		assert.ElementsMatch(t, title.Coach.Themes(), slices.Collect(maps.Keys(themes)))
		assert.GreaterOrEqual(t, slices.Min(slices.Collect(maps.Values(themes))), 50)
	})
}

func TestThePacksWeighUnderAMegabyte(t *testing.T) {
	paths, err := fs.Glob(assets.Files, "*/drills/*")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	var size int64
	for _, path := range paths {
		info, err := fs.Stat(assets.Files, path)
		require.NoError(t, err)
		size += info.Size()
	}
	assert.Less(t, size, int64(1_000_000))
}
