// Command tune-desert fits the network that Forbidden Desert's bots rate
// positions with. Each round plays a batch of games, then learns from the
// latest ones. docs/bots.md describes the method.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"time"

	"github.com/natefinch/atomic"

	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	"caravan/internal/game"
)

type options struct {
	from, to, journal string
	// command is how the run was asked for, which the weights record.
	command              string
	seed                 uint64
	rounds, games        int
	memory, steps        int
	headStarts, watched  int
	rate, endRate, decay float64
	practice             bot.Practice
}

func main() {
	var o options
	flag.StringVar(&o.from, "from", "", "weights to start from; random ones if empty")
	flag.StringVar(&o.to, "to", "internal/desert/bot/weights.json.gz", "where to write the weights after each round")
	flag.Uint64Var(&o.seed, "seed", 1, "what the games and the learning are dealt from")
	flag.IntVar(&o.rounds, "rounds", 300, "rounds of play and learning")
	flag.IntVar(&o.games, "games", 1000, "games in a round")
	flag.IntVar(&o.memory, "memory", 8, "how many of the latest rounds are learned from")
	flag.IntVar(&o.steps, "steps", 50, "batches learned in a round")
	flag.Float64Var(&o.rate, "rate", 4e-4, "learning rate of the first round")
	flag.Float64Var(&o.endRate, "end-rate", 1e-4, "learning rate of the last round")
	flag.Float64Var(&o.decay, "decay", 0.05, "pull of neighbouring readings towards the same weights")
	flag.Float64Var(&o.practice.Trust, "trust", 0.65, "share of a later error passed back over each storm card")
	flag.IntVar(&o.practice.Whims, "whims", 3, "plans in 100 that give way to a whim")
	flag.IntVar(&o.headStarts, "head-starts", 0, "games in 100 that begin with some of the work done")
	flag.IntVar(&o.watched, "watch", 2000, "expert games on Legendary that calibrate the chance of escape after the last round, with a tenth as many on each other difficulty")
	flag.StringVar(&o.journal, "journal", "", "a file that keeps the expert games, so that a run with the same bots can be taken up again")
	flag.Parse()
	o.command = "tune-desert"
	flag.VisitAll(func(f *flag.Flag) {
		if f.Name != "to" && f.Name != "from" && f.Name != "journal" {
			o.command += " -" + f.Name + " " + f.Value.String()
		}
	})
	if err := tune(o, os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func tune(o options, progress io.Writer) error {
	stream := game.NewStream(o.seed, 0)
	m, madeBy := newModel(&stream), []string{o.command}
	if o.from != "" {
		weights, err := readWeights(o.from)
		if err != nil {
			return err
		}
		m.load(weights)
		madeBy = slices.Concat(weights.MadeBy, madeBy)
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
		fmt.Fprintf(progress, "round %d at %.0fs: error %.4f then %.4f, won %d, thirst %d, sand %d, storm %d\n", round+1, time.Since(began).Seconds(), miss, average.miss(examples),
			outcomes[desert.Won], outcomes[desert.LostToThirst], outcomes[desert.LostToSand], outcomes[desert.LostToStorm])
		if err := writeWeights(o.to, average.weights(), madeBy); err != nil {
			return err
		}
	}
	weights := average.weights()
	games, err := watch(o, weights.Network())
	if err != nil {
		return err
	}
	weights.Calibration = calibrate(games)
	fmt.Fprintf(progress, "calibration %.3f\n", weights.Calibration)
	report(progress, games, weights.Calibration)
	return writeWeights(o.to, weights, madeBy)
}

func readWeights(path string) (*bot.Weights, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return bot.ReadWeights(bytes.NewReader(data))
}

func writeWeights(path string, weights *bot.Weights, madeBy []string) error {
	weights.MadeBy = madeBy
	var data bytes.Buffer
	if err := weights.Write(&data); err != nil {
		return err
	}
	return atomic.WriteFile(path, &data)
}
