package quacks

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"caravan/internal/game"
)

// The most that a scenario may start a player with, far above any real game.
const (
	mostStartingScore  = 9999
	mostStartingRubies = 999
)

// Scenario is a position as a scenario file gives it. A nil field takes its default.
type Scenario struct {
	game.ScenarioHead
	FullRubies   *bool            `toml:"full-rubies,omitempty"`
	AnyChipFlask *bool            `toml:"any-chip-flask,omitempty"`
	Round        *int             `toml:"round,omitempty"`
	First        *int             `toml:"first,omitempty"`
	Tubes        bool             `toml:"tubes,omitempty"`
	Witches      bool             `toml:"witches,omitempty"`
	Silver       string           `toml:"silver,omitempty"`
	Copper       string           `toml:"copper,omitempty"`
	Gold         string           `toml:"gold,omitempty"`
	Fortunes     []string         `toml:"fortunes,omitempty"`
	Die          []string         `toml:"die,omitempty"`
	Books        map[string]int   `toml:"books,omitempty,inline"`
	Players      []ScenarioPlayer `toml:"players"`
}

// ScenarioPlayer is one seat of a Scenario.
type ScenarioPlayer struct {
	game.ScenarioSeat
	Score    *int      `toml:"score,omitempty"`
	Rubies   *int      `toml:"rubies,omitempty"`
	Droplet  *int      `toml:"droplet,omitempty"`
	Tube     *int      `toml:"tube,omitempty"`
	Flask    *bool     `toml:"flask,omitempty"`
	Bag      *[]string `toml:"bag,omitempty"`
	Draws    []string  `toml:"draws,omitempty"`
	Pennies  *[]string `toml:"pennies,omitempty"`
	Starters *[]string `toml:"starters,omitempty"`
}

// Start sets the scenario up and runs it to its first decision, leaving its
// Actions unplayed. What happened is appended to events, unless that is nil.
func (sc *Scenario) Start(events *[]Event) (State, error) {
	if len(sc.Players) == 0 {
		sc.Players = make([]ScenarioPlayer, MinSeats)
	}
	seats := len(sc.Players)
	if err := sc.checkSeats(); err != nil {
		return State{}, game.At("players", err)
	}
	var read reader
	config := sc.config(&read)
	first := read.number("first", sc.First, 1, 1, seats)
	s := newState(config, seats, game.Seat(first-1), uint64(sc.Seed))
	s.Round = read.number("round", sc.Round, 1, 1, Rounds)
	s.die.fixed = readNames(&read, "die", sc.Die, parseFace)
	s.deck.fixed = readNames(&read, "fortunes", sc.Fortunes, ParseFortune)
	if i := strayCard(s.Deck(), s.deck.fixed); i >= 0 {
		read.fail(fmt.Sprint("fortunes.", i), game.FailOn(sc.Fortunes[i], "quacks.input.twice"))
	}
	for seat := range sc.Players {
		read.prefix = "players." + strconv.Itoa(seat) + "."
		sc.Players[seat].sit(&read, &s, seat)
	}
	if read.err != nil {
		return State{}, read.err
	}
	r := run{&s, events}
	r.openRound()
	r.turnCard()
	r.advance()
	return s, nil
}

func (sc *Scenario) edition() Edition {
	if sc.Witches {
		return HerbWitches
	}
	return Base
}

func (sc *Scenario) checkSeats() error {
	if seats := len(sc.Players); seats >= MinSeats && seats <= sc.edition().Seats() {
		return nil
	}
	return game.CheckTable(Rules{}, map[string]string{OptionWitches: strconv.FormatBool(sc.Witches)}, len(sc.Players))
}

// needsWitches refuses a word that only the expansion knows.
func needsWitches(word string) error { return game.FailOn(word, "quacks.input.needs-witches") }

// witchOf reads the name of a metal's witch. It is NoWitch for one to be dealt.
func witchOf(metal Metal, word string, edition Edition) (Witch, error) {
	if edition == Base {
		return NoWitch, needsWitches(word)
	}
	if other, err := game.Named[Witch](word, witchNames); err == nil && other.Metal() != metal {
		return NoWitch, game.FailOn(word, "quacks.input.other-metal", "Metal", game.Say("quacks.metal."+other.Metal().String()), "Names", game.Names(metal.Witches()))
	}
	i, err := game.Lookup(word, witchChoices(metal))
	return append([]Witch{NoWitch}, metal.Witches()...)[i], err
}

func (sc *Scenario) witches(read *reader) (chosen [NumMetals]Witch) {
	if sc.Witches {
		chosen = dealWitches(uint64(sc.Seed))
	}
	for metal, word := range [NumMetals]string{sc.Silver, sc.Copper, sc.Gold} {
		if word != "" {
			witch, err := witchOf(Metal(metal), word, sc.edition())
			read.fail(Metal(metal).String(), err)
			chosen[metal] = cmp.Or(witch, chosen[metal])
		}
	}
	return chosen
}

