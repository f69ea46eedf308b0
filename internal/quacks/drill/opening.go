package drill

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

// opening is the scenario of a round's start.
type opening struct{ quacks.Scenario }

// openingOf takes a round as it begins. A purple card has been dealt with by then, so it is left out.
func openingOf(v *quacks.View, rules game.RuleSet, seed int) opening {
	card := v.Fortune
	if card.Purple() {
		card = quacks.NoFortune
	}
	o := opening{quacks.Scenario{
		ScenarioHead: game.ScenarioHead{Rules: string(rules), Seed: game.Seed(seed)},
		Round:        new(v.Round), First: new(v.First.Number()), Tubes: v.Tubes,
		Fortunes: []string{card.String()}, Books: map[string]int{},
	}}
	for _, colour := range v.Edition.SetColours() {
		o.Books[colour.String()] = max(v.Books[colour].Set(), 1)
	}
	if o.Witches = v.Edition == quacks.HerbWitches; o.Witches {
		o.Silver, o.Copper, o.Gold = v.Witches[quacks.Silver].String(), v.Witches[quacks.Copper].String(), v.Witches[quacks.Gold].String()
	}
	for _, p := range v.Players[:v.Seats()] {
		written := quacks.ScenarioPlayer{
			Score: new(p.Score), Rubies: new(p.Rubies), Droplet: new(p.Droplet), Tube: new(p.Tube), Flask: new(p.Flask),
			Bag: new(game.Names(new(p.Owned()).Chips())),
		}
		if o.Witches {
			written.Pennies = new(game.Names(p.Pennies.Metals()))
		}
		o.Players = append(o.Players, written)
	}
	return o
}

// text writes the scenario with the round's moves so far, and bots in all seats but one.
func (o *opening) text(moves []string, hero game.Seat) string {
	var file strings.Builder
	list := func(names []string) string { return strings.ReplaceAll(fmt.Sprintf("%q", names), `" "`, `", "`) }
	fmt.Fprintf(&file, "game = \"quacks\"\nrules = %q\ntubes = %t\n", o.Rules, o.Tubes)
	if o.Witches {
		fmt.Fprintf(&file, "witches = true\nsilver = %q\ncopper = %q\ngold = %q\n", o.Silver, o.Copper, o.Gold)
	}
	for _, colour := range slices.Sorted(maps.Keys(o.Books)) {
		fmt.Fprintf(&file, "books.%s = %d\n", colour, o.Books[colour])
	}
	fmt.Fprintf(&file, "seed = %d\nround = %d\nfirst = %d\nfortunes = %s\nactions = %s\n", o.Seed, *o.Round, *o.First, list(o.Fortunes), list(moves))
	for seat, p := range o.Players {
		file.WriteString("\n[[players]]\n")
		if game.Seat(seat) != hero {
			fmt.Fprintf(&file, "bot = %q\n", game.Steady)
		}
		fmt.Fprintf(&file, "score = %d\nrubies = %d\ndroplet = %d\nflask = %t\nbag = %s\n", *p.Score, *p.Rubies, *p.Droplet, *p.Flask, list(*p.Bag))
		if o.Witches {
			fmt.Fprintf(&file, "pennies = %s\n", list(*p.Pennies))
		}
		if o.Tubes {
			fmt.Fprintf(&file, "tube = %d\n", *p.Tube)
		}
	}
	return file.String()
}
