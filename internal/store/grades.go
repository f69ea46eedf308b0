package store

import "caravan/internal/game"

// Grades is what the review made of people's play in one finished game.
type Grades struct {
	Version int `json:"version"`
	// ID is that of the game's Result.
	ID string `json:"id"`
	// Measure names the unit of each Loss.
	Measure string  `json:"measure"`
	People  []Grade `json:"people"`
}

// Grade is what one person's errors cost: in chance of winning, and by the title's measure.
type Grade struct {
	Seat   game.Seat `json:"seat"`
	Cost   float64   `json:"cost"`
	Loss   float64   `json:"loss"`
	Habits []Habit   `json:"habits"`
}

// Habit is one kind of error in a Grade.
type Habit struct {
	Name  string  `json:"name"`
	Count int     `json:"count"`
	Loss  float64 `json:"loss"`
}

func (s *Store) grades() journal[Grades] { return journal[Grades]{s.path("grades.jsonl")} }

// KeepGrades stores a game's grades, unless it has some.
func (s *Store) KeepGrades(grades Grades) error {
	grades.Version = Version
	return s.grades().add(grades, grades.ID, func(old Grades) bool { return old.ID == grades.ID && old.Version == Version })
}

// Grades returns those of every graded game, by its ID. They can be worked out
// again, so whatever cannot be read is passed over.
func (s *Store) Grades() map[string]Grades {
	all, _, _ := s.grades().read("")
	byID := make(map[string]Grades, len(all))
	for _, grades := range all {
		if grades.Version == Version {
			byID[grades.ID] = grades
		}
	}
	return byID
}
