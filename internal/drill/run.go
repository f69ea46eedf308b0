package drill

import (
	"math"
	"slices"
	"time"

	"caravan/internal/game"
	"caravan/internal/store"
)

const (
	// RunLength is the number of drills in a run.
	RunLength = 10
	// Lives is the miss that ends a survival run.
	Lives = 3
	// aim is the share of new drills that a player should solve.
	aim = 0.75
)

// Plan is what a run is to be.
type Plan struct {
	Player string
	// Theme, if set, is the only one.
	Theme string
	// Survival lasts until the third miss.
	Survival bool
	// First, if set, is the drill to begin with.
	First *Drill
	Seed  game.Seed
}

// Result is how one drill of a run went.
type Result struct {
	*Drill
	Solved bool
	// Change is what it did to the rating.
	Change int
}

// Run is a series of drills for one player.
type Run struct {
	Title Title
	Plan
	Progress *Progress
	Results  []Result
	// Trouble holds what went wrong with the files, for the caller to tell and clear.
	Trouble error

	store        *store.Store
	shipped, own []*Drill
	chance       game.Stream
	// put holds the drills that the run has set.
	put map[string]bool
}

// LastDrilled names the player and the title of the latest answer, or is empty.
func LastDrilled(st *store.Store) (player, title string) {
	tries, _, _ := st.DrillTries() // a run tells of any trouble
	if len(tries) == 0 {
		return "", ""
	}
	return tries[len(tries)-1].Player, tries[len(tries)-1].Game
}

// Start prepares a run.
func (t Title) Start(st *store.Store, plan Plan) (*Run, error) {
	shipped, err := t.Shipped()
	if err != nil {
		return nil, err
	}
	tries, spoilt, trouble := st.DrillTries()
	if spoilt > 0 {
		trouble = game.Fail("drill.spoilt", "Count", spoilt)
	}
	r := &Run{
		Title: t, Plan: plan, Progress: ProgressOf(tries, t.Name(), plan.Player), Trouble: trouble,
		store: st, shipped: shipped, chance: game.NewStream(uint64(plan.Seed), 0), put: map[string]bool{},
	}
	r.leaveOutUnknown()
	r.Reload()
	if !slices.ContainsFunc(slices.Concat(r.own, r.shipped), r.suits) {
		return nil, game.Fail("drill.no-own")
	}
	return r, nil
}

// leaveOutUnknown drops the drills of an expansion, until the player has finished a
// game with it or tried one of them. A theme that has no others keeps them.
func (r *Run) leaveOutUnknown() {
	known := map[string]bool{"": true}
	results, _, _ := r.store.Results() // without the file, the base game is left
	for _, result := range results {
		for option, value := range result.Options {
			known[option] = known[option] || result.Game == r.Title.Name() && value == "true"
		}
	}
	for _, d := range r.shipped {
		if _, seen := r.Progress.seen[d.ID]; seen {
			known[d.Needs] = true
		}
	}
	kept := slices.DeleteFunc(slices.Clone(r.shipped), func(d *Drill) bool { return !known[d.Needs] })
	if r.Theme == Own || slices.ContainsFunc(kept, r.suits) {
		r.shipped = kept
	}
}

// Reload takes in the player's own mistakes, as far as they have been harvested.
func (r *Run) Reload() { r.own = r.Title.ownDrills(r.store, r.Player) }

// Themes lists the title's themes, and the player's own mistakes if there are any.
func (r *Run) Themes() []string {
	if len(r.own) == 0 {
		return r.Title.Coach.Themes()
	}
	return append(slices.Clone(r.Title.Coach.Themes()), Own)
}

func (r *Run) suits(d *Drill) bool { return r.Theme == "" || d.Theme == r.Theme }

func (r *Run) open(d *Drill) bool { return r.suits(d) && !r.put[d.ID] }

