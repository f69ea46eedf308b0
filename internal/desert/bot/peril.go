package bot

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// Danger is a loss that the next storm card could bring, and that water or gear
// in hand could prevent.
type Danger struct {
	// Seats lists who would die of thirst. It is empty for a loss to sand.
	Seats []game.Seat
	// Chance is the chance that the next card brings it.
	Chance float64
	// Saves lists the free plays that lessen the danger: at once or,
	// where none does, with one more free play to follow.
	Saves []desert.Action
}

// Peril reports whether the next storm card of this turn could kill someone whom
// a free play could save.
func Peril(v *desert.View) (Danger, bool) {
	if v.Over() || v.CardsLeft == 0 {
		return Danger{}, false
	}
	odds, victims := nextCard(v), parched(v)
	if odds[desert.Sun] == 0 || victims == 0 {
		return Danger{}, false
	}
	danger := Danger{Chance: float64(odds[desert.Sun]) / float64(odds.Total())}
	_, danger.Seats = thirstiest(v)
	return danger.against(v, parched)
}

// LastSand is Peril for a wind that needs more sand than is left.
func LastSand(v *desert.View) (Danger, bool) {
	if v.Over() || v.CardsLeft == 0 || sandCards(v) == 0 {
		return Danger{}, false
	}
	return Danger{Chance: float64(sandCards(v)) / float64(nextCard(v).Total())}.against(v, sandCards)
}

func (d Danger) against(v *desert.View, threat func(*desert.View) int) (Danger, bool) {
	s := v.Deal(0)
	for plays := 1; plays <= 2 && len(d.Saves) == 0; plays++ {
		d.Saves = everyone.saves(&s, threat, threat(v), plays)
	}
	return d, len(d.Saves) > 0
}

// sandCards counts the cards that could come next and would need more sand than is left.
func sandCards(v *desert.View) (cards int) {
	for card, copies := range nextCard(v) {
		if wind := desert.Card(card); wind.IsWind() {
			if _, tiles := wind.Gust(v.Hole); tiles > v.Supply {
				cards += int(copies)
			}
		}
	}
	return cards
}

// sunVictims counts the players whom the next card could kill.
func sunVictims(v *desert.View) int { return parched(v) * count(nextCard(v)[desert.Sun] > 0) }

// saves lists the crew's free plays that start a run of at most so many which wins,
// or brings a threat below its size. Gifts of water come first, since they spend no gear.
func (c crew) saves(s *desert.State, threat func(*desert.View) int, size, plays int) []desert.Action {
	found := slices.DeleteFunc(s.Legal(nil), func(a desert.Action) bool {
		if !a.Verb.Free() || !c.has(a.Seat) || a.Verb == desert.Play && a.Gear == desert.Terrascope {
			return true
		}
		next := *s
		next.Do(a)
		return !next.Over() && threat(&next.View) >= size && (plays == 1 || len(c.saves(&next, threat, size, plays-1)) == 0)
	})
	slices.SortStableFunc(found, func(a, b desert.Action) int { return int(a.Verb) - int(b.Verb) })
	return found
}

// parched counts the players whom a sun would kill.
func parched(v *desert.View) (victims int) {
	shade := v.Shade()
	for seat := range v.Team() {
		if player := &v.Players[seat]; player.Water == 0 && !shade.Has(player.At) {
			victims++
		}
	}
	return victims
}

// nextCard counts the cards that the top of the pile could be.
func nextCard(v *desert.View) (odds desert.CardCounts) {
	if card := v.Known(0); card != desert.NoCard {
		odds[card] = 1
		return odds
	}
	return v.Unseen()
}
