package drill

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"caravan/assets"
	"caravan/internal/game"
)

// Pack is the drills of one run of the mining tool. On disk it is gzipped JSON.
type Pack struct {
	// MadeBy is the command that mined it.
	MadeBy string `json:"made_by"`
	// Tallies tells, by theme or goal, what became of the candidates.
	Tallies map[string]*Tally `json:"tallies"`
	Drills  []*Drill          `json:"drills"`
}

// Tally counts the candidates that came to be proved, and those that failed.
type Tally struct {
	Checked   int `json:"checked"`
	ThrownOut int `json:"thrown_out"`
}

// Write writes the pack's file.
func (p *Pack) Write(w io.Writer) error {
	zipped, err := gzip.NewWriterLevel(w, gzip.BestCompression)
	if err != nil {
		return err
	}
	if err := json.NewEncoder(zipped).Encode(p); err != nil {
		return err
	}
	return zipped.Close()
}

func readPack(path string) (*Pack, error) {
	file, err := assets.Files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	zipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	var pack Pack
	return &pack, json.NewDecoder(zipped).Decode(&pack)
}

// shipped holds each title's drills once they have been asked for.
var shipped sync.Map

// Shipped lists the title's drills. They are shared, and for reading only.
func (t Title) Shipped() ([]*Drill, error) {
	if drills, read := shipped.Load(t.Name()); read {
		return drills.([]*Drill), nil
	}
	paths, _ := fs.Glob(assets.Files, t.Name()+"/drills/*.json.gz") // the pattern is well formed
	var drills []*Drill
	for _, path := range paths {
		pack, err := readPack(path)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		drills = append(drills, pack.Drills...)
	}
	if len(drills) == 0 {
		return nil, game.Fail("drill.none")
	}
	drills = slices.Clip(drills)
	evenOut(drills)
	shipped.Store(t.Name(), drills)
	return drills, nil
}

// evenOut takes each difficulty most of the way to its rank within its own theme.
// Otherwise a player would meet some themes only at a very high rating.
func evenOut(drills []*Drill) {
	const share, step = 0.65, 10
	themes := map[string][]*Drill{}
	for _, d := range drills {
		themes[d.Theme] = append(themes[d.Theme], d)
	}
	for _, theme := range themes {
		slices.SortStableFunc(theme, func(a, b *Drill) int { return a.Difficulty - b.Difficulty })
		for i, d := range theme {
			within := Easiest + (Hardest-Easiest)*i/max(len(theme)-1, 1)
			d.Difficulty += int(share*float64(within-d.Difficulty)) / step * step
		}
	}
}

// Find looks a shipped drill up by its id, in either letter case.
func (t Title) Find(id string) (*Drill, error) {
	drills, err := t.Shipped()
	if err != nil {
		return nil, err
	}
	for _, d := range drills {
		if strings.EqualFold(d.ID, strings.TrimSpace(id)) {
			return d, nil
		}
	}
	return nil, game.FailOn(id, "drill.no-such-id", "Title", game.Say(t.Name()+".short"))
}

// Sample deals count different drills from the seed, of one theme or, with none, of all.
func (t Title) Sample(theme string, count int, seed game.Seed) ([]*Drill, error) {
	drills, err := t.Shipped()
	if err != nil {
		return nil, err
	}
	drills = slices.DeleteFunc(slices.Clone(drills), func(d *Drill) bool { return theme != "" && d.Theme != theme })
	if err := game.InRange("--count", count, 1, len(drills)); err != nil {
		return nil, err
	}
	stream := game.NewStream(uint64(seed), 0)
	game.Shuffle(&stream, drills)
	return drills[:count], nil
}
