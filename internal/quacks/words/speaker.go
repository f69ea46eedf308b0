package words

import (
	"cmp"
	"strings"

	"caravan/internal/quacks"
	"caravan/internal/text"
)

// Unit is something that is counted.
type Unit string

// The units.
const (
	Points Unit = "points"
	Rubies Unit = "rubies"
	Coins  Unit = "coins"
)

// Marks spells chips and amounts as a table shows them.
type Marks interface {
	Chip(chip quacks.Chip) string
	Amount(n int, unit Unit) string
}

// Speaker words one view.
type Speaker struct {
	text.Printer
	View *quacks.View
	// Marks, when set, stands in for the words for chips and amounts.
	Marks Marks
}

// Chip names a chip: "green 2".
func (s Speaker) Chip(chip quacks.Chip) string {
	if s.Marks != nil {
		return s.Marks.Chip(chip)
	}
	if chip == quacks.Locoweed1 {
		return s.Colour(quacks.Locoweed)
	}
	return s.T("quacks.say.chip", "Colour", s.Colour(chip.Colour()), "Value", chip.Value())
}

// Colour names a colour.
func (s Speaker) Colour(colour quacks.Colour) string { return s.T("quacks.colour." + colour.String()) }

// Ingredient names the ingredient of a colour.
func (s Speaker) Ingredient(colour quacks.Colour) string {
	return s.T("quacks.ingredient." + colour.String())
}

// BookID is the id of the colour's book in play, "W" for white, and "none" for a colour that is out of the game.
func (s Speaker) BookID(colour quacks.Colour) string {
	if colour == quacks.White {
		return "W"
	}
	return cmp.Or(s.View.Books[colour].String(), "none")
}

// Effect tells what chips of the colour do in this game.
func (s Speaker) Effect(colour quacks.Colour) string { return s.T("quacks.book." + s.BookID(colour)) }

// Fortune names a fortune card.
func (s Speaker) Fortune(card quacks.Fortune) string { return s.T("quacks.fortune." + card.String()) }

// FortuneText tells what a fortune card does.
func (s Speaker) FortuneText(card quacks.Fortune) string {
	return s.T("quacks.fortune-text." + card.String())
}

// Amount words a number of points, rubies or coins.
func (s Speaker) Amount(n int, unit Unit) string {
	if s.Marks != nil {
		return s.Marks.Amount(n, unit)
	}
	return s.count(string(unit), n)
}

// Reward lists what a reward gives.
func (s Speaker) Reward(reward quacks.Reward) string { return s.List(s.gains(reward)) }

// Space lists what a space of the pot pays.
func (s Speaker) Space(index int) string {
	space := quacks.SpaceAt(index)
	pays := []string{s.Amount(space.Coins, Coins), s.Amount(space.VP, Points)}
	if space.Ruby {
		pays = append(pays, s.Amount(1, Rubies))
	}
	return s.List(pays)
}

func (s Speaker) gains(reward quacks.Reward) []string {
	var gains []string
	for _, chip := range reward.Chips {
		if chip != quacks.NoChip {
			gains = append(gains, s.Chip(chip))
		}
	}
	if reward.VP > 0 {
		gains = append(gains, s.Amount(reward.VP, Points))
	}
	if reward.Rubies > 0 {
		gains = append(gains, s.Amount(reward.Rubies, Rubies))
	}
	if reward.Moves > 0 {
		gains = append(gains, s.count("moves", reward.Moves))
	}
	return gains
}

func (s Speaker) count(what string, n int) string { return s.T("quacks.count."+what, "Count", n) }

// handful lists a few chips one by one.
func (s Speaker) handful(bag quacks.Bag) string { return s.chips(bag.Chips()) }

func (s Speaker) chips(chips []quacks.Chip) string {
	names := make([]string, len(chips))
	for i, chip := range chips {
		names[i] = s.Chip(chip)
	}
	return s.List(names)
}

// heap lists chips by kind: "white 1 (4 of them), orange 1".
func (s Speaker) heap(bag quacks.Bag) string {
	var kinds []string
	for chip, n := range bag.Kinds() {
		if n == 1 {
			kinds = append(kinds, s.Chip(chip))
		} else {
			kinds = append(kinds, s.T("quacks.say.several", "Chip", s.Chip(chip), "N", n))
		}
	}
	return s.List(kinds)
}

func sentences(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, " ")
}
