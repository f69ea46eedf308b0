package desert

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"caravan/internal/game"
)

// The keys of the options.
const (
	OptionDifficulty  = "difficulty"
	OptionTick        = "tick"
	OptionRoles       = "roles"
	OptionSharedWells = "shared-wells"
)

// anyRole in a list of roles leaves that seat's to the deal.
const anyRole = "random"

var optionKeys = []string{OptionDifficulty, OptionTick, OptionRoles, OptionSharedWells}

// Rules is Forbidden Desert as a game.Rules.
type Rules struct{}

// Name is the title's word in commands and files.
func (Rules) Name() string { return "desert" }

// Seats gives the fewest and the most seats at a table.
func (Rules) Seats() (fewest, most int) { return MinSeats, MaxSeats }

// Options lists what a Setup may choose. A tick overrides the difficulty.
func (Rules) Options(seats int) []game.Option {
	return []game.Option{
		{Key: OptionDifficulty, Kind: game.OneOf, Choices: slices.Clone(difficultyNames), Default: Novice.String()},
		{Key: OptionTick, Kind: game.Number, Min: 1, Max: Skull(min(max(seats, MinSeats), MaxSeats)) - 1},
		{Key: OptionRoles, Kind: game.EachSeat, Choices: slices.Clone(roleNames)},
		{Key: OptionSharedWells, Kind: game.RuleSwitch},
	}
}

func (r Rules) scenario(setup game.Setup) (*Scenario, error) {
	if err := game.CheckSeats(MinSeats, MaxSeats, setup.Seats); err != nil {
		return nil, err
	}
	for _, key := range slices.Sorted(maps.Keys(setup.Options)) {
		if _, err := game.Lookup(key, optionKeys); err != nil {
			return nil, err
		}
	}
	tick, err := startingTick(setup)
	if err != nil {
		return nil, err
	}
	turn := 1
	if setup.First != game.NoSeat {
		turn = setup.First.Number()
	}
	if err := game.InRange("first", turn, 1, setup.Seats); err != nil {
		return nil, err
	}
	scenario := &Scenario{
		ScenarioHead: game.ScenarioHead{Game: r.Name(), Rules: string(setup.Rules), Seed: setup.Seed},
		Tick:         &tick, Turn: &turn, Players: make([]ScenarioPlayer, setup.Seats),
	}
	if scenario.SharedWells, err = setup.Flag(OptionSharedWells); err != nil {
		return nil, err
	}
	return scenario, game.At(OptionRoles, castRoles(scenario.Players, setup.Options[OptionRoles]))
}

func startingTick(setup game.Setup) (int, error) {
	difficulty := Novice
	if word, chosen := setup.Options[OptionDifficulty]; chosen {
		var err error
		if difficulty, err = game.Named[Difficulty](word, difficultyNames); err != nil {
			return 0, game.At(OptionDifficulty, err)
		}
	}
	word := strings.TrimSpace(setup.Options[OptionTick])
	if word == "" {
		return difficulty.Tick(), nil
	}
	tick, err := strconv.Atoi(word)
	if err != nil {
		return 0, game.At(OptionTick, game.FailOn(word, "input.not-a-number"))
	}
	return tick, game.InRange(OptionTick, tick, 1, Skull(setup.Seats)-1)
}

// castRoles gives the seats the roles of a list such as "climber,random,explorer".
func castRoles(players []ScenarioPlayer, list string) error {
	if strings.TrimSpace(list) == "" {
		return nil
	}
	words := strings.Split(list, ",")
	if len(words) > len(players) {
		return game.Fail("desert.input.too-many-roles", "Roles", len(words), "Seats", len(players))
	}
	var taken [NumRoles]bool
	for seat, word := range words {
		if word = strings.TrimSpace(word); word == "" || strings.EqualFold(word, anyRole) {
			continue
		}
		role, err := game.Named[Role](word, roleNames)
		if err != nil {
			return err
		}
		if taken[role] {
			return game.FailOn(word, "desert.input.role-taken")
		}
		players[seat].Role, taken[role] = role.String(), true
	}
	return nil
}

// Cooperative is true: the team escapes together, or not at all.
func (Rules) Cooperative() bool { return true }

// Losses names each way that the team can lose.
func (Rules) Losses() []string { return game.Names([]Outcome{LostToThirst, LostToSand, LostToStorm}) }

// Daily is what the daily game is drawn from.
func (Rules) Daily() game.Daily {
	return game.Daily{MinSeats: 2, MaxSeats: 5, Options: []game.Option{
		{Key: OptionDifficulty, Kind: game.OneOf, Choices: []string{"novice", "normal", "elite", "legendary"}},
	}}
}

// New deals a game.
func (r Rules) New(setup game.Setup) (game.Position, []game.Event, error) {
	scenario, err := r.scenario(setup)
	if err != nil {
		return nil, nil, err
	}
	return scenario.open()
}

// Open sets up the Scenario that decode fills in.
func (Rules) Open(decode func(scenario any) error) (game.Position, []game.Event, error) {
	var scenario Scenario
	if err := decode(&scenario); err != nil {
		return nil, nil, err
	}
	return scenario.open()
}

// Scenario returns the *Scenario that opens as New(setup) does.
func (r Rules) Scenario(setup game.Setup) (any, error) { return r.scenario(setup) }

func (sc *Scenario) open() (game.Position, []game.Event, error) {
	var events []Event
	state, err := sc.Start(&events)
	if err != nil {
		return nil, nil, err
	}
	return state.Position(), game.Events(events), nil
}
