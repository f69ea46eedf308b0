package store

import (
	"encoding/json"

	"caravan/internal/game"
)

// Habits is how a title was last set up and looked at, so that nobody has to
// choose it all again.
type Habits struct {
	// Solo and Group are the last setups for one person, and for several.
	Solo  *Seating `json:"solo,omitempty"`
	Group *Seating `json:"group,omitempty"`
	// Odds is nil until they have been turned on or off.
	Odds *bool `json:"odds,omitempty"`
	// InTurns has people who could all play at once take the keyboard one by one.
	InTurns bool `json:"in_turns,omitempty"`
}

// Seating is who played, and what they chose before the deal.
type Seating struct {
	Players []game.Player     `json:"players"`
	Rules   game.RuleSet      `json:"rules"`
	First   game.Seat         `json:"first"`
	Options map[string]string `json:"options,omitempty"`
}

const mostHabitBytes = 1 << 20

func (s *Store) habitsPath(title string) string { return s.path("last-" + title + ".json") }

// Habits reads a title's habits. A file that cannot be used holds none: all
// that is lost is some typing.
func (s *Store) Habits(title string) (habits Habits) {
	data, err := readFile(s.habitsPath(title), mostHabitBytes)
	if err != nil || json.Unmarshal(data, &habits) != nil {
		return Habits{}
	}
	for _, seating := range []*Seating{habits.Solo, habits.Group} {
		for seat := 0; seating != nil && seat < len(seating.Players); seat++ {
			seating.Players[seat].Name = game.CleanName(seating.Players[seat].Name)
		}
	}
	return habits
}

// ChangeHabits changes some of a title's habits, and keeps the rest.
func (s *Store) ChangeHabits(title string, change func(*Habits)) error {
	path := s.habitsPath(title)
	return inFile(path, withLock(path, func() error {
		habits := s.Habits(title)
		change(&habits)
		data, err := json.MarshalIndent(habits, "", "  ")
		if err != nil {
			return err
		}
		return writeFile(path, data, []byte("\n"))
	}))
}
