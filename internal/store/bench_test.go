package store_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"caravan/internal/match"
	"caravan/internal/store"
	"caravan/internal/store/storetest"
)

// longGame passes one card back and forth until the log is that long.
func longGame(b *testing.B, moves int) *match.Match {
	m, err := match.OpenScenario(games, []byte("game = 'desert'\n[[players]]\ngear = ['jet-pack']\n[[players]]\n"))
	require.NoError(b, err)
	for range moves {
		passTheCard(b, m)
	}
	return m
}

func passTheCard(b *testing.B, m *match.Match) {
	_, err := m.PlayLine([]string{"1: give jet-pack 2", "2: give jet-pack 1"}[len(m.Steps())%2])
	require.NoError(b, err)
}

func BenchmarkAutosave(b *testing.B) {
	for _, moves := range []int{300, 3000} {
		b.Run(fmt.Sprint(moves, "-moves"), func(b *testing.B) {
			st, _ := newStore(b)
			m := longGame(b, moves-1)
			keep(b, st, m, "")
			passTheCard(b, m) // nothing is written until someone has moved
			require.Len(b, st.Unfinished(), 1)
			b.ReportAllocs()
			for b.Loop() {
				m.OnChange()
			}
		})
	}
}

func BenchmarkResume(b *testing.B) {
	st, _ := newStore(b)
	m := longGame(b, 299)
	path := keep(b, st, m, "").Path()
	passTheCard(b, m)
	for b.Loop() {
		_, err := store.Read(games, path)
		require.NoError(b, err)
	}
}

func BenchmarkWith10000Games(b *testing.B) {
	st, _ := newStore(b)
	storetest.Crowd(b, st, desertTitle, 10_000)
	storetest.Save(b, st, storetest.Deal(b, quacksTitle, 1), 50)
	for _, task := range []struct {
		name string
		run  func()
	}{
		{"menu", func() { st.Latest(games); st.FirstRun() }},
		{"list", func() { st.LatestFinished(games) }},
		{"results", func() { _, _, _ = st.Results() }},
	} {
		b.Run(task.name, func(b *testing.B) {
			for b.Loop() {
				task.run()
			}
		})
	}
}
