package store

import (
	"encoding/json"
	"slices"
	"time"

	"caravan/internal/game"
)

// DrillTry is a player's first answer to a drill that was put to them. Ratings
// and schedules are worked out from these alone.
type DrillTry struct {
	Version    int       `json:"version"`
	Game       string    `json:"game"`
	Player     string    `json:"player,omitempty"`
	Drill      string    `json:"drill"`
	Theme      string    `json:"theme"`
	Difficulty int       `json:"difficulty,omitempty"`
	Solved     bool      `json:"solved"`
	At         time.Time `json:"at"`
}

func (s *Store) drillTries() journal[DrillTry] { return journal[DrillTry]{s.path("drills.jsonl")} }

// RecordDrill remembers an answer, and returns it as dated. It does so even on failure.
func (s *Store) RecordDrill(try DrillTry) (DrillTry, error) {
	tries := s.drillTries()
	try.Version, try.At = Version, s.Now().UTC().Truncate(time.Second)
	err := inFile(tries.path, tries.add(try, try.Drill, func(DrillTry) bool { return false }))
	return try, s.note("store.unsaved.progress", tries.path, err)
}

// DrillTries returns every answer, oldest first, and the number of lines that could not be read.
func (s *Store) DrillTries() (tries []DrillTry, spoilt int, err error) {
	journal := s.drillTries()
	all, spoilt, err := journal.read("")
	for _, try := range all {
		if try.Version != Version || try.Drill == "" || try.At.IsZero() {
			spoilt++
			continue
		}
		try.Player, try.Theme = game.CleanName(try.Player), game.Printable(try.Theme)
		tries = append(tries, try)
	}
	return tries, spoilt, inFile(journal.path, err)
}

// Harvest is the drills made from the mistakes of one finished game. It outlasts the game's save.
type Harvest struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	ID      string `json:"id"`
	// Alone is true if one person played the game.
	Alone    bool      `json:"alone,omitempty"`
	Mistakes []Mistake `json:"mistakes"`
}

// Mistake is a drill, as package drill writes it, and whose it is.
type Mistake struct {
	Player string          `json:"player,omitempty"`
	Drill  json.RawMessage `json:"drill"`
}

func (s *Store) harvests() journal[Harvest] { return journal[Harvest]{s.path("mistakes.jsonl")} }

// KeepHarvest remembers a game's mistakes, once.
func (s *Store) KeepHarvest(harvest Harvest) error {
	harvests := s.harvests()
	harvest.Version = Version
	return inFile(harvests.path, harvests.add(harvest, harvest.ID, func(old Harvest) bool { return old.ID == harvest.ID }))
}

// Harvests returns those of one title, oldest first.
func (s *Store) Harvests(title string) []Harvest {
	harvests, _, _ := s.harvests().read(title) // without the file, the games are looked through again
	return slices.DeleteFunc(harvests, func(h Harvest) bool { return h.Version != Version || h.Game != title })
}
