package match

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"caravan/internal/game"
	"caravan/internal/tomlfile"
)

// Log lists every move since the origin as input lines.
func (m *Match) Log() []string {
	log := append(make([]string, 0, len(m.lost)+len(m.steps)), m.lost...)
	for _, step := range m.steps {
		log = append(log, step.Move.String())
	}
	return log
}

// HistoryLost reports whether the match was resumed from a log that no longer
// replays, so that its steps begin at the saved position.
func (m *Match) HistoryLost() bool { return m.historyLost }

// Resume takes a match up again from its Header, its Log and its position's
// snapshot. The snapshot decides the position; the log gives back undo and
// replay if it still leads there.
func Resume(engine game.Engine, header Header, log []string, snapshot []byte) (*Match, error) {
	saved, err := engine.Rules.Restore(snapshot)
	if err != nil {
		return nil, err
	}
	if seats := saved.View().Seats(); seats != len(header.Players) {
		return nil, game.Fail("match.players-differ", "Players", len(header.Players), "Seats", seats)
	}
	header.Players = cleaned(header.Players)
	if m := (&Match{Header: header, Engine: engine}); m.replay(log) && same(m.Position(), saved) {
		return m, nil
	}
	return &Match{Header: header, Engine: engine, start: saved, lost: slices.Clone(log), historyLost: true}, nil
}

// replay deals the origin and plays the log, and reports whether all went well.
func (m *Match) replay(log []string) bool {
	var err error
	if m.start, m.opening, err = m.Origin.deal(m.Engine.Rules); err != nil {
		return false
	}
	for _, line := range log {
		move, err := m.View().Parse(line)
		if err != nil || m.play(move) != nil {
			return false
		}
	}
	return true
}

func (o Origin) deal(rules game.Rules) (game.Position, []game.Event, error) {
	if o.Setup != nil {
		return rules.New(*o.Setup)
	}
	doc, err := tomlfile.Parse([]byte(o.Scenario))
	if err != nil {
		return nil, nil, err
	}
	return setUp(rules, doc)
}

// same reports whether a replayed position is the saved one. The replay may know
// more, under a key that the save is too old to have.
func same(replayed, saved game.Position) bool {
	known, kept := keysOf(replayed), keysOf(saved)
	maps.DeleteFunc(known, func(key string, _ json.RawMessage) bool { return kept[key] == nil })
	return len(kept) > 0 && maps.EqualFunc(known, kept, func(a, b json.RawMessage) bool { return bytes.Equal(a, b) })
}

func keysOf(position game.Position) (keys map[string]json.RawMessage) {
	if snapshot, err := position.Snapshot(); err != nil || json.Unmarshal(snapshot, &keys) != nil {
		return nil
	}
	return keys
}
