package match

import (
	"bytes"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"caravan/internal/game"
	"caravan/internal/tomlfile"
)

// Scenario writes the position after that many steps as a scenario file. That of a
// finished game holds the origin and the moves that led there, and so deals the
// same cards and chips to come. An unfinished game keeps those to itself.
func (m *Match) Scenario(steps int) ([]byte, error) {
	if m.secret() {
		return m.scenarioAfresh(steps)
	}
	if m.historyLost {
		return nil, game.Fail("match.history-lost")
	}
	keys, err := m.originKeys()
	if err != nil {
		return nil, err
	}
	delete(keys, "game")
	delete(keys, "actions")
	keys["players"] = m.seated(keys["players"])
	if seed, err := strconv.ParseInt(fmt.Sprint(keys["seed"]), 10, 64); err == nil {
		keys["seed"] = seed
	}
	rest, err := encode(keys)
	if err != nil {
		return nil, err
	}
	// The actions go one to a line, and before the first table, which would claim them.
	plain, tables, _ := strings.Cut("\n"+string(rest), "\n[")
	file := fmt.Appendf(nil, "game = %q%s\nactions = [\n", m.Engine.Rules.Name(), strings.TrimRight(plain, "\n"))
	for _, step := range m.steps[:steps] {
		file = fmt.Appendf(file, "  %q,\n", step.Move)
	}
	return fmt.Appendf(file, "]\n\n[%s", tables), nil
}

func (m *Match) originKeys() (map[string]any, error) {
	file := []byte(m.Origin.Scenario)
	if m.Origin.Setup != nil {
		scenario, err := m.Engine.Rules.Scenario(*m.Origin.Setup)
		if err != nil {
			return nil, err
		}
		if file, err = encode(scenario); err != nil {
			return nil, err
		}
	}
	doc, err := tomlfile.Parse(file)
	if err != nil {
		return nil, err
	}
	return doc.Values(), nil
}

// seated returns the origin's [[players]] with this match's names and bots.
func (m *Match) seated(written any) []map[string]any {
	tables, _ := written.([]map[string]any)
	inline, _ := written.([]any)
	for _, entry := range inline {
		table, _ := entry.(map[string]any)
		tables = append(tables, table)
	}
	seats := make([]map[string]any, len(m.Players))
	for seat, player := range m.Players {
		seats[seat] = map[string]any{}
		if seat < len(tables) {
			maps.Copy(seats[seat], tables[seat])
		}
		for key, value := range map[string]string{"name": player.Name, "bot": player.Bot.String()} {
			if seats[seat][key] = value; value == "" {
				delete(seats[seat], key)
			}
		}
	}
	return seats
}

func encode(value any) ([]byte, error) {
	var file bytes.Buffer
	encoder := toml.NewEncoder(&file)
	encoder.Indent = ""
	err := encoder.Encode(value)
	return file.Bytes(), err
}
