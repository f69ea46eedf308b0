package store

import (
	"cmp"
	"encoding/json"
	"time"

	"caravan/internal/game"
	"caravan/internal/match"
)

// Kind tells how a result is counted.
type Kind string

// The kinds of result. Only Counted ones make up the statistics.
const (
	Counted  Kind = "counted"
	Practice Kind = "practice"
	Retry    Kind = "retry"
	Scenario Kind = "scenario"
	BotsOnly Kind = "bots"
)

// Result is what is remembered of a finished game, even once its save is deleted.
type Result struct {
	Version  int       `json:"version"`
	ID       string    `json:"id"`
	Game     string    `json:"game"`
	Finished time.Time `json:"finished"`
	Kind     Kind      `json:"kind"`
	// Daily is the UTC date whose deal was played, if any.
	Daily   string            `json:"daily,omitempty"`
	Rules   game.RuleSet      `json:"rules,omitempty"`
	Options map[string]string `json:"options,omitempty"`
	// Stage is the turn or round in which the game ended.
	Stage int          `json:"stage"`
	Team  bool         `json:"team"`
	Cause string       `json:"cause,omitempty"`
	Seats []SeatResult `json:"seats"`
}

// SeatResult is who sat in a seat and how they did.
type SeatResult struct {
	game.Player
	game.SeatResult
}

// KindOf tells how a match's result would be counted.
func KindOf(m *match.Match) Kind {
	switch {
	case m.Retry:
		return Retry
	case m.Origin.Setup == nil:
		return Scenario
	case m.People() == 0:
		return BotsOnly
	case m.Practice:
		return Practice
	}
	return Counted
}

// ResultOf sums up a finished match.
func ResultOf(m *match.Match, finished time.Time) Result {
	view := m.View()
	outcome := view.Result()
	result := Result{
		Version: Version, ID: m.ID, Game: m.Engine.Rules.Name(), Finished: finished.UTC().Truncate(time.Second),
		Kind: KindOf(m), Daily: m.Daily, Stage: view.Stage(), Team: outcome.Team, Cause: outcome.Cause,
	}
	if setup := m.Origin.Setup; setup != nil {
		result.Rules, result.Options = setup.Rules, setup.Options
	}
	for seat, player := range m.Players {
		result.Seats = append(result.Seats, SeatResult{player, outcome.Seats[seat]})
	}
	return result
}

func (s *Store) results() journal[Result] { return journal[Result]{s.path("results.jsonl")} }

func (s *Store) record(m *match.Match) error {
	return s.results().add(ResultOf(m, s.Now()), m.ID, func(old Result) bool { return old.ID == m.ID })
}

// Results returns every finished game once, oldest first, and the number of
// lines of the file that could not be read.
func (s *Store) Results() (results []Result, spoilt int, err error) { return s.readResults("") }

// Result finds the result of one match.
func (s *Store) Result(id string) (Result, bool) {
	results, _, _ := s.readResults(id)
	for _, result := range results {
		if result.ID == id {
			return result, true
		}
	}
	return Result{}, false
}

func (s *Store) readResults(holding string) (results []Result, spoilt int, err error) {
	journal := s.results()
	all, spoilt, err := journal.read(holding)
	seen := make(map[string]bool, len(all))
	for _, result := range all {
		switch {
		case result.Version != Version, result.ID == "", len(result.Seats) == 0:
			spoilt++
		case !seen[result.ID]:
			seen[result.ID] = true
			for seat := range result.Seats {
				result.Seats[seat].Name = game.CleanName(result.Seats[seat].Name)
			}
			results = append(results, result)
		}
	}
	return results, spoilt, inFile(journal.path, err)
}

// seatFields is a SeatResult without its methods.
type seatFields SeatResult

// MarshalJSON writes the title's own facts beside the other fields.
func (r SeatResult) MarshalJSON() ([]byte, error) {
	data, err := json.Marshal(seatFields(r))
	var fields map[string]any
	if err := cmp.Or(err, json.Unmarshal(data, &fields)); err != nil {
		return nil, err
	}
	for name, label := range r.Labels {
		fields[name] = label
	}
	for name, count := range r.Counts {
		fields[name] = count
	}
	return json.Marshal(fields)
}

// UnmarshalJSON takes any other text for a label, and any other number for a count.
func (r *SeatResult) UnmarshalJSON(data []byte) error {
	var fields map[string]any
	if err := cmp.Or(json.Unmarshal(data, (*seatFields)(r)), json.Unmarshal(data, &fields)); err != nil {
		return err
	}

	for name, value := range fields {
		if label, isText := value.(string); isText && name != "name" && name != "bot" {
			r.Labels = with(r.Labels, name, label)
		} else if count, isNumber := value.(float64); isNumber && name != "score" {
			r.Counts = with(r.Counts, name, int(count))
		}
	}
	return nil
}

func with[T any](facts map[string]T, name string, value T) map[string]T {
	if facts == nil {
		facts = map[string]T{}
	}
	facts[name] = value
	return facts
}
