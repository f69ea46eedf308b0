// Command mine-drills has bots play games, and writes the drills that it finds in
// them where the program embeds them. docs/drills.md describes the method.
package main

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"slices"
	"syscall"

	desert "caravan/internal/desert/drill"
	"caravan/internal/drill"
	"caravan/internal/game"
	quacks "caravan/internal/quacks/drill"
)

// seam is where one pack comes from.
type seam struct {
	title  string
	themes []string
	// stress is a theme that gets three times the drills.
	stress string
	mine   func(seed uint64, shelf *drill.Shelf) error
}

var seams = map[string]seam{
	"desert":  {title: "desert", themes: desert.Coach{}.Themes(), mine: desert.Mine},
	"quacks":  {title: "quacks", themes: quacks.BaseThemes(), mine: quacks.Mine},
	"witches": {title: "quacks", themes: quacks.Coach{}.Themes(), stress: quacks.Witch, mine: quacks.MineWitches},
}

// plan is what to mine.
type plan struct {
	pack        string
	each, games int
	seed        uint64
}

func main() {
	var p plan
	flag.StringVar(&p.pack, "pack", "desert", fmt.Sprint("one of ", slices.Sorted(maps.Keys(seams))))
	flag.IntVar(&p.each, "each", 180, "drills wanted for each theme")
	flag.IntVar(&p.games, "games", 5000, "the most games to play")
	flag.Uint64Var(&p.seed, "seed", 1, "what the games are dealt from")
	out := flag.String("out", "", "where to write the pack, if not in its place under assets")
	flag.Parse()
	// Ctrl+C writes what has been mined, with the command that mines just that.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, p, *out, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "mine-drills:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, p plan, path string, log io.Writer) error {
	from, known := seams[p.pack]
	if !known {
		return fmt.Errorf("no pack is called %q", p.pack)
	}
	if path == "" {
		path = fmt.Sprintf("assets/%s/drills/%s-%d.json.gz", from.title, p.pack, p.seed)
	}
	wanted := map[string]int{from.stress: 2 * p.each}
	for _, theme := range from.themes {
		wanted[theme] += p.each
	}
	shelf, seeds := drill.NewShelf(wanted), game.NewStream(p.seed, 0)
	progress := func(games int) {
		fmt.Fprintf(log, "%d games:", games)
		for _, theme := range from.themes {
			fmt.Fprintf(log, " %s %d", theme, shelf.Count(theme))
		}
		fmt.Fprintln(log)
	}
	played := 0
	for played < p.games && ctx.Err() == nil && shelf.Lacks(from.themes...) {
		if err := from.mine(seeds.Uint64(), shelf); err != nil {
			return fmt.Errorf("game %d: %w", played+1, err)
		}
		if played++; played%100 == 0 {
			progress(played)
		}
	}
	progress(played)
	pack := shelf.Pack(fmt.Sprintf("mine-drills -pack %s -seed %d -each %d -games %d", p.pack, p.seed, p.each, played))
	for _, kind := range slices.Sorted(maps.Keys(pack.Tallies)) {
		fmt.Fprintf(log, "%s: %d checked, %d thrown out\n", kind, pack.Tallies[kind].Checked, pack.Tallies[kind].ThrownOut)
	}
	var file bytes.Buffer
	if err := pack.Write(&file); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
