// Command tune-quacks fits the Quacks expert's model by self-play, and writes
// it where the bot embeds it. docs/bots.md describes the method.
package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"

	"caravan/internal/quacks"
	"caravan/internal/quacks/bot"
)

// plan is how much to practise.
type plan struct {
	// generations each play games, and fit on the games of the last window of them.
	generations, games, window int
	// watched is the number of expert games that calibrate the chances of winning.
	watched int
	daring  float64
	seed    uint64
	fresh   bool
	edition quacks.Edition
}

func main() {
	var p plan
	flag.IntVar(&p.generations, "generations", 10, "rounds of playing and fitting")
	flag.IntVar(&p.games, "games", 5000, "practice games in each generation")
	flag.IntVar(&p.window, "window", 4, "generations whose games each fit uses")
	flag.IntVar(&p.watched, "watch", 3000, "expert games that calibrate the chances of winning")
	flag.Float64Var(&p.daring, "daring", 1.5, "points that a seat may give up to try other chips")
	flag.Uint64Var(&p.seed, "seed", 1, "what the games are dealt from")
	flag.BoolVar(&p.fresh, "fresh", false, "start from rules of thumb instead of the present model")
	witches := flag.Bool("witches", false, "fit the model for The Herb Witches")
	out := flag.String("out", "", "where to write the model (default: where the bot embeds it)")
	flag.Parse()
	path := "internal/quacks/bot/model.json"
	if *witches {
		p.edition, path = quacks.HerbWitches, "internal/quacks/bot/witches.json"
	}
	if err := run(p, cmp.Or(*out, path), os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "tune-quacks:", err)
		os.Exit(1)
	}
}

// save writes the model, with the plan that has made it added to its history.
func save(model bot.Model, p plan, path string) error {
	model.MadeBy = append(slices.Clone(model.MadeBy), fmt.Sprintf(
		"tune-quacks -seed %d -generations %d -games %d -window %d -watch %d -daring %g -fresh=%t -witches=%t",
		p.seed, p.generations, p.games, p.window, p.watched, p.daring, p.fresh, p.edition != quacks.Base))
	data, err := json.Marshal(&model)
	if err != nil {
		return err
	}
	// One feature to a line keeps a new fit's diff readable.
	return os.WriteFile(path, append(bytes.ReplaceAll(data, []byte("],"), []byte("],\n")), '\n'), 0o644)
}

// run saves after each generation, so a fit that is cut short loses little.
func run(p plan, path string, log io.Writer) error {
	model, prior := new(*bot.Fitted(p.edition)), new(bot.Model)
	if p.edition != quacks.Base {
		// The base game has taught far more about the books that both editions have.
		prior = bot.Fitted(quacks.Base)
	}
	var recent []career
	for generation := range p.generations {
		playing := model
		if p.fresh && generation == 0 {
			playing = nil
		}
		careers, err := practise(p, generation, playing)
		if err != nil {
			return err
		}
		recent = append(recent, careers...)
		recent = recent[max(0, len(recent)-p.window*len(careers)):]
		miss := fitWeights(model, prior, recent)
		fmt.Fprintf(log, "generation %d: %.2f points a seat, typical error %.2f a round\n", generation+1, meanGain(careers), miss)
		soFar := p
		soFar.generations, soFar.watched = generation+1, 0
		if err := save(*model, soFar, path); err != nil {
			return err
		}
	}
	if p.watched == 0 {
		return nil
	}
	if err := fitSharpness(model, p, log); err != nil {
		return err
	}
	return save(*model, p, path)
}
