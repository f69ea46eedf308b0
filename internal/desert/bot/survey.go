package bot

import (
	"caravan/internal/desert"
	"caravan/internal/game"
)

// far is the cost, in actions, of whatever is out of reach.
const far = 10

// survey is the lie of the land: where the goals are, and how far from each pawn.
type survey struct {
	// unknown is the face-down tiles with plain backs, and marks those with a water mark.
	unknown, marks desert.Cells
	// springs is the face-down tiles that are or may be wells; wells is the excavated ones.
	springs, wells desert.Cells
	// wanted is the face-down clues and pad that a Terrascope has shown.
	wanted desert.Cells
	// leads is the tiles worth excavating for a clue or the pad.
	leads desert.Cells
	parts desert.Cells
	pad   desert.Cell
	// missing counts the clues and pad that nobody has seen and the team still needs.
	missing int
	// hiddenWells and hiddenTunnels count those that nobody has seen.
	hiddenWells, hiddenTunnels int
	// clues counts each part's excavated clues.
	clues [desert.NumParts]int8
	// deep[n] is the tiles with more than n sand.
	deep  [5]desert.Cells
	walks [desert.MaxSeats]walk
}

// look surveys the goals.
func (sv *survey) look(v *desert.View) {
	var byTile [desert.NumTiles]desert.Cells
	var bySand [len(sv.deep) + 1]desert.Cells
	for cell := range v.Board {
		square := &v.Board[cell]
		byTile[square.Tile] |= 1 << cell
		bySand[min(int(square.Sand), len(sv.deep))] |= 1 << cell
	}
	deeper := desert.Cells(0)
	for sand := len(sv.deep); sand > 0; sand-- {
		deeper |= bySand[sand]
		sv.deep[sand-1] = deeper
	}
	open := v.Excavated()
	sv.unknown, sv.marks = byTile[desert.Unknown], byTile[desert.WaterMark]
	sv.hiddenWells = desert.Well.Copies() - byTile[desert.Well].Len()
	sv.hiddenTunnels = desert.Tunnel.Copies() - byTile[desert.Tunnel].Len()
	sv.wells, sv.springs = byTile[desert.Well]&open, byTile[desert.Well]&^open
	if sv.hiddenWells > 0 {
		sv.springs |= sv.marks
	}
	sv.pad, sv.missing, sv.wanted, sv.parts = desert.NoCell, 1, byTile[desert.Pad], 0
	if sv.wanted != 0 {
		sv.pad, sv.missing = sv.wanted.First(), 0
	}
	for part, at := range v.Parts {
		sv.parts |= at.Set()
		if at == desert.NoCell {
			row, column := desert.Part(part).Clues()
			seen := byTile[row] | byTile[column]
			sv.wanted |= seen
			sv.missing += 2 - seen.Len()
			sv.clues[part] = int8((seen & open).Len())
		}
	}
	sv.wanted &^= open
	sv.leads = sv.wanted
	if sv.missing > 0 {
		sv.leads |= sv.unknown
	}
}

// pace works out every pawn's walk. It follows look.
func (sv *survey) pace(v *desert.View) {
	for seat := range game.Seat(v.NumSeats) {
		sv.walks[seat].measure(v, sv, seat)
	}
}

// walk holds, for each number of actions, the cells that one pawn can stand on
// by moving and digging through whatever is in its way.
type walk [far]desert.Cells

func (w *walk) measure(v *desert.View, sv *survey, seat game.Seat) {
	player := &v.Players[seat]
	// digs[n] is the tiles that take more than n digs to enter.
	var digs [3]desert.Cells
	switch player.Role {
	case desert.Climber:
	case desert.Archeologist:
		digs[0], digs[1] = sv.deep[1], sv.deep[3]
	default:
		digs[0], digs[1], digs[2] = sv.deep[1], sv.deep[2], sv.deep[3]
	}
	reached, cost := player.At.Set(), 0
	if v.Buried(seat) {
		for escape := min(digsToClear(player.Role, v.Board[player.At].Sand-1), far-1); cost < escape; cost++ {
			w[cost] = reached
		}
	}
	tiled, tunnels, diagonals := v.Tiled(), v.Tunnels(), player.Role == desert.Explorer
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
	cost := 0
	for _, reached := range w {
		cost += count(reached&cells == 0)
	}
	return cost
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
	cost := sv.walks[seat].to(cell.Set())
	if square.Sand > 1 && (player.At == cell || player.Role == desert.Climber) {
		cost += digsToClear(player.Role, square.Sand-1)
	}
	if !square.Excavated {
		cost += 1 + count(square.Sand > 0)
	}
	return cost
}

// landmarks is the cells most worth a flight or a guide.
func (sv *survey) landmarks(v *desert.View) desert.Cells {
	goals := sv.parts | sv.wanted | sv.pad.Set()
	if sv.leads.Len() <= 4 {
		goals |= sv.leads
	}
	cells := goals | (goals & (v.Blocked() | v.Hole.Set())).Grown(false) | v.Tunnels() | sv.springs
	for _, player := range v.Team() {
		cells |= player.At.Set()
		if player.Role == desert.WaterCarrier {
			cells |= sv.wells
		}
	}
	return cells
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
