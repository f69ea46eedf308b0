// Package drill mines, sets and marks the drills of The Quacks of Quedlinburg.
// Each is one decision that the expert finds clear and that play-outs confirm.
package drill

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/bot"
)

// The themes.
const (
	drawOrStop    = "draw-or-stop"
	flask         = "flask"
	buy           = "buy"
	pointsOrCoins = "points-or-coins"
	rubies        = "rubies"
	lastRound     = "last-round"
	// Witch is the one theme that only The Herb Witches have.
	Witch = "witch"
)

// BaseThemes lists the themes of the base game.
func BaseThemes() []string { return []string{drawOrStop, flask, buy, pointsOrCoins, rubies, lastRound} }

// themeOf is the theme of the seat's decision, or empty if it has none.
func themeOf(v *quacks.View, seat game.Seat) string {
	switch p := &v.Players[seat]; {
	case p.Prompt == quacks.PromptShop:
		return buy
	// In the last round a penny has no later use to weigh.
	case p.Prompt.Asks() == quacks.AskWitch && v.Round < quacks.Rounds:
		return Witch
	case p.Prompt == quacks.PromptExploded && v.Round < quacks.Rounds:
		return pointsOrCoins
	// With rubies for two purchases, the first would not be the whole answer.
	case p.Prompt == quacks.PromptRubies && v.Round < quacks.Rounds && p.Rubies < 2*quacks.RubyPrice && p.RubyCost() == quacks.RubyPrice:
		return rubies
	case p.Prompt != quacks.NoPrompt || !v.CanStop(seat) || !v.CanDraw(seat) || p.Full():
		return ""
	case v.CanCall(seat) && v.Round == quacks.Rounds:
		return ""
	case v.CanCall(seat):
		return Witch
	case v.Round == quacks.Rounds:
		return lastRound
	case v.CanFlask(seat):
		return flask
	}
	return drawOrStop
}

// margins sorts the options of a decision by what they give up: at most near is
// as good as the best, and at least far is wrong. With any in between, it is no drill.
type margins struct{ near, far float64 }

// marginsOf is in points or, for the last round, in the chance of winning.
func marginsOf(theme string) margins {
	switch theme {
	case lastRound:
		return margins{0.02, 0.12}
	case buy:
		return margins{0.35, 0.7}
	case rubies:
		return margins{0.2, 0.7}
	}
	return margins{0.2, 0.9}
}

// solvingHabits names the fixed habits that give one of the answers.
func solvingHabits(v *quacks.View, seat game.Seat, answers []quacks.Action) (names []string) {
	try := func(name string, a quacks.Action) {
		if slices.Contains(answers, a) {
			names = append(names, name)
		}
	}
	legal := v.LegalFor(seat, nil)
	for _, a := range answers {
		names = append(names, "always "+a.String())
	}
	try("first listed", legal[0])
	try("last listed", legal[len(legal)-1])
	switch p := &v.Players[seat]; p.Prompt {
	case quacks.NoPrompt:
		odds := bot.OddsFor(v, seat)
		for _, limit := range []struct {
			name    string
			percent int
		}{{"draw while safe", 1}, {"draw under 25 %", 25}, {"draw under 33 %", 33}, {"draw under 50 %", 50}} {
			a := quacks.Action{Seat: seat, Verb: quacks.Stop}
			if odds.Percent() < limit.percent {
				a.Verb = quacks.Draw
			}
			try(limit.name, a)
		}
	case quacks.PromptShop:
		try("dearest chip", bot.Decide(v, seat, game.Easy))
		try("spend most", slices.MaxFunc(legal, func(a, b quacks.Action) int { return price(v, a) - price(v, b) }))
		try("most spaces", slices.MaxFunc(legal, func(a, b quacks.Action) int { return spaces(a) - spaces(b) }))
		for _, colour := range v.OnSale() {
			if slices.ContainsFunc(answers, func(a quacks.Action) bool { return buys(a, colour) }) {
				names = append(names, "always "+colour.String())
			}
		}
	}
	return names
}

// chipsOf lists what a purchase buys.
func chipsOf(a quacks.Action) []quacks.Chip {
	return slices.DeleteFunc([]quacks.Chip{a.Chip, a.Other}, func(chip quacks.Chip) bool { return chip == quacks.NoChip })
}

func buys(a quacks.Action, colour quacks.Colour) bool {
	return slices.ContainsFunc(chipsOf(a), func(chip quacks.Chip) bool { return chip.Colour() == colour })
}

func price(v *quacks.View, a quacks.Action) (coins int) {
	for _, chip := range chipsOf(a) {
		coins += v.Price(chip)
	}
	return coins
}

func spaces(a quacks.Action) (total int) {
	for _, chip := range chipsOf(a) {
		total += chip.Value()
	}
	return total
}
