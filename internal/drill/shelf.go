package drill

import (
	"cmp"
	"slices"
)

// The range over which a pack's difficulties are spread.
const (
	Easiest = 400
	Hardest = 2200
)

// Shelf collects drills as they are mined, and keeps each theme from being trivial.
type Shelf struct {
	wanted map[string]int
	pack   Pack
	counts map[string]int
	solves map[habit]int
	ids    map[string]bool
}

// habit is a fixed way to play, within a theme.
type habit struct{ theme, name string }

// NewShelf returns an empty shelf with room for so many drills of each theme.
func NewShelf(wanted map[string]int) *Shelf {
	return &Shelf{
		wanted: wanted, pack: Pack{Tallies: map[string]*Tally{}},
		counts: map[string]int{}, solves: map[habit]int{}, ids: map[string]bool{},
	}
}

// Count is how many drills a theme has.
func (s *Shelf) Count(theme string) int { return s.counts[theme] }

// Lacks reports whether any of the themes has room.
func (s *Shelf) Lacks(themes ...string) bool {
	return slices.ContainsFunc(themes, func(theme string) bool { return s.counts[theme] < s.wanted[theme] })
}

// Wants reports whether the theme has room for a drill that these habits solve.
// No habit may solve much more than half of a theme.
func (s *Shelf) Wants(theme string, habits []string) bool {
	const percent = 53
	return s.Lacks(theme) && !slices.ContainsFunc(habits, func(name string) bool { return s.Exceeds(theme, name, percent) })
}

// Exceeds reports whether a habit solves more than that share of a theme, in per cent, and a few drills.
func (s *Shelf) Exceeds(theme, name string, percent int) bool {
	const slack = 2
	return s.solves[habit{theme, name}] >= percent*(s.counts[theme]+1)/100+slack
}

// Check counts a candidate that came to be proved, and passes on whether it held.
func (s *Shelf) Check(kind string, held bool) bool {
	tally := cmp.Or(s.pack.Tallies[kind], new(Tally))
	s.pack.Tallies[kind] = tally
	if tally.Checked++; !held {
		tally.ThrownOut++
	}
	return held
}

// Add shelves a drill, whose Difficulty need only rank it among the others.
func (s *Shelf) Add(d *Drill, habits []string) {
	if d.ID = IDOf(d.Scenario); s.ids[d.ID] {
		return
	}
	s.ids[d.ID] = true
	s.counts[d.Theme]++
	for _, name := range habits {
		s.solves[habit{d.Theme, name}]++
	}
	s.pack.Drills = append(s.pack.Drills, d)
}

// Pack ends the mining. It spreads the difficulties evenly by rank, so that
// there are drills for every rating.
func (s *Shelf) Pack(madeBy string) *Pack {
	const step = 10
	drills := s.pack.Drills
	slices.SortStableFunc(drills, func(a, b *Drill) int { return a.Difficulty - b.Difficulty })
	for i, d := range drills {
		d.Difficulty = Easiest + (Hardest-Easiest)*i/max(len(drills)-1, 1)/step*step
	}
	// Like beside like compresses better.
	slices.SortStableFunc(drills, func(a, b *Drill) int { return cmp.Compare(a.Theme, b.Theme) })
	s.pack.MadeBy = madeBy
	return &s.pack
}
