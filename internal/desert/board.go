package desert

import (
	"slices"

	"caravan/internal/game"
)

// Tiled is every cell but the hole.
func (v *View) Tiled() Cells { return AllCells &^ v.Hole.Set() }

// Sandy is the tiles with any sand.
func (v *View) Sandy() Cells { return v.sandy }

// Blocked is the tiles with two sand or more (D3).
func (v *View) Blocked() Cells { return v.blocked }

// Excavated is the tiles that are face up.
func (v *View) Excavated() Cells { return v.excavated }

// Tunnels is the excavated tunnels.
func (v *View) Tunnels() Cells { return v.tunnels }

// Find is the first cell that shows a tile, excavated or not, or NoCell.
func (v *View) Find(tile Tile) Cell {
	for cell := range Cell(NumCells) {
		if v.Board[cell].Tile == tile {
			return cell
		}
	}
	return NoCell
}

// HiddenTiles counts, by face, the tiles that nobody has seen.
func (v *View) HiddenTiles() [NumTiles]int8 {
	hidden := boxTiles
	for _, square := range &v.Board {
		hidden[square.Tile]--
	}
	hidden[Unknown], hidden[WaterMark] = 0, 0
	return hidden
}

// Buried reports whether the seat's tile is blocked with no Climber on it (D4).
func (v *View) Buried(seat game.Seat) bool {
	at := v.Players[seat].At
	if !v.blocked.Has(at) {
		return false
	}
	climber := v.SeatOf(Climber)
	return climber == game.NoSeat || v.Players[climber].At != at
}

// Shade is the cells where the sun takes no water (D39, D63).
func (v *View) Shade() Cells {
	shade := v.tunnels
	for seat := range v.Team() {
		if v.Players[seat].Shield {
			shade |= v.Players[seat].At.Set()
		}
	}
	return shade
}

// Sheltered reports whether a sun card would leave the seat's water alone.
func (v *View) Sheltered(seat game.Seat) bool { return v.Shade().Has(v.Players[seat].At) }

// Stride is the cells that one move takes an unburied role to from any of the
// given cells, which may be among them (D19, D20, D46, D49).
func (v *View) Stride(role Role, from Cells) Cells {
	to := role.Reach(from)
	if from&v.tunnels != 0 {
		to |= v.tunnels
	}
	if role != Climber {
		to &^= v.blocked
	}
	return to &^ v.Hole.Set()
}

// Steps is the cells that the seat's pawn can reach in one move.
func (v *View) Steps(seat game.Seat) Cells {
	if v.Buried(seat) {
		return 0
	}
	player := &v.Players[seat]
	return v.Stride(player.Role, player.At.Set()) &^ player.At.Set()
}

// Path is a shortest run of moves that takes the seat's pawn to a cell, ending
// with that cell, however many actions are left. It is nil if there is none.
func (v *View) Path(seat game.Seat, to Cell) []Cell {
	player := &v.Players[seat]
	if v.Buried(seat) {
		return nil
	}
	// within[n] is the cells at most n moves away.
	within := []Cells{player.At.Set()}
	for reached := within[0]; !reached.Has(to); {
		farther := reached | v.Stride(player.Role, reached)
		if farther == reached {
			return nil
		}
		reached, within = farther, append(within, farther)
	}
	var path []Cell
	for moves := len(within) - 1; moves > 0; moves-- {
		path = append(path, to)
		for from := range within[moves-1].All() {
			if v.Stride(player.Role, from.Set()).Has(to) {
				to = from
				break
			}
		}
	}
	slices.Reverse(path)
	return path
}

// escaped reports whether the team meets every condition of the win (D42).
func (v *View) escaped() bool {
	if v.Parts != [NumParts]Cell{Collected, Collected, Collected, Collected} {
		return false
	}
	pad := v.Players[0].At
	for _, player := range v.Team() {
		if player.At != pad {
			return false
		}
	}
	return v.Board[pad].Tile == Pad && (v.excavated &^ v.blocked).Has(pad)
}
