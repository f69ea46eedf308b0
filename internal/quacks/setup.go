package quacks

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"caravan/internal/game"
)

// The keys of the options. Each metal's name is also one, which chooses its witch.
const (
	OptionBooks        = "books"
	OptionTubes        = "tubes"
	OptionWitches      = "witches"
	OptionFullRubies   = "full-rubies"
	OptionAnyChipFlask = "any-chip-flask"
)

// dealt is the choice that leaves a book or a witch to the seed.
const dealt = "random"

var optionKeys = append([]string{OptionBooks, OptionTubes, OptionWitches, OptionFullRubies, OptionAnyChipFlask}, metalNames...)

// Options lists what a Setup may choose, which is the same at every table.
func (Rules) Options(int) []game.Option {
	brings := []game.Option{booksOption(HerbWitches)}
	for metal := range NumMetals {
		brings = append(brings, game.Option{Key: metal.String(), Kind: game.OneOf, Default: dealt, Choices: witchChoices(metal)})
	}
	return []game.Option{
		booksOption(Base),
		{Key: OptionTubes, Kind: game.Toggle},
		{Key: OptionWitches, Kind: game.Toggle, Seats: HerbWitches.Seats(), Brings: brings},
		{Key: OptionFullRubies, Kind: game.RuleSwitch},
		{Key: OptionAnyChipFlask, Kind: game.RuleSwitch},
	}
}

func booksOption(edition Edition) game.Option {
	return game.Option{Key: OptionBooks, Kind: game.OneOf, Default: "1", Choices: setChoices(edition), Parts: game.Names(edition.SetColours())}
}

func setChoices(edition Edition) (choices []string) {
	for set := range edition.Sets() {
		choices = append(choices, strconv.Itoa(set+1))
	}
	return append(choices, dealt)
}

func witchChoices(metal Metal) []string {
	return append([]string{dealt}, game.Names(metal.Witches())...)
}

func (r Rules) scenario(setup game.Setup) (*Scenario, error) {
	for _, key := range slices.Sorted(maps.Keys(setup.Options)) {
		if !slices.Contains(optionKeys, key) {
			return nil, game.Fail("input.unknown-name", "Word", key, "Nearest", game.Nearest(key, optionKeys))
		}
	}
	var read reader
	flag := func(key string) *bool {
		on, err := setup.Flag(key)
		read.fail(key, err)
		return on
	}
	s := &Scenario{
		ScenarioHead: game.ScenarioHead{Game: r.Name(), Rules: string(setup.Rules), Seed: setup.Seed},
		Tubes:        game.Rulebook.Switch(flag(OptionTubes)),
		Witches:      game.Rulebook.Switch(flag(OptionWitches)),
		FullRubies:   flag(OptionFullRubies),
		AnyChipFlask: flag(OptionAnyChipFlask),
	}
	if err := cmp.Or(read.err, game.CheckTable(r, setup.Options, setup.Seats)); err != nil {
		return nil, err
	}
	s.Players = make([]ScenarioPlayer, setup.Seats)
	if setup.First != game.NoSeat {
		s.First = new(setup.First.Number())
	}
	for metal, named := range [NumMetals]*string{&s.Silver, &s.Copper, &s.Gold} {
		if word, chosen := setup.Options[metalNames[metal]]; chosen {
			witch, err := witchOf(Metal(metal), word, s.edition())
			read.fail(metalNames[metal], err)
			*named = witch.String()
		}
	}
	if books, chosen := setup.Options[OptionBooks]; chosen {
		var err error
		s.Books, err = chooseBooks(books, uint64(setup.Seed), s.edition())
		read.fail(OptionBooks, err)
	}
	return s, read.err
}

// chooseBooks reads "2", "random" or "green=2,blue=random". A random choice is
// made for each colour on its own.
func chooseBooks(option string, seed uint64, edition Edition) (map[string]int, error) {
	choices := map[Colour]string{}
	if !strings.Contains(option, "=") {
		for _, colour := range edition.SetColours() {
			choices[colour] = option
		}
	} else if err := splitBooks(option, choices, edition); err != nil {
		return nil, err
	}
	sets, stream := map[string]int{}, game.NewStream(seed, booksLabel)
	for _, colour := range edition.SetColours() {
		among := setsOf(colour, edition)
		set := among[stream.IntN(len(among))]
		choice, chosen := choices[colour]
		if !chosen {
			continue
		}
		switch i, err := game.Lookup(choice, setChoices(HerbWitches)); {
		case err != nil:
			return nil, game.Fail("quacks.input.bad-set", "Word", choice, "Sets", strings.Join(setChoices(edition), ", "))
		case i < edition.Sets():
			set = i + 1
		case i < HerbWitches.Sets():
			return nil, needsWitches(choice)
		}
		sets[colour.String()] = set
	}
	return sets, nil
}

// setsOf lists one set for each of a colour's books (Q46).
func setsOf(colour Colour, edition Edition) (sets []int) {
	last := NoBook
	for set := 1; set <= edition.Sets(); set++ {
		if book := BookOf(colour, set, MinSeats); book != last {
			sets, last = append(sets, set), book
		}
	}
	return sets
}

// setColour reads the name of a colour whose book can be chosen.
func setColour(word string, edition Edition) (Colour, error) {
	colours := edition.SetColours()
	i, err := game.Lookup(word, game.Names(colours))
	if _, unknown := game.Lookup(word, game.Names(HerbWitches.SetColours())); err != nil && unknown == nil {
		err = needsWitches(word)
	}
	return colours[i], err
}

func splitBooks(option string, choices map[Colour]string, edition Edition) error {
	for part := range strings.SplitSeq(option, ",") {
		name, choice, _ := strings.Cut(part, "=")
		colour, err := setColour(name, edition)
		if err != nil {
			return err
		}
		if _, twice := choices[colour]; twice {
			return game.Fail("quacks.input.twice", "Word", name)
		}
		choices[colour] = choice
	}
	return nil
}
