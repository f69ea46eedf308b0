package match

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"caravan/internal/game"
	"caravan/internal/tomlfile"
)

// Redeal is a moment at which everything hidden was dealt afresh.
type Redeal struct {
	// After counts the lines of the log before it.
	After int       `json:"after"`
	Seed  game.Seed `json:"seed"`
}

// secret reports whether the cards and chips to come may be those of a game that
// is still being played.
func (m *Match) secret() bool { return !m.Over() || len(m.Origin.Redeals) > 0 }

// TryAgain is Fork for a player, who must not learn from it what an unfinished game
// has in store. Only a finished game's retry has the same cards and chips to come.
func (m *Match) TryAgain(steps int) *Match {
	fork, after := m.Fork(steps), len(m.lost)+steps
	if m.secret() {
		earlier := slices.DeleteFunc(slices.Clone(m.Origin.Redeals), func(r Redeal) bool { return r.After >= after })
		fork.Origin.Redeals = append(slices.Clip(earlier), Redeal{after, RandomSeed()})
	}
	return fork
}

// ahead is the position that the next move is played on.
func (m *Match) ahead() game.Position {
	for _, redeal := range m.Origin.Redeals {
		if redeal.After == len(m.lost)+len(m.steps) {
			return m.View().Sample(uint64(redeal.Seed))
		}
	}
	return m.Position()
}

// beforeRedeal reports whether going back to that many steps would undo a Redeal.
func (m *Match) beforeRedeal(steps int) bool {
	return slices.ContainsFunc(m.Origin.Redeals, func(r Redeal) bool { return r.After > len(m.lost)+steps })
}

// positionKeys is a scenario that gives a whole position in place of a deal.
type positionKeys struct {
	Game     string              `toml:"game"`
	Actions  []string            `toml:"actions,omitempty"`
	Position string              `toml:"position"`
	Players  []game.ScenarioSeat `toml:"players"`
}

// scenarioAfresh writes what the table showed after that many steps, with
// everything hidden dealt afresh.
func (m *Match) scenarioAfresh(steps int) ([]byte, error) {
	snapshot, err := m.At(steps).View().Sample(uint64(RandomSeed())).Snapshot()
	if err != nil {
		return nil, err
	}
	var position bytes.Buffer
	if err := json.Indent(&position, snapshot, "", "  "); err != nil {
		return nil, err
	}
	seats, err := encode(map[string]any{"players": m.seated(nil)})
	return fmt.Appendf(nil, "game = %q\nposition = '''\n%s\n'''\n\n%s", m.Engine.Rules.Name(), &position, seats), err
}

// setUp makes a scenario's first position.
func setUp(rules game.Rules, doc *tomlfile.Document) (game.Position, []game.Event, error) {
	if _, whole := doc.Values()["position"]; !whole {
		return rules.Open(doc.Decode)
	}
	var keys positionKeys
	if err := doc.Decode(&keys); err != nil {
		return nil, nil, err
	}
	position, err := rules.Restore([]byte(keys.Position))
	if err != nil {
		return nil, nil, game.At("position", game.Fail("input.cause", "Cause", err))
	}
	if seats := position.View().Seats(); len(keys.Players) > seats {
		return nil, nil, game.At("players", game.Fail("match.players-differ", "Players", len(keys.Players), "Seats", seats))
	}
	return position, nil, nil
}
