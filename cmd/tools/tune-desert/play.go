package main

import (
	"runtime"
	"slices"
	"sync"

	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	"caravan/internal/game"
)

// playRound plays practice games. Its results depend on the seed alone.
func playRound(o options, seed uint64) ([]bot.Example, map[desert.Outcome]int, error) {
	starts, err := deals(o, seed)
	if err != nil {
		return nil, nil, err
	}
	examples, outcomes := make([][]bot.Example, len(starts)), make([]desert.Outcome, len(starts))
	onEveryCore(len(starts), func(i int) {
		examples[i], outcomes[i] = o.practice.Play(starts[i], game.NewStream(seed+1, uint64(i)))
	})
	tally := map[desert.Outcome]int{}
	for _, outcome := range outcomes {
		tally[outcome]++
	}
	return slices.Concat(examples...), tally, nil
}

func onEveryCore(games int, play func(i int)) {
	var workers sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for worker := range cores {
		workers.Go(func() {
			for i := worker; i < games; i += cores {
				play(i)
			}
		})
	}
	workers.Wait()
}

func deals(o options, seed uint64) ([]desert.State, error) {
	starts := make([]desert.State, o.games)
	for i := range starts {
		var err error
		stream := game.NewStream(seed, uint64(i))
		if starts[i], err = deal(&stream); err != nil {
			return nil, err
		}
		if stream.IntN(100) < o.headStarts {
			headStart(&starts[i], &stream)
		}
	}
	return starts, nil
}

// startingTicks is mostly the four difficulties, with some harder expeditions.
var startingTicks = []int{1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 6, 8}

// deal sets up a table of any size and roles, one in five with shared wells.
func deal(stream *game.Stream) (desert.State, error) {
	scenario := desert.Scenario{
		ScenarioHead: game.ScenarioHead{Seed: game.Seed(stream.Uint64())},
		SharedWells:  new(stream.IntN(5) == 0),
		Tick:         &startingTicks[stream.IntN(len(startingTicks))],
		Players:      make([]desert.ScenarioPlayer, desert.MinSeats+stream.IntN(desert.MaxSeats-desert.MinSeats+1)),
	}
	return scenario.Start(nil)
}

// headStart excavates some tiles and collects most of the parts they show, for
// nothing. A network that cannot yet win a whole game learns from these wins.
func headStart(s *desert.State, stream *game.Stream) {
	share := 30 + stream.IntN(70)
	for cell := range s.Tiled().All() {
		if stream.IntN(100) < share {
			seat := game.Seat(stream.IntN(s.Seats()))
			s.Players[seat].At = cell
			s.Do(desert.Act(seat, desert.Excavate))
			s.Players[seat].Water = int8(1 + stream.IntN(int(s.Players[seat].Role.Canteen())))
		}
	}
	for part, at := range s.Parts {
		if at.OnBoard() && stream.IntN(3) > 0 {
			s.Parts[part] = desert.Collected
		}
	}
	s.ActionsLeft = desert.ActionsPerTurn
}
