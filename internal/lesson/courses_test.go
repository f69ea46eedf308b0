package lesson

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/game"
)

func course(t *testing.T, name string) *Course {
	t.Helper()
	c, err := Load(game.Title{Rules: desert.Rules{}})
	require.NoError(t, err)
	return c
}

func ofKind(c *Course, kinds ...Kind) []*Lesson {
	return slices.DeleteFunc(slices.Clone(c.Lessons), func(l *Lesson) bool { return !slices.Contains(kinds, l.Kind) })
}

func start(t *testing.T, l *Lesson) *Run {
	t.Helper()
	run, err := Start(l)
	require.NoError(t, err)
	return run
}

func play(t *testing.T, run *Run, move game.Move) {
	t.Helper()
	require.True(t, run.Allow(move), "%v is allowed", move)
	_, err := run.Match().Play(move)
	require.NoError(t, err)
	require.NoError(t, run.Played())
}