// Solved counts the run's drills that were solved at the first try.
func (r *Run) Solved() (solved int) {
	for _, result := range r.Results {
		if result.Solved {
			solved++
		}
	}
	return solved
}

// Misses counts the others.
func (r *Run) Misses() int { return len(r.Results) - r.Solved() }

// Change is what the run has done to the rating.
func (r *Run) Change() (change int) {
	for _, result := range r.Results {
		change += result.Change
	}
	return change
}

// Over reports whether the run has ended.
func (r *Run) Over() bool {
	return r.Survival && r.Misses() >= Lives || !r.Survival && len(r.Results) >= RunLength ||
		!slices.ContainsFunc(r.shipped, r.open) && !slices.ContainsFunc(r.own, r.open)
}

// Due lists the drills that should come back by a time, the most overdue first.
func (r *Run) Due(by time.Time) []*Drill {
	due := slices.DeleteFunc(slices.Concat(r.own, r.shipped), func(d *Drill) bool {
		at, scheduled := r.Progress.dueAt(d)
		return !scheduled || at.After(by)
	})
	slices.SortStableFunc(due, func(a, b *Drill) int { return r.Progress.cards[a.ID].Due.Compare(r.Progress.cards[b.ID].Due) })
	return due
}

// Next sets the next drill of a run that is not Over. Its first verdict is recorded.
func (r *Run) Next() (*Attempt, error) {
	d := r.pick()
	r.put[d.ID] = true
	a, err := r.Title.Attempt(d)
	if err != nil && d.Theme == Own && !r.Over() {
		return r.Next() // a damaged line must not stop every run
	} else if err != nil {
		return nil, err
	}
	_, a.Again = r.Progress.cards[d.ID]
	a.first = func(solved bool) { r.record(d, solved) }
	return a, nil
}

func (r *Run) record(d *Drill, solved bool) {
	try, err := r.store.RecordDrill(store.DrillTry{
		Game: r.Title.Name(), Player: r.Player, Drill: d.ID, Theme: d.Theme, Difficulty: d.Difficulty, Solved: solved,
	})
	if err != nil {
		r.Trouble = game.Fail("drill.unsaved", "Cause", err)
	}
	before := r.Progress.Rating()
	r.Progress.add(try)
	r.Results = append(r.Results, Result{d, solved, r.Progress.Rating() - before})
}

// pick gives every third place to a drill that is due, so that old misses never crowd out the new.
func (r *Run) pick() *Drill {
	if r.First != nil && !r.put[r.First.ID] {
		return r.First
	}
	if len(r.Results)%3 == 1 || r.Theme == Own {
		for _, d := range r.Due(r.store.Now()) {
			if r.open(d) {
				return d
			}
		}
	}
	var (
		picked *Drill
		total  float64
	)
	for _, d := range r.shipped {
		if r.open(d) {
			weight := r.weight(d)
			if total += weight; picked == nil || float64(r.chance.Uint64())/math.MaxUint64*total < weight {
				picked = d
			}
		}
	}
	if picked == nil {
		return r.own[slices.IndexFunc(r.own, r.open)]
	}
	return picked
}

// weight favours a drill that is new, of a weak theme, and that the player should solve three times in four.
func (r *Run) weight(d *Drill) float64 {
	const spread, lean, stale, samey = 120.0, 5.0, 0.005, 0.3
	p := r.Progress
	wanted := min(max(p.rating-scale*math.Log10(aim/(1-aim)), Easiest), Hardest)
	off := (float64(d.Difficulty) - wanted) / spread
	weight := math.Exp(-off * off / 2)
	if theme := p.Themes[d.Theme]; theme != nil {
		weight *= math.Exp(lean * theme.shortfall)
	}
	if !p.isNew(d.ID, r.store.Now()) {
		weight *= stale
	}
	if last := len(r.Results) - 1; last >= 0 && r.Results[last].Theme == d.Theme {
		weight *= samey
	}
	return weight
}
