package bot

import "caravan/internal/desert"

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
	deep    [5]desert.Cells
	walks   [desert.MaxSeats]walk
	grounds [desert.MaxSeats]ground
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

// mostTodo is the eight clues, the pad and the four parts.
const mostTodo = 13

// todo counts the clues, pad and parts to go.
func (sv *survey) todo(v *desert.View) int {
	return sv.missing + sv.wanted.Len() + int(desert.NumParts) - v.PartsCollected()
}

// goals is the few cells that the team is sure or likely to need.
func (sv *survey) goals() desert.Cells {
	goals := sv.parts | sv.wanted | sv.pad.Set()
	if sv.leads.Len() <= 4 {
		goals |= sv.leads
	}
	return goals
}

// landmarks is the cells most worth a flight or a guide.
func (sv *survey) landmarks(v *desert.View) desert.Cells {
	goals := sv.goals()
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
