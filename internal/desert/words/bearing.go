package words

import (
	"slices"
	"strings"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/text"
)

// way is one of the eight ways to a neighbouring cell.
type way struct {
	name        string
	east, south int
}

// ways lists the straight ones first.
var ways = []way{
	{"north", 0, -1}, {"east", 1, 0}, {"south", 0, 1}, {"west", -1, 0},
	{"northeast", 1, -1}, {"southeast", 1, 1}, {"southwest", -1, 1}, {"northwest", -1, -1},
}

const straightWays = 4

func (w way) from(cell desert.Cell) desert.Cell {
	column, row := cell.Column()+w.east, cell.Row()+w.south
	if column < 0 || column >= desert.Side || row < 0 || row >= desert.Side {
		return desert.NoCell
	}
	return desert.CellAt(column, row)
}

func (w way) word(p text.Printer) string { return p.T("desert.word." + w.name) }

// wayTo is the word for the step between two cells, and empty unless they touch.
func wayTo(p text.Printer, from, to desert.Cell) string {
	if i := slices.IndexFunc(ways, func(w way) bool { return w.from(from) == to }); i >= 0 {
		return ways[i].word(p)
	}
	return ""
}

// bearing tells how to get from one cell to another: "2 north, 1 east".
func bearing(p text.Printer, from, to desert.Cell) string {
	if from == to {
		return p.T("desert.brief.here")
	}
	if word := wayTo(p, from, to); word != "" {
		return word
	}
	var legs []string
	for _, w := range ways[:straightWays] {
		if steps := w.east*(to.Column()-from.Column()) + w.south*(to.Row()-from.Row()); steps > 0 {
			legs = append(legs, p.T("desert.brief.leg", "Steps", steps, "Way", w.word(p)))
		}
	}
	return strings.Join(legs, " ")
}

// landmark is something that people steer by.
type landmark struct {
	name string
	cell desert.Cell
}

// worthKnowing reports whether a tile's face or back still matters to the team.
func worthKnowing(v *desert.View, cell desert.Cell) bool {
	tile, dug := v.Board[cell].Tile, v.Excavated().Has(cell)
	if part, _, clue := tile.Clue(); clue {
		return !dug || !v.Parts[part].OnBoard() && v.Parts[part] != desert.Collected
	}
	return cell != v.Hole && tile != desert.Unknown && (!dug || tile == desert.Well || tile == desert.Tunnel || tile == desert.Pad)
}

// goals are the parts that lie about and, once they are all aboard, the launch pad.
func goals(p text.Printer, v *desert.View) []landmark {
	var marks []landmark
	for _, part := range desert.Parts() {
		if v.Parts[part].OnBoard() {
			marks = append(marks, landmark{p.Say(Part(part)), v.Parts[part]})
		}
	}
	if pad := v.Find(desert.Pad); pad.OnBoard() && v.PartsCollected() == int(desert.NumParts) {
		marks = append(marks, landmark{p.Say(Tile(desert.Pad)), pad})
	}
	return marks
}

func (mark landmark) seenFrom(p text.Printer, from desert.Cell) string {
	return p.T("desert.brief.landmark", "Name", mark.name, "Cell", mark.cell.String(), "Bearing", bearing(p, from, mark.cell))
}

// where tells the way from a pawn to all that is known.
func where(p text.Printer, v *desert.View, seat game.Seat) []string {
	here, marks := v.Players[seat].At, goals(p, v)
	for other := range game.Seat(v.NumSeats) {
		if other != seat {
			marks = append(marks, landmark{p.Name(other), v.Players[other].At})
		}
	}
	for cell := range v.Tiled().All() {
		if mark := (landmark{p.Say(Tile(v.Board[cell].Tile)), cell}); worthKnowing(v, cell) && !slices.Contains(marks, mark) {
			marks = append(marks, mark)
		}
	}
	marks = append(marks, landmark{p.Say(Tile(v.Board[v.Hole].Tile)), v.Hole})
	lines := []string{p.T("desert.brief.from", "Who", seat, "Cell", here.String())}
	return append(lines, each(marks, func(mark landmark) string { return mark.seenFrom(p, here) })...)
}

// glance tells a tile in a word or two.
func glance(p text.Printer, v *desert.View, cell desert.Cell) string {
	square, words := v.Board[cell], []string{}
	switch {
	case cell == v.Hole:
		words = append(words, p.T("desert.brief.hole"))
	case worthKnowing(v, cell):
		words = append(words, p.Say(Tile(square.Tile)))
	case square.Excavated:
		words = append(words, p.T("desert.brief.excavated"))
	default:
		words = append(words, p.T("desert.brief.hidden"))
	}
	switch {
	case square.Sand >= desert.BlockingSand:
		words = append(words, p.T("desert.brief.blocked", "Sand", square.Sand))
	case square.Sand > 0:
		words = append(words, p.T("desert.brief.sandy"))
	}
	return strings.Join(append(words, each(each(v.PartsAt(cell), Part), p.Say)...), ", ")
}

// around tells the cells that a pawn could step to, naming like ones together.
func around(p text.Printer, v *desert.View, seat game.Seat) string {
	open := ways[:straightWays]
	if v.Players[seat].Role == desert.Explorer {
		open = ways
	}
	var sights []string
	toward := map[string][]string{}
	for _, w := range open {
		if cell := w.from(v.Players[seat].At); cell.OnBoard() {
			sight := glance(p, v, cell)
			if toward[sight] == nil {
				sights = append(sights, sight)
			}
			toward[sight] = append(toward[sight], w.word(p))
		}
	}
	return strings.Join(each(sights, func(sight string) string {
		return text.Capital(p.T("desert.brief.toward", "Ways", strings.Join(toward[sight], ", "), "Sight", sight))
	}), " ")
}
