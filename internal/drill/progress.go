package drill

import (
	"math"
	"strings"
	"time"

	"github.com/open-spaced-repetition/go-fsrs/v3"

	"caravan/internal/store"
)

const (
	// FirstRating is where a new player starts.
	FirstRating = 1100
	// scale is how far above a drill a player is who solves it ten times for each miss.
	scale = 400
	// The most that one answer moves a rating falls from boldest to steadiest.
	boldest, steadiest = 120, 32
	// forgotten is how long it takes for a drill to be new again.
	forgotten = 90 * 24 * time.Hour
	// recent is how many of a theme's answers are kept apart.
	recent = 10
)

// Progress is one player's record in one title.
type Progress struct {
	Player string
	// Ratings holds the rating before the first rated answer, and after each.
	Ratings []Rating
	Record
	Themes map[string]*Record

	rating float64
	seen   map[string]time.Time
	// cards holds the schedule of each drill that has been missed.
	cards map[string]fsrs.Card
}

// Rating is a rating and when it was reached.
type Rating struct {
	At     time.Time `json:"at"`
	Rating int       `json:"rating"`
}

// Record counts answers.
type Record struct {
	Tried  int `json:"tried"`
	Solved int `json:"solved"`
	// Latest tells which of the last ten were solved, oldest first.
	Latest []bool `json:"latest"`
	// shortfall is a running mean of how far the answers fell short of the rating.
	shortfall float64
}

func (r *Record) count(solved bool) {
	if r.Tried++; solved {
		r.Solved++
	}
	r.Latest = append(r.Latest[max(len(r.Latest)+1-recent, 0):], solved)
}

// ProgressOf goes through the answers that one player gave in one title.
func ProgressOf(tries []store.DrillTry, title, player string) *Progress {
	p := &Progress{
		Player: player, rating: FirstRating,
		Themes: map[string]*Record{}, seen: map[string]time.Time{}, cards: map[string]fsrs.Card{},
	}
	for _, try := range tries {
		if try.Game == title && strings.EqualFold(try.Player, player) {
			p.add(try)
		}
	}
	return p
}

// Rating is the player's rating now.
func (p *Progress) Rating() int { return int(math.Round(p.rating)) }

// chance is how likely the player is to solve a drill of that difficulty.
func (p *Progress) chance(difficulty int) float64 {
	return 1 / (1 + math.Pow(10, (float64(difficulty)-p.rating)/scale))
}

func (p *Progress) isNew(id string, now time.Time) bool {
	last, seen := p.seen[id]
	_, missed := p.cards[id]
	return !seen || !missed && now.Sub(last) > forgotten
}

func (p *Progress) add(try store.DrillTry) {
	if p.Themes[try.Theme] == nil {
		p.Themes[try.Theme] = new(Record)
	}
	p.count(try.Solved)
	p.Themes[try.Theme].count(try.Solved)
	// A drill that may be remembered says nothing of skill.
	if try.Theme != Own && p.isNew(try.Drill, try.At) {
		p.rate(try)
	}
	p.seen[try.Drill] = try.At
	p.schedule(try)
}

func (p *Progress) rate(try store.DrillTry) {
	const settling, memory = 6.0, 0.1
	surprise := -p.chance(try.Difficulty)
	if try.Solved {
		surprise++
	}
	if len(p.Ratings) == 0 {
		p.Ratings = []Rating{{try.At, FirstRating}}
	}
	p.rating += surprise * max(boldest*settling/(settling+float64(len(p.Ratings)-1)/2), steadiest)
	p.Ratings = append(p.Ratings, Rating{try.At, p.Rating()})
	theme := p.Themes[try.Theme]
	theme.shortfall += memory * (-surprise - theme.shortfall)
}

// schedule counts in days, since a drill seen again within minutes is only recalled.
func (p *Progress) schedule(try store.DrillTry) {
	card, missed := p.cards[try.Drill]
	if !missed && try.Solved && try.Theme != Own || try.At.Before(card.LastReview) {
		return
	}
	grade := fsrs.Again
	if try.Solved {
		grade = fsrs.Good
	}
	parameters := fsrs.DefaultParam()
	parameters.EnableShortTerm = false
	p.cards[try.Drill] = fsrs.NewFSRS(parameters).Next(card, try.At, grade).Card
}

// dueAt is when a drill should come back. A mistake of one's own that was never drilled is due at once.
func (p *Progress) dueAt(d *Drill) (time.Time, bool) {
	card, scheduled := p.cards[d.ID]
	return card.Due, scheduled || d.Theme == Own
}

// Weakest is the theme in which the player falls furthest short of their rating, or empty.
func (p *Progress) Weakest(themes []string) (weakest string) {
	const fewest = 4
	most := 0.05
	for _, theme := range themes {
		if r := p.Themes[theme]; r != nil && r.Tried >= fewest && r.shortfall > most {
			weakest, most = theme, r.shortfall
		}
	}
	return weakest
}
