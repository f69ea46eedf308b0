package bot

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// fairRisk is the chance of exploding, in per cent, that a person who knows the game will take.
const fairRisk = 20

// fair plays by the rules of thumb of someone who has had a few games: it counts
// the whites in its bag, but does not work out what a chip is worth.
func (m *mind) fair(v *quacks.View, seat game.Seat, c Character) quacks.Action {
	p := &v.Players[seat]
	switch p.Prompt.Asks() {
	case quacks.NoQuestion:
		return m.plainBrew(v, seat, fairBrew(v, seat, c))
	case quacks.AskShop:
		return m.fairShop(v, seat, c)
	}
	return m.choose(v, seat, steadyStyle())
}

func fairBrew(v *quacks.View, seat game.Seat, c Character) quacks.Verb {
	p, odds := &v.Players[seat], OddsFor(v, seat)
	// Nerve shows in the later rounds, in the risk that it will take.
	dares := fairRisk
	if v.Round >= lateRound {
		dares += int(characters[c].nerve * 10 / point)
	}
	switch risky := odds.Percent() > dares && !odds.Covered; {
	case !p.Drawn, !risky && v.CanDraw(seat):
		return quacks.Draw
	case risky && v.CanFlask(seat) && (p.LastPlaced() == quacks.White2 || p.LastPlaced() == quacks.White3):
		return quacks.UseFlask
	}
	return quacks.Stop
}

// fairShop spends as many coins as it can, and prefers two chips to one, and its own colours.
func (m *mind) fairShop(v *quacks.View, seat game.Seat, c Character) quacks.Action {
	options := m.options[:0]
	for _, action := range v.LegalFor(seat, m.legal[:0]) {
		options = append(options, option{action, points(2*v.Cost(action) + 4*one(action.Other != quacks.NoChip) + c.liked(action))})
	}
	return best(options).action
}
