package bot

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

// Character is a bot's leaning in close decisions. It goes with the seat, so
// that people come to know their rivals. Hints and the judge have none.
type Character uint8

// The characters, by seat.
const (
	Scholar Character = iota
	Gambler
	Herbalist
	Mystic
	Seer
	numCharacters
)

var characters = [numCharacters]struct {
	name string
	// nerve is what a risky draw gains in the character's eyes, and taste what a chip that it likes does.
	nerve, taste points
	likes        []quacks.Colour
}{
	Scholar:   {name: "scholar"},
	Gambler:   {"gambler", point * 35 / 100, point * 40 / 100, []quacks.Colour{quacks.Red, quacks.Orange}},
	Herbalist: {"herbalist", -point * 25 / 100, point * 36 / 100, []quacks.Colour{quacks.Green, quacks.Yellow}},
	Mystic:    {"mystic", 0, point * 55 / 100, []quacks.Colour{quacks.Purple, quacks.Black}},
	Seer:      {"seer", point * 20 / 100, point * 70 / 100, []quacks.Colour{quacks.Blue, quacks.Locoweed}},
}

// CharacterOf is the character of a bot of that level in the seat. People, and
// levels that do not weigh their choices, have none.
func CharacterOf(level game.Level, seat game.Seat) (Character, bool) {
	return Character(seat) % numCharacters, level >= game.Fair
}

// Name is what the table calls the character, in a word.
func (c Character) Name() game.Message {
	return game.Say("quacks.character." + characters[c].name + ".name")
}

// About tells in a sentence how the character plays.
func (c Character) About() game.Message {
	return game.Say("quacks.character." + characters[c].name + ".about")
}

// liked counts the chips in a purchase that the character likes.
func (c Character) liked(action quacks.Action) int {
	likes := characters[c].likes
	return one(slices.Contains(likes, action.Chip.Colour())) + one(slices.Contains(likes, action.Other.Colour()))
}

// lean tilts the options. The last round is played for the win alone.
func (c Character) lean(v *quacks.View, options []option) {
	if c == Scholar || v.Round == quacks.Rounds {
		return
	}
	for i := range options {
		switch o := &options[i]; o.action.Verb {
		case quacks.Buy:
			o.value += characters[c].taste.times(c.liked(o.action))
		case quacks.Stop:
			if OddsFor(v, o.action.Seat).Explode > 0 {
				o.value -= characters[c].nerve
			}
		}
	}
}
