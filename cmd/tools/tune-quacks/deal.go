package main

import (
	"cmp"
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/bot"
)

// career is one seat's turns through one game.
type career = [quacks.Rounds]bot.Turn

// deal starts a game with random options. Set 1 and four seats, which most
// tables play, come up most. With handouts, some seats start with extra things,
// so that the first rounds' fit sees what only a rare card would give them.
func deal(chance *game.Stream, edition quacks.Edition, handouts bool) (quacks.State, error) {
	pick := func(weighted ...int) int { return weighted[chance.IntN(len(weighted))] }
	scenario := quacks.Scenario{
		ScenarioHead: game.ScenarioHead{Seed: game.Seed(chance.Uint64())},
		Players:      make([]quacks.ScenarioPlayer, pick(2, 3, 4, 4, 4)),
		Books:        map[string]int{},
		Tubes:        chance.IntN(5) == 0,
		FullRubies:   new(chance.IntN(3) == 0),
		AnyChipFlask: new(chance.IntN(3) == 0),
	}
	set := pick(0, 0, 0, 1, 1, 1, 1, 2, 3, 4)
	for _, colour := range quacks.SetColours() {
		scenario.Books[colour.String()] = set
		if set == 0 {
			scenario.Books[colour.String()] = pick(1, 2, 2, 3, 3, 4, 4)
		}
	}
	if edition != quacks.Base {
		scenario.Witches, scenario.Players = true, make([]quacks.ScenarioPlayer, pick(2, 3, 4, 4, 5, 5))
		set = pick(0, 0, 0, 0, 0, 0, 1, 1, 1, 5, 5, 5, 6, 6, 6, set)
		for _, colour := range edition.SetColours() {
			scenario.Books[colour.String()] = cmp.Or(set, pick(1, 2, 3, 4, 5, 6))
			if set == 0 && colour >= quacks.Black {
				scenario.Books[colour.String()] = pick(1, 5, 5, 6, 6)
			}
		}
	}
	for seat := range scenario.Players {
		if player := &scenario.Players[seat]; handouts && chance.IntN(3) == 0 {
			handOut(chance, player, scenario.Tubes)
			if scenario.Witches {
				metals := game.Names(quacks.AllPennies.Without(quacks.Metal(chance.IntN(int(quacks.NumMetals)))).Metals())
				player.Pennies = &metals
			}
		}
	}
	return scenario.Start(nil)
}

func handOut(chance *game.Stream, player *quacks.ScenarioPlayer, tubes bool) {
	bag := quacks.StartingBag()
	sold := slices.DeleteFunc(slices.Clone(quacks.Coloured), func(chip quacks.Chip) bool { return chip.Stock(quacks.Base) == 0 })
	bag[sold[chance.IntN(len(sold))]]++
	bag[quacks.White1] -= uint8(chance.IntN(8) / 7)
	var names []string
	for _, chip := range bag.Chips() {
		names = append(names, chip.String())
	}
	player.Bag, player.Rubies, player.Droplet = &names, new(chance.IntN(5)), new(chance.IntN(3))
	if tubes {
		player.Tube = new(chance.IntN(quacks.LastTube))
	}
}

func practise(p plan, generation int, model *bot.Model) ([]career, error) {
	chance := game.NewStream(p.seed, uint64(generation+1))
	var careers []career
	for range p.games {
		state, err := deal(&chance, p.edition, true)
		if err != nil {
			return nil, err
		}
		// Most seats stay close to the model's own play, and a few stray far from it.
		daring := p.daring * float64(1+chance.IntN(4)) / 4
		careers = append(careers, bot.Practise(state, model, chance.Uint64(), daring)...)
	}
	return careers, nil
}

func meanGain(careers []career) float64 {
	sum := 0.0
	for i := range careers {
		for _, turn := range careers[i] {
			sum += turn.Gain
		}
	}
	return sum / float64(len(careers))
}
