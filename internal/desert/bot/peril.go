package bot

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// Danger is a death by thirst that the next storm card could bring, and that
// water or gear in hand could prevent.
type Danger struct {
	// Seats lists who would die.
	Seats []game.Seat
	// Chance is the chance that the next card is a sun.
	Chance float64
	// Saves lists the free plays that put someone out of danger: at once or,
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
	s := v.Deal(0)
	for plays := 1; plays <= 2 && len(danger.Saves) == 0; plays++ {
		danger.Saves = saves(&s, victims, plays)
	}
	return danger, len(danger.Saves) > 0
}

// saves lists the free plays that start a run of at most so many which leaves
// fewer players parched. Gifts of water come first, since they spend no gear.
func saves(s *desert.State, victims, plays int) []desert.Action {
	found := slices.DeleteFunc(s.Legal(nil), func(a desert.Action) bool {
		if !a.Verb.Free() || a.Verb == desert.Play && a.Gear == desert.Terrascope {
			return true
		}
		next := *s
		next.Do(a)
		return !next.Over() && parched(&next.View) >= victims && (plays == 1 || len(saves(&next, victims, plays-1)) == 0)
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
