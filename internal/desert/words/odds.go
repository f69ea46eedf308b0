package words

import (
	"fmt"

	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	"caravan/internal/game"
	"caravan/internal/text"
)

// Odds tells what the storm deck holds, and what this turn's cards may bring.
func (Words) Odds(p text.Printer, view game.View, _ game.Seat) []string {
	v := view.(*desert.View)
	if v.Over() {
		return nil
	}
	odds := bot.OddsFor(v)
	return append(deck(p, v), p.T("desert.odds.turn", "Sun", Percent(odds.Sun), "Rise", Percent(odds.Rise), "Buried", Percent(bot.DriftsFor(v).Buried),
		"Thirst", Percent(odds.Thirst), "Sand", Percent(odds.Sand), "Loss", Percent(odds.Loss)))
}

// Percent rounds a chance, but never to a certainty that it is not.
func Percent(chance float64) string {
	const slack = 1e-9
	switch {
	case chance > slack && chance < 0.01:
		return "<1%"
	case chance > 0.99 && chance < 1-slack:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

// warning tells of a loss that the card about to be drawn could bring, and one way to help if there is any.
func warning(p text.Printer, v *desert.View) []string {
	if v.Phase != desert.StormPhase {
		return nil
	}
	danger, canSave := bot.Peril(v)
	lines := []string{p.T("desert.prompt.peril", "Dry", danger.Seats, "Chance", Percent(danger.Chance))}
	if sand, canClear := bot.LastSand(v); sand.Chance > 0 && (len(danger.Seats) == 0 || canClear && !canSave) {
		danger, canSave, lines = sand, canClear, []string{p.T("desert.prompt.last-sand", "Supply", v.Supply, "Chance", Percent(sand.Chance))}
	} else if len(danger.Seats) == 0 {
		return nil
	}
	if !canSave {
		return lines
	}
	save := danger.Saves[0]
	return append(lines, p.T("desert.prompt.rescue", "Who", save.Seat, "Move", Words{}.Move(p, v, save.Move())))
}
