package gametest

import (
	"slices"
	"strconv"
	"strings"

	"caravan/internal/game"
)

// RandomSetup chooses a rule set, a start player and every option from the seed. Expansions stay off.
func RandomSetup(rules game.Rules, seats int, seed game.Seed) game.Setup {
	return randomSetup(rules, seats, seed, map[string]string{})
}

// ExpandedSetup is RandomSetup with every expansion on.
func ExpandedSetup(rules game.Rules, seats int, seed game.Seed) game.Setup {
	return randomSetup(rules, seats, seed, game.Expansions(rules))
}

func randomSetup(rules game.Rules, seats int, seed game.Seed, expansions map[string]string) game.Setup {
	chance := game.NewStream(uint64(seed), 0)
	setup := game.Setup{
		Seats: seats, Seed: seed, First: game.Seat(chance.IntN(seats)),
		Rules:   pick(&chance, []game.RuleSet{game.Casual, game.Rulebook}),
		Options: expansions,
	}
	for _, option := range game.OptionsWith(rules, seats, expansions) {
		// A number overrides a named choice, so it is mostly left alone.
		if option.Expands() || chance.IntN(4) == 0 || option.Kind == game.Number && chance.IntN(3) > 0 {
			continue
		}
		setup.Options[option.Key] = randomValue(&chance, option, seats)
	}
	return setup
}

func randomValue(chance *game.Stream, option game.Option, seats int) string {
	switch option.Kind {
	case game.Toggle, game.RuleSwitch:
		return pick(chance, []string{"true", "false"})
	case game.Number:
		return strconv.Itoa(option.Min + chance.IntN(option.Max-option.Min+1))
	case game.EachSeat:
		choices := slices.Clone(option.Choices)
		game.Shuffle(chance, choices)
		return strings.Join(choices[:1+chance.IntN(seats)], ",")
	}
	if len(option.Parts) == 0 || chance.IntN(2) == 0 {
		return pick(chance, option.Choices)
	}
	parts := make([]string, len(option.Parts))
	for i, part := range option.Parts {
		parts[i] = part + "=" + pick(chance, option.Choices)
	}
	return strings.Join(parts, ",")
}

func pick[T any](chance *game.Stream, items []T) T { return items[chance.IntN(len(items))] }
