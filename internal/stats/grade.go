package stats

import (
	"context"
	"math"
	"slices"
	"strings"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/review"
	"caravan/internal/store"
)

// Keep stores what a review found, if the game is one of those that count here.
// Anybody else's game leaves no trace, and nor does a failure: Backlog tries again.
func Keep(s *store.Store, m *match.Match, r *review.Review) {
	if result, known := s.Result(m.ID); known && result.Kind == store.Counted && gradable(m, result) {
		_ = s.KeepGrades(gradesOf(m, r))
	}
}

// gradable reports whether the match is the whole of the game that ended in the result.
func gradable(m *match.Match, result store.Result) bool {
	return m.Over() && !m.HistoryLost() && store.KindOf(m) == store.Counted && m.View().Stage() == result.Stage
}

func gradesOf(m *match.Match, r *review.Review) store.Grades {
	short := func(figure float64) float64 { return math.Round(figure*1e3) / 1e3 }
	grades := store.Grades{ID: m.ID, Measure: r.Name}
	for _, seat := range r.Learners() {
		all, habits := r.Own(seat)
		grade := store.Grade{Seat: seat, Cost: short(all.Cost), Loss: short(all.Loss), Habits: []store.Habit{}}
		for _, habit := range habits {
			grade.Habits = append(grade.Habits, store.Habit{Name: habit.Habit, Count: habit.Count, Loss: short(habit.Loss)})
		}
		grades.People = append(grades.People, grade)
	}
	return grades
}

// Backlog grades the latest games that were never reviewed, from their saves.
type Backlog struct {
	// Grades holds all that there are so far, by the game's ID.
	Grades map[string]store.Grades

	store   *store.Store
	engines []game.Engine
	waiting []ungraded
}

type ungraded struct {
	result store.Result
	path   string
}

// NewBacklog finds the games to grade among results, which come oldest first.
func NewBacklog(s *store.Store, engines []game.Engine, results []store.Result) *Backlog {
	b, saves, seen := &Backlog{Grades: s.Grades(), store: s, engines: engines}, s.Finished(), map[string]int{}
	for _, result := range slices.Backward(results) {
		if result.Kind != store.Counted || seen[result.Game] == playLength {
			continue
		}
		seen[result.Game]++
		i := slices.IndexFunc(saves, func(path string) bool { return strings.HasSuffix(path, result.ID+".json") })
		if _, graded := b.Grades[result.ID]; !graded && i >= 0 {
			b.waiting = append(b.waiting, ungraded{result, saves[i]})
		}
	}
	return b
}

// Left is how many games wait to be graded.
func (b *Backlog) Left() int { return len(b.waiting) }

// Next grades the latest of them. One whose save cannot be replayed is passed over.
func (b *Backlog) Next(ctx context.Context) {
	next := b.waiting[0]
	b.waiting = b.waiting[1:]
	data, err := store.ReadFile(next.path)
	if err != nil {
		return
	}
	m, err := store.Load(b.engines, data)
	if err != nil || m.ID != next.result.ID || !gradable(m, next.result) {
		return
	}
	if r, err := review.NewTask(m).Grade(ctx); err == nil {
		b.Grades[m.ID] = gradesOf(m, r)
		_ = b.store.KeepGrades(b.Grades[m.ID]) // at worst it is graded again next time
	}
}
