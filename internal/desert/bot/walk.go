package bot

import (
	"caravan/internal/desert"
	"caravan/internal/game"
)

// far is the cost, in actions, of whatever is out of reach.
const far = 11

// pace works out every pawn's walk. It follows look.
func (sv *survey) pace(v *desert.View) {
	for seat := range game.Seat(v.NumSeats) {
		player := &v.Players[seat]
		g := ground{role: player.Role, at: player.At, hole: v.Hole, tunnels: v.Tunnels()}
		switch player.Role {
		case desert.Climber:
		case desert.Archeologist:
			g.digs[0], g.digs[1] = sv.deep[1], sv.deep[3]
		default:
			g.digs = [3]desert.Cells(sv.deep[1:])
		}
		if v.Buried(seat) {
			g.escape = int8(min(digsToClear(player.Role, v.Board[player.At].Sand-1), far-1))
		}
		// From one plan to the next, most pawns' ground is unchanged.
		if g != sv.grounds[seat] {
			sv.grounds[seat] = g
			sv.walks[seat].measure(&g)
		}
	}
}

// walk holds, for each number of actions, the cells that one pawn can stand on
// by moving and digging through whatever is in its way.
type walk [far]desert.Cells

// ground is all that a walk depends on.
type ground struct {
	// digs[n] is the tiles that take more than n digs to enter.
	digs     [3]desert.Cells
	tunnels  desert.Cells
	role     desert.Role
	at, hole desert.Cell
	// escape is the digs that free a buried pawn.
	escape int8
}

func (w *walk) measure(g *ground) {
	reached, cost := g.at.Set(), 0
	for ; cost < int(g.escape); cost++ {
		w[cost] = reached
	}
	digs, tunnels, tiled, diagonals := g.digs, g.tunnels, ^g.hole.Set(), g.role == desert.Explorer
	var edge1, edge2, edge3 desert.Cells
	for ; cost < far; cost++ {
		w[cost] = reached
		edge := reached.Grown(diagonals) & tiled
		if reached&tunnels != 0 {
			edge |= tunnels &^ digs[0]
		}
		reached |= edge&^digs[0] | edge1&^digs[1] | edge2&^digs[2] | edge3
		edge1, edge2, edge3 = edge, edge1, edge2
	}
}

// to is the cost of standing on the nearest of some cells.
func (w *walk) to(cells desert.Cells) int {
	// Each set holds the one before, so the search can go in leaps.
	leap := 3 * (count(w[2]&cells == 0) + count(w[5]&cells == 0) + count(w[8]&cells == 0))
	return leap + count(w[leap]&cells == 0) + count(w[leap+1]&cells == 0)
}

func digsToClear(role desert.Role, sand int8) int {
	if role == desert.Archeologist {
		return int(sand+1) / 2
	}
	return int(sand)
}

// toExcavate is what the cheapest of some tiles would cost the seat to turn over.
func (sv *survey) toExcavate(v *desert.View, seat game.Seat, cells desert.Cells) int {
	if cells == 0 {
		return far + 1
	}
	player, w := &v.Players[seat], &sv.walks[seat]
	others := cells &^ player.At.Set()
	cost := w.to(others &^ sv.deep[0])
	if player.Role == desert.Climber {
		cost = min(cost, w.to(others&^sv.deep[1])+1, w.to(others&^sv.deep[2])+2, w.to(others)+3)
	} else {
		cost = min(cost, w.to(others)+1)
	}
	if others != cells {
		cost = min(cost, digsToClear(player.Role, v.Board[player.At].Sand))
	}
	return cost + 1
}

// toUse is what it would cost the seat to stand on a tile with that tile
// excavated and unblocked, as a part, a well and the pad all need.
func (sv *survey) toUse(v *desert.View, seat game.Seat, cell desert.Cell) int {
	player, square := &v.Players[seat], v.Board[cell]
	if cell == v.Hole {
		// A part waits there for a tile, which will come with sand on it.
		return sv.walks[seat].to(cell.Set().Grown(false)) + 4
	}
	cost := sv.walks[seat].to(cell.Set())
	if square.Sand > 1 && (player.At == cell || player.Role == desert.Climber) {
		cost += digsToClear(player.Role, square.Sand-1)
	}
	if !square.Excavated {
		cost += 1 + count(square.Sand > 0)
	}
	return cost
}

// nearest is the least that anyone would pay to use a cell.
func (sv *survey) nearest(v *desert.View, cell desert.Cell) int {
	cost := 2 * far
	for seat := range v.Team() {
		cost = min(cost, sv.toUse(v, game.Seat(seat), cell))
	}
	return cost
}
