// Package sim plays many games of bots at once and adds up the results.
package sim

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"

	"caravan/internal/game"
)

// Run is a series of games. Its Tally depends on these fields alone, never on
// the machine's speed or its number of cores.
type Run struct {
	Engine game.Engine
	// Setup is the first game's. Each game has a seed derived from it, and the
	// next start player.
	Setup  game.Setup
	Levels []game.Level
	Games  int

	done atomic.Int64
}

// Done is how many games have been played. It may be read during Play.
func (r *Run) Done() int { return int(r.done.Load()) }

// Play plays the games on every core. When ctx is cancelled it returns the games
// finished so far.
func (r *Run) Play(ctx context.Context) (Tally, error) {
	var (
		next    atomic.Int64
		workers sync.WaitGroup
		tallies = make([]Tally, runtime.GOMAXPROCS(0))
		faults  = make([]error, len(tallies))
	)
	for worker := range tallies {
		workers.Go(func() {
			var tally Tally
			for i := int(next.Add(1)) - 1; i < r.Games && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				start, _, err := r.Engine.Rules.New(r.setup(i))
				if err != nil {
					faults[worker] = err
					break
				}
				tally.count(r.Engine.Bots.Play(start, r.Levels))
				r.done.Add(1)
			}
			tallies[worker] = tally
		})
	}
	workers.Wait()
	var total Tally
	for _, tally := range tallies {
		total.merge(tally)
	}
	return total, errors.Join(faults...)
}

func (r *Run) setup(i int) game.Setup {
	setup := r.Setup
	setup.Seats = len(r.Levels)
	stream := game.NewStream(uint64(setup.Seed), uint64(i))
	setup.Seed = game.Seed(stream.Uint64())
	setup.First = game.Seat((int(setup.First) + i) % setup.Seats)
	return setup
}
