package lesson

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// desertPuzzle searches a puzzle's free step with the engine's own states.
type desertPuzzle struct {
	step  *Step
	start desert.State
	// verdicts remembers the answers of the file's conditions, which are slow to
	// ask, and which ask about nothing but the moment.
	verdicts map[moment][2]bool
}

type moment struct {
	outcome desert.Outcome
	phase   desert.Phase
	turn    game.Seat
}

func openDesertPuzzle(t *testing.T, l *Lesson) desertPuzzle {
	t.Helper()
	run := start(t, l)
	require.True(t, run.Step().Free())
	return desertPuzzle{step: run.Step(), start: run.Match().Position().(desert.Position).State(), verdicts: map[moment][2]bool{}}
}

func (p desertPuzzle) try(s *desert.State, action desert.Action) (won, lost bool) {
	s.Do(action)
	now := moment{s.Outcome, s.Phase, s.Turn}
	verdict, known := p.verdicts[now]
	if !known {
		f := factsOf(new(s.View), action.Move(), nil)
		verdict = [2]bool{p.step.Goal.holds(f), s.Over() || p.step.Lost.holds(f)}
		p.verdicts[now] = verdict
	}
	return verdict[0], verdict[1]
}

// search goes breadth first through the states that differ by key, to a depth,
// and returns the first solution that it finds.
func (p desertPuzzle) search(depth int, key func(desert.State) desert.State) []desert.Action {
	type node struct {
		state desert.State
		path  []desert.Action
	}
	seen := map[desert.State]bool{key(p.start): true}
	level := []node{{state: p.start}}
	for ; depth > 0 && len(level) > 0; depth-- {
		var next []node
		for _, from := range level {
			for _, action := range from.state.Legal(nil) {
				s := from.state
				won, lost := p.try(&s, action)
				if k := key(s); won || !lost && !seen[k] {
					path := append(slices.Clone(from.path), action)
					if won {
						return path
					}
					seen[k], next = true, append(next, node{s, path})
				}
			}
		}
		level = next
	}
	return nil
}

func exactly(s desert.State) desert.State { return s }

// roughly forgets which tiles the dug sand came from, except for the pad. That can
// only hide a solution, never invent one, and it keeps the search small.
func roughly(s desert.State) desert.State {
	for cell := range s.Board {
		if s.Board[cell].Tile != desert.Pad {
			s.Board[cell].Sand = 0
		}
	}
	return s
}

func (p desertPuzzle) winsByChance(tries int) (wins int) {
	chance := game.NewStream(1, 1)
	for range tries {
		s, won, lost := p.start, false, false
		for !won && !lost {
			actions := s.Legal(nil)
			won, lost = p.try(&s, actions[chance.IntN(len(actions))])
		}
		if won {
			wins++
		}
	}
	return wins
}

func TestEachDesertPuzzleCanBeSolvedAndIsNotTrivial(t *testing.T) {
	const tooShort, tries = 3, 1000
	for _, l := range ofKind(course(t, "desert"), Puzzle) {
		t.Run(l.ID, func(t *testing.T) {
			p := openDesertPuzzle(t, l)
			found := p.search(len(p.step.Solution), roughly)
			run := start(t, l)
			for _, action := range found {
				play(t, run, action.Move())
			}
			assert.True(t, run.Earned(), "the search's own solution %v is accepted", found)
			assert.Len(t, found, len(p.step.Solution), "the solution shown is as short as the search can find")
			assert.Nil(t, p.search(tooShort, exactly), "no three moves solve it")
			assert.Less(t, p.winsByChance(tries), tries/100, "moves at random solve it less than once in 100")
		})
	}
}
