package game

import (
	"strconv"
	"strings"
)

// RuleSet is a named bundle of rule switches.
type RuleSet string

// The rule sets. Casual turns every switch on and Rulebook turns them all off.
const (
	Casual   RuleSet = "casual"
	Rulebook RuleSet = "rulebook"
)

// ParseRuleSet reads a rule set's name; the empty name is Casual.
func ParseRuleSet(word string) (RuleSet, error) {
	if word == "" {
		return Casual, nil
	}
	names := []string{string(Casual), string(Rulebook)}
	i, err := Lookup(word, names)
	return RuleSet(names[i]), err
}

// Switch is a rule switch's value: the override if there is one, else as the
// rule set has it.
func (r RuleSet) Switch(override *bool) bool {
	if override != nil {
		return *override
	}
	return r != Rulebook
}

// Seed is what a game is dealt from. It is text in JSON, so that readers that
// round large numbers keep all 64 bits.
type Seed uint64

// MarshalText writes the seed in decimal.
func (s Seed) MarshalText() ([]byte, error) { return strconv.AppendUint(nil, uint64(s), 10), nil }

// UnmarshalText reads a seed in decimal.
func (s *Seed) UnmarshalText(text []byte) error {
	number, err := strconv.ParseUint(strings.TrimSpace(string(text)), 10, 64)
	if err != nil {
		return Fail("input.bad-seed", "Word", string(text))
	}
	*s = Seed(number)
	return nil
}

// Setup is everything chosen before the deal.
type Setup struct {
	Seats int     `json:"seats"`
	Seed  Seed    `json:"seed"`
	Rules RuleSet `json:"rules"`
	First Seat    `json:"first"`
	// Options maps an Option's Key to its value, spelled as on the command line.
	// A key that is absent takes its default.
	Options map[string]string `json:"options"`
}

// Flag reads an on-or-off option, which is nil when the setup leaves it out.
func (s Setup) Flag(key string) (*bool, error) {
	word, chosen := s.Options[key]
	if !chosen {
		return nil, nil
	}
	i, err := Lookup(word, []string{"false", "true"})
	return new(i == 1), At(key, err)
}

// OptionKind is the shape of an Option's value.
type OptionKind uint8

// The kinds of option.
const (
	// OneOf is one of Choices or, where there are Parts, "part=choice,...".
	OneOf OptionKind = iota
	// Toggle is "true" or "false", and false by default.
	Toggle
	// RuleSwitch is "true" or "false", and by default as the rule set has it.
	RuleSwitch
	// Number runs from Min to Max, and is unset by default.
	Number
	// EachSeat lists different Choices in seat order, with commas. A seat that
	// the list leaves out, or calls "random", is dealt one.
	EachSeat
)

// Option is something that a title lets a Setup choose. Flags and the setup
// screen are made from these.
type Option struct {
	// Key is the flag's name.
	Key      string
	Kind     OptionKind
	Choices  []string
	Parts    []string
	Default  string
	Min, Max int
	// Seats and Brings make a Toggle an expansion. While it is on the table has up
	// to Seats, and each option that it Brings is added, or replaces that of its Key.
	Seats  int
	Brings []Option
}

// ScenarioHead holds the scenario keys that every title has.
type ScenarioHead struct {
	Game    string   `toml:"game"`
	Rules   string   `toml:"rules,omitempty"`
	Seed    Seed     `toml:"seed"`
	Actions []string `toml:"actions,omitempty"`
}

// ScenarioSeat holds the keys that every [[players]] table has.
type ScenarioSeat struct {
	Name string `toml:"name,omitempty"`
	Bot  string `toml:"bot,omitempty"`
}

// Daily is what a title's daily game is drawn from. It is part of what a day
// deals, so it stays as it is when the title gains seats, options or choices.
type Daily struct {
	MinSeats, MaxSeats int
	// Options holds the OneOf and Toggle options that are drawn.
	Options []Option
}
