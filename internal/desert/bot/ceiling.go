package bot

import (
	"caravan/internal/desert"
	"caravan/internal/game"
)

// survival is the chance of living through the storm cards that this turn has yet to
// draw, if nobody spends another action. It is counted, not estimated, and no rating
// of a finished turn may be higher. Water and gear in hand are taken at their best.
func survival(v *desert.View) chance {
	if !threatened(v) {
		return certain
	}
	return certain - chance(OddsFor(braced(v)).Loss*float64(certain))
}

// threatened is a quick test that is false only where this turn's cards cannot end the game.
func threatened(v *desert.View) bool {
	if v.Over() {
		return false
	}
	suns, rises := v.CardsLeft, v.CardsLeft
	if deck := v.Deck(); int(v.CardsLeft) <= v.DeckSize() {
		suns, rises = min(suns, deck[desert.Sun]), min(rises, deck[desert.PicksUp])
	}
	shade := v.Shade()
	for seat := range v.Team() {
		if player := &v.Players[seat]; player.Water < suns && !shade.Has(player.At) {
			return true
		}
	}
	return v.Supply < desert.LongestWind*v.CardsLeft || int(v.Tick+rises) >= v.Skull()
}

// braced is the view with the most that free plays could do against the storm.
func braced(v *desert.View) *desert.View {
	b, flying, windy := *v, false, v.CardsLeft > 1 && (v.Deck().Winds() > 0 || int(v.CardsLeft) > v.DeckSize())
	for _, player := range v.Team() {
		flying = flying || player.Gear[desert.JetPack] > 0
	}
	for seat := range game.Seat(v.NumSeats) {
		own := &v.Players[seat]
		var water, drinkers, reserves int8
		for other := range game.Seat(v.NumSeats) {
			helper := &v.Players[other]
			apart := int(distances[own.At][helper.At])
			if apart == 0 || flying || helper.Role == desert.WaterCarrier && apart <= 1+count(windy) {
				water += helper.Water
			}
			if apart == 0 || flying {
				reserves += helper.Gear[desert.WaterReserve]
				b.Players[seat].Shield = b.Players[seat].Shield || helper.Gear[desert.SolarShield] > 0
			}
			drinkers += int8(count(apart == 0))
		}
		b.Players[seat].Water = max(water/drinkers, own.Water*int8(count(flying))) + desert.WaterGain*reserves
		if flying && v.Tunnels()&^v.Blocked() != 0 {
			b.Players[seat].Shield = true
		}
		if blasters := own.Gear[desert.DuneBlaster]; blasters > 0 {
			reach, deepest := own.Role.Reach(own.At.Set()), int8(0)
			if flying || windy {
				reach = desert.AllCells
			}
			for cell := range reach.All() {
				deepest = max(deepest, v.Board[cell].Sand)
			}
			b.Supply = int8(min(int(b.Supply)+int(blasters)*(int(deepest)+count(windy)), desert.SandMarkers))
		}
	}
	return &b
}

// reckon rates a state, but no higher than its survival once the actions are spent.
func (p *planner) reckon(s *desert.State) chance {
	rating := p.rate(&s.View)
	if !p.effort.counts || s.Over() || s.ActionsLeft > 0 || s.Phase == desert.ActionPhase && (s.Pending() || s.Players[s.Turn].Gear[desert.TimeThrottle] > 0) {
		return rating
	}
	return min(rating, survival(&s.View))
}

// ceiling is the most that a plan can be worth.
func (p *planner) ceiling(last plan) chance {
	if last.step.Verb != desert.End {
		return certain + percent
	}
	return survival(&p.nodes[last.from].state.View)
}

// cap holds the best few of the sorted endings to their ceilings, and keeps them sorted.
func (p *planner) cap(best int) {
	for i := 0; i < min(best, len(p.endings)); {
		ending := p.endings[i]
		ceiling := p.ceiling(ending)
		if ending.value <= ceiling {
			i++
			continue
		}
		ending.value = ceiling
		at := i
		for ; at+1 < len(p.endings) && p.endings[at+1].value > ceiling; at++ {
			p.endings[at] = p.endings[at+1]
		}
		p.endings[at] = ending
	}
}
