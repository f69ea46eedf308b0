// Package drill mines, sets and marks the drills of Forbidden Desert. Each is a
// goal for one turn, proved by exact search, so any moves that reach it are right.
package drill

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	"caravan/internal/drill"
	"caravan/internal/game"
)

// The themes. The first four are also the kinds of goal; the last two are goals
// that cannot be reached without gear, or without a role's power.
const (
	escape = "escape"
	sun    = "sun"
	sand   = "sand"
	part   = "part"
	gear   = "gear"
	role   = "role"
)

// goal is something to bring about before the storm.
type goal struct {
	kind string
	// target is the suns that all must outlast, the sand in the supply, or the parts collected.
	target int
}

func goalOf(d *drill.Drill) goal { return goal{d.Goal, d.Facts["target"]} }

// met reports whether the goal is reached. An escape meets every goal.
func (g goal) met(v *desert.View) bool {
	return v.Outcome == desert.Won || g.kind != escape && g.progress(v) >= g.target
}

func (g goal) progress(v *desert.View) int {
	switch g.kind {
	case sun:
		return sunsOutlasted(v)
	case sand:
		return int(v.Supply)
	}
	return v.PartsCollected()
}

// anySuns is more suns than a storm can hold.
const anySuns = desert.HighestLevel + 1

// sunsOutlasted is how many suns in this turn's storm would leave everyone alive.
func sunsOutlasted(v *desert.View) int {
	least, shade := anySuns, v.Shade()
	for seat := range v.Team() {
		if player := &v.Players[seat]; !shade.Has(player.At) {
			least = min(least, int(player.Water))
		}
	}
	if least >= mostSuns(v) {
		return anySuns
	}
	return least
}

// mostSuns is how many suns this turn's storm could bring, a reshuffle included.
func mostSuns(v *desert.View) int {
	cards := int(v.CardsLeft)
	return min(cards, int(v.Deck()[desert.Sun])) + min(max(cards-v.DeckSize(), 0), desert.Sun.Copies())
}

// risk is the chance, in per cent, that this turn's storm ends the game.
func risk(v *desert.View) int { return percent(bot.OddsFor(v).Loss) }

func percent(chance float64) int { return int(100*chance + 0.5) }

// gamble reports whether the action would show something that the table cannot
// work out. Uncovering a part's tile is none, since any face lets the part be taken.
func (g goal) gamble(v *desert.View, a desert.Action) bool {
	switch a.Verb {
	case desert.Peek, desert.Storm:
		return true
	case desert.Play:
		return a.Gear == desert.Terrascope
	case desert.Excavate:
		at := v.Players[a.Seat].At
		if g.fetches() && slices.Contains(v.Parts[:], at) && (v.Board[at].Tile != desert.Unknown || v.HiddenTiles()[desert.GearTile] > 0) {
			return false
		}
		face, known := faceAt(v, at)
		return !known || face.GivesGear() && v.GearDeck.Len() > 0
	}
	return false
}

func (g goal) fetches() bool { return g.kind == part || g.kind == escape }

// unlucky plays an action as if a plain back hid nothing of use: no tunnel, clue or gear.
func unlucky(s *desert.State, a desert.Action) {
	if a.Verb != desert.Excavate {
		s.Do(a)
		return
	}
	player := &s.Players[a.Seat]
	if hand := player.Gear; s.Board[player.At].Tile != desert.WaterMark {
		s.SupposeTile(player.At, desert.GearTile)
		defer func() { player.Gear = hand }()
	}
	s.Do(a)
}

// faceAt is a tile's face, if no other is left that it could have.
func faceAt(v *desert.View, cell desert.Cell) (face desert.Tile, known bool) {
	back := v.Board[cell].Tile
	if !back.Hidden() {
		return back, true
	}
	kinds := 0
	for tile, copies := range v.HiddenTiles() {
		if copies > 0 && desert.Tile(tile).Back() == back {
			face, kinds = desert.Tile(tile), kinds+1
		}
	}
	return face, kinds == 1
}

// helps reports whether an action could bear on the goal.
func (g goal) helps(v *desert.View, a desert.Action) bool {
	switch a.Verb {
	case desert.End:
		return false
	case desert.GiveWater, desert.Refill, desert.Calm:
		return g.kind == sun
	case desert.GiveGear, desert.Play:
		if a.Gear == desert.SolarShield || a.Gear == desert.WaterReserve {
			return g.kind == sun
		}
		return a.Gear != desert.Terrascope
	}
	return !g.gamble(v, a)
}

// thirsty lists the seats that the goal's suns would kill.
func (g goal) thirsty(v *desert.View) (seats []game.Seat) {
	for seat := range game.Seat(v.NumSeats) {
		if !v.Sheltered(seat) && int(v.Players[seat].Water) < g.target {
			seats = append(seats, seat)
		}
	}
	return seats
}
