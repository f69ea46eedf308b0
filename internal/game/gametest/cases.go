package gametest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// ruleCase is a scenario and its steps: an action that must be accepted,
// {refused = ACTION}, or {expect = {PATH = VALUE}}. PATH is a dotted path into
// the latest reply, with list indexes from 0; the value "absent" means no such path.
type ruleCase struct {
	Name     string
	Scenario string
	Steps    []any
}

// unordered are the fields whose lists the protocol leaves in any order.
var unordered = []string{"legal", "gear", "aside", "showing", "winners"}

// Protocol opens a scenario, sends it the input, and returns all that was written.
type Protocol func(t *testing.T, scenario, input string) string

// Cases plays every rule case in a file through the line protocol.
func Cases(t *testing.T, path string, protocol Protocol) {
	var file struct{ Case []ruleCase }
	_, err := toml.DecodeFile(path, &file)
	require.NoError(t, err)
	require.NotEmpty(t, file.Case)
	for _, c := range file.Case {
		t.Run(c.Name, func(t *testing.T) { c.play(t, protocol) })
	}
}

// action returns the line that a step sends, if any, and whether it must be refused.
func action(step any) (line string, refused bool) {
	if table, ok := step.(map[string]any); ok {
		line, refused = table["refused"].(string)
		return line, refused
	}
	return fmt.Sprint(step), false
}

func (c ruleCase) play(t *testing.T, protocol Protocol) {
	var lines []string
	for _, step := range c.Steps {
		if line, _ := action(step); line != "" {
			lines = append(lines, line)
		}
	}
	replies := Replies(t, protocol(t, c.Scenario, strings.Join(lines, "\n")))
	require.Len(t, replies, len(lines)+1)
	for i, step := range c.Steps {
		line, refused := action(step)
		switch {
		case line == "":
			expected, _ := step.(map[string]any)["expect"].(map[string]any)
			require.NotEmpty(t, expected, "step %d expects nothing", i+1)
			for path, want := range expected {
				assert.Equal(t, canonical(t, path, want), canonical(t, path, lookup(replies[0], path)), "step %d: %s", i+1, path)
			}
			continue
		case refused:
			require.NotEmpty(t, replies[1]["error"], "step %d: %s", i+1, line)
			require.Equal(t, Position(replies[0]), Position(replies[1]), "step %d: %s", i+1, line)
		default:
			require.Empty(t, replies[1]["error"], "step %d: %s", i+1, line)
		}
		replies = replies[1:]
	}
}

// Replies reads the protocol's output, one object to a line.
func Replies(t *testing.T, output string) []map[string]any {
	var replies []map[string]any
	for line := range strings.Lines(output) {
		var reply map[string]any
		require.NoError(t, json.Unmarshal([]byte(line), &reply), line)
		replies = append(replies, reply)
	}
	return replies
}

// Position is a reply without the fields that speak only of the last line.
func Position(reply map[string]any) map[string]any {
	position := maps.Clone(reply)
	for _, key := range []string{"error", "events", "hint"} {
		delete(position, key)
	}
	return position
}

func lookup(value any, path string) any {
	for key := range strings.SplitSeq(path, ".") {
		object, _ := value.(map[string]any)
		list, _ := value.([]any)
		index, err := strconv.Atoi(key)
		if member, found := object[key]; found {
			value = member
		} else if err == nil && index < len(list) {
			value = list[index]
		} else {
			return "absent"
		}
	}
	return value
}

// canonical is a value as JSON, so that TOML's integers equal JSON's numbers.
func canonical(t *testing.T, path string, value any) string {
	if list, ok := value.([]any); ok && slices.Contains(unordered, path[strings.LastIndex(path, ".")+1:]) {
		sorted := append([]any{}, list...)
		slices.SortFunc(sorted, func(a, b any) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
		value = sorted
	}
	return marshal(t, value)
}