func (sc *Scenario) config(read *reader) Config {
	rules, err := game.ParseRuleSet(sc.Rules)
	read.fail("rules", err)
	config := Config{
		Edition: sc.edition(), Witches: sc.witches(read), Tubes: sc.Tubes,
		FullRubies: rules.Switch(sc.FullRubies), AnyChipFlask: rules.Switch(sc.AnyChipFlask),
	}
	for colour := range NumColours {
		config.Books[colour] = BookOf(colour, 1, len(sc.Players))
	}
	var named [NumColours]bool
	for _, name := range slices.Sorted(maps.Keys(sc.Books)) {
		colour, err := setColour(name, config.Edition)
		key, set := "books."+name, sc.Books[name]
		if err == nil && set > config.Edition.Sets() && set <= HerbWitches.Sets() {
			err = needsWitches(strconv.Itoa(set))
		}
		if err == nil && named[colour] {
			err = game.FailOn(name, "quacks.input.twice")
		}
		read.fail(key, err)
		named[colour] = true
		config.Books[colour] = BookOf(colour, read.number(key, &set, 1, 1, config.Edition.Sets()), len(sc.Players))
	}
	return config
}

func (sp *ScenarioPlayer) sit(read *reader, s *State, seat int) {
	p := &s.Players[seat]
	p.Score = read.number("score", sp.Score, 0, 0, mostStartingScore)
	p.Rubies = read.number("rubies", sp.Rubies, StartingRubies, 0, mostStartingRubies)
	p.Droplet = read.number("droplet", sp.Droplet, 0, 0, LastStart)
	p.Tube = read.number("tube", sp.Tube, 0, 0, LastTube)
	if p.Tube > 0 && !s.Tubes {
		read.fail("tube", game.Fail("quacks.input.no-tubes"))
	}
	p.Flask = sp.Flask == nil || *sp.Flask
	s.bags[seat].fixed = readNames(read, "draws", sp.Draws, s.parseBoxed)
	chips := new(StartingBag()).Chips()
	if sp.Bag != nil {
		chips = readNames(read, "bag", *sp.Bag, s.parseBoxed)
	}
	s.takeOut(read, "bag", chips)
	p.Bag = bagOf(chips)
	p.Pennies = sp.pennies(read, s.Edition)
	p.Starters = sp.starters(read, s)
}

// parseBoxed reads the name of a chip that the game has.
func (c *Config) parseBoxed(word string) (Chip, error) {
	chip, err := ParseChip(word)
	switch {
	case err != nil:
		return NoChip, err
	case chip.Stock(c.Edition) == 0:
		return NoChip, needsWitches(word)
	case c.Box()[chip] == 0:
		return NoChip, game.FailOn(word, "quacks.input.no-book")
	}
	return chip, nil
}

// takeOut takes a seat's chips out of the supply.
func (s *State) takeOut(read *reader, key string, chips []Chip) {
	for _, chip := range chips {
		if s.Supply[chip] == 0 {
			read.fail(key, game.Fail("quacks.input.too-many-chips", "Word", chip.String(), "Most", s.Box()[chip]))
			return
		}
		s.Supply[chip]--
	}
}

func (sp *ScenarioPlayer) pennies(read *reader, edition Edition) Pennies {
	switch {
	case sp.Pennies == nil && edition == Base:
		return 0
	case sp.Pennies == nil:
		return AllPennies
	case edition == Base:
		read.fail("pennies", needsWitches("pennies"))
	}
	metals := readNames(read, "pennies", *sp.Pennies, parseMetal)
	for i, metal := range metals {
		if slices.Contains(metals[:i], metal) {
			read.fail(fmt.Sprint("pennies.", i), game.FailOn((*sp.Pennies)[i], "quacks.input.twice"))
		}
	}
	return penniesOf(metals)
}

func (sp *ScenarioPlayer) starters(read *reader, s *State) Pair {
	if sp.Starters == nil {
		return Pair{}
	}
	if s.Edition == Base {
		read.fail("starters", needsWitches("starters"))
	}
	chips := readNames(read, "starters", *sp.Starters, s.parseBoxed)
	tooBig := func(chip Chip) bool { return chip.Value() > Green4.Value() }
	if len(chips) > 0 && s.Books[Green] != G5 || len(chips) > len(Pair{}) || slices.ContainsFunc(chips, tooBig) {
		read.fail("starters", game.Fail("quacks.input.bad-starters"))
	}
	s.takeOut(read, "starters", chips)
	return pairOf(chips)
}

// strayCard is the index of the first card that the deck does not hold by then, or -1.
func strayCard(deck FortuneSet, cards []Fortune) int {
	for i, card := range cards {
		if card != NoFortune && !deck.Has(card) {
			return i
		}
		deck &^= 1 << card
	}
	return -1
}

// reader reads values one after another, and keeps the first fault.
type reader struct {
	prefix string
	err    error
}

func (r *reader) fail(key string, err error) {
	if r.err == nil && err != nil {
		r.err = game.At(r.prefix+key, err)
	}
}

// number is the value if it is given and in range, and else the default.
func (r *reader) number(key string, value *int, byDefault, least, most int) int {
	switch {
	case value == nil:
	case *value < least || *value > most:
		r.fail(key, game.Fail("input.out-of-range", "Value", *value, "Min", least, "Max", most))
	default:
		return *value
	}
	return byDefault
}

func readNames[T any](r *reader, key string, words []string, parse func(string) (T, error)) []T {
	var values []T
	for i, word := range words {
		value, err := parse(word)
		if err != nil {
			r.fail(fmt.Sprint(key, ".", i), err)
			return nil
		}
		values = append(values, value)
	}
	return values
}
