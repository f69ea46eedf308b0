package quacks

import (
	"maps"
	"slices"
	"strings"

	"caravan/internal/game"
)

// The keys of the options.
const (
	OptionBooks        = "books"
	OptionTubes        = "tubes"
	OptionFullRubies   = "full-rubies"
	OptionAnyChipFlask = "any-chip-flask"
)

var (
	optionKeys     = []string{OptionBooks, OptionTubes, OptionFullRubies, OptionAnyChipFlask}
	setChoices     = []string{"1", "2", "3", "4", "random"}
	setColourNames = game.Names(SetColours())
)

// Options lists what a Setup may choose, which is the same at every table.
func (Rules) Options(int) []game.Option {
	return []game.Option{
		{
			Key: OptionBooks, Kind: game.OneOf, Default: setChoices[0],
			Choices: slices.Clone(setChoices), Parts: slices.Clone(setColourNames),
		},
		{Key: OptionTubes, Kind: game.Toggle},
		{Key: OptionFullRubies, Kind: game.RuleSwitch},
		{Key: OptionAnyChipFlask, Kind: game.RuleSwitch},
	}
}

func (r Rules) scenario(setup game.Setup) (*Scenario, error) {
	if err := game.CheckSeats(MinSeats, MaxSeats, setup.Seats); err != nil {
		return nil, err
	}
	for _, key := range slices.Sorted(maps.Keys(setup.Options)) {
		if !slices.Contains(optionKeys, key) {
			return nil, game.Fail("input.unknown-name", "Word", key, "Nearest", game.Nearest(key, optionKeys))
		}
	}
	s := &Scenario{
		ScenarioHead: game.ScenarioHead{Game: r.Name(), Rules: string(setup.Rules), Seed: setup.Seed},
		Players:      make([]ScenarioPlayer, setup.Seats),
	}
	if setup.First != game.NoSeat {
		s.First = new(setup.First.Number())
	}
	tubes, err := setup.Flag(OptionTubes)
	if err != nil {
		return nil, err
	}
	s.Tubes = tubes != nil && *tubes
	if s.FullRubies, err = setup.Flag(OptionFullRubies); err != nil {
		return nil, err
	}
	if s.AnyChipFlask, err = setup.Flag(OptionAnyChipFlask); err != nil {
		return nil, err
	}
	if books, chosen := setup.Options[OptionBooks]; chosen {
		s.Books, err = chooseBooks(books, uint64(setup.Seed))
	}
	return s, game.At(OptionBooks, err)
}

// chooseBooks reads "2", "random" or "green=2,blue=random". A random choice is
// made for each colour on its own.
func chooseBooks(option string, seed uint64) (map[string]int, error) {
	choices := map[string]string{}
	if !strings.Contains(option, "=") {
		for _, colour := range setColourNames {
			choices[colour] = option
		}
	} else if err := splitBooks(option, choices); err != nil {
		return nil, err
	}
	sets, stream := map[string]int{}, game.NewStream(seed, booksLabel)
	for _, colour := range setColourNames {
		dealt := stream.IntN(Sets)
		choice, chosen := choices[colour]
		if !chosen {
			continue
		}
		i, err := game.Lookup(choice, setChoices)
		if err != nil {
			return nil, game.Fail("quacks.input.bad-set", "Word", choice)
		}
		if i == Sets {
			i = dealt
		}
		sets[colour] = i + 1
	}
	return sets, nil
}

func splitBooks(option string, choices map[string]string) error {
	for part := range strings.SplitSeq(option, ",") {
		name, choice, _ := strings.Cut(part, "=")
		i, err := game.Lookup(name, setColourNames)
		if err != nil {
			return err
		}
		if _, twice := choices[setColourNames[i]]; twice {
			return game.Fail("quacks.input.twice", "Word", name)
		}
		choices[setColourNames[i]] = choice
	}
	return nil
}
