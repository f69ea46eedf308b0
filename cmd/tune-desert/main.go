// Command tune-desert fits the network that Forbidden Desert's bots rate
// positions with. Each round plays a batch of games, then learns from the
// latest ones. docs/bots/desert.md gives the runs that made the present weights.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/natefinch/atomic"

	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	"caravan/internal/game"
)

type options struct {
	from, to             string
	seed                 uint64
	rounds, games        int
	memory, steps        int
	headStarts           int
	rate, endRate, decay float64
	practice             bot.Practice
}

func main() {
	var o options
	flag.StringVar(&o.from, "from", "", "weights to start from; random ones if empty")
	flag.StringVar(&o.to, "to", "internal/desert/bot/weights.json.gz", "where to write the weights after each round")
	flag.Uint64Var(&o.seed, "seed", 1, "what the games and the learning are dealt from")
	flag.IntVar(&o.rounds, "rounds", 100, "rounds of play and learning")
	flag.IntVar(&o.games, "games", 400, "games in a round")
	flag.IntVar(&o.memory, "memory", 8, "how many of the latest rounds are learned from")
	flag.IntVar(&o.steps, "steps", 300, "batches learned in a round")
	flag.Float64Var(&o.rate, "rate", 1e-3, "learning rate of the first round")
	flag.Float64Var(&o.endRate, "end-rate", 2e-4, "learning rate of the last round")
	flag.Float64Var(&o.decay, "decay", 0.05, "pull of neighbouring readings towards the same weights")
	flag.Float64Var(&o.practice.Trust, "trust", 0.93, "share of a later error passed back over each storm card")
	flag.IntVar(&o.practice.Whims, "whims", 8, "plans in 100 that give way to a whim")
	flag.IntVar(&o.headStarts, "head-starts", 0, "games in 100 that begin with some of the work done")
	flag.Parse()
	if err := tune(o); err != nil {
		log.Fatal(err)
	}
}

func tune(o options) error {
	stream := game.NewStream(o.seed, 0)
	m := newModel(&stream)
	if o.from != "" {
		weights, err := readWeights(o.from)
		if err != nil {
			return err
		}
		m.load(weights)
	}
	var memory [][]bot.Example
	average := m.layers
	average.rows = slices.Clone(m.rows)
	began := time.Now()
	for round := range o.rounds {
		o.practice.Network = average.weights().Network()
		examples, outcomes, err := playRound(o, stream.Uint64())
		if err != nil {
			return err
		}
		memory = append(memory[max(len(memory)+1-o.memory, 0):], examples)
		miss := average.miss(examples)
		rate := o.rate + (o.endRate-o.rate)*float64(round)/float64(max(o.rounds-1, 1))
		m.learn(memory, &average, schedule{o.steps, float32(rate), float32(o.decay)}, &stream)
		fmt.Printf("round %d at %.0fs: error %.4f then %.4f, won %d, thirst %d, sand %d, storm %d\n", round+1, time.Since(began).Seconds(), miss, average.miss(examples),
			outcomes[desert.Won], outcomes[desert.LostToThirst], outcomes[desert.LostToSand], outcomes[desert.LostToStorm])
		if err := writeWeights(o.to, average.weights()); err != nil {
			return err
		}
	}
	return nil
}

// playRound plays games on every core. Its results depend on the seed alone.
func playRound(o options, seed uint64) ([]bot.Example, map[desert.Outcome]int, error) {
	games := o.games
	starts := make([]desert.State, games)
	for i := range starts {
		var err error
		stream := game.NewStream(seed, uint64(i))
		if starts[i], err = deal(&stream); err != nil {
			return nil, nil, err
		}
		if stream.IntN(100) < o.headStarts {
			headStart(&starts[i], &stream)
		}
	}
	examples, outcomes := make([][]bot.Example, games), make([]desert.Outcome, games)
	var workers sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for worker := range cores {
		workers.Go(func() {
			for i := worker; i < games; i += cores {
				examples[i], outcomes[i] = o.practice.Play(starts[i], game.NewStream(seed+1, uint64(i)))
			}
		})
	}
	workers.Wait()
	tally := map[desert.Outcome]int{}
	for _, outcome := range outcomes {
		tally[outcome]++
	}
	return slices.Concat(examples...), tally, nil
}

// startingTicks is mostly the four difficulties, with some harder expeditions.
var startingTicks = []int{1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 4, 5, 6, 8}

// deal sets up a table of any size and roles, one in four with shared wells.
func deal(stream *game.Stream) (desert.State, error) {
	scenario := desert.Scenario{
		ScenarioHead: game.ScenarioHead{Seed: game.Seed(stream.Uint64())},
		SharedWells:  new(stream.IntN(4) == 0),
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

func readWeights(path string) (*bot.Weights, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return bot.ReadWeights(bytes.NewReader(data))
}

func writeWeights(path string, weights *bot.Weights) error {
	var data bytes.Buffer
	if err := weights.Write(&data); err != nil {
		return err
	}
	return atomic.WriteFile(path, &data)
}
